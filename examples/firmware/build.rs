//! Gives the linker the board's memory map.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=memory");
    match env::var("TARGET").as_deref() {
        // cortex-m-rt includes a `memory.x`, and the HAL's would leave no room for saves.
        Ok("thumbv6m-none-eabi") => drop(fs::copy("memory/microbit.x", folder.join("memory.x"))?),
        Ok("riscv32imac-unknown-none-elf") => {
            fs::copy("memory/hifive1.x", folder.join("hifive1.x"))?;
            println!("cargo::rustc-link-arg=-Tdevice.x");
            println!("cargo::rustc-link-arg=-Thifive1.x");
        }
        _ => return Ok(()),
    }
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    // Generic code often compiles to the same bytes, and one copy will do.
    println!("cargo::rustc-link-arg=--icf=all");
    Ok(())
}
