//! Rows of one width as planes of bits, while they are read.

use crate::engine::algebra::{BitMatrix, Digits, bits};
use crate::magnets::{DeadlockCounter, Table};
use crate::model::Board;

/// The plane of the holes, above those for the bits of a state.
const HOLES: usize = u8::BITS as usize;
/// A larger plane gives back the room that it has grown in advance.
const SMALL_WORDS: usize = 4096;
const SMALL_SIDE: usize = u16::BITS as usize;

#[derive(Default)]
pub(crate) struct Planes {
    pub height: usize,
    pub width: usize,
    /// Each row begins a word. The zeros at the end of a plane may be missing, so most planes are empty.
    planes: [Vec<u64>; HOLES + 1],
}

/// A board that waits. A pack is read whole before it is solved, so the room that a small one takes sets its speed.
#[derive(Clone)]
pub(in crate::format) enum Stored {
    Small { height: u8, width: u8, rows: [u16; SMALL_SIDE] },
    Any(Board),
}

impl Stored {
    pub fn into_board(self) -> Board {
        match self {
            Self::Any(board) => board,
            Self::Small { height, width, rows } => {
                let words = rows[..height.into()].iter().map(|&row| row.into()).collect();
                Board::from_parts(BitMatrix::from_words(height.into(), width.into(), words).into(), None)
            }
        }
    }
}

impl Planes {
    /// Leaves no rows, and returns the two lowest planes.
    pub(super) fn reset(&mut self) -> [&mut Vec<u64>; 2] {
        (self.height, self.width) = (0, 0);
        self.planes.iter_mut().for_each(Vec::clear);
        let [ones, twos, ..] = &mut self.planes;
        [ones, twos]
    }

    /// Adds a cell to the only row. `None` is a hole.
    pub(super) fn push_cell(&mut self, cell: Option<u8>) {
        for plane in bits::word_ones(cell.map_or(1 << HOLES, u64::from)) {
            self.planes[plane].resize(self.width / 64 + 1, 0);
            bits::flip(&mut self.planes[plane], self.width);
        }
        (self.height, self.width) = (1, self.width + 1);
    }

    /// Adds rows of the same width, and says whether they fit so much memory.
    #[must_use]
    pub fn append(&mut self, rows: &Self, memory: usize) -> bool {
        let start = self.words();
        (self.height, self.width) = (self.height + rows.height, rows.width);
        let words = self.words();
        for (index, more) in rows.planes.iter().enumerate().filter(|(_, more)| !more.is_empty() && !bits::is_zero(more))
        {
            let is_too_large = index > 0 && self.planes[index].is_empty() && self.bytes() + 9 * words > memory;
            // Growing by an eighth, and not by as much again, wastes little.
            let plane = &mut self.planes[index];
            let missing = if plane.capacity() < words { words + start / 8 - plane.len() } else { 0 };
            if is_too_large || plane.try_reserve_exact(missing).is_err() {
                return false;
            }
            plane.resize(start, 0);
            plane.extend_from_slice(more);
        }
        self.bytes() <= memory
    }

    /// Of one plane.
    fn words(&self) -> usize {
        self.height * bits::words_for(self.width)
    }

    fn highest_bit(&self) -> usize {
        (1..HOLES).rfind(|&bit| !self.planes[bit].is_empty()).unwrap_or(0)
    }

    /// The most that its board can take, with the room for growing.
    pub fn bytes(&self) -> usize {
        let planes = 1 + self.highest_bit() + usize::from(!self.planes[HOLES].is_empty());
        self.words().saturating_mul(9 * planes)
    }

    fn take_plane(&mut self, index: usize) -> BitMatrix {
        let mut words = std::mem::take(&mut self.planes[index]);
        words.reserve_exact(self.words() - words.len());
        words.resize(self.words(), 0);
        if words.len() > SMALL_WORDS {
            words.shrink_to_fit();
        }
        BitMatrix::from_words(self.height, self.width, words)
    }

    pub fn take_board(&mut self) -> Board {
        let high = (1..=self.highest_bit()).map(|bit| self.take_plane(bit)).collect();
        let holes = (!self.planes[HOLES].is_empty()).then(|| self.take_plane(HOLES));
        Board::from_parts(Digits::from_planes(self.take_plane(0), high), holes)
    }

    pub(super) fn take_stored(&mut self) -> Stored {
        if self.height.max(self.width) > SMALL_SIDE || self.planes[1..].iter().any(|plane| !plane.is_empty()) {
            return Stored::Any(self.take_board());
        }
        let rows = std::array::from_fn(|row| self.planes[0].get(row).map_or(0, |&word| word as u16));
        Stored::Small { height: self.height as u8, width: self.width as u8, rows }
    }

    pub fn take_table(&mut self) -> Table {
        Table::from_planes(self.take_plane(0), self.take_plane(1))
    }

    pub fn drain_into(&mut self, counter: &mut DeadlockCounter) {
        let (words, stride) = (self.words(), bits::words_for(self.width).max(1));
        let [ones, twos, ..] = &mut self.planes;
        ones.resize(words, 0);
        twos.resize(words, 0);
        ones.chunks(stride).zip(twos.chunks(stride)).for_each(|(ones, twos)| counter.push_row(ones, twos));
        self.reset();
    }
}
