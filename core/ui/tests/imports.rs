//! No file of this crate imports, however indirectly, from one that imports from it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const DEFINING: [&str; 7] = ["struct", "enum", "fn", "const", "type", "static", "macro_rules"];

fn sources(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let of = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => [(path.clone(), fs::read_to_string(path).unwrap())].into(),
    };
    paths.filter(|path| !path.ends_with("tests.rs")).flat_map(of).collect()
}

fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty()).collect()
}

/// The names that a file offers at its top level.
fn defined(source: &str) -> impl Iterator<Item = &str> {
    let items = source.lines().filter(|line| line.starts_with("pub") || line.starts_with("macro"));
    items.filter_map(|line| {
        words(line).windows(2).rfind(|it| DEFINING.contains(&it[0])).map(|it| it[1])
    })
}

/// Whether `user` imports something of `file`: by way of its module, a folder above it or the root.
fn imports(user: (&PathBuf, &String), file: (&PathBuf, &String)) -> bool {
    let statements = user.1.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next());
    let module = file.0.with_extension("");
    let module = if module.ends_with("mod") { module.parent().unwrap() } else { &module };
    statements.map(words).any(|path| {
        let base = if path[0] == "super" { user.0.parent().unwrap() } else { Path::new("src") };
        let is_within = path[1..].iter().any(|name| module.starts_with(base.join(name)));
        let is_whole = base.join(path[path.len() - 1]) == module;
        let is_from_the_root = path[0] == "crate" && module.starts_with("src/texts");
        let names_an_item = defined(file.1).any(|name| path.contains(&name));
        ["super", "crate"].contains(&path[0])
            && (is_whole || names_an_item && (is_within || is_from_the_root || module == base))
    })
}

#[test]
fn there_is_no_circle_among_the_files() {
    let sources = sources(Path::new("src"));
    let used_by = |user| {
        sources.iter().filter(move |&file| file != user && imports(user, file)).map(|it| it.0)
    };
    let mut left: BTreeMap<_, BTreeSet<_>> =
        sources.iter().map(|it| (it.0, used_by(it).collect())).collect();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 150);
    while let Some(&free) =
        left.keys().find(|&file| left[file].iter().all(|it| !left.contains_key(it)))
    {
        left.remove(free);
    }
    assert_eq!(left, BTreeMap::new());
}
