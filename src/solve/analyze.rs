//! Builds an [`Analysis`] from a factored wiring, or for a plus rectangle or torus from its sides alone.

use std::collections::BTreeMap;

use super::cache::Cache;
use super::factored::{Factored, Goals, Needs};
use super::lower::Linear;
use crate::engine::algebra::BitMatrix;
use crate::engine::algebra::modular;
use crate::engine::algebra::polynomial::plus_nullity;
use crate::engine::budget::{Budget, Stop};
use crate::error::Error;
use crate::model::{Analysis, Board, Ends, GoalKind, Puzzle, Rules, States, check_size};
use crate::words::say;

const MOST_PATTERNS_LISTED: usize = 16;
const MOST_BUTTONS_LISTED: usize = 10_000;
const MAX_SHORT_SIDE_WITHOUT_BOARD: usize = 1_000_000;

/// A fraction, as the exponent of each prime.
#[derive(Clone, Default)]
struct Powers(BTreeMap<u8, i64>);

impl Powers {
    /// Multiplies by a power of a number whose primes are below 256.
    fn multiply(&mut self, number: u32, exponent: i64) {
        for (prime, times) in modular::factors(number) {
            *self.0.entry(prime).or_default() += i64::from(times) * exponent;
        }
    }

    fn numerator(&self) -> Vec<(u8, usize)> {
        let positive = self.0.iter().filter(|&(_, &exponent)| exponent > 0);
        positive.map(|(&prime, &exponent)| (prime, usize::try_from(exponent).unwrap_or(usize::MAX))).collect()
    }

    fn denominator(&self) -> usize {
        let negative = self.0.iter().filter(|&(_, &exponent)| exponent < 0);
        negative.map(|(&prime, exponent)| usize::from(prime).pow(exponent.unsigned_abs() as u32)).product()
    }
}

pub(super) fn puzzle(puzzle: &Puzzle, cache: &mut Cache, budget: &Budget) -> Result<Analysis, Stop> {
    let linear = Linear::from(puzzle);
    let start = puzzle.start();
    let pressable = || (0..puzzle.button_count()).filter(|&button| puzzle.has_button(button));
    let mut analysis = Analysis {
        cells: start.cell_count() - start.holes().map_or(0, BitMatrix::weight),
        buttons: if linear.is_whole() { puzzle.button_count() } else { pressable().count() },
        states: puzzle.most_states(),
        ends: puzzle.ends(),
        has_counts: puzzle.ends() == Ends::Cycle && !puzzle.order_matters(),
        nullity: None,
        quiet_count: Vec::new(),
        solvable: 1,
        out_of: Vec::new(),
        quiet_patterns: Vec::new(),
    };
    let Some(states) = linear.moduli().cloned() else {
        return Ok(Analysis { nullity: Some(super::whole::nullity(puzzle, budget)?), ..analysis });
    };
    let factored = cache.factor(linear, budget)?;

    // The goal cares about so many boards, and the ways to press make each that they make equally often.
    let mut boards_a_solvable_one = Powers::default();
    let orders: Vec<u8> = match &states {
        &States::All(states) => {
            let ignored = puzzle.goal_picture().unwrap_or(start).holes().map_or(0, BitMatrix::weight);
            let equations = start.cell_count() - ignored;
            boards_a_solvable_one.multiply(states.into(), equations as i64 - analysis.buttons as i64);
            factored.kernel_orders()
        }
        States::Each(states) => {
            let with_equations = (0..states.len()).filter(|&cell| factored.linear().has_equation(cell));
            with_equations.for_each(|cell| boards_a_solvable_one.multiply(states[cell].into(), 1));
            pressable().for_each(|button| boards_a_solvable_one.multiply(factored.place(button).turn, -1));
            let blocks = factored.blocks(Needs::Patterns, budget)?;
            blocks.iter().flat_map(|block| block.steps()).map(|step| step.order).collect()
        }
    };
    let mut quiet_count = Powers::default();
    for &order in &orders {
        quiet_count.multiply(order.into(), 1);
        boards_a_solvable_one.multiply(order.into(), 1);
    }
    boards_a_solvable_one.multiply(separate_goals(puzzle, factored, budget)?.into(), -1);

    let is_prime = |states: u8| (2..states).all(|divisor| !states.is_multiple_of(divisor));
    analysis.nullity = matches!(states, States::All(states) if is_prime(states)).then_some(orders.len());
    analysis.quiet_count = quiet_count.numerator();
    analysis.solvable = boards_a_solvable_one.denominator();
    analysis.out_of = boards_a_solvable_one.numerator();
    if orders.len() <= MOST_PATTERNS_LISTED && puzzle.button_count() <= MOST_BUTTONS_LISTED {
        analysis.quiet_patterns = quiet_patterns(puzzle, factored, &states, budget)?;
    }
    Ok(analysis)
}

