//! Methods that work from the equations, and suit words that are light.
//!
//! A *move* turns one position by one, forwards or, if its cost allows, backwards. A word's weight is
//! its number of moves, and it is in the coset when they add the right sum to each equation.

mod beliefs;
mod branching;
mod matching;
mod meeting;
mod ordered_statistics;
mod relaxation;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::best::Best;
use super::method::{NamedMethod, Role};
use super::modular::ModularCode;
use super::{Cost, Equations, Place};
use crate::engine::algebra::{Lists, Partition, modular};
use crate::engine::budget::{Budget, Claim, Stop};

/// Equations with more entries than this are kept only if they have few for each position.
const MOST_DENSE_ENTRIES: usize = 1 << 18;
const MOST_ENTRIES_A_POSITION: usize = 32;

#[derive(Clone, Copy)]
struct UnitMove {
    position: u32,
    is_backward: bool,
    place: Place,
}

impl UnitMove {
    /// How often a lightest word can make it. Half a turn counts as forwards.
    fn most(self) -> u32 {
        match (self.place.cost, self.is_backward) {
            (Cost::TwoWay, false) => self.place.turn / 2,
            (Cost::TwoWay, true) => (self.place.turn - 1) / 2,
            _ => self.place.turn - 1,
        }
    }
}

/// The equations of one block.
pub(super) struct Checks {
    length: usize,
    moduli: Vec<u8>,
    moves: Vec<UnitMove>,
    /// For each move, its equations and what it adds to them.
    effects: Lists<(u32, u8)>,
    /// For each equation, its moves and what they add.
    causes: Lists<(u32, u8)>,
    _memory: Claim,
}

impl Checks {
    /// `None` if they are too dense or too large, or if some weight is not a number of moves.
    pub fn new(
        equations: Equations,
        columns: &[u32],
        place: &dyn Fn(usize) -> Place,
        budget: &Budget,
    ) -> Result<Option<Arc<Self>>, Stop> {
        let entries: usize = columns.iter().map(|&column| equations.by_column.get(column as usize).len()).sum();
        let bytes = entries.saturating_mul(64).saturating_add(64 * columns.len());
        let counts_moves = |index| place(index).cost != Cost::Nonzero || place(index).turn == 2;
        let is_sparse = entries <= MOST_DENSE_ENTRIES || entries / MOST_ENTRIES_A_POSITION <= columns.len();
        if !is_sparse || bytes > budget.memory_left() / 8 || !(0..columns.len()).all(counts_moves) {
            return Ok(None);
        }
        let _memory = budget.claim(bytes)?;
        let mut index_of = FxHashMap::default();
        let mut moduli = Vec::new();
        let mut moves = Vec::new();
        let mut effects = Lists::new();
        for (position, &column) in columns.iter().enumerate() {
            budget.check_at(position)?;
            let mut listed = equations.by_column.get(column as usize).to_vec();
            listed.sort_unstable();
            let mut effect = Vec::new();
            for repeats in listed.chunk_by(|left, right| left == right) {
                let modulus = (equations.modulus)(repeats[0] as usize);
                let amount = (repeats.len() % usize::from(modulus)) as u8;
                if amount > 0 {
                    let index = index_of.entry(repeats[0]).or_insert_with(|| {
                        moduli.push(modulus);
                        moduli.len() as u32 - 1
                    });
                    effect.push((*index, amount));
                }
            }
            let forward = UnitMove { position: position as u32, is_backward: false, place: place(position) };
            moves.push(forward);
            effects.push(effect.iter().copied());
            if forward.place.cost == Cost::TwoWay && forward.place.turn > 2 {
                moves.push(UnitMove { is_backward: true, ..forward });
                effects.push(effect.iter().map(|&(index, amount)| (index, moduli[index as usize] - amount)));
            }
        }
        let pairs = effects.iter().zip(0..).flat_map(|(effect, index)| {
            effect.iter().map(move |&(equation, amount)| (equation as usize, (index, amount)))
        });
        let causes = Lists::grouped(moduli.len(), pairs);
        Ok(Some(Arc::new(Self { length: columns.len(), moduli, moves, effects, causes, _memory })))
    }

