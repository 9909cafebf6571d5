//! Chooses the instruction set at run time.

use fearless_simd::Level;

/// Compiles an expression once per SIMD level and runs the best version. What the expression calls
/// must be `#[inline(always)]`, or it is compiled for the baseline alone.
macro_rules! vectorized {
    ($simd:ident => $work:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $work)
    };
    ($work:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), _simd => $work)
    };
}
pub(crate) use vectorized;

#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = FORCED.get() {
        return level;
    }
    Level::new()
}

#[cfg(test)]
thread_local!(static FORCED: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) });

/// Runs a test once for each level that this processor has, forced on this thread.
#[cfg(test)]
pub(crate) fn on_every_level(mut test: impl FnMut()) {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    for level in levels.into_iter().flatten() {
        FORCED.set(Some(level));
        test();
    }
    FORCED.set(None);
}
