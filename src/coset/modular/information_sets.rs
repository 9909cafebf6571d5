//! Information sets modulo k.
//!
//! In Howell form the generators are triangular: each is the last that can change its pivot, and
//! changes it in steps of a divisor of k. So the words that weigh at most `w` on the pivots can be
//! listed, and afterwards any word not yet seen weighs more there. Disjoint sets of pivots add up.
//! Half of the effort goes to fresh random sets, which prove nothing but often find a lighter word.

use super::{Best, Code};
use crate::algebra::modular::{self, add_multiple, add_row, gcd, multiply, negate};
use crate::budget::{Budget, Claim, Stop};
use crate::random::Random;
use crate::simd::vectorized;

struct Set {
    pivots: Vec<usize>,
    /// Every word that weighs less than this on the pivots has been tried.
    tried_below: usize,
}

pub(super) struct InformationSets {
    sets: Vec<Set>,
    unused: Vec<usize>,
    random: Random,
    proving_credit: f64,
    guessing_credit: f64,
    _memory: Claim,
}

impl InformationSets {
    pub fn new(code: &Code, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim((2 * code.generators.len() + 32) * code.length())?;
        let (mut random, mut unused) = (Random::new(0), (0..code.length()).collect::<Vec<_>>());
        random.shuffle(&mut unused);
        Ok(Self { sets: Vec::new(), unused, random, proving_credit: 0.0, guessing_credit: 0.0, _memory })
    }

    /// No word that has not been tried is lighter.
    pub fn lower_bound(&self) -> usize {
        self.sets.iter().map(|set| set.tried_below).sum()
    }

    pub fn advance(&mut self, code: &Code, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let reduction_cost = (code.generators.len() as f64).powi(2) * code.step_cost() + 5.0 * code.length() as f64;
        self.proving_credit += effort / 2.0;
        while self.lower_bound() < best.weight && self.proving_credit >= reduction_cost {
            self.proving_credit -= reduction_cost;
            if !self.unused.is_empty() {
                self.add_set(code, budget)?;
                continue;
            }
            let set = self.sets.iter_mut().min_by_key(|set| set.tried_below).expect("all positions make one set");
            let levels =
                howell_form(code, set.pivots.iter().copied(), budget)?.expect("these pivots were found before");
            if Lister::new(code, &levels, &mut self.proving_credit, best, budget).list(set.tried_below)? {
                set.tried_below += 1;
            }
        }
        self.guessing_credit += effort / 2.0;
        while self.lower_bound() < best.weight && self.guessing_credit >= reduction_cost {
            self.guessing_credit -= reduction_cost;
            let mut order: Vec<usize> = (0..code.length()).collect();
            self.random.shuffle(&mut order);
            let levels = howell_form(code, order.into_iter(), budget)?.expect("all positions make a set");
            let forced: usize = levels.iter().map(|level| usize::from(level.step - 1)).sum();
            let mut credit = 4.0 * reduction_cost;
            Lister::new(code, &levels, &mut credit, best, budget).list(2 + forced / 2)?;
            self.guessing_credit -= 4.0 * reduction_cost - credit;
        }
        Ok(())
    }

    fn add_set(&mut self, code: &Code, budget: &Budget) -> Result<(), Stop> {
        match howell_form(code, self.unused.iter().copied(), budget)? {
            Some(levels) => {
                let pivots: Vec<usize> = levels.iter().map(|level| level.pivot).collect();
                // The pivots come in the order of `unused`.
                let mut taken = pivots.iter().peekable();
                self.unused.retain(|position| taken.next_if_eq(&position).is_none());
                self.sets.push(Set { pivots, tried_below: 0 });
            }
            None => self.unused.clear(),
        }
        Ok(())
    }
}

/// A generator that has `step` at its pivot and zero at all earlier pivots.
struct Level {
    row: Vec<u8>,
    pivot: usize,
    step: u8,
}

