//! Exact solver for switch and magnet puzzles: the fewest presses, or a proof that there is no way.
//!
//! # Lights Out
//!
//! ```
//! use flipwise::{Puzzle, Solver, Status};
//!
//! let puzzle: Puzzle = "OOOOO\n".repeat(5).parse()?;
//! let report = Solver::new().solve(&puzzle);
//! assert_eq!((report.status(), report.presses()), (Status::Optimal, Some(15)));
//! # Ok::<(), flipwise::Error>(())
//! ```
//!
//! An unsolvable puzzle comes with a [`Proof`] that can be checked without a solver.
//!
//! ```
//! use flipwise::{Proof, Puzzle, Solver};
//!
//! let puzzle: Puzzle = "O#".parse()?;
//! let report = Solver::new().solve(&puzzle);
//! let Some(Proof::Invariants(invariants)) = report.proof() else { panic!("it is unsolvable") };
//! assert_eq!(invariants[0].weights().collect::<Vec<_>>(), [1, 1]);
//! assert!(puzzle.check_invariants(invariants).is_ok());
//! # Ok::<(), flipwise::Error>(())
//! ```
//!
//! # Switches that may be pressed only while off
//!
//! Order matters now, and a switch may be needed twice.
//!
//! ```
//! use flipwise::{Board, Goal, PressRule, Puzzle, Rules, Solver};
//!
//! let buttons = [vec![0, 2], vec![1, 2], vec![2, 0, 1]];
//! let rules = Rules::new().buttons(buttons).goal(Goal::on()).press(PressRule::Off);
//! let puzzle = Puzzle::new(Board::list([0, 1, 1])?, &rules)?;
//! let report = Solver::new().solve(&puzzle);
//! assert_eq!(report.presses(), Some(4));
//! # Ok::<(), flipwise::Error>(())
//! ```
//!
//! # Magnets
//!
//! ```
//! let table: flipwise::Table = "1 0 2\n2 1 0\n1 0 1\n2 2 0".parse()?;
//! assert_eq!(table.deadlocks(), 3);
//! # Ok::<(), flipwise::Error>(())
//! ```
//!
//! # The rest
//!
//! [`Rules`] has other patterns and goals, dials, sliders and counters. [`Reader`] reads files and packs,
//! and [`Limits`] bounds a search. Cells and buttons are counted from 0, row by row, holes included.
//!
//! | Module | Does |
//! |---|---|
//! | [`study`] | counts solutions, comes closest, finds the hardest board |
//! | [`explain`] | tells why, in words and as SVG |
//! | [`export`] | writes models for other solvers, and hint tables for games |
//! | [`judge`] | answers the problems of online judges |
//! | [`picture`] | reads a board from the pixels of a screenshot or a photo |
//! | [`practice`] | makes puzzles and tests programs |
//! | [`request`] | does each job from plain options, for the command line and the bindings |
//! | [`api`] | answers the page's requests, JSON in and out |
//!
//! The library never prints and opens no file or socket. Build it with `default-features = false` to
//! leave out all that the command line needs.

#![warn(missing_docs, missing_debug_implementations)]

pub mod api;
mod engine;
mod error;
pub mod explain;
pub mod export;
mod format;
pub mod judge;
mod magnets;
mod model;
pub mod picture;
pub mod practice;
pub mod request;
mod solve;
pub mod study;
mod verify;
mod words;

pub use engine::budget::{Cancel, Limits, Progress, Stop};
pub use error::{Advice, Error, Setting};
pub use format::{Answer, Encoding, Format, Reader, TableAnswer};
pub use magnets::{Deadlock, Settled, Table};
pub use model::{
    Analysis, Board, Button, Ends, Goal, Invariant, Pattern, Preset, Press, PressRule, Proof, Puzzle, Report, Rules,
    Solution, Stagger, Status,
};
pub use solve::Solver;
pub use study::{Checked, Validity};
pub use verify::{Fault, Play};
pub use words::{Locale, first_few, printable};
