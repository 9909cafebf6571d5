//! The jobs `count`, `closest` and `hardest`.

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::model::Puzzle;
use crate::request::{Call, Pair, Purpose, Refusal};
use crate::solve::Solver;
use crate::study::{Closest, Mends};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct CountOptions {
    /// Also give up to this many of the shortest solutions.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub list: Option<usize>,
}

pub(super) fn count(mut call: Call) -> Result<String, Refusal> {
    let CountOptions { list } = call.options()?;
    call.reply(&call.setup.solver().count(&call.puzzle()?, list.unwrap_or(0))?)
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub struct ClosestOptions {
    /// Also list every change of one cell that makes the board solvable.
    #[cfg_attr(feature = "cli", arg(long))]
    mends: bool,
}

/// As from `flipwise closest --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Closest"))]
pub struct Nearest {
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "crate::study::json::ClosestJson"))]
    pub closest: Closest,
    /// The changes of one cell, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mends: Option<Mends>,
}

impl Nearest {
    /// Which cells to change. That others would do as well goes unsaid where the mends list them.
    pub fn hint(&self) -> Option<String> {
        let lists_others = self.mends.as_ref().is_some_and(|mends| mends.changes.len() > 1);
        if lists_others { self.closest.hint_without_others() } else { self.closest.hint() }
    }
}

impl ClosestOptions {
    pub fn run(&self, solver: &mut Solver, puzzle: &Puzzle) -> Result<Nearest, Error> {
        solver.within_one_limit(|solver| {
            Ok(Nearest { closest: solver.closest(puzzle)?, mends: self.mends.then(|| solver.one_cell_mends(puzzle)) })
        })
    }
}

pub(super) fn closest(mut call: Call) -> Result<String, Refusal> {
    let options: ClosestOptions = call.options()?;
    call.setup.purpose = Purpose::ComingClose;
    call.reply(&options.run(&mut call.setup.solver(), &call.puzzle()?)?)
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub struct HardestOptions {
    /// Take a full grid of this many rows and columns.
    #[cfg_attr(feature = "cli", arg(long, value_name = "RxC", value_parser = crate::request::flags::size))]
    pub size: Option<Pair>,
    /// Also count the boards that need each number of presses.
    #[cfg_attr(feature = "cli", arg(long))]
    pub distribution: bool,
}

pub(super) fn hardest(mut call: Call) -> Result<String, Refusal> {
    let HardestOptions { size, distribution } = call.options()?;
    let template = call.template(Purpose::Shapes, size)?;
    call.reply(&call.setup.solver().hardest_watched(&template, distribution, |_| ())?)
}