fn quiet_patterns(
    puzzle: &Puzzle,
    factored: &mut Factored,
    states: &States,
    budget: &Budget,
) -> Result<Vec<Board>, Stop> {
    let mut patterns = Vec::new();
    let mut add = |values: Vec<u32>, button_of: &dyn Fn(usize) -> usize| {
        let buttons = 0..puzzle.button_count();
        let mut presses: Vec<_> = buttons.map(|button| puzzle.has_button(button).then_some(0)).collect();
        let pressed = values.into_iter().enumerate().filter(|&(_, times)| times > 0);
        pressed.for_each(|(column, times)| presses[button_of(column)] = Some(times.into()));
        let size = puzzle.start().size().filter(|_| puzzle.has_grid_of_buttons());
        patterns.push(Board::from_values(size, &presses).expect("a quiet pattern has a button"));
    };
    if let States::Each(_) = states {
        for block in factored.blocks(Needs::Patterns, budget)?.iter() {
            block.steps().into_iter().for_each(|step| add(step.values, &|index| block.positions[index] as usize));
        }
    } else {
        for counts in factored.quiet_patterns(budget)? {
            add(counts.into_iter().map(u32::from).collect(), &|button| button);
        }
    }
    Ok(patterns)
}

/// The goals, where those that presses turn into each other count as one. They are the states below the
/// first one that all off can reach.
fn separate_goals(puzzle: &Puzzle, factored: &Factored, budget: &Budget) -> Result<u8, Stop> {
    // A plus rectangle can always be turned from all off to all on (Sutner, 1989).
    if *puzzle.goal_kind() != GoalKind::Same || factored.linear().plus_rectangle().is_some() {
        return Ok(1);
    }
    let _memory = budget.claim(puzzle.start().cell_count().saturating_mul(2))?;
    let all_off = puzzle.start().with_states(&vec![0; puzzle.start().cell_count()]);
    let all_off = Puzzle::new(all_off, &puzzle.rules()).expect("a puzzle's rules fit any states");
    let mut goals = Goals::default();
    factored.solve_goals(&all_off, &mut goals, budget)?;
    Ok(goals.reachable.get(1).map_or(puzzle.goals().end() + 1, |first| first.goal))
}

pub(super) fn size(
    rows: usize,
    columns: usize,
    rules: &Rules,
    cache: &mut Cache,
    budget: &Budget,
) -> Result<Result<Analysis, Stop>, Error> {
    if let Some(wrap) = wrap_of_plus(rules).filter(|_| rows.saturating_mul(columns) > MOST_BUTTONS_LISTED) {
        let cells = rows.checked_mul(columns).filter(|_| rows.min(columns) <= MAX_SHORT_SIDE_WITHOUT_BOARD);
        let cells = cells.ok_or_else(|| {
            Error::new(say!("study-size-too-large", rows, columns)).with_help(say!(
                "study-largest-size",
                side = MAX_SHORT_SIDE_WITHOUT_BOARD,
                cells = usize::MAX
            ))
        })?;
        return Ok(plus_nullity(rows, columns, wrap, budget).map(|nullity| of_plus(cells, nullity)));
    }
    check_size(rows, columns)?;
    // The board is tiny beside its wiring, which is booked in its turn.
    let _memory = match budget.claim(BitMatrix::bytes_for(rows, columns).saturating_mul(16)) {
        Ok(claim) => claim,
        Err(stop) => return Ok(Err(stop)),
    };
    Ok(puzzle(&blank(rows, columns, rules)?, cache, budget))
}

fn blank(rows: usize, columns: usize, rules: &Rules) -> Result<Puzzle, Error> {
    Puzzle::new(Board::blank(rows, columns)?, rules)
}

/// Whether the edges join, if these are the equations of Lights Out at every size.
fn wrap_of_plus(rules: &Rules) -> Option<bool> {
    // Rules that fit two sizes have nothing in them for one size alone.
    let (_, wrap) = blank(1, 1, rules).ok().filter(|single| !single.order_matters())?.pattern()?;
    Linear::from(&blank(1, 2, &rules.clone().wrap(false)).ok()?).plus_rectangle().map(|_| wrap)
}

/// All on can be reached from all off here too, so `same` changes nothing.
fn of_plus(cells: usize, nullity: usize) -> Analysis {
    let quiet_count = if nullity > 0 { vec![(2, nullity)] } else { Vec::new() };
    Analysis {
        cells,
        buttons: cells,
        states: 2,
        ends: Ends::Cycle,
        has_counts: true,
        nullity: Some(nullity),
        solvable: 1,
        out_of: quiet_count.clone(),
        quiet_count,
        quiet_patterns: Vec::new(),
    }
}
