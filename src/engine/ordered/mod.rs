//! The shortest sequence of presses on a network of switches, each of which works only while it is ready.
//!
//! Each connected part is searched alone, by four methods that
//! share its bounds: [`deepening`] proves lengths, [`repair`] and [`beam`] find sequences early, and
//! [`exhaustive`] caps the time on few switches, or refutes a large part by a few of them. Each is
//! tested alone against breadth-first search.

mod arrange;
mod beam;
mod deepening;
mod examine;
mod exhaustive;
mod meter;
mod network;
mod obstacles;
mod part;
mod repair;
mod rule_free;
mod set;
#[cfg(test)]
pub(crate) mod tests;

use super::race::Anytime;
pub(crate) use network::Network;
pub(crate) use part::Part;
pub(crate) use set::Set;

/// A switch's number within its part.
type Button = u16;

/// The length of the solution of a part that has none.
const ENDLESS: usize = usize::MAX;

/// Days of work. The methods start afresh with each instalment, so the instalments must go on growing.
pub(crate) const LONGEST_INSTALMENT: f64 = 1e15;

/// The search of a part of any size.
pub(crate) trait Sequencer: Anytime {
    /// The best sequence, in the caller's numbering.
    fn sequence(&self) -> Vec<u32>;

    fn states_searched(&self) -> usize;
}
