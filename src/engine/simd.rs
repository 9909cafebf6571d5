//! Chooses the instruction set at run time.

use fearless_simd::Level;

/// Compiles an expression once per SIMD level and runs the best version. What the expression calls
/// must be `#[inline(always)]`, or it is compiled for the baseline alone.
macro_rules! vectorized {
    ($simd:ident => $work:expr) => {
        fearless_simd::dispatch!($crate::engine::simd::level(), $simd => $work)
    };
    ($work:expr) => {
        fearless_simd::dispatch!($crate::engine::simd::level(), _simd => $work)
    };
}
pub(crate) use vectorized;

#[cfg(not(test))]
#[inline]
pub(crate) fn level() -> Level {
    Level::new()
}

#[cfg(test)]
pub(crate) use forced::{level, on_every_level};

/// In tests the level can be forced. That holds for the whole process, so that it reaches worker
/// threads. Tests that run meanwhile get it too, which cannot change their results.
#[cfg(test)]
mod forced {
    use std::sync::{Mutex, PoisonError, RwLock};

    use super::Level;

    static FORCED: RwLock<Option<Level>> = RwLock::new(None);
    /// Held by the one test that may force a level.
    static TURN: Mutex<()> = Mutex::new(());

    pub fn level() -> Level {
        FORCED.read().unwrap().unwrap_or_else(Level::new)
    }

    /// Runs a test once for each level that this processor has.
    pub fn on_every_level(mut test: impl FnMut()) {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        for level in available() {
            *FORCED.write().unwrap() = Some(level);
            test();
        }
        *FORCED.write().unwrap() = None;
    }

    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    fn available() -> Vec<Level> {
        let best = Level::new();
        let lower =
            [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
        let differs = |level: &Level| std::mem::discriminant(level) != std::mem::discriminant(&best);
        lower.into_iter().flatten().filter(differs).chain([best]).collect()
    }

    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    fn available() -> Vec<Level> {
        vec![Level::new()]
    }

    #[test]
    fn a_forced_level_reaches_worker_threads() {
        let budget = crate::engine::budget::unlimited();
        let mut seen = Vec::new();
        on_every_level(|| seen.push(budget.map(8, true, |_| std::mem::discriminant(&level()))));
        let expected: Vec<_> = available().iter().map(|level| vec![std::mem::discriminant(level); 8]).collect();
        assert_eq!(seen, expected);
    }
}
