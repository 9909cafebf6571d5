//! One connected part of a puzzle with a press rule.
//!
//! A state is the set of *ready* switches: those that the rule allows now. That makes `off` and `on`
//! one case. Played backwards, a sequence obeys a rule of the same kind, so every search can also
//! run from the goal.

use super::set::Set;

#[derive(Clone)]
pub(super) struct Network<const W: usize> {
    /// All that each button flips.
    pub flips: Vec<Set<W>>,
    /// The other buttons that flip each switch.
    pub flipped_by: Vec<Set<W>>,
    /// The other switches that each one flips or is flipped by.
    pub neighbours: Vec<Set<W>>,
    /// The buttons that flip their own switch.
    pub own: Set<W>,
    /// The switches at either end of a wire that has no wire back.
    pub one_way: Set<W>,
    /// The buttons that a solution might press. The others are wired to nothing.
    pub usable: Set<W>,
    pub start: Set<W>,
    pub goal: Set<W>,
}

impl<const W: usize> Network<W> {
    pub fn new(mut flips: Vec<Set<W>>, start: Set<W>, goal: Set<W>) -> Self {
        let all = 0..flips.len();
        let own: Set<W> = all.clone().filter(|&button| flips[button].has(button)).collect();
        // A button is pressed only if a chain of presses can ready it, seen from either end.
        let mut usable: Set<W> = all.clone().filter(|&button| !flips[button].is_empty()).collect();
        loop {
            let left = closure(&flips, start, usable) & closure(&flips, goal ^ own, usable);
            if std::mem::replace(&mut usable, left) == left {
                break;
            }
        }
        all.clone().filter(|&button| !usable.has(button)).for_each(|button| flips[button] = Set::EMPTY);
        let mut flipped_by = vec![Set::EMPTY; flips.len()];
        for button in all.clone() {
            (flips[button] - Set::of(button)).members().for_each(|switch| flipped_by[switch] |= Set::of(button));
        }
        let outgoing = |button: usize| (flips[button] - Set::of(button)) & usable;
        let neighbours = all.map(|button| outgoing(button) | flipped_by[button]).collect();
        let one_way = usable.members().filter(|&button| outgoing(button) != flipped_by[button]).collect();
        Self { flips, flipped_by, neighbours, own: own & usable, one_way, usable, start, goal }
    }

    pub fn size(&self) -> usize {
        self.flips.len()
    }

    /// The buttons that may be the last one pressed.
    pub fn last(&self) -> Set<W> {
        self.goal ^ self.own
    }

    /// The puzzle whose solutions are this one's, backwards.
    pub fn reversed(&self) -> Self {
        Self { start: self.last(), goal: self.start ^ self.own, ..self.clone() }
    }

    /// The buttons that flip any of these switches, other than each one's own.
    #[inline(always)]
    pub fn flipping(&self, switches: Set<W>) -> Set<W> {
        union(&self.flipped_by, switches)
    }

    /// A switch and all the buttons among `within` that can affect it, however indirectly.
    #[inline(always)]
    pub fn upstream(&self, switch: usize, within: Set<W>) -> Set<W> {
        closure(&self.flipped_by, Set::of(switch), within | Set::of(switch))
    }

    /// The connected components of a set of switches.
    #[inline(always)]
    pub fn components(&self, mut left: Set<W>) -> impl Iterator<Item = Set<W>> {
        std::iter::from_fn(move || {
            let component = closure(&self.neighbours, Set::of(left.first()?), left);
            left -= component;
            Some(component)
        })
    }

    /// Whether every wire among these switches has a wire back.
    #[inline(always)]
    pub fn is_two_way(&self, switches: Set<W>) -> bool {
        let mirrored =
            |button: usize| !((self.flips[button] - Set::of(button)) ^ self.flipped_by[button]).meets(switches);
        (switches & self.one_way).members().all(mirrored)
    }
}

#[inline(always)]
fn union<const W: usize>(sets: &[Set<W>], indices: Set<W>) -> Set<W> {
    let mut all = Set::EMPTY;
    for index in indices.members() {
        all |= sets[index];
    }
    all
}

/// All that can be reached from `from` along `wires`, without leaving `within`.
#[inline(always)]
pub(super) fn closure<const W: usize>(wires: &[Set<W>], from: Set<W>, within: Set<W>) -> Set<W> {
    let (mut reached, mut fresh) = (from & within, from & within);
    while !fresh.is_empty() && reached != within {
        fresh = (union(wires, fresh) & within) - reached;
        reached |= fresh;
    }
    reached
}

/// All the solutions of a network if there were no press rule.
pub(super) struct RuleFree<const W: usize> {
    /// Presses no free button.
    pub solution: Set<W>,
    /// A basis of the quiet patterns. Each has a *free* button that is in no other.
    pub quiet: Vec<Set<W>>,
}

impl<const W: usize> RuleFree<W> {
    /// `None` if the usable buttons cannot make the change.
    pub fn new(network: &Network<W>) -> Option<Self> {
        // Each row is a pivot, a change, and the buttons that make it.
        let mut rows: Vec<(usize, Set<W>, Set<W>)> = Vec::new();
        let reduce = |rows: &[(usize, Set<W>, Set<W>)], start: (Set<W>, Set<W>)| {
            rows.iter().fold(start, |(change, buttons), row| {
                if change.has(row.0) { (change ^ row.1, buttons ^ row.2) } else { (change, buttons) }
            })
        };
        let mut quiet = Vec::new();
        for button in network.usable.members() {
            let (change, buttons) = reduce(&rows, (network.flips[button], Set::of(button)));
            match change.first() {
                Some(pivot) => rows.push((pivot, change, buttons)),
                None => quiet.push(buttons),
            }
        }
        let (left, solution) = reduce(&rows, (network.start ^ network.goal, Set::EMPTY));
        left.is_empty().then_some(Self { solution, quiet })
    }
}
