//! The time and memory that a judge gives a program. docs/judges.md has the sources.

use std::time::Duration;

/// A judge's MB is a MiB.
pub(super) const MB: u64 = 1 << 20;
/// Under a smaller limit, a virtual machine could hardly start.
const LEAST_MEMORY_TO_STRETCH: u64 = 64 * MB;

/// A language, as far as judges tell them apart in their limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Runtime {
    /// Machine code: C, C++ or Rust.
    Native,
    /// The Java virtual machine.
    Java,
    /// CPython.
    Python,
    /// PyPy.
    PyPy,
    /// Node.js.
    Node,
}

/// What a program may use in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    seconds: u64,
    bytes: u64,
    is_published: bool,
}

impl Allowance {
    pub(super) const fn published(seconds: u64, bytes: u64) -> Self {
        Self { seconds, bytes, is_published: true }
    }

    /// For a problem whose limits are not known, or that has none.
    pub(super) const fn ours(seconds: u64, bytes: u64) -> Self {
        Self { seconds, bytes, is_published: false }
    }

    /// The CPU time.
    pub fn time(self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    /// The peak memory, in bytes.
    pub fn memory(self) -> u64 {
        self.bytes
    }

    /// Whether both figures are the judge's own. Where none is known, flipwise has chosen one.
    pub fn is_published(self) -> bool {
        self.is_published
    }

    /// What a judge makes of these limits for machine code. One whose way is not known follows Baekjoon's.
    pub(super) fn stretched(self, judge: &str, runtime: Runtime) -> Self {
        let Self { seconds, bytes, .. } = self;
        match (judge, runtime) {
            (_, Runtime::Native) => self,
            ("boj", Runtime::Java) => Self { seconds: 2 * seconds + 1, bytes: 2 * bytes + 16 * MB, ..self },
            ("boj", Runtime::Python) => Self { seconds: 3 * seconds + 2, bytes: 2 * bytes + 32 * MB, ..self },
            ("boj", Runtime::PyPy) => Self { seconds: 3 * seconds + 2, bytes: 2 * bytes + 128 * MB, ..self },
            ("boj", Runtime::Node) => Self { seconds: 3 * seconds + 2, bytes: 2 * bytes, ..self },
            ("swea", Runtime::Java) => Self::published(2 * seconds, bytes),
            ("swea", Runtime::Python) => Self::published(3 * seconds, bytes),
            ("swea", _) => Self::ours(3 * seconds, bytes),
            _ => Self::ours(seconds, bytes.max(LEAST_MEMORY_TO_STRETCH)).stretched("boj", runtime),
        }
    }
}
