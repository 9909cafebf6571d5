//! The job `scan`. Its input is the pixels: as bytes, or in Base64 where only JSON can be sent.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::model::States;
use crate::picture::{self, Clues, Picture, Scan};
use crate::request::{Call, Input, Pair, Refusal};
use crate::words::say;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct ScanOptions {
    /// The picture's width in pixels.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub width: u32,
    /// The picture's height in pixels.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub height: u32,
    /// The board's rows and columns.
    #[cfg_attr(feature = "cli", arg(long, value_name = "RxC", value_parser = crate::request::flags::size))]
    pub size: Option<Pair>,
    /// The board is a hexagon with this many cells on a side; its corners are the ends of the first and the last row.
    #[cfg_attr(feature = "cli", arg(long, value_name = "SIDE", conflicts_with = "size", requires = "corners"))]
    pub hexagon: Option<usize>,
    /// The centres of the corner cells as x and y in pixels, clockwise from the top left.
    #[cfg_attr(feature = "cli", arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", allow_hyphen_values = true))]
    #[cfg_attr(feature = "cli", arg(value_parser = crate::request::flags::corners))]
    pub corners: Option<[[f64; 2]; 4]>,
    /// The row and the column, from 0, of a cell in each state in turn; null for a state that no cell is in.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub order: Option<Vec<Option<(usize, usize)>>>,
}

/// As from `flipwise scan --json`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scanned {
    /// The board as it was read, or null if none was found.
    puzzle: Option<ScannedPuzzle>,
    /// The centres of the corner cells as x and y in pixels, clockwise from the top left.
    corners: Option<[[f64; 2]; 4]>,
    /// The colour of each state, such as `#4a90d9`; null for a state that no cell is in.
    pub colours: Vec<Option<String>>,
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

#[derive(Serialize)]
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

impl From<Option<&Scan>> for Scanned {
    fn from(scan: Option<&Scan>) -> Self {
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

/// Checks that a picture of this size can be read within the limit, while its caller holds `held` bytes for it.
pub fn check_room_to_scan(width: u32, height: u32, held: u64, memory_limit: u64) -> Result<(), Error> {
    Picture::check_size(width, height)?;
    if held.saturating_add(Picture::working_memory(width, height)) > memory_limit {
        return Err(Error::over_memory_limit("picture"));
    }
    Ok(())
}

impl ScanOptions {
    /// Reads the board in these pixels.
    pub fn read(self, pixels: &[u8], states: Option<u8>) -> Result<Option<Scan>, Error> {
        let Self { width, height, size, hexagon, corners, order } = self;
        let clues = Clues { states, size: size.map(Pair::both), hexagon, corners, order: order.unwrap_or_default() };
        picture::scan(&Picture::new(width, height, pixels)?, &clues)
    }
}

pub(super) fn scan(mut call: Call) -> Result<String, Refusal> {
    let options: ScanOptions = call.options()?;
    let states = match call.setup.rules.states {
        None => None,
        Some(States::All(states)) => Some(states),
        Some(States::Each(_)) => return Err(Refusal::bad_input(say!("scan-one-number-of-states"))),
    };
    let check_room =
        |held: usize| check_room_to_scan(options.width, options.height, held as u64, call.setup.limits.memory);
    let pixels = match call.input {
        Input::File(bytes) => check_room(bytes.len()).map(|()| Cow::Borrowed(bytes))?,
        Input::Text(text) => {
            check_room(2 * text.len())?;
            BASE64_STANDARD.decode(text).map_err(|cause| Error::new(say!("scan-not-base64", cause)))?.into()
        }
        Input::None | Input::Puzzles(_) => return Err(Refusal::bad_input(say!("request-no-input"))),
    };
    call.reply(&Scanned::from(options.read(&pixels, states)?.as_ref()))
}
