//! The BBC micro:bit v1: an nRF51822, with its UART on the USB port at 115,200 baud.

use core::convert::Infallible;

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use nrf51_hal::gpio::{Level, p0};
use nrf51_hal::pac::interrupt;
use nrf51_hal::{Clocks, Rng, pac};
use rand_core::{TryRng, utils};
use sobremesa_console::{FlashStore, Inbox, Port, Uart};

static INBOX: Inbox<256> = Inbox::new();

#[cortex_m_rt::entry]
fn main() -> ! {
    let board = pac::Peripherals::take().expect("this is the only place that takes them");
    // The internal oscillator is too inexact for a UART.
    let _clocks = Clocks::new(board.CLOCK).enable_ext_hfosc();
    let pins = p0::Parts::new(board.GPIO);
    let txd = pins.p0_24.into_push_pull_output(Level::High).degrade();
    let rxd = pins.p0_25.into_floating_input().degrade();
    let port = Port::new(&INBOX, Registers::start(board.UART0, txd.pin(), rxd.pin()));
    // SAFETY: nothing here relies on interrupts being off, and the handler touches only atomics.
    unsafe { pac::NVIC::unmask(pac::Interrupt::UART0) };
    sobremesa_console::run(port, Noise(Rng::new(board.RNG)), FlashStore(Saves(board.NVMC)));
    unreachable!("a UART never closes")
}

#[interrupt]
fn UART0() {
    // SAFETY: only this handler reads the FIFO and the errors, and the rest are single writes.
    let uart = unsafe { pac::Peripherals::steal() }.UART0;
    INBOX.fill(&mut Registers { uart, is_sending: false });
}

/// The HAL's driver reports no overrun, and starts by sending a byte that QEMU never finishes.
struct Registers {
    uart: pac::UART0,
    is_sending: bool,
}

impl Registers {
    fn start(uart: pac::UART0, txd: u8, rxd: u8) -> Self {
        // SAFETY: these registers take any pin's number, and a 1 starts a task.
        unsafe {
            uart.pseltxd.write(|register| register.bits(txd.into()));
            uart.pselrxd.write(|register| register.bits(rxd.into()));
            uart.baudrate.write(|register| register.baudrate().baud115200());
            uart.enable.write(|register| register.enable().enabled());
            uart.tasks_starttx.write(|register| register.bits(1));
            uart.tasks_startrx.write(|register| register.bits(1));
        }
        Self { uart, is_sending: false }
    }
}

impl Uart for Registers {
    fn take(&mut self) -> Option<u8> {
        (self.uart.events_rxdrdy.read().bits() != 0).then(|| {
            // Reading raises the event again if another byte waits, so it is cleared first.
            self.uart.events_rxdrdy.reset();
            self.uart.rxd.read().bits() as u8
        })
    }

    /// A framing error or a break spoils a line just as an overrun does.
    fn has_overrun(&mut self, _: bool) -> bool {
        let errors = self.uart.errorsrc.read().bits();
        if errors != 0 {
            // SAFETY: writing a flag back clears it.
            self.uart.errorsrc.write(|register| unsafe { register.bits(errors) });
        }
        errors != 0
    }

    fn listen(&mut self, is_on: bool) {
        if is_on {
            self.uart.intenset.write(|register| register.rxdrdy().set());
        } else {
            self.uart.intenclr.write(|register| register.rxdrdy().clear());
        }
    }

    fn send(&mut self, byte: u8) {
        while self.is_sending && self.uart.events_txdrdy.read().bits() == 0 {}
        self.uart.events_txdrdy.reset();
        // SAFETY: any byte may be sent.
        self.uart.txd.write(|register| unsafe { register.bits(byte.into()) });
        self.is_sending = true;
    }
}

/// The hardware generator. The HAL implements the traits of an older `rand_core`.
struct Noise(Rng);

impl TryRng for Noise {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.random_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

/// The `SAVES` region of `memory/microbit.x`. The HAL's driver assumes the nRF52's 4 KiB pages,
/// and would erase only the first of every four.
struct Saves(pac::NVMC);

impl Saves {
    fn address(offset: u32) -> usize {
        unsafe extern "C" {
            static _saves_start: u8;
        }
        (&raw const _saves_start).addr() + offset as usize
    }

    /// Waits for the controller. The processor stalls meanwhile, some 20 ms for an erase.
    fn wait(&self) {
        while self.0.ready.read().ready().is_busy() {}
    }

    fn in_mode(&self, mode: pac::nvmc::config::WEN_A, change: impl FnOnce()) {
        self.0.config.write(|register| register.wen().variant(mode));
        self.wait();
        change();
        self.wait();
        self.0.config.write(|register| register.wen().ren());
        self.wait();
    }
}

impl ErrorType for Saves {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Saves {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len())?;
        for (address, byte) in (Self::address(offset)..).zip(bytes) {
            // SAFETY: the address is within the region, as was just checked.
            *byte = unsafe { (address as *const u8).read_volatile() };
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        4 * Self::ERASE_SIZE
    }
}

impl NorFlash for Saves {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to)?;
        for page in (Self::address(from)..Self::address(to)).step_by(Self::ERASE_SIZE) {
            // SAFETY: the page is within the region, which holds no code.
            let erase =
                || self.0.erasepage().write(|register| unsafe { register.bits(page as u32) });
            self.in_mode(pac::nvmc::config::WEN_A::EEN, erase);
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len())?;
        for (address, &word) in (Self::address(offset)..).step_by(4).zip(bytes.as_chunks().0) {
            // SAFETY: a whole, aligned word within the region; any other write would fault.
            let write =
                || unsafe { (address as *mut u32).write_volatile(u32::from_le_bytes(word)) };
            self.in_mode(pac::nvmc::config::WEN_A::WEN, write);
        }
        Ok(())
    }
}
