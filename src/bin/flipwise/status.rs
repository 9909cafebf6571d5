//! A line at the bottom of the terminal that is redrawn while work goes on.

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

const REDRAW_EVERY: Duration = Duration::from_millis(200);

/// Dropping it erases the line. Off a terminal it does nothing.
pub struct StatusLine(Option<(Sender<()>, JoinHandle<()>)>);

impl StatusLine {
    pub fn is_possible() -> bool {
        std::io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    /// The line is not padded, so that the `^C` which a terminal echoes is erased with it.
    pub fn show(line: impl Fn() -> String + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let draw = |text: &str| drop(write!(std::io::stderr(), "\r\x1b[?7l{text}\x1b[K\x1b[?7h"));
        let redraw = move || {
            while receiver.recv_timeout(REDRAW_EVERY) == Err(RecvTimeoutError::Timeout) {
                draw(&line());
            }
            draw("");
        };
        let thread = Self::is_possible().then(|| std::thread::Builder::new().spawn(redraw).ok()).flatten();
        Self(thread.map(|thread| (sender, thread)))
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
