//! Why there is no solution, counted out so that a reader can check it.

use num_bigint::BigInt;
use num_integer::Integer;

use super::reason::{counts_lights, how_symbols_count};
use super::text::{Panel, Text, is_drawable, mark, sentences, some_of};
use crate::model::{Ends, GoalKind, Invariant, Proof, Puzzle, reduced};
use crate::words::say;

const MOST_INVARIANTS_SHOWN: usize = 3;
const MOST_GOALS_SHOWN: usize = 8;
const MOST_BUTTONS_SHOWN: usize = 12;
const MOST_TERMS_SHOWN: usize = 12;

pub(super) fn count_out(text: &mut Text, puzzle: &Puzzle, invariants: &[Invariant]) {
    for invariant in invariants.iter().take(MOST_INVARIANTS_SHOWN) {
        let count = Count {
            puzzle,
            invariant,
            modulus: puzzle.modulus_of(invariant),
            is_parity: counts_lights(puzzle, invariant),
        };
        count.introduce(text);
        count.start_and_goals(text);
    }
    if invariants.len() > MOST_INVARIANTS_SHOWN {
        text.paragraph(say!("explain-more-counts", more = invariants.len() - MOST_INVARIANTS_SHOWN));
    }
    text.paragraph(say!("explain-gap"));
}

pub(super) fn searched(text: &mut Text, puzzle: &Puzzle, states: u64) {
    let reason = super::reason(puzzle, &Proof::StatesSearched(states));
    text.paragraph(sentences([Some(say!("explain-not-wiring")), Some(reason)]));
    match puzzle.ends() {
        Ends::Cycle => text.paragraph(say!("explain-searched", states)),
        Ends::Stop => {
            let play = puzzle.play();
            let can_move = |&button: &usize| play.may_move(button, 1) || play.may_move(button, -1);
            let allowed = some_of((0..puzzle.button_count()).filter(can_move), |button| puzzle.button_label(button));
            text.paragraph(say!("explain-buttons-at-start", allowed));
        }
        Ends::None => {}
    }
}

/// What a press adds to a weighted sum, before that is reduced.
fn added_by(puzzle: &Puzzle, sum: &Invariant, button: usize) -> Option<BigInt> {
    Some(sum.sum(puzzle.steps(button)?.into_iter()))
}

/// What the first few buttons add to a weighted sum or, for a parity, how many of its cells they flip.
pub(super) fn list_presses(text: &mut Text, puzzle: &Puzzle, sum: &Invariant, is_parity: bool) {
    let line = |button| {
        let (button, added) = (puzzle.button_label(button), added_by(puzzle, sum, button)?);
        Some(match usize::try_from(&added) {
            Ok(flips) if is_parity => say!("explain-press-flips", button, flips),
            _ => say!("explain-press-adds", button, added),
        })
    };
    let rest = (puzzle.button_count() > MOST_BUTTONS_SHOWN).then(|| say!("explain-and-so-on"));
    text.figure((0..puzzle.button_count().min(MOST_BUTTONS_SHOWN)).filter_map(line).chain(rest));
}

/// The working for one invariant.
struct Count<'a> {
    puzzle: &'a Puzzle,
    invariant: &'a Invariant,
    modulus: u128,
    /// The cells are lights, and are only marked or not.
    is_parity: bool,
}

impl Count<'_> {
    /// The invariant may be that of another puzzle.
    fn terms(&self) -> impl Iterator<Item = (usize, i128)> {
        self.invariant.terms().take_while(|&(cell, _)| cell < self.puzzle.start().cell_count())
    }

    fn introduce(&self, text: &mut Text) {
        let start = self.puzzle.start();
        let drawn = start.size().is_some_and(is_drawable);
        let label = |(cell, weight)| {
            let cell = start.label(cell);
            if self.is_parity { cell } else { say!("explain-cell-with-weight", cell, weight) }
        };
        let (cells, named) = (self.terms().count(), some_of(self.terms(), label));
        text.paragraph(if self.is_parity {
            say!("explain-mark", drawn, cells, named)
        } else {
            let weigh = say!("explain-weigh", drawn, cells, named);
            sentences([Some(weigh), how_symbols_count(self.puzzle), Some(self.why_it_stays())])
        });
        if drawn {
            text.panels(self.panels());
        }
        if !drawn || !self.puzzle.has_grid_of_buttons() {
            list_presses(text, self.puzzle, self.invariant, self.is_parity);
        }
    }

    fn why_it_stays(&self) -> String {
        let wraps = self.puzzle.ends() == Ends::Cycle && self.modulus != self.puzzle.most_states().into();
        match self.modulus {
            0 => say!("explain-sum-stays"),
            modulus => say!("explain-remainder-stays", modulus, wraps),
        }
    }

    fn panels(&self) -> Vec<Panel> {
        let start = self.puzzle.start();
        let marks = say!("explain-caption-marks", parity = self.is_parity);
        let weight = |cell| match self.invariant.weight(cell) {
            _ if start.is_hole(cell) => "_".into(),
            weight if self.is_parity => mark(weight != 0, "*"),
            weight => mark(weight != 0, &weight.to_string()),
        };
        let mut panels =
            vec![Panel::of_board(say!("move-start"), start, self.puzzle), Panel::of_cells(marks, self.puzzle, &weight)];
        if self.puzzle.has_grid_of_buttons() {
            let sum = |button| added_by(self.puzzle, self.invariant, button).map_or("_".into(), |sum| sum.to_string());
            panels.push(Panel::of_cells(say!("explain-caption-added", parity = self.is_parity), self.puzzle, &sum));
        }
        panels
    }

    fn start_and_goals(&self, text: &mut Text) {
        let puzzle = self.puzzle;
        let mut sums = vec![self.sum("start", 0, &|cell| puzzle.start().value(cell))];
        if puzzle.wants_equal_counters() {
            sums.push(say!("explain-equal-counters", total = self.invariant.total_on(puzzle.start())));
            return text.paragraph(sums.join(" "));
        }
        let when = if *puzzle.goal_kind() == GoalKind::Same { "state" } else { "goal" };
        for goal in puzzle.goals().take(MOST_GOALS_SHOWN) {
            sums.push(self.sum(when, goal, &|cell| puzzle.wanted(goal, cell)));
        }
        if puzzle.goals().len() > MOST_GOALS_SHOWN {
            sums.push(say!("explain-higher-states"));
        }
        text.paragraph(sums.join(" "));
    }

    /// `when` is a variant of the message `explain-when`, which may name the state of `goal`.
    fn sum(&self, when: &str, goal: u8, value: &dyn Fn(usize) -> Option<i64>) -> String {
        let values = || self.terms().filter_map(|(cell, _)| Some((cell, value(cell).filter(|&value| value != 0)?)));
        let (total, state) = (self.invariant.sum(values()), self.puzzle.state_label(goal.into()));
        if self.is_parity {
            let lit = some_of(values(), |(cell, _)| self.puzzle.start().label(cell));
            return say!("explain-lit", when, state, count = values().count(), lit, odd = total.is_odd());
        }
        let product = |(cell, value)| format!("{}*{value}", self.invariant.weight(cell));
        let products: Vec<String> = values().take(MOST_TERMS_SHOWN + 1).map(product).collect();
        let sum = match products.len() {
            1..=MOST_TERMS_SHOWN => format!("{} = {total}", products.join(" + ")),
            _ => total.to_string(),
        };
        match self.modulus {
            0 => say!("explain-sum", when, state, sum),
            modulus => say!("explain-sum-and-remainder", when, state, sum, remainder = reduced(total, modulus)),
        }
    }
}
