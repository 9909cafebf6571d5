//! Magnet tables: counting deadlocks, and settling.

mod count;
pub(crate) mod json;
mod settle;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use count::DeadlockCounter;
pub use settle::{Deadlock, Settled};
pub use table::Table;