    pub fn entries(&self) -> usize {
        self.effects.total_items()
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.moves.iter().filter(|one| !one.is_backward).map(|one| one.place)
    }

    /// If so, each position is one move, and an equation's sum is zero or half its modulus.
    fn is_binary(&self) -> bool {
        self.places().all(|place| place.turn == 2)
    }

    fn weight(&self, word: &[u32]) -> usize {
        self.places().zip(word).map(|(place, &value)| place.weight(value) as usize).fold(0, usize::saturating_add)
    }

    /// Offers a mix of a binary word and the best one. Where they differ falls into pieces that share no
    /// equation, and each piece is taken from the word that is lighter there.
    fn offer_pieces(&self, word: &[u32], best: &mut Best) {
        let differing: Vec<usize> =
            (0..self.length).filter(|&position| word[position] != best.word[position]).collect();
        let mut pieces = Partition::new(differing.len());
        let mut first_at = vec![None; self.moduli.len()];
        for (index, &position) in differing.iter().enumerate() {
            for &(equation, _) in self.effects.get(position) {
                pieces.join(index, &[*first_at[equation as usize].get_or_insert(index as u32)]);
            }
        }
        let mut mixed = best.word.clone();
        for piece in pieces.into_sets().0.iter() {
            let positions = piece.iter().map(|&index| differing[index as usize]);
            if 2 * positions.clone().filter(|&position| word[position] == 1).count() < piece.len() {
                positions.for_each(|position| mixed[position] = word[position]);
            }
        }
        best.offer(self.weight(&mixed), || mixed);
    }

    /// The positions of each equation.
    pub fn supports(&self) -> Lists {
        let position = |&(index, _): &(u32, u8)| {
            let cause = self.moves[index as usize];
            (!cause.is_backward).then_some(cause.position)
        };
        self.causes.iter().map(|causes| causes.iter().filter_map(position)).collect()
    }

    /// What a word adds to each equation. It is the same for the whole coset.
    fn sums(&self, word: &[u32]) -> Vec<u8> {
        let mut sums = vec![0; self.moduli.len()];
        for (forward, effect) in self.moves.iter().zip(self.effects.iter()).filter(|(one, _)| !one.is_backward) {
            for &(equation, amount) in effect {
                let modulus = self.moduli[equation as usize];
                let added = word[forward.position as usize] * u32::from(amount) % u32::from(modulus);
                sums[equation as usize] = modular::add(sums[equation as usize], added as u8, modulus);
            }
        }
        sums
    }

    fn word(&self, moves: impl Iterator<Item = usize>) -> Vec<u32> {
        let mut word = vec![0; self.length];
        for UnitMove { position, is_backward, place } in moves.map(|index| self.moves[index]) {
            word[position as usize] = place.add(word[position as usize], if is_backward { place.turn - 1 } else { 1 });
        }
        word
    }
}

/// The indices of some keys, by rising key.
fn by_rising(keys: &[f64]) -> Vec<u32> {
    let mut order: Vec<u32> = (0..keys.len() as u32).collect();
    order.sort_by(|&left, &right| keys[left as usize].total_cmp(&keys[right as usize]));
    order
}

/// `code` is needed if there are more than two values.
pub(super) fn methods(checks: &Arc<Checks>, code: Option<&Arc<ModularCode>>) -> Vec<NamedMethod> {
    let mut methods: Vec<NamedMethod> = vec![
        ("branching", Role::Counts, Box::new(branching::Branching::new(checks))),
        ("meeting", Role::Proves, Box::new(meeting::Meeting::new(checks))),
    ];
    if checks.is_binary() && checks.effects.iter().all(|effect| effect.len() <= 2) {
        methods.push(("matching", Role::Proves, Box::new(matching::Matching(Arc::clone(checks)))));
    }
    if code.is_none() || checks.moduli.len() <= relaxation::MOST_ROWS {
        methods.push(("relaxation", Role::Proves, Box::new(relaxation::Relaxation::new(checks, code))));
    }
    if checks.is_binary() {
        methods.push(("beliefs", Role::Guesses, Box::new(beliefs::Beliefs::new(checks))));
    }
    methods
}
