//! The rules of well-known games.

use std::str::FromStr;

use super::{Board, Goal, PressRule, Rules};
use crate::Error;

/// A well-known game. Its rules apply to a grid of any size, except Merlin's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Lights Out.
    Classic,
    /// Lights Out on a torus.
    Mini,
    /// Lights Out with three states.
    ThreeState,
    /// A press flips its cell and the diagonal neighbours.
    Diagonal,
    /// Merlin's Magic Square.
    Merlin,
    /// A press flips its cell and those a knight's move away.
    Knight,
    /// Four states; a press advances its row and column.
    AlienTiles,
    /// A press flips its cell and both neighbours on a circle.
    Ring,
}

const MERLIN_BUTTONS: [&[usize]; 9] = [
    &[0, 1, 3, 4],
    &[0, 1, 2],
    &[1, 2, 4, 5],
    &[0, 3, 6],
    &[1, 3, 4, 5, 7],
    &[2, 5, 8],
    &[3, 4, 6, 7],
    &[6, 7, 8],
    &[4, 5, 7, 8],
];

impl Preset {
    /// Every preset.
    pub fn all() -> impl Iterator<Item = Self> {
        use Preset::*;
        [Classic, Mini, ThreeState, Diagonal, Merlin, Knight, AlienTiles, Ring].into_iter()
    }

    fn facts(self) -> (&'static str, (usize, usize), &'static str) {
        match self {
            Self::Classic => ("classic", (5, 5), "Lights Out, 5x5"),
            Self::Mini => ("mini", (4, 4), "4x4 torus: the edges join"),
            Self::ThreeState => ("three-state", (5, 5), "5x5 with three states"),
            Self::Diagonal => ("diagonal", (6, 6), "6x6, a press flips an X"),
            Self::Merlin => ("merlin", (3, 3), "Merlin's Magic Square, 3x3, goal 111/101/111"),
            Self::Knight => ("knight", (5, 5), "5x5, a press flips its cell and its knight's moves"),
            Self::AlienTiles => ("alien-tiles", (7, 7), "7x7, four states, a press advances its row and column"),
            Self::Ring => ("ring", (1, 8), "one row whose ends join, a press flips three"),
        }
    }

    /// The name that it parses from.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The rows and columns of the game as it is usually played.
    pub fn size(self) -> (usize, usize) {
        self.facts().1
    }

    /// One line for a list.
    pub fn description(self) -> &'static str {
        self.facts().2
    }

    /// The game's rules, with every rule set.
    pub fn rules(self) -> Rules {
        let defaults = Rules::new().wrap(false).states(2).goal(Goal::off()).press(PressRule::Any);
        let with_pattern = |name: &str| defaults.clone().pattern(name.parse().expect("a built-in pattern"));
        match self {
            Self::Classic => with_pattern("plus"),
            Self::Mini => with_pattern("plus").wrap(true),
            Self::ThreeState => with_pattern("plus").states(3),
            Self::Diagonal => with_pattern("diagonal"),
            Self::Knight => with_pattern("knight"),
            Self::AlienTiles => with_pattern("row-column").states(4),
            Self::Ring => with_pattern("111").wrap(true),
            Self::Merlin => {
                let ring = Board::grid(3, 3, [1, 1, 1, 1, 0, 1, 1, 1, 1]).expect("nine cells");
                let rules = defaults.buttons(MERLIN_BUTTONS.map(<[usize]>::to_vec)).goal(Goal::picture(ring));
                Rules { only_size: Some(self.size()), ..rules }
            }
        }
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::all().find(|preset| preset.name() == text).ok_or_else(|| {
            let names = Self::all().map(Self::name).collect::<Vec<_>>().join(", ");
            Error::new(format!("there is no preset `{text:.40}`")).with_help(format!("use one of {names}"))
        })
    }
}
