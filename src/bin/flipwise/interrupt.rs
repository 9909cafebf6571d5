//! Ctrl-C: a running search stops and gives its best answer. At any other time the program just ends.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use flipwise::Cancel;

use crate::exit::Exit;

static WAITING: AtomicBool = AtomicBool::new(false);

static CANCEL: LazyLock<Cancel> = LazyLock::new(|| {
    let cancel = Cancel::new();
    let handle = cancel.clone();
    // Without a handler Ctrl-C still ends the program, only with no answer.
    let _ = ctrlc::set_handler(move || {
        let again = handle.is_cancelled();
        handle.cancel();
        if again || WAITING.load(SeqCst) {
            std::process::exit(Exit::Interrupted.code().into());
        }
    });
    cancel
});

/// The handle that Ctrl-C cancels. The first call installs the handler; a second Ctrl-C always exits.
pub fn cancel() -> Cancel {
    CANCEL.clone()
}

pub fn happened() -> bool {
    CANCEL.is_cancelled()
}

/// Runs something that may block and has nothing to save, so that Ctrl-C exits at once.
pub fn while_waiting<R>(wait: impl FnOnce() -> R) -> R {
    WAITING.store(true, SeqCst);
    let result = wait();
    WAITING.store(false, SeqCst);
    result
}
