//! The course of a join, which is also its proof.
//!
//! Sort the four class scores of a choice as `a ≥ b ≥ c ≥ e`. The key that scores `a` is its *leader*,
//! and the one that scores `b` its *partner*. The search takes one value of `b` after another, from the
//! top, and sees every wanted choice with that `b`. It ends when no lower `b` can give a wanted score.

use std::sync::Arc;

use super::super::finds::Finds;
use super::super::spectrum::{Round, Sink};
use super::super::symmetry::Permutation;
use super::Tuning;
use super::band::Band;
use super::listing::{BYTES_A_KEY, Listing, Request};
use super::orbits::orbits;
use super::plan::JoinPlan;
use super::tops::Tops;
use crate::engine::budget::{Budget, Stop};

/// A list may be this many times as long as the model expects, or as the one before it.
const LIST_GROWTH: usize = 8;

pub(super) struct PairSearch {
    pub plan: Arc<JoinPlan>,
    /// Each class's part of the origin.
    origins: [Vec<u64>; 4],
    tops: Tops,
    /// How long each class's next list may be.
    most_keys: [usize; 4],
    /// The transform that is under way, and its class.
    listing: Option<(usize, Listing)>,
    /// Every wanted choice whose partner scores more than this has been seen, or an image of it has.
    partner_score: i32,
    /// What is left to try of the pairs with that partner score.
    band: Option<Band>,
    /// No key of each class scores more.
    highest: [i32; 4],
}

impl PairSearch {
    pub fn new(plan: &Arc<JoinPlan>, origin: &[u64], group: &[Permutation], tuning: Tuning) -> Self {
        let tops = Tops::new(orbits(&plan.classes, group, origin));
        let most_keys = [0, 1, 2, 3].map(|class| {
            let expected = plan.model.first_keys(class) as usize / tops.orbits[class].maps.len();
            expected.saturating_add(64).saturating_mul(LIST_GROWTH).min(tuning.most_first_keys)
        });
        let highest = plan.classes.each_ref().map(|class| class.score(0));
        Self {
            plan: Arc::clone(plan),
            origins: plan.classes.each_ref().map(|class| class.part_of(origin)),
            tops,
            most_keys,
            listing: None,
            partner_score: i32::MAX,
            band: None,
            highest,
        }
    }

    /// How many of a class's keys share one that is listed; `None` if another class lists for it.
    pub fn saving(&self, class: usize) -> Option<usize> {
        self.tops.is_source(class).then(|| self.tops.orbits[class].maps.len())
    }

    /// No wanted choice that is still unseen scores more: only its leader can be above its partner.
    pub fn highest_unseen(&self) -> i32 {
        let capped = self.highest.map(|highest| highest.min(self.partner_score));
        let most_above_partner = (0..4).map(|class| self.highest[class] - capped[class]).max().unwrap_or(0);
        capped.iter().sum::<i32>() + most_above_partner
    }

    /// Does the next piece of work. `finds` is empty, and says what is wanted.
    pub fn step(&mut self, finds: &Finds, budget: &Budget) -> Result<Round<Finds>, Stop> {
        let mut round = Round { sinks: Vec::new(), effort: 0.0 };
        if let Some((class, mut listing)) = self.listing.take() {
            round.effort = listing.next_round(budget)?;
            if listing.is_done() {
                self.keep_list(class, listing);
            } else {
                self.listing = Some((class, listing));
            }
        } else if let Some(mut band) = self.band.take() {
            round = band.next_round(&self.plan, &self.origins, &mut self.tops, finds, budget)?;
            if band.is_done() {
                self.partner_score -= 1;
            } else {
                self.band = Some(band);
            }
        } else if let Some((class, request)) = self.missing_list(finds, budget) {
            self.tops.set_list(class, None);
            let symmetries = &self.tops.orbits[class].maps;
            let listing = Listing::new(&self.plan.classes[class], &self.origins[class], symmetries, request, budget)?;
            self.listing = Some((class, listing));
            self.most_keys[class] = request.most_keys.saturating_mul(LIST_GROWTH);
        } else {
            self.band = Some(Band::new(self.partner_score, &self.plan, &mut self.tops, finds, budget)?);
        }
        Ok(round)
    }

    /// Leaders and partners are taken from the lists, so **each list must reach the partner score**.
    fn missing_list(&self, finds: &Finds, budget: &Budget) -> Option<(usize, Request)> {
        let most_keys = |class: usize| self.most_keys[class].min(budget.memory_left() / 8 / BYTES_A_KEY);
        if let Some(class) = (0..4).find(|&class| !self.tops.has_list(class)) {
            let depth = self.plan.model.first_depth();
            return Some((class, Request { depth, most_keys: most_keys(class), needed: i32::MAX }));
        }
        let class = (0..4).find(|&class| !self.tops.reaches(class, self.partner_score))?;
        let last_partner_score = (finds.least_score() - self.highest.into_iter().max()?).div_euclid(3);
        let depth = last_partner_score.min(self.partner_score);
        Some((class, Request { depth, most_keys: most_keys(class), needed: self.partner_score }))
    }

    fn keep_list(&mut self, source: usize, listing: Listing) {
        self.tops.set_list(source, Some(listing.finish()));
        for class in (0..4).filter(|&class| self.tops.has_list(class)) {
            self.highest[class] = self.tops.highest(class);
        }
        // A partner has a leader in another class, so it scores at most the second of the highest.
        let mut sorted = self.highest;
        sorted.sort_unstable();
        self.partner_score = self.partner_score.min(sorted[2]);
    }
}
