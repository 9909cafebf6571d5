//! Why there is no solution, counted out so that a reader can check it.

use super::text::{Panel, Text, is_drawable, mark, some_of, state_symbol};
use crate::error::counted;
use crate::toggle::Target;
use crate::{Invariant, Puzzle};

const MOST_INVARIANTS_SHOWN: usize = 3;
const MOST_GOALS_SHOWN: usize = 8;
const MOST_BUTTONS_SHOWN: usize = 12;
const MOST_TERMS_SHOWN: usize = 12;

pub(super) fn count_out(text: &mut Text, puzzle: &Puzzle, invariants: &[Invariant]) {
    for invariant in invariants.iter().take(MOST_INVARIANTS_SHOWN) {
        let count = Count { puzzle, invariant };
        count.introduce(text);
        count.start_and_goals(text);
    }
    if invariants.len() > MOST_INVARIANTS_SHOWN {
        let more = counted(invariants.len() - MOST_INVARIANTS_SHOWN, "more such count");
        text.paragraph(format!("The other goals are ruled out by {more}."));
    }
    text.paragraph("No press can close that gap, so there is no solution.");
}

pub(super) fn searched(text: &mut Text, puzzle: &Puzzle, states: u64) {
    let play = puzzle.play();
    let allowed = (0..puzzle.button_count()).filter(|&button| play.may_press(button));
    text.paragraph(format!(
        "The wiring is not in the way: if any press were allowed, the goal could be reached. But a switch works only while it is {}. Those that work at the start: {}.",
        puzzle.press_rule(),
        some_of(allowed, |button| puzzle.button_label(button))
    ));
    text.paragraph(format!(
        "A search under that rule looked at {} and left no way to the goal, so there is no solution.",
        counted(usize::try_from(states).unwrap_or(usize::MAX), "state")
    ));
}

struct Count<'a> {
    puzzle: &'a Puzzle,
    invariant: &'a Invariant,
}

impl Count<'_> {
    fn cells(&self) -> impl Iterator<Item = (usize, u8)> {
        self.invariant.cells().take_while(|&(cell, _)| cell < self.puzzle.start().cell_count())
    }

    /// What a press adds to the sum, before it is reduced.
    fn added_by(&self, button: usize) -> Option<usize> {
        let weight = |cell| usize::from(self.invariant.weight(cell));
        Some(self.puzzle.targets(button)?.into_iter().map(weight).sum())
    }

    fn introduce(&self, text: &mut Text) {
        let (start, states) = (self.puzzle.start(), self.puzzle.states());
        let is_drawn = start.size().is_some_and(is_drawable);
        let label = |(cell, weight)| match states {
            2 => start.label(cell),
            _ => format!("{} (weight {weight})", start.label(cell)),
        };
        let named = if is_drawn { String::new() } else { format!(": {}", some_of(self.cells(), label)) };
        let cells = counted(self.cells().count(), "cell");
        text.paragraph(match states {
            2 => format!(
                "Mark {cells}{named}. Every press flips an even number of marked cells, so the number of them that are lit stays odd or stays even."
            ),
            _ => format!(
                "Give weights to {cells}{named}. Multiply each state by its weight and add up. Every press adds a multiple of {states}, so the remainder of that sum by {states} never changes."
            ),
        });
        if is_drawn {
            text.panels(self.panels());
        }
        if !is_drawn || !self.puzzle.has_grid_of_buttons() {
            self.list_presses(text);
        }
    }

    fn panels(&self) -> Vec<Panel> {
        let (start, states) = (self.puzzle.start(), self.puzzle.states());
        let [marks, added] = match states {
            2 => ["marked (*)", "marks flipped by a press here"],
            _ => ["weights", "added by a press here"],
        };
        let weight = |cell| match (start.get(cell), self.invariant.weight(cell)) {
            (None, _) => state_symbol(None, states),
            (_, weight) if states == 2 => mark(weight > 0, "*"),
            (_, weight) => mark(weight > 0, &weight.to_string()),
        };
        let mut panels = vec![Panel::of_board("start", start, states), Panel::new(marks, start.shape(), weight)];
        if self.puzzle.has_grid_of_buttons() {
            panels.push(Panel::new(added, start.shape(), |button| {
                self.added_by(button).map_or("_".into(), |sum| sum.to_string())
            }));
        }
        panels
    }

    fn list_presses(&self, text: &mut Text) {
        let buttons = self.puzzle.button_count();
        let line = |button| {
            let (label, added) = (self.puzzle.button_label(button), self.added_by(button)?);
            Some(match self.puzzle.states() {
                2 => format!("press {label} flips {}", counted(added, "marked cell")),
                _ => format!("press {label} adds {added}"),
            })
        };
        let rest = (buttons > MOST_BUTTONS_SHOWN).then(|| "and so on for the others".to_owned());
        text.figure((0..buttons.min(MOST_BUTTONS_SHOWN)).filter_map(line).chain(rest));
    }

    fn start_and_goals(&self, text: &mut Text) {
        let puzzle = self.puzzle;
        let mut sentences = vec![self.sum("At the start", |cell| puzzle.start().states().get(cell))];
        for goal in puzzle.goals().take(MOST_GOALS_SHOWN) {
            let when = match puzzle.target() {
                Target::Same => format!("With every cell in state {goal}"),
                _ => "In the goal".to_owned(),
            };
            sentences.push(self.sum(&when, |cell| puzzle.goal_state(goal, cell)));
        }
        if puzzle.goals().len() > MOST_GOALS_SHOWN {
            sentences.push("The higher states are counted likewise.".into());
        }
        text.paragraph(sentences.join(" "));
    }

    fn sum(&self, when: &str, state: impl Fn(usize) -> u8) -> String {
        let terms = || self.cells().filter(|&(cell, _)| state(cell) > 0);
        let sum: usize = terms().map(|(cell, weight)| usize::from(weight) * usize::from(state(cell))).sum();
        let states = usize::from(self.puzzle.states());
        if states == 2 {
            let lit = some_of(terms(), |(cell, _)| self.puzzle.start().label(cell));
            let parity = ["even", "odd"][sum % 2];
            return match sum {
                0 => format!("{when} none is lit, and 0 is even."),
                1 => format!("{when} 1 is lit ({lit}), which is odd."),
                _ => format!("{when} {sum} are lit ({lit}), which is {parity}."),
            };
        }
        let product = |(cell, weight)| format!("{weight}*{}", state(cell));
        let products: Vec<String> = terms().take(MOST_TERMS_SHOWN + 1).map(product).collect();
        let working = match products.len() {
            1..=MOST_TERMS_SHOWN => products.join(" + ") + " = ",
            _ => String::new(),
        };
        format!("{when} the sum is {working}{sum}, with remainder {}.", sum % states)
    }
}
