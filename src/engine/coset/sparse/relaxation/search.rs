//! The work on one node after another: solving its relaxation, cutting, and looking for words near its solution.

use std::sync::Arc;

use super::cuts::Separator;
use super::program::{MOST_ROWS, Program, Row};
use super::simplex::{NEARLY_WHOLE, Simplex, Status};
use super::tree::{Node, Tree};
use super::wraps;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::modular::{self, ModularCode};
use crate::engine::coset::sparse::{Checks, by_rising, ordered_statistics};

/// The effort of one step, between two looks at the clock.
const NANOSECONDS_A_STEP: f64 = 2e4;
/// A node whose relaxation takes so many steps is going round in circles, and is branched as it is.
const MOST_STEPS_A_SOLUTION: usize = 1_000_000;
/// The relaxation's cost must pass the cutoff by this much, to leave room for rounding.
const MARGIN: f64 = 0.01;
/// The share of the effort that goes to looking for words near the fractional solutions.
const DECODING_SHARE: f64 = 0.15;
const DECODING_WIDTH: usize = 32;
/// Cuts from sums of equations stop once so many rounds of them have raised the cost by less than so much.
const STALLED_AT_ROOT: (usize, f64) = (6, 0.05);
const STALLED_BELOW: (usize, f64) = (1, 0.1);
/// Only the shortest are kept, since long rows make every pivot dearer.
const CUTS_A_ROUND: usize = 100;

pub(super) struct NodeSearch {
    simplex: Simplex,
    /// What the coset adds to each equation.
    sums: Vec<u8>,
    /// The patterns, if there are more than two values.
    code: Option<Arc<ModularCode>>,
    tree: Tree,
    /// The node in hand.
    node: Option<Node>,
    /// Its relaxation's cost before each round of cuts from sums of equations.
    costs: Vec<f64>,
    unfinished_steps: usize,
    decoding_effort: f64,
    memory: Claim,
}

impl NodeSearch {
    pub fn new(checks: &Checks, code: Option<Arc<ModularCode>>, best: &Best, budget: &Budget) -> Result<Self, Stop> {
        let sums = checks.sums(&best.word);
        let memory = budget.claim(bytes(checks, if code.is_none() { 0 } else { sums.len() }, checks.entries()))?;
        let program = match code {
            None => Program { costs: vec![1; checks.length], bounds: vec![(0, 1); checks.length], rows: Vec::new() },
            Some(_) => wraps::program(checks, &sums, best.weight),
        };
        Ok(Self {
            tree: Tree::new(program.bounds.clone()),
            simplex: Simplex::new(program),
            sums,
            code,
            node: Some(Node::ROOT),
            costs: Vec::new(),
            unfinished_steps: 0,
            decoding_effort: 0.0,
            memory,
        })
    }

    /// Every word that is lighter than this has been offered.
    pub fn lower_bound(&self) -> usize {
        self.node.map_or(usize::MAX, |node| node.lower_bound).min(self.tree.lower_bound())
    }

    /// Works a little on one node, and returns the effort. Needs a best word that is not proved.
    pub fn step(&mut self, checks: &Checks, best: &mut Best, budget: &Budget) -> Result<f64, Stop> {
        budget.check()?;
        let before = self.simplex.effort;
        // If a limit stops the work, the node stays in hand, and its bound still counts.
        let node = *self.node.get_or_insert_with(|| {
            self.costs.clear();
            self.tree.reopen(&mut self.simplex)
        });
        self.node = self.work_on(node, checks, best, budget)?;
        Ok(self.simplex.effort - before)
    }

    /// Gives the node to go on with, if this one has not ended.
    fn work_on(
        &mut self,
        mut node: Node,
        checks: &Checks,
        best: &mut Best,
        budget: &Budget,
    ) -> Result<Option<Node>, Stop> {
        let Some(cutoff) = best.bar().checked_sub(1).filter(|&cutoff| node.lower_bound <= cutoff) else {
            return Ok(None);
        };
        self.simplex.restart_if_due();
        let status = self.simplex.solve(cutoff as f64 + MARGIN, self.simplex.effort + NANOSECONDS_A_STEP);
        if matches!(status, Status::Unfinished) && self.unfinished_steps < MOST_STEPS_A_SOLUTION {
            self.unfinished_steps += 1;
            return Ok(Some(node));
        }
        self.unfinished_steps = 0;
        let program = self.simplex.program();
        let certificate = program.certify(&self.simplex.prices());
        let variables = program.bounds.len();
        self.simplex.effort += 300.0 + 12.0 * variables as f64 + 1.5 * program.entries() as f64;
        node.lower_bound = node.lower_bound.max(certificate.lower_bound());
        if node.lower_bound > cutoff {
            self.tree.learn(node, cutoff as f64 + 1.0);
            return Ok(None);
        }
        for variable in 0..variables {
            let bounds = certificate.narrowed(variable, self.simplex.program().bounds[variable], cutoff);
            self.simplex.set_bounds(variable, bounds);
        }
        if node.is_root() {
            self.tree.root_bounds.clone_from(&self.simplex.program().bounds);
        }
        let weight_before = best.weight;
        self.decode_if_due(checks, best, budget)?;
        if self.code.is_none() && matches!(status, Status::Optimal) && self.add_cuts(node, checks, budget)? {
            return Ok(Some(node));
        }
        let fractional = self.tree.most_promising_variable(checks.moves.len(), &self.simplex);
        if fractional.is_none() {
            self.offer_rounded(checks, best);
        }
        if best.weight < weight_before {
            return Ok(Some(node));
        }
        self.tree.learn(node, self.simplex.cost());
        // Whole values that end nothing are an effect of rounding. Splitting any range still leads on.
        let has_range =
            |&variable: &usize| matches!(self.simplex.program().bounds[variable], (lower, upper) if lower < upper);
        let Some(variable) = fractional.or_else(|| (0..variables).find(has_range)) else { return Ok(None) };
        self.book(checks, &[], budget)?;
        self.costs.clear();
        Ok(Some(self.tree.split(node, variable, &mut self.simplex)))
    }

