//! The turns and mirrors of a grid. Whoever uses one checks that it keeps the puzzle's rules.

/// Rows and columns.
type Shape = (usize, usize);

/// Takes (row, column) to `matrix · (row, column) + shift`.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    shape: Shape,
    matrix: [[i64; 2]; 2],
    shift: [i64; 2],
}

impl Symmetry {
    /// Those of the square lattice, and those of the hexagonal one as it is sheared onto a grid. Each is
    /// shifted so that these cells keep their top row and their leftmost column.
    pub fn all(shape: Shape, cells: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = Self> {
        let entry = |number: i64, place: u32| number / 3i64.pow(place) % 3 - 1;
        let matrices = (0..81).map(move |at| [[entry(at, 0), entry(at, 1)], [entry(at, 2), entry(at, 3)]]);
        let turns_and_mirrors = matrices.filter(|&[[a, b], [c, d]]| {
            let determinant = a * d - b * c;
            let is_mirror = determinant == -1 && a + d == 0;
            let is_turn = determinant == 1 && (a + d).abs() < 2;
            is_mirror || is_turn || [a, b, c, d] == [-1, 0, 0, -1]
        });
        turns_and_mirrors.map(move |matrix| {
            let least = |matrix, axis: usize| {
                let unshifted = Self { shape, matrix, shift: [0; 2] };
                cells.clone().map(|cell| unshifted.point(cell)[axis]).min().unwrap_or(0)
            };
            Self { shape, matrix, shift: [0, 1].map(|axis| least([[1, 0], [0, 1]], axis) - least(matrix, axis)) }
        })
    }

    /// Those that map a whole rectangle to itself: seven for a square, and three for an oblong.
    pub fn of_rectangle((rows, columns): Shape) -> Vec<Self> {
        let corners = [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
        let fits = |symmetry: &Self| {
            let is_sheared = symmetry.matrix.iter().any(|row| !row.contains(&0));
            !is_sheared && corners.iter().all(|&corner| symmetry.image(corner).is_some())
        };
        Self::all((rows, columns), corners.into_iter()).filter(fits).collect()
    }

    /// Where a cell goes; `None` if that is off the grid.
    pub fn image(&self, cell: usize) -> Option<usize> {
        let (rows, columns) = self.shape;
        let [row, column] = self.point(cell).map(|place| usize::try_from(place).ok());
        Some(row.filter(|&row| row < rows)? * columns + column.filter(|&column| column < columns)?)
    }

    fn point(&self, cell: usize) -> [i64; 2] {
        let (row, column) = ((cell / self.shape.1) as i64, (cell % self.shape.1) as i64);
        [0, 1].map(|axis| self.matrix[axis][0] * row + self.matrix[axis][1] * column + self.shift[axis])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn images(rows: usize, columns: usize) -> Vec<Vec<usize>> {
        let images = |symmetry: &Symmetry| (0..rows * columns).map(|cell| symmetry.image(cell).unwrap()).collect();
        let mut all: Vec<_> = Symmetry::of_rectangle((rows, columns)).iter().map(images).collect();
        all.sort();
        all
    }

    #[test]
    fn an_oblong_has_two_mirrors_and_a_half_turn() {
        assert_eq!(images(2, 3), [[2, 1, 0, 5, 4, 3], [3, 4, 5, 0, 1, 2], [5, 4, 3, 2, 1, 0]]);
    }

    #[test]
    fn a_square_also_has_diagonals_and_quarter_turns() {
        let expected =
            [[0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2], [2, 0, 3, 1], [2, 3, 0, 1], [3, 1, 2, 0], [3, 2, 1, 0]];
        assert_eq!(images(2, 2), expected);
    }
}
