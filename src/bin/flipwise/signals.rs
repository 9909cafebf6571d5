//! Holds back the signals that would end flipwise while it has a child to end first.
//!
//! However often Ctrl-C is pressed, it only sets a flag, so that the findings so far are printed and the
//! scratch folders removed. A signal that is not held ends flipwise, and each supervisor then ends its
//! program.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

static CAME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Does `work` with the signals held. Afterwards they act as usual again.
pub fn holding<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let released = Arc::new(AtomicBool::new(false));
    for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
        flag::register_conditional_default(signal, Arc::clone(&released))
            .and_then(|_| flag::register(signal, Arc::clone(&CAME)))
            .map_err(|error| format!("cannot watch for Ctrl-C: {error}"))?;
    }
    let result = work();
    released.store(true, SeqCst);
    Ok(result)
}

pub fn came() -> bool {
    CAME.load(SeqCst)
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