    /// Says whether it added any.
    fn add_cuts(&mut self, node: Node, checks: &Checks, budget: &Budget) -> Result<bool, Stop> {
        let separator =
            Separator { checks, sums: &self.sums, simplex: &self.simplex, root_bounds: &self.tree.root_bounds };
        let mut cuts = separator.cuts_of_equations();
        let mut effort = 6.0 * checks.entries() as f64;
        if cuts.is_empty() {
            self.costs.push(self.simplex.cost());
            let (rounds, least) = if node.is_root() { STALLED_AT_ROOT } else { STALLED_BELOW };
            let has_stalled =
                self.costs.iter().rev().nth(rounds).is_some_and(|earlier| self.simplex.cost() < earlier + least);
            if !has_stalled {
                let (mut found, spent) = separator.cuts_of_sums(budget)?;
                found.sort_by_cached_key(|cut| cut.terms.len());
                found.truncate(CUTS_A_ROUND);
                cuts = found;
                effort += spent;
            }
        }
        self.simplex.effort += effort;
        if cuts.is_empty() {
            return Ok(false);
        }
        if 3 * self.simplex.idle_rows() > self.simplex.program().rows.len() {
            self.simplex.drop_idle_rows();
        }
        let program = self.simplex.program();
        // The inverse grows with the square of the rows, so one step must not add too many.
        cuts.truncate((MOST_ROWS - program.rows.len()).min(4 * CUTS_A_ROUND + program.rows.len() / 2));
        self.book(checks, &cuts, budget)?;
        let has_room = !cuts.is_empty();
        self.simplex.add_rows(cuts);
        Ok(has_room)
    }

    /// Looks for a word near the fractional solution.
    fn decode_if_due(&mut self, checks: &Checks, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let least_effort = self.code.as_deref().map_or(0.0, modular::reduction_cost);
        if self.simplex.program().rows.is_empty()
            || self.decoding_effort + least_effort > DECODING_SHARE * self.simplex.effort
        {
            return Ok(());
        }
        // The more a position is moved, or the less a move of it would add, the likelier it is.
        let mut keys = vec![f64::INFINITY; checks.length];
        for (index, one) in checks.moves.iter().enumerate() {
            let value = self.simplex.value(index);
            let key = if value > NEARLY_WHOLE { -value } else { self.simplex.reduced_cost(index).abs() };
            keys[one.position as usize] = keys[one.position as usize].min(key);
        }
        let effort = match &self.code {
            None => ordered_statistics::decode(checks, &keys, best, budget)?,
            Some(code) => {
                let unlikeliest_first: Vec<u32> = by_rising(&keys).into_iter().rev().collect();
                modular::search_beam(code, &unlikeliest_first, DECODING_WIDTH, best, budget)?
            }
        };
        self.decoding_effort += effort;
        self.simplex.effort += effort;
        Ok(())
    }

    fn offer_rounded(&self, checks: &Checks, best: &mut Best) {
        let count = |index: usize| {
            let (lower, upper) = self.simplex.program().bounds[index];
            (self.simplex.value(index).round() as i32).clamp(lower, upper) as usize
        };
        let word = checks.word((0..checks.moves.len()).flat_map(|index| std::iter::repeat_n(index, count(index))));
        if checks.sums(&word) == self.sums {
            best.offer(checks.weight(&word), || word);
        }
    }

    /// Books the tree, and the program with some more rows.
    fn book(&mut self, checks: &Checks, more: &[Row], budget: &Budget) -> Result<(), Stop> {
        let rows = &self.simplex.program().rows;
        let entries = rows.iter().chain(more).map(|row| row.terms.len()).sum();
        budget
            .resize(&mut self.memory, bytes(checks, rows.len() + more.len(), entries).saturating_add(self.tree.bytes()))
    }
}

fn bytes(checks: &Checks, rows: usize, entries: usize) -> usize {
    let variables = checks.moves.len() + checks.moduli.len();
    (16 * rows * rows).saturating_add(entries.saturating_mul(48)).saturating_add(variables.saturating_mul(250))
}
