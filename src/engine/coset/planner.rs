//! Shares the effort of one block among its methods.
//!
//! While every proof is far dearer than what has been spent, the effort is split among the methods
//! that explore, by the shares that they ask for. After that it all goes to the cheapest proof. A
//! method that runs out of memory is dropped, and one that runs far over its estimate loses its turn to
//! the next.

use std::sync::Arc;

use super::Block;
use super::best::{Best, Ties};
use super::method::{CLOSING_SHARE, Method, NamedMethod, Role};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::race::{Anytime, FIRST_INSTALMENT};

/// A proof gets all the effort once its cost is within this many times the effort spent so far. That
/// effort, which went to bounds, guesses and plans, then adds little to its time.
const EXHAUSTIVE_INSTALMENTS: f64 = 16.0;
/// While an explorer is closing in, a proof waits until it costs only this many times the effort spent.
const PATIENT_INSTALMENTS: f64 = 3.0;
/// A proof that costs no more than this never waits.
const QUICK_PROOF: f64 = 2e7;
/// A method that has had this many times its first estimate is no longer believed.
const OVERRUN: f64 = 2.0;
/// A quarter of an hour. When memory has ruled out a proof, no dearer one is waited for.
const LONGEST_FALLBACK: f64 = 1e12;
/// Counting never starts if it is estimated at more than this, which is days.
const LONGEST_COUNT: f64 = 1e15;
/// The words that a count lists are booked after each instalment of this much.
const COUNTING_INSTALMENT: f64 = 1e6;

/// The search of one block.
pub(crate) struct BlockSearch {
    pub block: Arc<Block>,
    best: Best,
    /// Made by the first instalment, and dropped with the proof.
    entrants: Option<Vec<Entrant>>,
    spent: f64,
    /// What had been spent when a method first ran out of memory.
    short_of_memory_at: Option<f64>,
    /// Whether a method ran out of memory while it was the cheapest proof.
    has_lost_a_proof: bool,
    _memory: Claim,
}

struct Entrant {
    role: Role,
    method: Box<dyn Method>,
    /// Its cost when it first worked on its proof.
    promised: f64,
    /// The effort that its proof has had.
    spent: f64,
}

impl Entrant {
    fn all(methods: Vec<NamedMethod>) -> Vec<Self> {
        methods.into_iter().map(|(_, role, method)| Self { role, method, promised: 0.0, spent: 0.0 }).collect()
    }

    fn cost(&self, best: &Best) -> f64 {
        // Whatever is far overdue is likely to take as long again.
        let overdue = if self.spent > OVERRUN * self.promised { self.spent } else { 0.0 };
        self.method.cost(best).max(overdue)
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        if self.spent == 0.0 {
            self.promised = self.method.cost(best);
        }
        self.spent += effort;
        self.method.advance(effort, best, budget)
    }

    fn count(mut self, mut best: Best, budget: &Budget) -> Result<Option<Ties>, Stop> {
        let mut memory = budget.claim(0)?;
        while !best.is_proved() {
            budget.check()?;
            self.method.advance(COUNTING_INSTALMENT, &mut best, budget)?;
            let listed = best.ties.as_ref().map_or(0, |ties| ties.words.len());
            budget.resize(&mut memory, listed.saturating_mul(4 * best.word.len()))?;
        }
        Ok(best.ties)
    }
}

/// The index and the cost of the cheapest proof, if there is any.
fn cheapest(entrants: &[Entrant], best: &Best) -> Option<(usize, f64)> {
    let costs = entrants.iter().map(|entrant| entrant.cost(best)).enumerate();
    costs.filter(|(_, cost)| cost.is_finite()).min_by(|left, right| left.1.total_cmp(&right.1))
}

impl BlockSearch {
    /// Starts from any word of the coset.
    pub fn new(block: &Arc<Block>, word: Vec<u32>, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim(word.len().saturating_mul(8).saturating_add(size_of::<Self>()))?;
        let weight = word.iter().enumerate().map(|(index, &value)| block.place(index).weight(value));
        // Only on 32 bits can the weight be too large to count.
        let weight = usize::try_from(weight.map(u64::from).sum::<u64>()).map_err(|_| Stop::Size)?;
        Ok(Self {
            best: Best { word, weight, lower_bound: 0, weight_step: block.weight_step, ties: None },
            block: Arc::clone(block),
            entrants: None,
            spent: 0.0,
            short_of_memory_at: None,
            has_lost_a_proof: false,
            _memory,
        })
    }

