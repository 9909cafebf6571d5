//! Reads a board from a screenshot or a photo. There is no trained model, and no decoder: it takes pixels.
//!
//! ```
//! use flipwise::picture::{Clues, Picture, scan};
//!
//! // Nine grey squares on black, of which the middle one is bright.
//! let shade = |x: u32, y: u32| match (x % 40 < 8 || y % 40 < 8, x / 40, y / 40) {
//!     (true, ..) => 0,
//!     (false, 1, 1) => 250,
//!     _ => 70,
//! };
//! let pixels: Vec<u8> = (0..128 * 128).map(|index| shade(index % 128, index / 128)).collect();
//! let found = scan(&Picture::new(128, 128, &pixels)?, &Clues::default())?.expect("there is a board");
//! assert!(found.is_sure());
//! assert_eq!(found.rows(), ["000", "010", "000"]);
//! # Ok::<(), flipwise::Error>(())
//! ```

mod blobs;
mod cells;
mod clues;
mod colour;
mod extent;
mod geometry;
mod grid;
mod groups;
mod lattice;
mod mosaic;
mod order;
mod patch;
mod pixels;
mod ranking;
mod result;
mod search;

pub use clues::Clues;
pub use pixels::Picture;
pub use result::Scan;

use self::grid::Found;
use self::pixels::Sampler;
use crate::error::Error;
use crate::words::say;

/// Finds the board and reads its cells. `None` if there seems to be no board. The time is linear in the pixels.
///
/// A [`Scan`] may be a guess: ask [`Scan::is_sure`] before you rely on it.
///
/// # Errors
/// If the picture is all of one colour, or the clues do not fit it.
pub fn scan(picture: &Picture<'_>, clues: &Clues) -> Result<Option<Scan>, Error> {
    const MOST_SAMPLED_PIXELS: usize = 1_000_000;

    let states = clues.checked_states()?;
    let told = clues.told_grid(picture)?;
    if picture.is_one_colour() {
        return Err(Error::new(say!("scan-one-colour")));
    }
    let (found, reading) = if let Some(grid) = told {
        let sampler = Sampler::new(&picture.reduced(grid.bounds(), MOST_SAMPLED_PIXELS));
        let found = Found { grid, support: 1.0, is_sure: true, blanks: Vec::new() }.with_blanks(&sampler);
        let reading = cells::read(&sampler, &found, states);
        (found, reading)
    } else if let Some(best) = search::search(picture, clues.size, states) {
        (best.found, best.reading)
    } else {
        return Ok(None);
    };
    let order = order::settle(&reading, &found.grid, states, &clues.order)?;
    Ok(Some(Scan::new(&found, reading, &order, clues.hexagon.is_some())))
}
