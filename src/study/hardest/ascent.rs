//! The hardest board of a wiring whose solutions are cosets.
//!
//! A board is known by a way to press that makes it, and needs as many presses as the depth of that
//! word. Blocks are independent, so their depths add, and a button in no block adds its dearest count.

use std::borrow::Cow;
use std::sync::Arc;

use super::super::rewind::{Cells, Rewind};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::{Block, BlockSearch, Place};
use crate::engine::race::{Aim, Race};
use crate::engine::radius::{Code, Radius, dearest, has_whole_mean, mean_bound};
use crate::engine::random::Random;
use crate::model::{Board, Button, GoalKind, Puzzle, Rules, States};
use crate::solve::Solver;
use crate::solve::factored::Needs;

/// The quiet patterns of a wiring, as the searches for a radius need them.
pub(crate) struct Parts {
    /// The buttons that are in no block.
    pub(super) lone: Vec<(usize, Place)>,
    pub(super) blocks: Vec<(Arc<Block>, Code)>,
    _memory: Claim,
}

/// Whether the goals of a puzzle with cosets are themselves a group. Those of `same` are not where the
/// cells differ in their states.
pub(crate) fn has_parts(template: &Puzzle) -> bool {
    let is_mixed = matches!(template.cell_states(), Some(States::Each(_)));
    super::super::has_cosets(template) && !(is_mixed && *template.goal_kind() == GoalKind::Same)
}

impl Parts {
    /// Needs [`has_parts`].
    pub fn of(template: &Puzzle, solver: &mut Solver) -> Result<Self, Stop> {
        let (cache, budget) = solver.cache_and_budget();
        let mut bytes = template.button_count().saturating_mul(64);
        let mut memory = budget.claim(bytes)?;
        let factored = cache.factor((&*with_one_goal(template, &budget)?).into(), &budget)?;
        let mut is_lone: Vec<bool> = (0..template.button_count()).map(|button| template.has_button(button)).collect();
        let mut blocks = Vec::new();
        for block in factored.blocks(Needs::Patterns, &budget)?.iter() {
            budget.check()?;
            let length = block.positions.len();
            bytes = bytes.saturating_add(block.digits().saturating_mul(4 * length));
            budget.resize(&mut memory, bytes)?;
            let steps = block.steps();
            block.positions.iter().for_each(|&button| is_lone[button as usize] = false);
            let code = Code {
                places: (0..length).map(|index| block.place(index)).collect(),
                size_in_bits: steps.iter().map(|step| f64::from(step.order).log2()).sum(),
                generators: steps.into_iter().map(|step| step.values).collect(),
            };
            blocks.push((Arc::clone(block), code));
        }
        let lone = (0..is_lone.len()).filter(|&button| is_lone[button]).map(|button| (button, factored.place(button)));
        let lone: Vec<_> = lone.collect();
        // The searches count in `usize`, which on 32 bits may be too small for the hardest board.
        let places = lone.iter().map(|(_, place)| place).chain(blocks.iter().flat_map(|(_, code)| &code.places));
        usize::try_from(places.map(|place| u64::from(place.turn)).sum::<u64>()).map_err(|_| Stop::Size)?;
        Ok(Self { lone, blocks, _memory: memory })
    }

    /// No board needs more presses than its solutions have on average.
    pub fn mean_bound(&self) -> usize {
        self.blocks.iter().map(|(_, code)| mean_bound(code)).sum::<usize>() + self.lone_presses()
    }

    /// Whether a board that needs this many presses has several shortest solutions, because in some block
    /// no word can then be lighter than the mean.
    pub fn always_ties_at(&self, presses: usize) -> bool {
        presses == self.mean_bound() && self.blocks.iter().any(|(_, code)| has_whole_mean(code))
    }

    fn lone_presses(&self) -> usize {
        self.lone.iter().map(|(_, place)| place.weight(dearest(place)) as usize).sum()
    }
}

