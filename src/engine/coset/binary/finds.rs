//! What a job of the transform or the join keeps of the choices that it scores.

use super::BinaryCode;
use super::spectrum::Sink;
use crate::engine::coset::best::Best;

#[derive(Clone)]
pub(super) struct Finds {
    pub best: Best<u128>,
    length: i32,
}

impl Finds {
    pub fn new(best: &Best) -> Self {
        Self { best: best.for_job(), length: best.word.len() as i32 }
    }

    pub fn add(&mut self, choice: u128, score: i32) {
        self.best.offer((self.length - score) as usize / 2, || choice);
    }

    pub fn offer_to(self, best: &mut Best, code: &BinaryCode, origin: &[u64]) {
        best.merge(self.best, |choice| code.word(origin, choice));
    }
}

impl Sink for Finds {
    #[inline(always)]
    fn least_score(&self) -> i32 {
        self.length - 2 * (self.best.bar() as i32 - 1)
    }

    fn take(&mut self, choice: u64, score: i32) {
        self.add(choice.into(), score);
    }
}
