//! The simplex method without fractions, on columns of sixteen 32-bit lanes.
//!
//! A pivot divides by the denominator, and that division leaves no remainder. So it is done modulo
//! `2^32`: multiply by the inverse of the denominator's odd part, and shift its twos away. The products
//! may wrap, and the result is right if it fits in 32 bits before the shift. `Tableau::enter` makes sure
//! that it does.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16};

use super::{COST, Counts, LANES, MOST_BUTTONS, MOST_GAP, Machine};
use crate::engine::algebra::bits;

/// Bounds a column that enters, and so each denominator. Each entry of a column is a determinant of zeros
/// and ones, of order 16 at most, and so no more than 327,680: times a denominator's twos, it fits. So
/// does a number of presses times a denominator, in `Tableau::may_beat`.
const LARGEST_ENTERING: i32 = 1 << 12;

pub(super) type Column<S> = i32x16<S>;

/// The search cannot go on here, and has proved nothing.
pub(super) struct GaveUp;

/// Pivots and values that may still be tried.
pub(super) struct Steps(pub u32);

impl Steps {
    #[inline(always)]
    pub fn take(&mut self) -> Result<(), GaveUp> {
        self.0 = self.0.checked_sub(1).ok_or(GaveUp)?;
        Ok(())
    }
}

/// `value` in the lanes whose bits are set, and 0 in the others.
#[inline(always)]
fn spread<S: Simd>(simd: S, lanes: u16, value: i32) -> Column<S> {
    mask32x16::from_bitmask(simd, lanes.into()).select(Column::splat(simd, value), Column::splat(simd, 0))
}

/// A bit for each cell's lane that is set.
#[inline(always)]
fn cells<S: Simd>(mask: mask32x16<S>) -> u16 {
    mask.to_bitmask() as u16 & !(1 << COST)
}

#[inline(always)]
pub(super) fn lanes(mask: u16) -> impl Iterator<Item = usize> {
    bits::word_ones(mask.into())
}

#[derive(Clone, Copy)]
struct Denominator {
    value: i32,
    twos: u32,
    /// Of the odd part, modulo `2^32`.
    inverse: i32,
}

impl Denominator {
    #[inline(always)]
    fn new(value: i32) -> Self {
        let twos = value.trailing_zeros();
        let odd = value >> twos;
        // This is right in 5 bits, and each round of Newton's method doubles that.
        let mut inverse = odd.wrapping_mul(3) ^ 2;
        for _ in 0..3 {
            inverse = inverse.wrapping_mul(2i32.wrapping_sub(odd.wrapping_mul(inverse)));
        }
        Self { value, twos, inverse }
    }
}

/// Each lane in use says: the denominator times its button's count, plus each free button's count times
/// that one's column, makes `values`. The free counts are 0 at the vertex.
#[derive(Clone)]
pub(super) struct Tableau<S: Simd> {
    columns: [Column<S>; MOST_BUTTONS],
    values: Column<S>,
    state: State,
}

#[derive(Clone, Copy)]
struct State {
    denominator: Denominator,
    /// The number of columns.
    free: usize,
    /// `NO_BUTTON` for a lane that is not in use.
    button_of_lane: [u8; LANES],
    button_of_column: [u8; LANES],
    /// The counts that the search has fixed.
    fixed: Counts,
}

const NO_BUTTON: u8 = MOST_BUTTONS as u8;

impl<S: Simd> Tableau<S> {
    /// Every button is free, and no lane is in use.
    #[inline(always)]
    pub fn new(simd: S, machine: &Machine) -> Self {
        let state = State {
            denominator: Denominator::new(1),
            free: machine.button_count,
            button_of_lane: [NO_BUTTON; LANES],
            button_of_column: std::array::from_fn(|button| button as u8),
            fixed: Counts::default(),
        };
        let values = Column::from_slice(simd, &machine.gaps.map(i32::from));
        let mut columns = [values; MOST_BUTTONS];
        for (column, &cells) in columns.iter_mut().zip(&machine.buttons) {
            *column = spread(simd, cells | 1 << COST, 1);
        }
        Self { columns, values, state }
    }

    #[inline(always)]
    pub fn free_columns(&self) -> &[Column<S>] {
        &self.columns[..self.state.free]
    }

    #[inline(always)]
    pub fn denominator(&self) -> i32 {
        self.state.denominator.value
    }

    /// Gives a lane to as many buttons as can have one. Says whether fractions of either sign solve the
    /// machine.
    #[inline(always)]
    pub fn eliminate_all(&mut self) -> Result<bool, GaveUp> {
        let mut unused = u16::MAX;
        for column in (0..self.state.free).rev() {
            if let Some(lane) = lanes(cells(self.columns[column].simd_ne(0)) & unused).next() {
                self.enter(lane, column)?;
                unused ^= 1 << lane;
            }
        }
        Ok(cells(self.values.simd_ne(0)) & unused == 0)
    }