    /// The same search with only these methods.
    #[cfg(test)]
    pub(super) fn by(self, methods: Vec<NamedMethod>) -> Self {
        Self { entrants: Some(Entrant::all(methods)), ..self }
    }

    /// The lightest word found, a value for each of the block's positions.
    pub fn word(&self) -> &[u32] {
        &self.best.word
    }

    /// Counts the words as light as the best, which must be the lightest, and lists up to `listed` of them.
    /// `None` if that is estimated at more than `most_effort`.
    pub fn count(&mut self, listed: usize, most_effort: f64, budget: &Budget) -> Result<Option<Ties>, Stop> {
        self.count_by(self.block.methods(), listed, most_effort, budget)
    }

    pub(super) fn count_by(
        &mut self,
        methods: Vec<NamedMethod>,
        listed: usize,
        most_effort: f64,
        budget: &Budget,
    ) -> Result<Option<Ties>, Stop> {
        self.best.prove();
        let mut entrants = Entrant::all(methods);
        entrants.retain(|entrant| entrant.role == Role::Counts);
        let mut effort = FIRST_INSTALMENT;
        let mut obstacle = Stop::Size;
        loop {
            budget.check()?;
            let counting = Best { ties: Some(Ties::new(listed)), ..self.best.clone() };
            let affordable = (EXHAUSTIVE_INSTALMENTS * effort).min(most_effort);
            match cheapest(&entrants, &counting) {
                Some((index, cost)) if cost <= affordable => match entrants.remove(index).count(counting, budget) {
                    Err(Stop::Memory) => obstacle = Stop::Memory,
                    counted => return counted,
                },
                _ if affordable >= most_effort => return Ok(None),
                _ if effort > LONGEST_COUNT => return Err(obstacle),
                _ => {
                    self.explore(&mut entrants, effort, budget)?;
                    effort *= 2.0;
                }
            }
        }
    }

    fn spend(&mut self, entrants: &mut Vec<Entrant>, effort: f64, budget: &Budget) -> Result<(), Stop> {
        self.spent += effort;
        let has_waited = self.short_of_memory_at.is_some_and(|then| self.spent > EXHAUSTIVE_INSTALMENTS * then);
        if has_waited && !entrants.iter().any(|entrant| self.is_worth_waiting_for(entrant)) {
            return Err(Stop::Memory);
        }
        let cheapest = cheapest(entrants, &self.best);
        let largest_share = entrants.iter().map(|entrant| entrant.method.share(&self.best)).fold(0.0, f64::max);
        let can_explore = largest_share > 0.0;
        let is_patient = largest_share >= CLOSING_SHARE && cheapest.is_some_and(|(_, cost)| cost > QUICK_PROOF);
        let instalments = if is_patient { PATIENT_INSTALMENTS } else { EXHAUSTIVE_INSTALMENTS };
        match cheapest {
            Some((index, cost)) if cost <= instalments * self.spent || !can_explore => {
                let advanced = entrants[index].advance(effort, &mut self.best, budget);
                self.has_lost_a_proof |= advanced == Err(Stop::Memory);
                self.drop_if_short_of_memory(entrants, index, advanced)
            }
            _ if can_explore => self.explore(entrants, effort, budget),
            _ => Err(Stop::Memory),
        }
    }

    /// Once memory is short. If that has cost only explorers, the others are as likely to find a proof as before.
    fn is_worth_waiting_for(&self, entrant: &Entrant) -> bool {
        let may_prove = entrant.role != Role::Guesses && entrant.method.share(&self.best) > 0.0;
        entrant.cost(&self.best) <= LONGEST_FALLBACK || (may_prove && !self.has_lost_a_proof)
    }

