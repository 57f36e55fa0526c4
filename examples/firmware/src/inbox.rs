//! Receiving by interrupt. A UART holds only a few bytes, and a paste goes on while we print.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};

use embedded_io::{ErrorKind, ErrorType, Read, Write};

/// Stands in the queue where bytes were lost. No key sends it, so it is noise anyway.
const LOST: u8 = 0xFF;

/// The registers of a UART. The interrupt handler and the [`Port`] each have a value of their own.
pub trait Uart {
    /// The oldest byte in the receive FIFO.
    fn take(&mut self) -> Option<u8>;

    /// Whether bytes were lost since the last call. A chip that cannot tell answers `was_paused`,
    /// which is whether its interrupt has been off.
    fn has_overrun(&mut self, was_paused: bool) -> bool;

    /// Turns the receive interrupt on or off.
    fn listen(&mut self, is_on: bool);

    /// Waits until there is room for a byte, and sends it.
    fn send(&mut self, byte: u8);

    /// Called while there is nothing to read. False means that nothing more will come.
    fn wait(&mut self) -> bool {
        core::hint::spin_loop();
        true
    }
}

/// A queue of `N` bytes, a power of two, from the interrupt handler to the [`Port`].
///
/// Each word has one writer, so loads and stores are enough. Neither chip has compare-and-swap.
#[derive(Debug)]
pub struct Inbox<const N: usize> {
    bytes: [AtomicU8; N],
    received: AtomicUsize,
    read: AtomicUsize,
    was_paused: AtomicBool,
}

impl<const N: usize> Inbox<N> {
    /// An empty queue, for a `static`.
    #[expect(clippy::new_without_default, reason = "only a constant can make a static")]
    pub const fn new() -> Self {
        const { assert!(N.is_power_of_two()) };
        Self {
            bytes: [const { AtomicU8::new(0) }; N],
            received: AtomicUsize::new(0),
            read: AtomicUsize::new(0),
            was_paused: AtomicBool::new(false),
        }
    }

    /// The work of the interrupt handler: moves what has arrived into the queue.
    pub fn fill(&self, uart: &mut impl Uart) {
        loop {
            let received = self.received.load(Relaxed);
            if received.wrapping_sub(self.read.load(Acquire)) == N {
                self.was_paused.store(true, Relaxed);
                return uart.listen(false);
            }
            let was_paused = self.was_paused.load(Relaxed);
            self.was_paused.store(false, Relaxed);
            let byte = if uart.has_overrun(was_paused) {
                // Where among these the gap lies is not known, so they go too.
                while uart.take().is_some() {}
                LOST
            } else if let Some(byte) = uart.take() {
                byte.min(LOST - 1)
            } else {
                return;
            };
            self.bytes[received % N].store(byte, Relaxed);
            self.received.store(received.wrapping_add(1), Release);
        }
    }

    fn pop(&self) -> Option<u8> {
        let read = self.read.load(Relaxed);
        (read != self.received.load(Acquire)).then(|| {
            let byte = self.bytes[read % N].load(Relaxed);
            self.read.store(read.wrapping_add(1), Release);
            byte
        })
    }
}

/// A serial port that reads from an [`Inbox`]. Where bytes were lost, a read fails.
#[derive(Debug)]
pub struct Port<'a, U, const N: usize> {
    inbox: &'a Inbox<N>,
    uart: U,
}

impl<'a, U: Uart, const N: usize> Port<'a, U, N> {
    /// Starts listening. The UART's interrupt handler has to call [`Inbox::fill`].
    pub fn new(inbox: &'a Inbox<N>, mut uart: U) -> Self {
        uart.listen(true);
        Self { inbox, uart }
    }
}

impl<U, const N: usize> ErrorType for Port<'_, U, N> {
    type Error = ErrorKind;
}

impl<U: Uart, const N: usize> Read for Port<'_, U, N> {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(place) = bytes.first_mut() else { return Ok(0) };
        if self.inbox.read.load(Relaxed) == self.inbox.received.load(Relaxed) {
            // A full queue turned the interrupt off. Turned on any sooner, it would refill it.
            self.uart.listen(true);
        }
        *place = loop {
            match self.inbox.pop() {
                Some(byte) => break byte,
                None if self.uart.wait() => {}
                None => return Ok(0),
            }
        };
        if *place == LOST { Err(ErrorKind::InvalidData) } else { Ok(1) }
    }
}

impl<U: Uart, const N: usize> Write for Port<'_, U, N> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        bytes.iter().for_each(|&byte| self.uart.send(byte));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

#[cfg(test)]
mod tests;
