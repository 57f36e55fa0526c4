//! What a catalogue has to be. English says which messages there are, and what each is given.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::messages::{Folder, name_of, sorted_entries};

/// A message whose id begins so is a piece of others, and a language has those that it needs.
const PART: &str = "part_";
/// The app's pages and the Python package name the messages of these files, and their own tests
/// look for any that they do not.
const NAMED_ELSEWHERE: [&str; 2] = ["app", "package"];

pub struct Catalogue {
    /// By language.
    pub folders: BTreeMap<String, Folder>,
}

/// The ids in `message!(id, …)` and `say!(language, id, …)`.
pub fn ids_in_macros(source: &str) -> impl Iterator<Item = &str> {
    let argument = |name, place| {
        source.split(name).skip(1).filter_map(move |rest: &str| rest.split([',', ')']).nth(place))
    };
    argument("message!(", 0).chain(argument("say!(", 1)).map(str::trim)
}

impl Catalogue {
    pub fn read(locales: &Path) -> io::Result<Self> {
        let read = |path: &Path| Ok((name_of(path), Folder::read(path)?));
        let paths = sorted_entries(locales)?;
        Ok(Self { folders: paths.iter().map(|path| read(path)).collect::<io::Result<_>>()? })
    }

    /// Each message that code may name: its id, its file and its arguments.
    pub fn signatures(&self) -> impl Iterator<Item = (&str, &str, BTreeSet<String>)> {
        let english = &self.folders["en"];
        let named = english.messages.iter().filter(|(id, _)| !id.starts_with(PART));
        named.map(|(id, message)| (&**id, &*message.file, english.needs_of(id).arguments))
    }

    /// `used` are the ids that the crate's own code names.
    pub fn faults(&self, used: &BTreeSet<String>) -> Vec<String> {
        let mut faults = Vec::new();
        for (language, folder) in &self.folders {
            let own = [folder.faults.clone(), faults_of_parts(folder), self.differences(folder)];
            faults.extend(own.concat().iter().map(|fault| format!("{language}: {fault}")));
        }
        for (id, file, _) in self.signatures() {
            if !used.contains(id) && !NAMED_ELSEWHERE.iter().any(|it| file.starts_with(it)) {
                faults.push(format!("en: {id} is not used"));
            }
        }
        faults
    }

    fn differences(&self, folder: &Folder) -> Vec<String> {
        let (english, mut faults) = (&self.folders["en"], Vec::new());
        for (id, file, arguments) in self.signatures() {
            let needs = folder.needs_of(id);
            if !folder.messages.contains_key(id) {
                faults.push(format!("{id} is missing from {file}.ftl"));
            } else if needs.arguments != arguments {
                faults.push(format!("{id} is given {arguments:?}, not {:?}", needs.arguments));
            } else if let Some(case) = english.needs_of(id).cases.difference(&needs.cases).next() {
                faults.push(format!("{id} has no variant [{case}]"));
            } else if file == "app" && needs.has_variants {
                faults.push(format!("{id} cannot have variants, since a page only fills its gaps"));
            }
        }
        let is_extra = |id: &&String| !id.starts_with(PART) && !english.messages.contains_key(*id);
        faults
            .extend(folder.messages.keys().filter(is_extra).map(|id| format!("{id} is not used")));
        faults
    }
}

fn faults_of_parts(folder: &Folder) -> Vec<String> {
    let taken_in: BTreeSet<_> = folder.messages.values().flat_map(|it| &it.needs.parts).collect();
    let missing = taken_in.iter().filter(|&&id| !folder.messages.contains_key(id));
    let unused = folder.messages.keys().filter(|id| id.starts_with(PART) && !taken_in.contains(id));
    let circular = folder.messages.keys().filter(|&id| folder.needs_of(id).parts.contains(id));
    let faults = missing.map(|id| format!("{id} is missing"));
    let faults = faults.chain(unused.map(|id| format!("{id} is not used")));
    faults.chain(circular.map(|id| format!("{id} takes itself in"))).collect()
}
