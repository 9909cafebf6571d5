//! A file for each command. Each has an `Args` whose `run` does the work.

pub mod analyze;
pub mod check;
pub mod generate;
pub mod judge;
pub mod magnets;
pub mod manual;
pub mod serve;
pub mod solve;
pub mod stress;
