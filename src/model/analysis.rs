//! Facts about a wiring, whatever the board on it.

use super::{Board, Ends};

/// Facts about a wiring. It serialises to the JSON of `flipwise analyze --json`, without the puzzle's name.
///
/// A *quiet pattern* is a set of presses that changes no cell that the goal cares about. Adding one to a
/// solution gives another, so a board has as many solutions to a goal in reach as there are quiet
/// patterns.
///
/// Sliders, counters and switches under a press rule have a [nullity](Self::nullity) and `None` for the counts.
///
/// ```
/// let analysis = flipwise::Solver::new().analyze_size(5, 5, &flipwise::Rules::new())??;
/// assert_eq!(analysis.nullity(), Some(2));
/// assert_eq!(analysis.solvable_one_in(), Some(&[(2, 2)][..])); // one board in 2²
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub(crate) cells: usize,
    pub(crate) buttons: usize,
    pub(crate) states: u8,
    pub(crate) ends: Ends,
    pub(crate) has_counts: bool,
    pub(crate) nullity: Option<usize>,
    pub(crate) quiet_count: Vec<(u8, usize)>,
    pub(crate) solvable: usize,
    pub(crate) out_of: Vec<(u8, usize)>,
    pub(crate) quiet_patterns: Vec<Board>,
}

impl Analysis {
    /// The number of cells, without holes.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// The number of buttons, without those that are locked or in holes.
    pub fn buttons(&self) -> usize {
        self.buttons
    }

    /// The number of states of a cell: the most if they differ, and `None` for counters.
    pub fn states(&self) -> Option<u8> {
        (self.ends != Ends::None).then_some(self.states)
    }

    /// Whether the cells are dials, sliders or counters.
    pub fn ends(&self) -> Ends {
        self.ends
    }

    /// The dimension of the space of quiet patterns. For dials it is `None` unless all have the same
    /// prime number of states. For sliders and counters it allows backward presses.
    pub fn nullity(&self) -> Option<usize> {
        self.nullity
    }

    /// The number of quiet patterns, the empty one included, as primes with their exponents.
    pub fn quiet_pattern_count(&self) -> Option<&[(u8, usize)]> {
        self.has_counts.then_some(&self.quiet_count)
    }

    /// One board in this many is solvable, as primes with their exponents; but see
    /// [`solvable_numerator`](Self::solvable_numerator).
    pub fn solvable_one_in(&self) -> Option<&[(u8, usize)]> {
        self.has_counts.then_some(&self.out_of)
    }

    /// How many in [that many](Self::solvable_one_in) boards are solvable. It is 1, unless the goal is
    /// `same` and the cells differ in their states.
    pub fn solvable_numerator(&self) -> usize {
        self.solvable
    }

    /// Whether the wiring lets every board reach a goal. `None` without the counts.
    pub fn is_always_solvable(&self) -> Option<bool> {
        self.solvable_one_in().map(<[_]>::is_empty)
    }

    /// Quiet patterns whose sums make all the others, each as the [presses](Board::values) of every
    /// button. Empty if it takes more than 16 of them, or if there are more than 10,000 buttons.
    pub fn quiet_patterns(&self) -> &[Board] {
        &self.quiet_patterns
    }
}
