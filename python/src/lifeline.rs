//! A league's entry must not outlive the league, even while it is stuck in one long call.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::sync::{Mutex, mpsc};
use std::{process, thread};

use pyo3::prelude::*;

/// The lines of the standard input, as it is now. When that closes, the process ends: the thread
/// that reads it needs no GIL.
#[pyclass(frozen, module = "sobremesa._native")]
pub struct Lifeline(Mutex<mpsc::Receiver<String>>);

#[pymethods]
impl Lifeline {
    #[new]
    fn new() -> PyResult<Self> {
        #[cfg(unix)]
        let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
        #[cfg(windows)]
        let input = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let lines = BufReader::new(File::from(input)).lines().map_while(Result::ok);
            lines.for_each(|line| drop(sender.send(line)));
            process::exit(0)
        })?;
        Ok(Self(receiver.into()))
    }

    /// Waits for the next line.
    fn read(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.lock().ok()?.recv().ok())
    }
}
