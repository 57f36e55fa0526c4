//! The SiFive HiFive1: an FE310, with UART0 on the USB port at 115,200 baud.

use core::cell::Cell;
use core::convert::Infallible;

use ::embedded_io::{ErrorKind, ErrorType, Read, Write};
use e310x_hal::DeviceResources;
use e310x_hal::clock::Clocks;
use e310x_hal::prelude::*;
use e310x_hal::serial::Serial;
use rand_core::{TryRng, utils};
use riscv::register::mcycle;
use sobremesa_console::NoStore;

#[riscv_rt::entry]
fn main() -> ! {
    let board = DeviceResources::take().expect("this is the only place that takes them");
    let (devices, pins) = (board.peripherals, board.pins);
    // Straight from the board's two crystals, with the PLL bypassed.
    let core_clock = devices.PRCI.constrain().use_external(16.mhz()).coreclk(16.mhz());
    let clocks = Clocks::freeze(core_clock, devices.AONCLK.constrain().use_external(32_768.hz()));
    let serial = Serial::new(
        devices.UART0,
        (pins.pin17.into_iof0(), pins.pin16.into_iof0()),
        115_200.bps(),
        clocks,
    );
    let timing = Cell::new(0);
    sobremesa_console::run(Port { serial, timing: &timing }, Keystrokes(&timing), NoStore);
    unreachable!("a UART never closes")
}

/// The UART, noting the cycle at which each key arrives: the chip has no generator of its own.
struct Port<'a, S> {
    serial: S,
    timing: &'a Cell<u32>,
}

impl<S> ErrorType for Port<'_, S> {
    type Error = ErrorKind;
}

impl<S: embedded_io_06::Read> Read for Port<'_, S> {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize, ErrorKind> {
        let count = self.serial.read(bytes).or(Err(ErrorKind::Other))?;
        self.timing.set(self.timing.get().rotate_left(11) ^ mcycle::read() as u32);
        Ok(count)
    }
}

impl<S: embedded_io_06::Write> Write for Port<'_, S> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.serial.write(bytes).or(Err(ErrorKind::Other))
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        self.serial.flush().or(Err(ErrorKind::Other))
    }
}

/// Good for one seed after each line typed, and for nothing more.
struct Keystrokes<'a>(&'a Cell<u32>);

impl TryRng for Keystrokes<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.get())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.get().into())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || Ok(self.0.get()))
    }
}
