//! An integer program in CPLEX LP form.

use std::fmt::{self, Display, Formatter};

use super::equations::{Equation, Equations, reduced, steps};
use super::need_any_order;
use crate::engine::algebra::modular;
use crate::engine::budget::Stop;
use crate::error::Error;
use crate::model::Puzzle;
use crate::solve::Solver;

/// Some solvers read no more than 255 characters of a line, and a term may have 35.
const TERMS_A_LINE: usize = 6;

const HEADING: &str = "\
\\ Written by flipwise. The optimum is the fewest presses, and an unsolvable puzzle is infeasible.
\\ press_B and back_B: how often button B is pressed, and pressed backwards.
\\ turns_C: how often cell C comes full circle. Buttons and cells count from 0.
Minimize
 fewest: presses
Subject To
";

/// An integer program in CPLEX LP form, whose optimum is the fewest presses. It is infeasible if there is no solution.
///
/// # Errors
/// The outer error says that the order of presses matters. The inner one is the solver's limit that stopped the work.
pub fn lp<'a>(puzzle: &'a Puzzle, solver: &mut Solver) -> Result<Result<impl Display + use<'a>, Stop>, Error> {
    need_any_order(puzzle)?;
    Ok(Equations::of(puzzle, solver).map(Program))
}

/// Under the goal `same`, the variable `goal` is the state that all cells end in.
struct Program<'a>(Equations<'a>);

impl Program<'_> {
    /// A button's variables, each with its direction.
    fn ways(&self, button: usize) -> impl Iterator<Item = (String, i64)> {
        let backwards = self.0.puzzle.is_two_way(button).then(|| (format!("back_{button}"), -1));
        [(format!("press_{button}"), 1)].into_iter().chain(backwards)
    }

    fn presses(&self) -> impl Iterator<Item = String> {
        self.0.puzzle.usable_buttons().flat_map(|button| self.ways(button)).map(|(variable, _)| variable)
    }

    /// Every step is written as a remainder, so no solution needs a negative number of turns.
    fn write_cell(&self, f: &mut Formatter<'_>, equation: &Equation) -> fmt::Result {
        let cell = equation.cell;
        let mut terms = Vec::new();
        for &(button, step) in equation.steps {
            for (variable, direction) in self.ways(button) {
                terms.push((reduced(self.0.puzzle, cell, direction * step), variable));
            }
        }
        terms.extend(equation.states.map(|states| (-i64::from(states), format!("turns_{cell}"))));
        let mut lack = equation.lack;
        if self.0.has_open_goal() {
            terms.push((-1, "goal".into()));
            // The remainder of minus the start would let the turns be -1.
            lack = -self.0.puzzle.start().value(cell).unwrap_or(0);
        }
        if terms.is_empty() {
            // No button reaches this counter, but the format needs a variable.
            terms.push((0, "presses".into()));
        }
        write_row(f, &format!("cell_{cell}"), terms, lack)
    }

    fn write_bounds(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let puzzle = self.0.puzzle;
        if puzzle.states().is_none() {
            return if self.0.has_open_goal() { writeln!(f, " goal free") } else { Ok(()) };
        }
        for button in puzzle.usable_buttons() {
            // So many presses change nothing, and no shortest solution has them.
            let turn =
                modular::common_multiple(steps(puzzle, button).iter().filter_map(|&(cell, _)| puzzle.states_of(cell)));
            for (variable, _) in self.ways(button) {
                writeln!(f, " {variable} <= {}", turn - 1)?;
            }
        }
        if self.0.has_open_goal() {
            writeln!(f, " goal <= {}", puzzle.goals().end())?;
        }
        Ok(())
    }
}

impl Display for Program<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(HEADING)?;
        write_row(f, "total", self.presses().map(|variable| (1, variable)).chain([(-1, "presses".into())]), 0)?;
        for equation in self.0.iter() {
            self.write_cell(f, &equation)?;
        }
        writeln!(f, "Bounds")?;
        self.write_bounds(f)?;
        writeln!(f, "General\n presses")?;
        let dials = self.0.iter().filter(|equation| equation.states.is_some());
        let turns = dials.map(|equation| format!("turns_{}", equation.cell));
        for variable in self.presses().chain(turns).chain(self.0.has_open_goal().then(|| "goal".into())) {
            writeln!(f, " {variable}")?;
        }
        writeln!(f, "End")
    }
}

fn write_row(
    f: &mut Formatter<'_>,
    name: &str,
    terms: impl IntoIterator<Item = (i64, String)>,
    right_side: i64,
) -> fmt::Result {
    write!(f, " {name}:")?;
    for (index, (factor, variable)) in terms.into_iter().enumerate() {
        if index > 0 && index % TERMS_A_LINE == 0 {
            write!(f, "\n  ")?;
        }
        let sign = if factor < 0 { '-' } else { '+' };
        match factor.unsigned_abs() {
            1 => write!(f, " {sign} {variable}")?,
            size => write!(f, " {sign} {size} {variable}")?,
        }
    }
    writeln!(f, " = {right_side}")
}
