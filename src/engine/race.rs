//! Hands out effort to searches that can be stopped: one for each goal, each a sum of independent parts.
//!
//! Every unfinished search gets the same instalment, and the instalment doubles each round. So one
//! hard part cannot starve the others, and the whole has true bounds whenever it is stopped.
//!
//! Effort is in nanoseconds, but is estimated from counted steps and never timed, so that the answer
//! does not depend on the machine.

use super::budget::{Budget, Stop};

/// The lower bound of a search that has proved that there is no solution.
pub(crate) const IMPOSSIBLE: u64 = u64::MAX;

pub(crate) const FIRST_INSTALMENT: f64 = 5e4;
/// The bounds are announced before each instalment of at least this. A quicker search is not worth it.
pub(crate) const ANNOUNCED_INSTALMENT: f64 = 1e6;

/// Endless instalments, each twice the one before until they reach `longest`.
pub(crate) fn instalments(longest: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(FIRST_INSTALMENT), move |effort| Some((2.0 * effort).min(longest)))
}

/// A search for a minimum that works in instalments and has true bounds between them.
pub(crate) trait Anytime {
    /// No solution is shorter; [`IMPOSSIBLE`] if there is none.
    fn lower_bound(&self) -> u64;

    /// The length of the best solution so far.
    fn best(&self) -> Option<u64>;

    /// Works for about `effort`. Needs an unfinished search.
    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop>;

    fn is_finished(&self) -> bool {
        self.lower_bound() >= self.best().unwrap_or(IMPOSSIBLE)
    }
}

/// When a race has done enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Some goal has a solution.
    Any,
    /// The best solution is proved the shortest.
    Fewest,
    /// Each other goal is also proved to need as few, or more.
    Ties,
}

/// The search for one goal: a sum of independent parts.
pub(crate) struct Sum<Part: ?Sized> {
    /// Presses that no part can change.
    fixed: u64,
    /// A lower bound on the whole that is known from elsewhere.
    known_bound: u64,
    /// With [`Aim::Any`], a part that has a solution gets no more effort.
    aim: Aim,
    pub parts: Vec<Box<Part>>,
}

impl<Part: Anytime + ?Sized> Sum<Part> {
    pub fn new(parts: Vec<Box<Part>>, aim: Aim) -> Self {
        Self { fixed: 0, known_bound: 0, aim, parts }
    }

    /// Improves on a whole solution of this length. Each part starts from its own share of it.
    pub fn improving(length: u64, parts: Vec<Box<Part>>, known_bound: u64) -> Self {
        let in_parts: u64 = parts.iter().filter_map(|part| part.best()).sum();
        Self { fixed: length - in_parts, known_bound, aim: Aim::Fewest, parts }
    }
}

impl<Part: Anytime + ?Sized> Anytime for Sum<Part> {
    fn lower_bound(&self) -> u64 {
        self.parts.iter().fold(self.fixed, |sum, part| sum.saturating_add(part.lower_bound())).max(self.known_bound)
    }

    fn best(&self) -> Option<u64> {
        self.parts.iter().try_fold(self.fixed, |sum, part| Some(sum + part.best()?))
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        for part in &mut self.parts {
            if part.is_finished() || (self.aim == Aim::Any && part.best().is_some()) {
                continue;
            }
            part.advance(effort, budget)?;
            if part.lower_bound() == IMPOSSIBLE {
                break;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Race {
    pub aim: Aim,
    /// The default gives news about ten times a second. Searches that start afresh with each
    /// instalment need longer ones.
    pub longest_instalment: f64,
    /// The race stops with [`Stop::Size`] before it hands out more than this.
    pub most_effort: f64,
}

/// Where a race stands.
pub(crate) struct Standing {
    pub lower_bound: u64,
    /// The length of the best solution, and the goal that has it.
    pub best: Option<u64>,
    pub leader: Option<usize>,
    pub stopped: Option<Stop>,
    pub spent: f64,
}

/// Hears of each better solution or bound before the last.
pub(crate) type OnNews<'a, S> = &'a mut dyn FnMut(&[S], &Standing);

impl Race {
    pub fn new(aim: Aim) -> Self {
        Self { aim, longest_instalment: 1e8, most_effort: f64::INFINITY }
    }

    /// Without `on_news` the caller's progress observer hears no bounds either.
    pub fn run<S: Anytime>(self, goals: &mut [S], mut on_news: Option<OnNews<S>>, budget: &Budget) -> Standing {
        let mut stopped = None;
        let mut spent = 0.0;
        let mut announced = None;
        for effort in instalments(self.longest_instalment) {
            let lower_bound = goals.iter().map(S::lower_bound).min().unwrap_or(IMPOSSIBLE);
            let solved = goals.iter().enumerate().filter_map(|(index, goal)| Some((goal.best()?, index)));
            let (best, leader) = solved.min().unzip();
            let standing = Standing { lower_bound, best, leader, stopped, spent };
            let is_open = |index: usize, goal: &S| !goal.is_finished() && self.matters(index, goal, &standing);
            if stopped.is_some() || !goals.iter().enumerate().any(|(index, goal)| is_open(index, goal)) {
                return standing;
            }
            if let Some(on_news) = on_news.as_mut().filter(|_| effort >= ANNOUNCED_INSTALMENT) {
                budget.report_bounds(lower_bound, best);
                if announced.replace((lower_bound, best)) != Some((lower_bound, best)) {
                    on_news(goals, &standing);
                }
            }
            let mut open = goals.iter_mut().enumerate().filter(|(index, goal)| is_open(*index, goal));
            let advanced = open.try_for_each(|(_, goal)| {
                spent += effort;
                if spent > self.most_effort { Err(Stop::Size) } else { goal.advance(effort, budget) }
            });
            stopped = advanced.err();
        }
        unreachable!("the instalments never end")
    }

    /// Whether more work on an unfinished goal could change the answer.
    fn matters(self, index: usize, goal: &impl Anytime, standing: &Standing) -> bool {
        let Some(best) = standing.best else { return true };
        match self.aim {
            Aim::Any => false,
            Aim::Fewest => goal.lower_bound() < best || standing.leader == Some(index),
            Aim::Ties => goal.lower_bound() <= best,
        }
    }
}

impl Standing {
    /// The goals whose solutions are as short as the best.
    pub fn tied<S: Anytime>(&self, goals: &[S]) -> Vec<usize> {
        (0..goals.len()).filter(|&index| goals[index].best() == self.best).collect()
    }
}