    fn explore(&mut self, entrants: &mut Vec<Entrant>, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let shares: Vec<f64> = entrants.iter().map(|entrant| entrant.method.share(&self.best)).collect();
        let total: f64 = shares.iter().sum();
        let was_proved = self.best.is_proved();
        for (index, share) in shares.into_iter().enumerate().rev() {
            if share > 0.0 && self.best.is_proved() == was_proved {
                let explored = entrants[index].method.explore(effort * share / total, &mut self.best, budget);
                self.drop_if_short_of_memory(entrants, index, explored)?;
            }
        }
        Ok(())
    }

    fn drop_if_short_of_memory(
        &mut self,
        entrants: &mut Vec<Entrant>,
        index: usize,
        outcome: Result<(), Stop>,
    ) -> Result<(), Stop> {
        if outcome != Err(Stop::Memory) {
            return outcome;
        }
        entrants.remove(index);
        self.short_of_memory_at.get_or_insert(self.spent);
        Ok(())
    }
}

impl Anytime for BlockSearch {
    fn lower_bound(&self) -> u64 {
        self.best.lower_bound as u64
    }

    fn best(&self) -> Option<u64> {
        Some(self.best.weight as u64)
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        budget.check()?;
        let mut entrants = self.entrants.take().unwrap_or_else(|| Entrant::all(self.block.methods()));
        let spent = self.spend(&mut entrants, effort, budget);
        self.entrants = (!self.best.is_proved()).then_some(entrants);
        spent
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::algebra::BitMatrix;
    use crate::engine::budget::unlimited;
    use crate::engine::coset::{Layout, QuietPatterns, blocks};

    /// Always promises the same cost, and ends in some way once it has had `needs`. Without a promise it explores.
    struct Scripted {
        promises: f64,
        needs: f64,
        ends: Result<(), Stop>,
    }

    impl Method for Scripted {
        fn cost(&self, _: &Best) -> f64 {
            self.promises
        }

        fn share(&self, _: &Best) -> f64 {
            self.promises.is_infinite().into()
        }

        fn advance(&mut self, effort: f64, best: &mut Best, _: &Budget) -> Result<(), Stop> {
            self.needs -= effort;
            if self.needs <= 0.0 {
                self.ends?;
                best.prove();
            }
            Ok(())
        }
    }

    fn honest(cost: f64) -> Scripted {
        Scripted { promises: cost, needs: cost, ends: Ok(()) }
    }

    /// The effort until the proof, in instalments of 1.
    fn effort_with(first: Scripted, role: Role, second: Scripted) -> Result<f64, Stop> {
        let budget = unlimited();
        let blocks = blocks(QuietPatterns::Binary(BitMatrix::from_fn(1, 2, |_, _| true)), &Layout::default(), &budget)?;
        let methods: Vec<NamedMethod> =
            vec![("first", Role::Proves, Box::new(first)), ("second", role, Box::new(second))];
        let mut search = BlockSearch::new(&blocks[0], vec![1, 1], &budget)?.by(methods);
        while !search.is_finished() {
            search.advance(1.0, &budget)?;
        }
        Ok(search.spent)
    }

    #[test]
    fn the_cheapest_method_gets_all_the_effort_unless_it_is_far_over_its_estimate() {
        assert_eq!(effort_with(honest(500.0), Role::Proves, honest(100.0)), Ok(100.0));
        assert_eq!(effort_with(Scripted { needs: 1e9, ..honest(10.0) }, Role::Proves, honest(100.0)), Ok(201.0));
    }

    #[test]
    fn a_proof_out_of_memory_gives_way_unless_the_next_is_hopeless() {
        let greedy = || Scripted { ends: Err(Stop::Memory), ..honest(10.0) };
        assert_eq!(effort_with(greedy(), Role::Proves, honest(1000.0)), Ok(1010.0));
        assert_eq!(effort_with(greedy(), Role::Proves, honest(1e18)), Err(Stop::Memory));
    }

    #[test]
    fn an_explorer_out_of_memory_ends_the_search_only_if_no_other_can_prove() {
        let explorer = |needs, ends| Scripted { promises: f64::INFINITY, needs, ends };
        let beside = |role| effort_with(explorer(1.0, Err(Stop::Memory)), role, explorer(1000.0, Ok(())));
        assert_eq!([beside(Role::Proves), beside(Role::Guesses)], [Ok(1001.0), Err(Stop::Memory)]);
    }
}
