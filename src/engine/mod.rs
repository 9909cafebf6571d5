//! The mathematics and the searches. Nothing here knows what a puzzle is.

pub(crate) mod algebra;
pub(crate) mod budget;
pub(crate) mod coset;
pub(crate) mod integer;
pub(crate) mod ordered;
pub(crate) mod race;
pub(crate) mod radius;
pub(crate) mod random;
pub(crate) mod simd;
pub(crate) mod symmetry;