/// `None` if the given positions do not tell all words apart.
fn howell_form(code: &Code, order: impl Iterator<Item = usize>, budget: &Budget) -> Result<Option<Vec<Level>>, Stop> {
    let modulus = code.modulus;
    let mut rows: Vec<Vec<u8>> = code.generators.iter().map(|(row, _)| row.clone()).collect();
    let mut levels: Vec<Level> = Vec::new();
    // Subtracts as many times `source` as fit at the pivot.
    let reduce = |target: &mut [u8], source: &[u8], pivot: usize| {
        let times = target[pivot] / source[pivot];
        if times > 0 {
            vectorized!(add_multiple(target, source, negate(times, modulus), modulus));
        }
    };
    for pivot in order {
        if rows.is_empty() {
            break;
        }
        let Some(found) = rows.iter().position(|row| row[pivot] != 0) else { continue };
        budget.check()?;
        let mut row = rows.swap_remove(found);
        for other in &mut rows {
            // Euclid's algorithm on the two rows.
            while other[pivot] != 0 {
                reduce(other, &row, pivot);
                if other[pivot] != 0 {
                    std::mem::swap(other, &mut row);
                }
            }
        }
        let step = gcd(row[pivot], modulus);
        let unit = (1..modulus).find(|&unit| gcd(unit, modulus) == 1 && multiply(unit, row[pivot], modulus) == step);
        let row = modular::scaled(&row, unit.expect("every number is a unit times a divisor"), modulus);
        if step > 1 {
            // This multiple is zero at the pivot, but maybe not elsewhere.
            rows.push(modular::scaled(&row, modulus / step, modulus));
        }
        rows.retain(|row| row.iter().any(|&value| value != 0));
        levels.iter_mut().for_each(|level| reduce(&mut level.row, &row, pivot));
        levels.push(Level { row, pivot, step });
    }
    Ok(rows.is_empty().then_some(levels))
}

/// Lists the words that are light on one set of pivots, while the credit lasts.
struct Lister<'a> {
    code: &'a Code,
    levels: &'a [Level],
    credit: &'a mut f64,
    best: &'a mut Best,
    budget: &'a Budget<'a>,
    visits: usize,
}

impl<'a> Lister<'a> {
    fn new(code: &'a Code, levels: &'a [Level], credit: &'a mut f64, best: &'a mut Best, budget: &'a Budget) -> Self {
        Self { code, levels, credit, best, budget, visits: 0 }
    }

    /// Whether all words of at most this weight on the pivots were tried.
    fn list(mut self, weight: usize) -> Result<bool, Stop> {
        self.descend(0, weight, self.best.word.clone())
    }

    /// Takes the least value at each pivot from `first` on, and branches for every higher one.
    fn descend(&mut self, first: usize, mut allowed: usize, mut word: Vec<u8>) -> Result<bool, Stop> {
        let modulus = self.code.modulus;
        *self.credit -= 3.0 * self.code.step_cost() + (self.levels.len() - first) as f64;
        self.visits += 1;
        if self.visits.is_multiple_of(64) {
            self.budget.check()?;
        }
        if *self.credit < 0.0 {
            return Ok(false);
        }
        for (index, Level { row, pivot, step }) in self.levels.iter().enumerate().skip(first) {
            if word[*pivot] >= *step {
                let times = negate(word[*pivot] / step, modulus);
                vectorized!(add_multiple(&mut word, row, times, modulus));
            }
            let least = usize::from(word[*pivot]);
            let Some(spare) = allowed.checked_sub(least) else { return Ok(true) };
            allowed = spare;
            if spare >= usize::from(*step) {
                let mut raised = word.clone();
                for extra in (0..=spare.min(usize::from(modulus) - 1 - least)).step_by(usize::from(*step)).skip(1) {
                    vectorized!(add_row(&mut raised, row, modulus));
                    if !self.descend(index + 1, spare - extra, raised.clone())? {
                        return Ok(false);
                    }
                }
            }
        }
        vectorized!(self.best.offer(&word));
        Ok(true)
    }
}
