//! What a search has found. Counting the lightest words is the same search, with a bar that is one higher.

use num_bigint::BigUint;

use crate::engine::budget::{Budget, Stop};

/// The lightest word so far and the bound, which all the methods of a search share.
///
/// A job has one of its own, in which a word may have any form that is quick to keep.
#[derive(Clone, Debug)]
pub(super) struct Best<Word = Vec<u32>> {
    pub word: Word,
    pub weight: usize,
    /// Every word that is lighter than this has been offered.
    pub lower_bound: usize,
    /// The weights of two words of the coset differ by a multiple of this.
    pub weight_step: usize,
    /// Only in a count. The weight is then known to be the least, and each word must be offered just once.
    pub ties: Option<Ties<Word>>,
}

/// The lightest words of a coset.
#[derive(Clone, Debug)]
pub(crate) struct Ties<Word = Vec<u32>> {
    pub count: BigUint,
    /// As many as were asked for, if there are so many. Each has a value for each position of the block.
    pub words: Vec<Word>,
    listed: usize,
}

impl<Word> Ties<Word> {
    pub(super) fn new(listed: usize) -> Self {
        Self { count: BigUint::ZERO, words: Vec::new(), listed }
    }

    /// How many more words are to be listed.
    pub(super) fn room(&self) -> usize {
        self.listed - self.words.len()
    }

    /// Counts some more, and takes as many of their words as there is room for.
    pub(super) fn add(&mut self, count: BigUint, words: impl Iterator<Item = Word>) {
        self.count += count;
        self.words.extend(words.take(self.room()));
    }
}

impl<Word> Best<Word> {
    pub fn is_counting(&self) -> bool {
        self.ties.is_some()
    }

    /// Only words that are lighter than this are wanted.
    #[inline(always)]
    pub fn bar(&self) -> usize {
        if self.is_counting() { self.weight + 1 } else { (self.weight + 1).saturating_sub(self.weight_step) }
    }

    /// Takes a word of this weight if it is wanted, and only then asks for it.
    #[inline(always)]
    pub fn offer(&mut self, weight: usize, word: impl FnOnce() -> Word) {
        if weight < self.bar() {
            match &mut self.ties {
                Some(ties) => ties.add(1u8.into(), std::iter::once_with(word)),
                None => (self.word, self.weight) = (word(), weight),
            }
        }
    }

    /// Notes that every word lighter than `bound` has been offered.
    pub fn raise_bound(&mut self, bound: usize) {
        match self.weight.checked_sub(bound) {
            Some(gap) => self.lower_bound = self.lower_bound.max(self.weight - gap + gap % self.weight_step),
            None => self.prove(),
        }
    }

    /// Notes that every wanted word has been offered.
    pub fn prove(&mut self) {
        self.lower_bound = self.weight + usize::from(self.is_counting());
    }

    pub fn is_proved(&self) -> bool {
        self.lower_bound >= self.weight + usize::from(self.is_counting())
    }

    /// One that wants the same words and has none yet, to be [merged](Self::merge) when its job is done.
    pub fn for_job<Found: Default>(&self) -> Best<Found> {
        let Self { weight, lower_bound, weight_step, .. } = *self;
        let ties = self.ties.as_ref().map(|ties| Ties::new(ties.room()));
        Best { word: Found::default(), weight, lower_bound, weight_step, ties }
    }

    pub fn merge<Found>(&mut self, job: Best<Found>, as_word: impl Fn(Found) -> Word) {
        match (&mut self.ties, job.ties) {
            (Some(ties), Some(found)) => ties.add(found.count, found.words.into_iter().map(as_word)),
            _ => self.offer(job.weight, || as_word(job.word)),
        }
    }
}

impl Best {
    /// Runs jobs and merges them in order, so that the number of threads changes nothing. What a job finds before
    /// a limit stops it is kept.
    pub fn run_jobs<Found: Default + Send + Sync>(
        &mut self,
        (jobs, parallel): (usize, bool),
        run: impl Fn(usize, &mut Best<Found>) -> Result<(), Stop> + Sync,
        as_word: impl Fn(Found) -> Vec<u32>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let run_one = |job: usize| {
            let mut found = self.for_job();
            (budget.check().and_then(|()| run(job, &mut found)), found)
        };
        let mut all_done = Ok(());
        for (done, found) in budget.map(jobs, parallel, run_one) {
            self.merge(found, &as_word);
            all_done = all_done.and(done);
        }
        all_done
    }
}
