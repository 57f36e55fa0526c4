//! Any bytes on the serial line: the console neither panics nor sends anything but plain text.

#![no_main]

use std::convert::Infallible;

use embedded_io::{ErrorType, Read, Write};
use sobremesa::{Purpose, Stream};

struct Port<'a>(&'a [u8]);

impl ErrorType for Port<'_> {
    type Error = Infallible;
}

impl Read for Port<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize, Infallible> {
        self.0.read(bytes)
    }
}

impl Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        assert!(bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\r' | b'\n' | 0x08)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    sobremesa_console::run(Port(data), Stream::new(1, Purpose::Chance), sobremesa_console::NoStore);
});
