//! Runs a program on a stream of inputs, one by one or side by side. Either way the runs are handed
//! back in the order of the inputs, so what is found does not depend on the number of threads.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, mpsc};

use super::run::Run;
use crate::engine::budget::Cancel;
use crate::words::Locale;

/// One slow run must not leave the other threads with nothing to do.
const INPUTS_AHEAD_A_THREAD: usize = 4;

/// There will be no more runs.
#[derive(Clone, Copy)]
pub(super) struct Ended;

#[derive(Clone)]
pub(super) struct Threads {
    pub count: usize,
    pub call_off: Arc<dyn Fn() + Send + Sync>,
}

impl fmt::Debug for Threads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count.fmt(f)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub threads: &'a Threads,
    pub program: &'a (dyn Fn(&str) -> Option<Run> + Sync),
}

type Inputs<'a> = &'a mut dyn Iterator<Item = String>;
/// Is given an input and its run, and says whether to stop.
type Visit<'a> = &'a mut dyn FnMut(String, Run) -> bool;
/// An input, and where it goes back with its run.
type Job = (String, mpsc::Sender<(String, Run)>);

impl Runner<'_> {
    /// Runs inputs until `visit` says to stop. Some further ones may have been drawn by then.
    pub fn until(self, inputs: Inputs, visit: Visit) -> Result<(), Ended> {
        if self.threads.count > 1 {
            return self.side_by_side(inputs, visit);
        }
        for input in inputs {
            let run = (self.program)(&input).ok_or(Ended)?;
            if visit(input, run) {
                break;
            }
        }
        Ok(())
    }

    fn side_by_side(self, inputs: Inputs, visit: Visit) -> Result<(), Ended> {
        let (jobs, queue) = mpsc::channel();
        let queue = Mutex::new(queue);
        let unwanted = Cancel::new();
        let locale = Locale::current();
        std::thread::scope(|scope| {
            for _ in 0..self.threads.count {
                scope.spawn(|| locale.scope(|| self.work(&queue, &unwanted)));
            }
            let outcome = self.deal(jobs, inputs, visit);
            unwanted.cancel();
            (self.threads.call_off)();
            outcome
        })
    }

    fn work(self, queue: &Mutex<mpsc::Receiver<Job>>, unwanted: &Cancel) {
        let next_job = || queue.lock().ok()?.recv().ok().filter(|_| !unwanted.is_cancelled());
        while let Some((input, reply)) = next_job() {
            if let Some(run) = (self.program)(&input) {
                // No one waits for a run that is unwanted.
                let _ = reply.send((input, run));
            }
        }
    }

    fn deal(self, jobs: mpsc::Sender<Job>, inputs: Inputs, visit: Visit) -> Result<(), Ended> {
        let mut inputs = inputs.fuse();
        let mut pending = VecDeque::new();
        loop {
            let room = self.threads.count.saturating_mul(INPUTS_AHEAD_A_THREAD) - pending.len();
            for input in inputs.by_ref().take(room) {
                let (reply, replied) = mpsc::channel();
                jobs.send((input, reply)).map_err(|_| Ended)?;
                pending.push_back(replied);
            }
            let Some(replied) = pending.pop_front() else { return Ok(()) };
            let (input, run) = replied.recv().map_err(|_| Ended)?;
            if visit(input, run) {
                return Ok(());
            }
        }
    }
}
