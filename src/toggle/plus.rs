//! The plus pattern on a rectangle, a whole row of bits at a time.

use crate::algebra::{BitMatrix, bits};
use crate::simd::vectorized;

/// Whether these presses flip exactly the cells of `change`, or no cell if it is `None`.
pub(super) fn presses_make(presses: &BitMatrix, change: Option<&BitMatrix>) -> bool {
    let (rows, columns) = (presses.rows(), presses.columns());
    if presses.stride() == 1 {
        let (pressed, mask) = (presses.words(), bits::last_word_mask(columns));
        let beside = |row: usize| pressed.get(row).copied().unwrap_or(0);
        return pressed.iter().enumerate().all(|(row, &here)| {
            let flipped = (here << 1 ^ here ^ here >> 1) & mask ^ beside(row.wrapping_sub(1)) ^ beside(row + 1);
            flipped == change.map_or(0, |change| change.words()[row])
        });
    }
    let mut flipped = vec![0; presses.stride()];
    vectorized!({
        for row in 0..rows {
            for near in row.saturating_sub(1)..rows.min(row + 2) {
                bits::xor(&mut flipped, presses.row(near));
            }
            bits::xor_neighbours(&mut flipped, presses.row(row), columns);
            if let Some(change) = change {
                bits::xor(&mut flipped, change.row(row));
            }
            if !bits::is_zero(&flipped) {
                return false;
            }
        }
        true
    })
}
