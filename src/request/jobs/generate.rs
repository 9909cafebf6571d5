//! The job `generate`, and `sheet`, which draws a pack.

use serde::Deserialize;
use serde_json::json;

use crate::engine::budget::Limits;
use crate::error::Error;
use crate::explain;
use crate::model::Puzzle;
use crate::practice::Generator;
use crate::request::{Call, Pair, Purpose, Refusal};
use crate::words::say;

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub struct GenerateOptions {
    /// Make full grids of this many rows and columns; a preset has a size of its own.
    #[cfg_attr(feature = "cli", arg(long, value_name = "RxC", value_parser = crate::request::flags::size))]
    pub size: Option<Pair>,
    /// Make puzzles whose proved minimum is exactly this, or rises evenly through a range such as 3..12.
    #[cfg_attr(feature = "cli", arg(long, value_name = "P", value_parser = crate::request::flags::presses))]
    pub presses: Option<Pair>,
    /// Make puzzles that have just one shortest solution.
    #[cfg_attr(feature = "cli", arg(long))]
    pub unique: bool,
    /// Make no puzzle that is a turned or mirrored copy of another.
    #[cfg_attr(feature = "cli", arg(long))]
    pub distinct: bool,
    /// Make boards that a mirror or a half turn leaves alone.
    #[cfg_attr(feature = "cli", arg(long))]
    pub symmetric: bool,
    /// Give JSON puzzles, each with its minimum and a shortest solution as its "meta".
    #[cfg_attr(feature = "cli", arg(long))]
    pub with_solutions: bool,
    /// Make puzzles that have no solution.
    #[cfg_attr(feature = "cli", arg(long))]
    pub unsolvable: bool,
    // The command has flags of its own for these two, which serve a judge's tests too.
    /// How many to make. The default is one, or one for each minimum.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub number: Option<usize>,
    /// The same seed gives the same puzzles.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub seed: u64,
}

impl GenerateOptions {
    /// How many puzzles are wanted.
    pub fn wanted(&self) -> usize {
        let one_for_each = |(low, high): (usize, usize)| high.saturating_sub(low).saturating_add(1);
        self.number.or(self.presses.map(Pair::both).map(one_for_each)).unwrap_or(1)
    }

    /// A generator of such puzzles, with the shape and the rules of `template`.
    pub fn generator(&self, template: &Puzzle, limits: Limits) -> Result<Generator, Error> {
        let mut generator = Generator::like(template).seed(self.seed).limits(limits);
        if self.unsolvable {
            if self.presses.is_some() || self.unique || self.with_solutions {
                return Err(Error::new(say!("request-unsolvable-has-no-presses")));
            }
            generator = generator.unsolvable();
        }
        match self.presses.map(Pair::both) {
            Some((low, high)) if low > high => return Err(Error::new(say!("request-presses-fall", low, high))),
            Some((low, high)) => generator = generator.levels(low..=high, self.wanted()),
            None => {}
        }
        if self.unique {
            generator = generator.unique()?;
        }
        if self.distinct {
            generator = generator.distinct();
        }
        if self.symmetric {
            generator = generator.symmetric();
        }
        Ok(if self.with_solutions { generator.with_solutions() } else { generator })
    }
}

pub(super) fn generate(mut call: Call) -> Result<String, Refusal> {
    let options: GenerateOptions = call.options()?;
    let generator = options.generator(&call.template(Purpose::Shapes, options.size)?, call.setup.limits.clone())?;
    let pack = generator.pack(options.wanted(), |note| (call.on_note)(&note.into()));
    call.reply_with_each(pack.enumerate().map(|(made, puzzle)| puzzle.map_err(|why| Refusal::no_puzzle(&why, made))))
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct SheetOptions {
    /// Mark a shortest solution on each board.
    with_solutions: bool,
}

pub(super) fn sheet(mut call: Call) -> Result<String, Refusal> {
    let SheetOptions { with_solutions } = call.options()?;
    let svg = explain::sheet(&call.pack()?, with_solutions, &mut call.setup.solver())?;
    call.reply(&json!({ "svg": svg }))
}
