//! One connected part of a puzzle with a press rule.
//!
//! A state is the set of *ready* switches: those that the rule allows now. That makes `off` and `on`
//! one case. Played backwards, a sequence obeys a rule of the same kind, so a search can also run from
//! the state where it ends.
//!
//! A locked button is one that flips nothing. A free cell may end in any state, so the goal is then a
//! set of states. Which of them a sequence ends in depends only on the buttons that it presses an odd
//! number of times.

use super::set::Set;

#[derive(Clone)]
pub(crate) struct Network<const W: usize> {
    /// All that each button flips.
    pub flips: Vec<Set<W>>,
    /// The other buttons that flip each switch.
    pub flipped_by: Vec<Set<W>>,
    /// The other switches that each one flips or is flipped by.
    pub neighbours: Vec<Set<W>>,
    /// The buttons that flip their own switch.
    pub own: Set<W>,
    /// The switches at either end of a wire that has no wire back.
    pub one_sided: Set<W>,
    /// The buttons that a shortest solution might press. The others are wired to nothing.
    pub usable: Set<W>,
    /// The switches that may end in any state. All are usable.
    pub free: Set<W>,
    pub start: Set<W>,
    /// Has no free switch.
    pub goal: Set<W>,
    /// The most cells of the goal that one press changes.
    widest: usize,
}

impl<const W: usize> Network<W> {
    pub fn new(mut flips: Vec<Set<W>>, start: Set<W>, goal: Set<W>, free: Set<W>) -> Self {
        let all = 0..flips.len();
        let own: Set<W> = all.clone().filter(|&button| flips[button].has(button)).collect();
        let usable = usable_buttons(&flips, start, (goal ^ own) | free, free);
        // Neither the goal nor the rule reads these. Leaving them out merges the states that differ there.
        let unread = free - usable;
        for (button, flipped) in flips.iter_mut().enumerate() {
            *flipped = if usable.has(button) { *flipped - unread } else { Set::EMPTY };
        }
        let flipped_by = reversed_wires(&flips);
        let outgoing = |button: usize| (flips[button] - Set::of(button)) & usable;
        Self {
            neighbours: all.map(|button| outgoing(button) | flipped_by[button]).collect(),
            one_sided: usable.members().filter(|&button| outgoing(button) != flipped_by[button]).collect(),
            widest: flips.iter().map(|&flipped| (flipped - free).len()).fold(1, usize::max),
            flips,
            flipped_by,
            own: own & usable,
            usable,
            free: free - unread,
            start: start - unread,
            goal: goal - free,
        }
    }

    pub fn size(&self) -> usize {
        self.flips.len()
    }

    /// The switches that keep a state from being a goal.
    #[inline(always)]
    pub fn wrong(&self, state: Set<W>) -> Set<W> {
        (state ^ self.goal) - self.free
    }

    /// A lower bound on the presses from a state to a goal.
    pub fn fewest_possible(&self, state: Set<W>) -> usize {
        self.wrong(state).len().div_ceil(self.widest)
    }

    /// The buttons that may be the last one pressed, when `solution` leads from `state` to a goal.
    #[inline(always)]
    pub fn last(&self, state: Set<W>, solution: Set<W>) -> Set<W> {
        if self.free.is_empty() {
            return self.goal ^ self.own;
        }
        solution.members().fold(state, |state, button| state ^ self.flips[button]) ^ self.own
    }

    /// The puzzle whose solutions are this one's, backwards. With several goals there is no such puzzle.
    pub fn reversed(&self) -> Option<Self> {
        self.free.is_empty().then(|| Self { start: self.goal ^ self.own, goal: self.start ^ self.own, ..self.clone() })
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

    /// The small ones are the quickest to refute.
    pub fn components_smallest_first(&self, switches: Set<W>) -> Vec<Set<W>> {
        let mut components: Vec<_> = self.components(switches).collect();
        components.sort_by_cached_key(|component| component.len());
        components
    }

    /// Whether every wire among these switches has a wire back.
    #[inline(always)]
    pub fn is_mutual(&self, switches: Set<W>) -> bool {
        let mirrored =
            |button: usize| !((self.flips[button] - Set::of(button)) ^ self.flipped_by[button]).meets(switches);
        (switches & self.one_sided).members().all(mirrored)
    }
}

/// Drops the buttons that no shortest solution presses, until there is none left to drop. `first` and
/// `last` hold all the buttons that might come there.
fn usable_buttons<const W: usize>(flips: &[Set<W>], first: Set<W>, last: Set<W>, free: Set<W>) -> Set<W> {
    let flipped_by = reversed_wires(flips);
    let all = 0..flips.len();
    let flipping_the_goal: Set<W> = all.clone().filter(|&button| !(flips[button] - free).is_empty()).collect();
    let mut usable: Set<W> = all.filter(|&button| !flips[button].is_empty()).collect();
    loop {
        // A chain of presses must ready the button, seen from either end.
        let can_be_ready = closure(flips, first, usable) & closure(flips, last, usable);
        // It must flip a cell of the goal, or the switch of a button that is of use itself.
        let left = closure(&flipped_by, flipping_the_goal, can_be_ready);
        if left == usable {
            return usable;
        }
        usable = left;
    }
}

/// The other buttons that flip each switch.
fn reversed_wires<const W: usize>(flips: &[Set<W>]) -> Vec<Set<W>> {
    let mut flipped_by = vec![Set::EMPTY; flips.len()];
    for (button, &flipped) in flips.iter().enumerate() {
        for switch in flipped.members() {
            flipped_by[switch].flip_if(button, switch != button);
        }
    }
    flipped_by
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
    let mut reached = from & within;
    let mut fresh = reached;
    while !fresh.is_empty() && reached != within {
        fresh = (union(wires, fresh) & within) - reached;
        reached |= fresh;
    }
    reached
}
