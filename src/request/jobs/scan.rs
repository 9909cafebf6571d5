//! The job `scan`. Its input is the pixels: as bytes, or in Base64 where only JSON can be sent.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::Call;
use crate::error::Error;
use crate::model::States;
use crate::picture::{self, Clues, Picture};
use crate::request::{Input, Pair, Refusal};
use crate::words::say;

/// The arguments of `scan`, beside `states`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scan {
    /// The picture's width in pixels.
    pub width: u32,
    /// The picture's height in pixels.
    pub height: u32,
    /// The board's rows and columns.
    pub size: Option<Pair>,
    /// In place of `size`: the board is a hexagon with this many cells on a side. Needs `corners`.
    pub hexagon: Option<usize>,
    /// The centres of the corner cells as x and y in pixels, clockwise from the top left.
    pub corners: Option<[[f64; 2]; 4]>,
    /// The row and the column, from 0, of a cell in each state in turn; null for a state that no cell is in.
    pub order: Option<Vec<Option<(usize, usize)>>>,
}

/// As from `flipwise scan --json`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scanned {
    /// The board as it was read, or null if none was found.
    puzzle: Option<ScannedPuzzle>,
    /// The centres of the corner cells as x and y in pixels, clockwise from the top left.
    corners: Option<[[f64; 2]; 4]>,
    /// The colour of each state, such as `#4a90d9`; null for a state that no cell is in.
    colours: Vec<Option<String>>,
    /// The cells that fit no colour well. It has every cell if the grid itself is in doubt.
    doubtful: Vec<usize>,
    /// Whether it is known which colour is which state.
    ordered: bool,
    /// Whether the size and the place of the grid are beyond doubt.
    located: bool,
    /// The distance between neighbours, in pixels.
    pitch: Option<f64>,
    /// The centre of each cell; null outside a hexagon.
    centres: Vec<Option<[f64; 2]>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
struct ScannedPuzzle {
    grid: Vec<String>,
    /// Left out if it is 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<usize>,
    /// `hex` for a hexagon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'static str>,
}

impl From<Option<&picture::Scan>> for Scanned {
    fn from(scan: Option<&picture::Scan>) -> Self {
        let Some(scan) = scan else { return Self::default() };
        let states = Some(scan.colours.len()).filter(|&states| states != 2);
        let in_hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        Self {
            puzzle: Some(ScannedPuzzle { grid: scan.rows(), states, pattern: scan.hexagonal.then_some("hex") }),
            corners: Some(scan.corners),
            colours: scan.colours.iter().map(|colour| colour.map(in_hex)).collect(),
            doubtful: scan.doubtful.clone(),
            ordered: scan.ordered,
            located: scan.located,
            pitch: Some(scan.pitch),
            centres: scan.centres.clone(),
        }
    }
}

impl Scanned {
    /// The colour of each state, as in the JSON.
    pub fn colours(&self) -> &[Option<String>] {
        &self.colours
    }
}

impl Scan {
    /// Checks that a picture of this size can be read, while its caller holds `held` bytes for it.
    ///
    /// # Errors
    /// If it has too many pixels, or would pass the memory limit.
    pub fn check_room(&self, held: u64, memory_limit: u64) -> Result<(), Error> {
        Picture::check_size(self.width, self.height)?;
        if held.saturating_add(Picture::working_memory(self.width, self.height)) > memory_limit {
            return Err(Error::over_memory_limit("picture"));
        }
        Ok(())
    }

    /// Reads the board in these pixels.
    ///
    /// # Errors
    /// As for [`picture::scan`].
    pub fn read(&self, pixels: &[u8], states: Option<u8>) -> Result<Option<picture::Scan>, Error> {
        let Self { width, height, size, hexagon, corners, ref order } = *self;
        let clues =
            Clues { states, size: size.map(Pair::both), hexagon, corners, order: order.clone().unwrap_or_default() };
        picture::scan(&Picture::new(width, height, pixels)?, &clues)
    }
}

pub(super) fn scan(call: &mut Call) -> Result<String, Refusal> {
    let scan: Scan = call.own()?;
    let states = match call.source.setup.rules().states {
        None => None,
        Some(States::All(states)) => Some(states),
        Some(States::Each(_)) => return Err(Refusal::bad_input(say!("scan-one-number-of-states"))),
    };
    let check_room = |held: usize| scan.check_room(held as u64, call.source.setup.memory());
    let pixels = match call.source.input {
        Input::File(bytes) => check_room(bytes.len()).map(|()| Cow::Borrowed(bytes))?,
        Input::Text(text) => {
            check_room(2 * text.len())?;
            BASE64_STANDARD.decode(text).map_err(|cause| Error::new(say!("scan-not-base64", cause)))?.into()
        }
        Input::None | Input::Puzzles(_) => return Err(Refusal::bad_input(say!("request-no-input"))),
    };
    call.reply(&Scanned::from(scan.read(&pixels, states)?.as_ref()))
}
