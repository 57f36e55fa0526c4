//! Copies the play loops to `OUT_DIR`, from where maturin ships them as `sobremesa.examples`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn scripts(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let paths = paths.collect::<io::Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.extension().is_some_and(|end| end == "py")).collect())
}

fn main() -> io::Result<()> {
    let source = Path::new("../examples/play");
    let target = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed={}", source.display());
    scripts(&target)?.iter().try_for_each(fs::remove_file)?;
    for script in scripts(source)? {
        fs::copy(&script, target.join(script.file_name().unwrap_or_default()))?;
    }
    Ok(())
}
