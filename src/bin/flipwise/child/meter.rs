//! Samples the CPU time and memory of a running program, so that it can be stopped at its limits. The
//! exact figures come when it ends.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{Ending, RunLimits, TimeLimit};

const SAMPLE_EVERY: Duration = Duration::from_millis(50);
/// Looking for the processes that a program has started means reading every process of the machine.
const SAMPLES_A_CENSUS: usize = 10;
/// On a busy machine a program gains CPU time slowly, but it does gain some.
const IDLE_AFTER: Duration = Duration::from_secs(1);
/// The wall-clock stops behind a limit on CPU time, as multiples of it.
const STOP_IF_IDLE: u32 = 3;
const STOP_ANYWAY: u32 = 30;

pub struct Meter {
    limits: RunLimits,
    system: System,
    /// The program, and then what it started.
    family: Vec<Pid>,
    samples: usize,
    started: Instant,
    sampled: Instant,
    last_busy: Instant,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

impl Meter {
    pub fn start(id: u32, limits: RunLimits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            system: System::new(),
            family: vec![Pid::from_u32(id)],
            samples: 0,
            started: now,
            sampled: now,
            last_busy: now,
            cpu_time: Duration::ZERO,
            peak_bytes: 0,
        }
    }

    /// Why the program must be stopped now, if it must.
    pub fn check(&mut self) -> Option<Ending> {
        if self.sampled.elapsed() >= SAMPLE_EVERY {
            self.sample();
        }
        let elapsed = self.started.elapsed();
        let is_idle = self.sampled - self.last_busy >= IDLE_AFTER;
        self.over_limit().or(match self.limits.time {
            TimeLimit::WallClock(limit) => (elapsed >= limit).then_some(Ending::OverTime),
            TimeLimit::Cpu(limit) => {
                let stop = limit * if is_idle { STOP_IF_IDLE } else { STOP_ANYWAY };
                (elapsed >= stop).then_some(Ending::Stalled)
            }
        })
    }

    /// The limit that the figures so far are over.
    pub fn over_limit(&self) -> Option<Ending> {
        if self.limits.memory.is_some_and(|limit| self.peak_bytes > limit && self.peak_bytes > own_bytes()) {
            return Some(Ending::OverMemory);
        }
        matches!(self.limits.time, TimeLimit::Cpu(limit) if self.cpu_time > limit).then_some(Ending::OverTime)
    }

    pub fn note(&mut self, cpu_time: Duration, bytes: u64) {
        self.cpu_time = self.cpu_time.max(cpu_time);
        self.peak_bytes = self.peak_bytes.max(bytes);
    }

    fn sample(&mut self) {
        self.samples += 1;
        if self.samples.is_multiple_of(SAMPLES_A_CENSUS) {
            self.find_family();
        }
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let before = self.family_cpu_time();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, figures);
        self.sampled = Instant::now();
        let cpu_time = self.family_cpu_time();
        if cpu_time != before {
            self.last_busy = self.sampled;
        }
        // The largest and not the sum, which would count shared pages twice.
        self.note(cpu_time, self.members().map(sysinfo::Process::memory).max().unwrap_or(0));
    }

    fn find_family(&mut self) {
        let parents_only = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, parents_only);
        self.family.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.family.get(next) {
            for (&id, process) in self.system.processes() {
                if process.parent() == Some(parent) && !self.family.contains(&id) {
                    self.family.push(id);
                }
            }
            next += 1;
        }
    }

    fn members(&self) -> impl Iterator<Item = &sysinfo::Process> {
        self.family.iter().filter_map(|&id| self.system.process(id))
    }

    fn family_cpu_time(&self) -> Duration {
        Duration::from_millis(self.members().map(sysinfo::Process::accumulated_cpu_time).sum())
    }
}

/// A program's peak starts from the memory of this process, so a peak up to that says nothing of it.
fn own_bytes() -> u64 {
    let id = Pid::from_u32(std::process::id());
    let mut system = System::new();
    let memory_only = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory_only);
    system.process(id).map_or(0, sysinfo::Process::memory)
}
