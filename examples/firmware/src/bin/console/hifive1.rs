//! The SiFive HiFive1: an FE310, with UART0 on the USB port at 115,200 baud.

use core::convert::Infallible;

use e310x::interrupt::{ExternalInterrupt, Priority};
use e310x::{PLIC, Uart0};
use e310x_hal::DeviceResources;
use e310x_hal::clock::Clocks;
use e310x_hal::prelude::*;
use e310x_hal::serial::Serial;
use rand_core::{TryRng, utils};
use riscv::register::mcycle;
use sobremesa_console::{Inbox, NoStore, Port, Uart};

/// Larger than the micro:bit's, since here a full queue has to count as an overrun.
static INBOX: Inbox<512> = Inbox::new();

#[riscv_rt::entry]
fn main() -> ! {
    let board = DeviceResources::take().expect("this is the only place that takes them");
    let (devices, pins) = (board.peripherals, board.pins);
    // Straight from the board's two crystals, with the PLL bypassed.
    let core_clock = devices.PRCI.constrain().use_external(16.mhz()).coreclk(16.mhz());
    let clocks = Clocks::freeze(core_clock, devices.AONCLK.constrain().use_external(32_768.hz()));
    let wires = (pins.pin17.into_iof0(), pins.pin16.into_iof0());
    let (registers, _wires) = Serial::new(devices.UART0, wires, 115_200.bps(), clocks).free();
    enable_only_the_uarts_interrupt();
    sobremesa_console::run(Port::new(&INBOX, Registers(registers)), Keystrokes, NoStore);
    unreachable!("a UART never closes")
}

fn enable_only_the_uarts_interrupt() {
    // A reset leaves the controller in no known state.
    PLIC::ctx0().enables().disable_all::<ExternalInterrupt>();
    // SAFETY: nothing here relies on interrupts being off, and the handler touches only atomics.
    unsafe {
        PLIC::priorities().set_priority(ExternalInterrupt::UART0, Priority::P1);
        PLIC::ctx0().threshold().set_threshold(Priority::P0);
        PLIC::ctx0().enables().enable(ExternalInterrupt::UART0);
        PLIC::enable();
        riscv::interrupt::enable();
    }
}

#[riscv_rt::external_interrupt(ExternalInterrupt::UART0)]
fn receive() {
    // SAFETY: only this handler reads the FIFO, and the rest are single writes.
    INBOX.fill(&mut Registers(unsafe { Uart0::steal() }));
}

struct Registers(Uart0);

impl Uart for Registers {
    fn take(&mut self) -> Option<u8> {
        let received = self.0.rxdata().read();
        received.empty().bit_is_clear().then(|| received.data().bits())
    }

    /// The FE310 drops a byte that finds its FIFO full, and keeps no record of that.
    fn has_overrun(&mut self, was_paused: bool) -> bool {
        was_paused
    }

    fn listen(&mut self, is_on: bool) {
        self.0.ie().write(|enabled| enabled.rxwm().bit(is_on));
    }

    fn send(&mut self, byte: u8) {
        while self.0.txdata().read().full().bit_is_set() {}
        // SAFETY: any byte may be sent.
        self.0.txdata().write(|register| unsafe { register.data().bits(byte) });
    }
}

/// The chip has no generator, so a seed is the cycle at which a line was entered. That is good for
/// one seed after each line, and for nothing more.
struct Keystrokes;

impl TryRng for Keystrokes {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(mcycle::read() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(mcycle::read64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}
