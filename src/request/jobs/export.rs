//! The job `export`.

use std::fmt::Display;

use serde::{Deserialize, Serialize, Serializer};

use crate::engine::budget::Stop;
use crate::error::Error;
use crate::export::{Hints, hints, lp, wcnf};
use crate::model::Puzzle;
use crate::request::{Call, Pair, Purpose, Refusal};
use crate::solve::Solver;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct ExportOptions {
    /// What to write.
    #[cfg_attr(feature = "cli", arg(long, value_name = "FORM"))]
    pub to: ExportForm,
    /// Take a full grid of this many rows and columns, with every cell off.
    #[cfg_attr(feature = "cli", arg(long, value_name = "RxC", value_parser = crate::request::flags::size))]
    pub size: Option<Pair>,
}

/// What `export` can write.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum ExportForm {
    /// An integer program in CPLEX LP form, whose optimum is the fewest presses.
    Lp,
    /// The same for MaxSAT solvers; it needs two states.
    Wcnf,
    /// A table that gives a game its hints; it needs a prime number of states.
    Hints,
}

/// What `export` has made. It serialises to `{"model": TEXT}`, or to the table.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Exported<'a> {
    /// For another solver.
    Model {
        /// The text of its file, which is written only as it is displayed.
        #[serde(serialize_with = "as_text")]
        model: Box<dyn Display + 'a>,
    },
    /// For a game.
    Hints(Hints),
}

fn as_text<S: Serializer>(text: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(text)
}

impl ExportForm {
    /// A model is of one board, and a hint table is for all the boards of a wiring.
    pub fn purpose(self) -> Purpose {
        if self == Self::Hints { Purpose::Shapes } else { Purpose::Solving }
    }

    /// The outer error says that this form cannot hold the rules; the inner one is the limit that stopped the work.
    pub fn of<'a>(self, puzzle: &'a Puzzle, solver: &mut Solver) -> Result<Result<Exported<'a>, Stop>, Error> {
        Ok(match self {
            Self::Lp => lp(puzzle, solver)?.map(|model| Exported::Model { model: Box::new(model) }),
            Self::Wcnf => wcnf(puzzle, solver)?.map(|model| Exported::Model { model: Box::new(model) }),
            Self::Hints => hints(puzzle, solver)?.map(Exported::Hints),
        })
    }
}

pub(super) fn export(mut call: Call) -> Result<String, Refusal> {
    let ExportOptions { to, size } = call.options()?;
    let puzzle = call.template(to.purpose(), size)?;
    let exported = to.of(&puzzle, &mut call.setup.solver())??;
    call.reply(&exported)
}
