//! Facts about a wiring, whatever the board on it.

use super::Board;
use crate::Stop;
use crate::algebra::modular;

/// Facts about a wiring. It serialises to the JSON of `flipwise analyze --json`.
///
/// A *quiet pattern* is a set of presses that changes nothing. Adding one to a solution gives another,
/// so a board has as many solutions to a goal in reach as there are quiet patterns. A press rule
/// plays no part.
///
/// ```
/// let analysis = flipwise::Solver::new().analyze_size(5, 5, &flipwise::Rules::new())??;
/// assert_eq!(analysis.nullity(), Some(2));
/// assert_eq!(analysis.solvable_one_in(), [(2, 2)]); // one board in 2²
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub(super) cells: usize,
    pub(super) buttons: usize,
    pub(super) states: u8,
    pub(super) quiet_count: Vec<(u8, usize)>,
    pub(super) quiet_patterns: Vec<Board>,
    /// The goals, where those that presses turn into each other count as one. It divides `states`.
    pub(super) separate_goals: u8,
}

/// The prime factors of a product of prime powers, for each prime that divides `states`.
pub(super) fn product_of(orders: &[u8], states: u8) -> Vec<(u8, usize)> {
    let exponent = |prime: u8| {
        orders.iter().filter(|order| order.is_multiple_of(prime)).map(|order| order.ilog(prime) as usize).sum()
    };
    modular::factors(states).into_iter().map(|(prime, _)| (prime, exponent(prime))).collect()
}

/// An analysis, or the limit that stopped it.
pub(super) type Analyzed = Result<Analysis, Stop>;

impl Analysis {
    /// The number of cells, without holes.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// The number of buttons, without those in holes.
    pub fn buttons(&self) -> usize {
        self.buttons
    }

    /// The number of states of a cell.
    pub fn states(&self) -> u8 {
        self.states
    }

    /// The dimension of the space of quiet patterns; `None` unless the number of states is prime.
    pub fn nullity(&self) -> Option<usize> {
        self.quiet_count.iter().find(|(prime, _)| *prime == self.states).map(|&(_, exponent)| exponent)
    }

    /// The number of quiet patterns, the empty one included, as primes with their exponents.
    pub fn quiet_pattern_count(&self) -> Vec<(u8, usize)> {
        self.quiet_count.iter().copied().filter(|&(_, exponent)| exponent > 0).collect()
    }

    /// One board in this many is solvable, as primes with their exponents.
    pub fn solvable_one_in(&self) -> Vec<(u8, usize)> {
        // There are states^buttons ways to press, and each result comes of one for each quiet pattern.
        // Each separate goal is reached from that many boards of its own.
        let goals = modular::factors(self.separate_goals);
        let share = |((prime, power), &(_, quiet)): ((u8, u32), &(u8, usize))| {
            let goals = goals.iter().find(|&&(factor, _)| factor == prime).map_or(0, |&(_, exponent)| exponent);
            (prime, power as usize * self.cells + quiet - power as usize * self.buttons - goals as usize)
        };
        modular::factors(self.states)
            .into_iter()
            .zip(&self.quiet_count)
            .map(share)
            .filter(|&(_, exponent)| exponent > 0)
            .collect()
    }

    /// Quiet patterns whose sums make all the others, each as the presses of every button.
    /// Empty if it takes more than 16 of them, or if there are more than 10,000 buttons.
    pub fn quiet_patterns(&self) -> &[Board] {
        &self.quiet_patterns
    }
}
