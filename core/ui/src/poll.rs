//! How a front end stops long work.

use std::ops::ControlFlow;

/// Called now and then during long work, which stops if it breaks.
pub type Poll<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

pub const fn never_stop() -> ControlFlow<()> {
    ControlFlow::Continue(())
}