/// Cells are all the same when the difference from each to the next is zero. So `same` has the quiet
/// patterns of a puzzle on those differences, with all off as its goal.
fn with_one_goal<'a>(template: &'a Puzzle, budget: &Budget) -> Result<Cow<'a, Puzzle>, Stop> {
    if *template.goal_kind() != GoalKind::Same {
        return Ok(Cow::Borrowed(template));
    }
    let board = template.start();
    let cells: Vec<usize> = (0..board.cell_count()).filter(|&cell| !board.is_hole(cell)).collect();
    let states = i64::from(template.most_states());
    let mut memory = budget.claim(0)?;
    let mut bytes: usize = 0;
    let mut buttons = Vec::new();
    for button in 0..template.button_count() {
        budget.check_at(button)?;
        let mut listed = Vec::new();
        for (cell, step) in template.steps(button).unwrap_or_default() {
            // Difference `index` is the cell of that index less the one before. The first is unused.
            let index = cells.partition_point(|&other| other < cell);
            let changes = [(index, step), (index + 1, -step)];
            for (difference, step) in changes.into_iter().filter(|(at, _)| (1..cells.len()).contains(at)) {
                listed.extend(std::iter::repeat_n(difference, step.rem_euclid(states) as usize));
            }
        }
        bytes = bytes.saturating_add(8 * listed.len() + 128);
        budget.resize(&mut memory, bytes)?;
        buttons.push(Button::cells(listed).two_way(template.is_two_way(button)));
    }
    let missing = (0..template.button_count()).filter(|&button| !template.has_button(button));
    let rules = Rules::new().buttons(buttons).states(template.most_states()).locked(missing);
    let differences = Board::list(vec![0; cells.len().max(1)]).and_then(|board| Puzzle::new(board, &rules));
    Ok(Cow::Owned(differences.expect("the buttons list only those differences")))
}

/// The search for a hardest board. What it claims is not yet confirmed by the solver.
pub(crate) struct Ascent<'a> {
    parts: &'a Parts,
    searches: Vec<Radius>,
}

impl<'a> Ascent<'a> {
    pub fn new(parts: &'a Parts, random: &mut Random, budget: &Budget) -> Result<Self, Stop> {
        let search = |(_, code): &(Arc<Block>, Code)| Radius::new(code, Random::new(random.word()), budget);
        Ok(Self { parts, searches: parts.blocks.iter().map(search).collect::<Result<_, _>>()? })
    }

    /// The presses that the hardest board so far needs.
    pub fn depth(&self) -> usize {
        self.searches.iter().map(|search| search.deepest().depth).sum::<usize>() + self.parts.lone_presses()
    }

    pub fn upper_bound(&self) -> usize {
        self.searches.iter().map(Radius::upper_bound).sum::<usize>() + self.parts.lone_presses()
    }

    /// Works for about `effort` estimated nanoseconds, shared among the unfinished blocks.
    pub fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let unfinished = self.searches.iter().filter(|search| !search.is_finished()).count();
        for ((block, code), search) in self.parts.blocks.iter().zip(&mut self.searches) {
            if !search.is_finished() {
                search.advance(code, effort / unfinished as f64, &|word| lightest(block, word, budget), budget)?;
            }
        }
        Ok(())
    }

    /// Buttons, each with how often to press it forwards, that solve the hardest board so far.
    pub fn presses(&self) -> impl Iterator<Item = (usize, i64)> {
        let in_blocks = self.parts.blocks.iter().zip(&self.searches).flat_map(|((block, _), search)| {
            block.positions.iter().zip(&search.deepest().word).map(|(&button, &times)| (button as usize, times))
        });
        let lone = self.parts.lone.iter().map(|(button, place)| (*button, dearest(place)));
        lone.chain(in_blocks).map(|(button, times)| (button, times.into()))
    }

    /// The board that those presses take to this goal.
    pub fn board(&self, rewind: &mut Rewind, mut goal: Cells) -> Cells {
        self.presses().for_each(|(button, times)| _ = rewind.take_back(&mut goal, button, times));
        goal
    }
}

fn lightest(block: &Arc<Block>, word: &[u32], budget: &Budget) -> Result<(Vec<u32>, f64), Stop> {
    let mut search = [BlockSearch::new(block, word.to_vec(), budget)?];
    let standing = Race::new(Aim::Fewest).run(&mut search, None, budget);
    standing.stopped.map_or(Ok(()), Err)?;
    // An exhaustive method may have run for several times the last instalment.
    Ok((search[0].word().to_vec(), 4.0 * standing.spent + 30.0 * word.len() as f64))
}
