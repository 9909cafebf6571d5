//! Holds back the signals that would end flipwise while it has a child to end first.
//!
//! However often Ctrl-C is pressed, it only sets a flag, so that the findings so far are printed and the
//! scratch folders removed. A signal that is not held ends flipwise, and each supervisor then ends its
//! program.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// The signals act as usual again once this is dropped.
#[derive(Default)]
pub struct Signals {
    came: Arc<AtomicBool>,
    released: Arc<AtomicBool>,
}

impl Signals {
    pub fn hold() -> Result<Self, String> {
        let signals = Self::default();
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            flag::register_conditional_default(signal, Arc::clone(&signals.released))
                .and_then(|_| flag::register(signal, Arc::clone(&signals.came)))
                .map_err(|error| format!("cannot watch for Ctrl-C: {error}"))?;
        }
        Ok(signals)
    }

    pub fn came(&self) -> bool {
        self.came.load(SeqCst)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.released.store(true, SeqCst);
    }
}

/// A handler would undo `nohup`, which leaves no output on a terminal.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    use std::io::{IsTerminal, stderr, stdout};
    (stdout().is_terminal() || stderr().is_terminal()).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
