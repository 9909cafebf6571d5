//! The cosets of boards, whose classes have low rank and which may be symmetric.

use super::super::symmetry::Group;
use super::*;
use crate::engine::random::Random;

const PLUS: &[(isize, isize)] = &[(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)];
const NEIGHBORS: &[(isize, isize)] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
const HEX: &[(isize, isize)] = &[(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)];

#[derive(Clone, Copy, Debug)]
struct Grid {
    rows: usize,
    columns: usize,
    pattern: &'static [(isize, isize)],
    wraps: bool,
}

impl Grid {
    fn plus(rows: usize, columns: usize) -> Self {
        Self { rows, columns, pattern: PLUS, wraps: false }
    }

    fn torus(side: usize, pattern: &'static [(isize, isize)]) -> Self {
        Self { rows: side, columns: side, pattern, wraps: true }
    }

    fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// The image of a cell under one of the eight symmetries of a square, or four of an oblong.
    fn image(self, kind: usize, cell: usize) -> usize {
        let row = if kind & 1 == 0 { cell / self.columns } else { self.rows - 1 - cell / self.columns };
        let column = if kind & 2 == 0 { cell % self.columns } else { self.columns - 1 - cell % self.columns };
        if kind & 4 == 0 || self.rows != self.columns { row * self.columns + column } else { column * self.rows + row }
    }

    fn quiet_patterns(self) -> BitMatrix {
        let cells = self.cells();
        let moved = |place: usize, step, side: usize| match self.wraps {
            true => Some((place + side).wrapping_add_signed(step) % side),
            false => place.checked_add_signed(step).filter(|&place| place < side),
        };
        let mut matrix = BitMatrix::zeros(cells, 2 * cells);
        for button in 0..cells {
            matrix.flip(button, cells + button);
            for &(down, right) in self.pattern {
                let row = moved(button / self.columns, down, self.rows);
                if let Some((row, column)) = row.zip(moved(button % self.columns, right, self.columns)) {
                    matrix.flip(button, row * self.columns + column);
                }
            }
        }
        let rank = matrix.reduce(0..cells, &unlimited()).unwrap().len();
        BitMatrix::from_fn(cells - rank, cells, |row, button| matrix.get(rank + row, cells + button))
    }

    /// A random coset that these kinds of symmetry, which make a group, map to itself.
    fn coset(self, basis: &BitMatrix, kinds: &[usize], random: &mut Random) -> Coset {
        let drawn: Vec<bool> = (0..self.cells()).map(|_| random.chance(50)).collect();
        let first_of_orbit = |cell| kinds.iter().map(|&kind| self.image(kind, cell)).fold(cell, usize::min);
        let mut word = bits::pack((0..self.cells()).map(|cell| drawn[first_of_orbit(cell)]));
        (0..basis.rows()).filter(|_| random.chance(50)).for_each(|row| bits::xor(&mut word, basis.row(row)));
        Coset::new(basis, word, (0..self.cells() as u32).collect(), (self.rows, self.columns))
    }
}

const ALL_KINDS: &[usize] = &[1, 2, 3, 4, 5, 6, 7];
const QUARTER_TURNS: &[usize] = &[3, 5, 6];
const GROUPS: [&[usize]; 7] = [&[], &[1], &[3], &[4], &[1, 2, 3], QUARTER_TURNS, ALL_KINDS];

fn group_size(coset: &Coset) -> usize {
    Group::of(&coset.code, &coset.word, &unlimited()).unwrap().elements.len()
}

#[test]
fn the_methods_agree_on_boards() {
    let mut random = Random::new(12);
    let plus = [(4, 4), (5, 5), (9, 9), (11, 11), (16, 16), (19, 19), (23, 23), (30, 30), (9, 19), (11, 23), (11, 71)];
    let tori = [Grid::torus(10, PLUS), Grid::torus(12, PLUS), Grid::torus(8, NEIGHBORS), Grid::torus(9, NEIGHBORS)];
    for grid in plus.map(|(rows, columns)| Grid::plus(rows, columns)).into_iter().chain(tori) {
        let basis = grid.quiet_patterns();
        for kinds in [&[], &[3][..], ALL_KINDS] {
            let coset = grid.coset(&basis, kinds, &mut random);
            let expected = coset.lightest("walk");
            for exact in ["transform", JOINS[0], JOINS[1]] {
                assert_eq!(coset.lightest(exact), expected, "{exact} on {grid:?}");
            }
            if grid.cells() < 200 {
                assert_eq!(coset.lightest("information sets"), expected, "{grid:?}");
            }
        }
    }
}

#[test]
fn the_join_agrees_with_the_transform_at_nullity_32() {
    let grid = Grid::plus(39, 39);
    let basis = grid.quiet_patterns();
    let coset = grid.coset(&basis, &[], &mut Random::new(13));
    let expected = coset.least_weight("transform");
    crate::engine::simd::on_every_level(|| {
        assert_eq!(JOINS.map(|exact| coset.least_weight(exact)), [expected; 2]);
    });
}

#[test]
fn the_join_with_symmetry_agrees_with_the_join_without() {
    let mut random = Random::new(14);
    // The classes of 65x65 have ranks 22, 21, 21 and 20, so slices are left out, and pairs have checks
    // and free bits. On an even side the mirrors swap the classes.
    for grid in [Grid::plus(39, 39), Grid::plus(65, 65), Grid::torus(24, PLUS), Grid::torus(20, PLUS)] {
        let basis = grid.quiet_patterns();
        for kinds in GROUPS {
            let coset = grid.coset(&basis, kinds, &mut random);
            assert_eq!(group_size(&coset), kinds.len() + 1);
            let expected = coset.lightest("join without symmetry");
            assert_eq!(coset.lightest(JOINS[0]), expected, "{kinds:?} on {grid:?}");
            assert_eq!(coset.least_weight(JOINS[1]), expected.0, "{kinds:?} on {grid:?}");
        }
    }
}

#[test]
fn a_mirror_that_moves_the_quiet_patterns_is_refused() {
    // The zero word is as symmetric as can be, but the pattern has only the half turn and the diagonals.
    let grid = Grid::torus(14, HEX);
    let mut coset = grid.coset(&grid.quiet_patterns(), &[], &mut Random::new(0));
    coset.word.fill(0);
    assert_eq!(group_size(&coset), 4);
}

#[test]
fn the_lightest_symmetric_word_is_found() {
    let grid = Grid::torus(12, PLUS);
    let basis = grid.quiet_patterns();
    let mut random = Random::new(15);
    for _ in 0..3 {
        let coset = grid.coset(&basis, QUARTER_TURNS, &mut random);
        // The half turn is the widest of the subgroups, and on an even side all its orbits are as long.
        let words = (0..1 << basis.rows()).map(|choice| coset.code.word(&coset.word, choice));
        let symmetric = words.filter(|word| word.iter().eq(word.iter().rev()));
        let expected = symmetric.map(|word| weight(&word)).min().unwrap();
        let mut search = coset.start("symmetric words");
        assert!(coset.checked(&search) > expected);
        // The planner stops when its only method has nothing left to do.
        while search.advance(1e5, &unlimited()).is_ok() {}
        assert_eq!((coset.checked(&search), search.lower_bound()), (expected, 0));
    }
}
