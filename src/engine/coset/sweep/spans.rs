//! A basis whose patterns are as short as they can be, for one order of the positions.
//!
//! A pattern's *start* is its first nonzero position together with the power of the prime there, and
//! its *end* is the same for the last. With all starts different, each word is a sum of the patterns,
//! each taken fewer than `prime` times, in just one way. With all ends different too, no basis has
//! fewer patterns open at any position.

use std::collections::BTreeMap;

use crate::engine::algebra::modular::{self, add_multiple, gcd, multiply, negate};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::prime_part::PrimePart;

/// A row without the zeros at either end.
pub(super) struct Span {
    pub start: usize,
    pub values: Vec<u8>,
}

impl Span {
    fn new(start: usize, values: Vec<u8>) -> Self {
        let mut span = Self { start, values };
        span.trim();
        span
    }

    fn trim(&mut self) {
        self.values.truncate(self.values.iter().rposition(|&value| value != 0).map_or(0, |last| last + 1));
        let zeros = self.values.iter().position(|&value| value != 0).unwrap_or(0);
        self.values.drain(..zeros);
        self.start += zeros;
    }

    fn last(&self) -> usize {
        self.start + self.values.len() - 1
    }
}

/// A position, and the power of the prime in the value there.
type Key = (usize, u8);

struct Reducer<'a> {
    modulus: u8,
    /// For each value, the power of the prime in it and the inverse of the rest.
    factored: Vec<(u8, u8)>,
    effort: &'a mut f64,
}

impl Reducer<'_> {
    fn key(&self, span: &Span, position: usize) -> Key {
        (position, self.factored[usize::from(span.values[position - span.start])].0)
    }

    /// Makes `target` zero at a position where both have the same key. `source` lies within it.
    fn cancel(&mut self, target: &mut Span, source: &Span, position: usize) {
        let modulus = self.modulus;
        let (power, inverse) = self.factored[usize::from(source.values[position - source.start])];
        let times = negate(multiply(target.values[position - target.start] / power, inverse, modulus), modulus);
        add_multiple(&mut target.values[source.start - target.start..], &source.values, times, modulus);
        *self.effort += 40.0 + target.values.len() as f64 / 10.0;
        target.trim();
    }

    /// Adds what is new in a span to spans with different starts.
    fn insert(&mut self, mut span: Span, by_start: &mut BTreeMap<Key, Span>) {
        while !span.values.is_empty() {
            let key = self.key(&span, span.start);
            let Some(other) = by_start.get_mut(&key) else {
                by_start.insert(key, span);
                return;
            };
            if other.values.len() > span.values.len() {
                std::mem::swap(other, &mut span);
            }
            self.cancel(&mut span, other, key.0);
        }
    }
}

/// `order` lists the positions in the order of the sweep, and the spans count in that order.
pub(super) fn short_spans(
    part: &PrimePart,
    order: &[u32],
    effort: &mut f64,
    budget: &Budget,
) -> Result<Vec<Span>, Stop> {
    let modulus = part.modulus;
    let factor = |value: u8| (gcd(value, modulus), modular::inverse(value / gcd(value, modulus), modulus).unwrap_or(0));
    *effort += (part.rows.len() * order.len()) as f64 + f64::from(modulus).powi(2);
    let mut reducer = Reducer { modulus, factored: (0..modulus).map(factor).collect(), effort };

    let mut by_start = BTreeMap::new();
    for row in &part.rows {
        budget.check()?;
        reducer.insert(Span::new(0, order.iter().map(|&position| row[position as usize]).collect()), &mut by_start);
    }
    // The starts that are still missing are those of multiples by the prime.
    let digits = part.digits();
    while by_start.len() < digits {
        let multiple = |span: &Span| Span::new(span.start, modular::scaled(&span.values, part.prime, modulus));
        for span in by_start.values().map(multiple).collect::<Vec<_>>() {
            budget.check()?;
            reducer.insert(span, &mut by_start);
        }
    }

    // A span keeps its start when one with a later start is added to it.
    let mut spans: Vec<Span> = Vec::new();
    let mut by_end: BTreeMap<Key, usize> = BTreeMap::new();
    for mut span in by_start.into_values().rev() {
        budget.check()?;
        while let Some(&other) = by_end.get(&reducer.key(&span, span.last())) {
            reducer.cancel(&mut span, &spans[other], spans[other].last());
        }
        by_end.insert(reducer.key(&span, span.last()), spans.len());
        spans.push(span);
    }
    Ok(spans)
}
