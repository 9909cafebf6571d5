//! Rows of one width as planes of bits, while they are read.

use crate::engine::algebra::{BitMatrix, Digits, bits};
use crate::magnets::{DeadlockCounter, Table};
use crate::model::Board;

/// The plane of the holes, above those for the bits of a state.
const HOLES: usize = u8::BITS as usize;
/// A larger plane gives back the room that it has grown in advance.
const SMALL_WORDS: usize = 4096;

#[derive(Default)]
pub(crate) struct Planes {
    pub height: usize,
    pub width: usize,
    /// Each row begins a word. The zeros at the end of a plane may be missing, so most planes are empty.
    planes: [Vec<u64>; HOLES + 1],
}

impl Planes {
    /// Makes this one row of no cells, and returns its two lowest planes.
    pub(super) fn reset(&mut self) -> [&mut Vec<u64>; 2] {
        (self.height, self.width) = (1, 0);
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
        self.width += 1;
    }

    /// Adds rows of the same width, and says whether they fit so much memory.
    #[must_use]
    pub fn append(&mut self, rows: &Self, memory: usize) -> bool {
        let start = self.words();
        (self.height, self.width) = (self.height + rows.height, rows.width);
        let words = self.words();
        for (index, more) in rows.planes.iter().enumerate().filter(|(_, more)| !bits::is_zero(more)) {
            let is_new = self.planes[index].is_empty();
            let bytes = self.bytes() + if is_new { 9 * words } else { 0 };
            // Growing by an eighth, and not by as much again, wastes little.
            let plane = &mut self.planes[index];
            let missing = if plane.capacity() < words { words + start / 8 - plane.len() } else { 0 };
            if bytes > memory || plane.try_reserve_exact(missing).is_err() {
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

    /// This and the next two leave no rows.
    pub fn take_board(&mut self) -> Board {
        let high = (1..=self.highest_bit()).map(|bit| self.take_plane(bit)).collect();
        let holes = (!self.planes[HOLES].is_empty()).then(|| self.take_plane(HOLES));
        let states = Digits::from_planes(self.take_plane(0), high);
        self.height = 0;
        Board::from_parts(states, holes)
    }

    pub fn take_table(&mut self) -> Table {
        let table = Table::from_planes(self.take_plane(0), self.take_plane(1));
        self.height = 0;
        table
    }

    pub fn drain_into(&mut self, counter: &mut DeadlockCounter) {
        let (words, stride) = (self.words(), bits::words_for(self.width).max(1));
        let [ones, twos, ..] = &mut self.planes;
        ones.resize(words, 0);
        twos.resize(words, 0);
        ones.chunks(stride).zip(twos.chunks(stride)).for_each(|(ones, twos)| counter.push_row(ones, twos));
        self.reset();
        self.height = 0;
    }
}