    /// Gives a lane to the button of a column, and takes that column out. Returns the column of the
    /// button that had the lane.
    #[inline(always)]
    fn enter(&mut self, lane: usize, column: usize) -> Result<Column<S>, GaveUp> {
        let simd = self.values.simd;
        let state = &mut self.state;
        let denominator = state.denominator;
        let entering = self.columns[column];
        let pivot = self.columns[column][lane];
        // With this change to its own lane, one formula serves all lanes.
        let along = entering - spread(simd, 1 << lane, denominator.value);

        // Before the shift, a new value is at most `2 * product` over the odd part, which must be under 2^31.
        let largest = entering.abs().reduce_max().max(denominator.value);
        let product = i64::from(largest) * i64::from(self.values.abs().reduce_max());
        if largest > LARGEST_ENTERING || product >= i64::from(denominator.value) << (30 - denominator.twos) {
            return Err(GaveUp);
        }

        state.free -= 1;
        state.button_of_lane[lane] = state.button_of_column[column];
        state.button_of_column[column] = state.button_of_column[state.free];
        state.denominator = Denominator::new(pivot.abs());
        self.columns[column] = self.columns[state.free];
        let pivots = Column::splat(simd, pivot);
        let scaled_pivot = pivots.abs() * denominator.inverse;
        let scaled_along = along * denominator.inverse;
        let scaled_along = pivots.simd_lt(0).select(-scaled_along, scaled_along);
        for column in self.columns[..state.free].iter_mut().rev() {
            *column = (*column * scaled_pivot - scaled_along * column[lane]) >> denominator.twos;
        }
        self.values = (self.values * scaled_pivot - scaled_along * self.values[lane]) >> denominator.twos;
        Ok((spread(simd, 1 << lane, pivot) - along) * pivot.signum())
    }

    #[inline(always)]
    fn exchange(&mut self, lane: usize, column: usize) -> Result<(), GaveUp> {
        let leaving = self.state.button_of_lane[lane];
        let left = self.enter(lane, column)?;
        self.columns[self.state.free] = left;
        self.state.button_of_column[self.state.free] = leaving;
        self.state.free += 1;
        Ok(())
    }

    /// The column that moves a lane's count up (`sense` 1) or down (-1) at the least cost.
    #[inline(always)]
    fn cheapest_column(&self, lane: usize, sense: i32) -> Option<usize> {
        let mut cheapest = None;
        let mut least = f32::INFINITY;
        for (index, column) in self.free_columns().iter().enumerate() {
            let rate = -sense * column[lane];
            let price = if rate > 0 { column[COST].max(0) as f32 / rate as f32 } else { f32::INFINITY };
            cheapest = if price < least { Some(index) } else { cheapest };
            least = least.min(price);
        }
        cheapest
    }

    /// The lane whose count is the first to reach 0 as the count of a column rises.
    #[inline(always)]
    fn first_to_run_out(&self, column: usize) -> usize {
        let column = self.columns[column];
        let room = self.values.to_float::<f32x16<S>>() / column.to_float::<f32x16<S>>();
        // No room is negative, so their bits are in their order.
        let falling = lanes(cells(column.simd_gt(0)));
        falling.min_by_key(|&lane| room[lane].to_bits()).expect("to save, some count must fall")
    }

    /// Moves to the best vertex, and says whether there is one. The choice of a pivot is not exact and
    /// may cycle, but each verdict is read from exact entries.
    #[inline(always)]
    pub fn optimise(&mut self, steps: &mut Steps) -> Result<bool, GaveUp> {
        loop {
            steps.take()?;
            let (lane, column) = if let Some(lane) = lanes(self.negative()).next() {
                let Some(column) = self.cheapest_column(lane, 1) else { return Ok(false) };
                (lane, column)
            } else {
                let saving = self.free_columns().iter().position(|column| column[COST] < 0);
                let Some(column) = saving else { return Ok(true) };
                (self.first_to_run_out(column), column)
            };
            self.exchange(lane, column)?;
        }
    }

    /// Becomes `parent` with the count of a lane fixed, and says whether any column can move it there.
    #[inline(always)]
    pub fn fix(&mut self, parent: &Self, lane: usize, count: u16) -> Result<bool, GaveUp> {
        let taken = i32::from(count) * parent.denominator();
        let Some(column) = parent.cheapest_column(lane, (taken - parent.values[lane]).signum()) else {
            return Ok(false);
        };
        self.state = parent.state;
        self.columns[..parent.state.free].copy_from_slice(parent.free_columns());
        self.values = parent.values - spread(parent.values.simd, 1 << lane, taken);
        self.state.fixed[usize::from(self.state.button_of_lane[lane])] = count;
        self.enter(lane, column)?;
        Ok(true)
    }

    /// Presses the button of the first column once more.
    #[inline(always)]
    pub fn press_first_column(&mut self) {
        self.values -= self.columns[0];
        self.state.fixed[usize::from(self.state.button_of_column[0])] += 1;
    }

    /// The lanes whose counts are below 0.
    #[inline(always)]
    pub fn negative(&self) -> u16 {
        cells(self.values.simd_lt(0))
    }

    /// Each count, where it is whole and from 0 to `MOST_GAP`.
    #[inline(always)]
    fn whole_counts(&self) -> Column<S> {
        let Denominator { inverse, twos, .. } = self.state.denominator;
        ((self.values * inverse) >> twos) & i32::from(MOST_GAP)
    }

    /// The lanes whose counts are not whole. None may be negative.
    #[inline(always)]
    pub fn fractional(&self) -> u16 {
        cells((self.whole_counts() * self.denominator()).simd_ne(self.values))
    }

    #[inline(always)]
    pub fn rounded_down(&self, lane: usize) -> u16 {
        (self.values[lane] / self.denominator()) as u16
    }

    /// Whether a whole solution that costs no less than the vertex could be under `presses`.
    #[inline(always)]
    pub fn may_beat(&self, presses: u16) -> bool {
        -self.values[COST] <= (i32::from(presses) - 1) * self.denominator()
    }

    /// The vertex, which must be whole.
    #[inline(always)]
    pub fn solution(&self) -> Counts {
        let whole = self.whole_counts();
        let mut counts = self.state.fixed;
        for lane in 0..COST {
            counts[usize::from(self.state.button_of_lane[lane]) % LANES] = whole[lane] as u16;
        }
        counts
    }
}
