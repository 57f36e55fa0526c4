//! The console on each board. The target chooses the board.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
use panic_halt as _;

#[cfg(all(target_os = "none", target_arch = "riscv32"))]
mod hifive1;
#[cfg(all(target_os = "none", target_arch = "arm"))]
mod microbit;

#[cfg(not(target_os = "none"))]
fn main() -> std::process::ExitCode {
    eprintln!("Build with --target thumbv6m-none-eabi or --target riscv32imac-unknown-none-elf.");
    std::process::ExitCode::FAILURE
}
