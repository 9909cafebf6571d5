//! Branching on a wrong equation, with one more move allowed each time round.
//!
//! An equation that is still wrong needs one of its moves. The search takes the equation with the
//! fewest, and tries each in turn, with those before it forbidden. So it meets each word once.
//!
//! The bound: say that a move *covers* so much of what the wrong equations need. Give each unit of
//! need a price of one over the largest cover among its equation's moves. Then no move earns more
//! than 1, so the sum of the prices is at most the number of moves left.
//!
//! Cost: exponential in the gap between that bound and the weight. Tested against plain enumeration.

use std::sync::Arc;

use super::Checks;
use crate::engine::algebra::modular;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::{Growth, Method, POOR_SHARE};

/// Prices are in these fractions of a move, rounded down.
const ONE_MOVE: u64 = 1 << 16;

pub(super) struct Branching {
    checks: Arc<Checks>,
    tree: Option<Tree>,
    growth: Growth,
}

/// One wrong equation, and how far its moves have been tried.
struct Branch {
    equation: usize,
    /// The next of the equation's moves to look at.
    next: usize,
    made: Option<usize>,
    /// How many moves were forbidden before this branch.
    forbidden: usize,
}

enum Outlook {
    Solved,
    /// At least so many more moves are needed, one of them in this equation.
    Open {
        moves: usize,
        equation: usize,
    },
    Hopeless,
}

enum Found {
    Word,
    Nothing,
    NotYet,
}

/// A depth-first search for the words of at most `limit` moves.
struct Tree {
    limit: usize,
    spent: f64,
    /// What each equation still lacks.
    lacking: Vec<u8>,
    /// Whether an equation's moves add so little that only the way up counts towards it.
    is_one_way: Vec<bool>,
    /// For each move, how often it may still be made.
    left: Vec<u32>,
    /// The forbidden moves, each with what it had left.
    forbidden: Vec<(usize, u32)>,
    branches: Vec<Branch>,
    is_at_new_node: bool,
    covers: Vec<u32>,
    wrong: Vec<(usize, u8)>,
    _memory: Claim,
}

impl Tree {
    fn new(checks: &Checks, word: &[u32], budget: &Budget) -> Result<Self, Stop> {
        let is_one_way =
            |(causes, modulus): (&[(u32, u8)], &u8)| causes.iter().all(|&(_, amount)| amount <= modulus / 2);
        Ok(Self {
            _memory: budget.claim(80 * checks.moves.len() + 24 * checks.moduli.len())?,
            limit: 0,
            spent: 0.0,
            lacking: checks.sums(word),
            is_one_way: checks.causes.iter().zip(&checks.moduli).map(is_one_way).collect(),
            left: checks.moves.iter().map(|one| one.most()).collect(),
            forbidden: Vec::new(),
            branches: Vec::new(),
            is_at_new_node: true,
            covers: vec![0; checks.moves.len()],
            wrong: Vec::new(),
        })
    }

    /// How far an amount takes an equation.
    fn distance(&self, checks: &Checks, equation: usize, amount: u8) -> u8 {
        if self.is_one_way[equation] { amount } else { amount.min(checks.moduli[equation] - amount) }
    }

    fn outlook(&mut self, checks: &Checks) -> Outlook {
        self.wrong.clear();
        self.covers.fill(0);
        let mut entries = 0;
        for equation in (0..self.lacking.len()).filter(|&equation| self.lacking[equation] != 0) {
            let need = self.distance(checks, equation, self.lacking[equation]);
            self.wrong.push((equation, need));
            entries += checks.causes.get(equation).len();
            for &(cause, amount) in checks.causes.get(equation) {
                self.covers[cause as usize] += u32::from(self.distance(checks, equation, amount).min(need));
            }
        }
        self.spent += 40.0 + 2.5 * entries as f64 + 1.5 * self.lacking.len() as f64;
        let mut prices = 0;
        let mut narrowest = (usize::MAX, 0);
        for &(equation, need) in &self.wrong {
            let mut choices = 0;
            let mut largest_cover = 0;
            for &(cause, _) in checks.causes.get(equation) {
                let is_allowed = self.left[cause as usize] > 0;
                choices += usize::from(is_allowed);
                largest_cover = largest_cover.max(self.covers[cause as usize] * u32::from(is_allowed));
            }
            if choices == 0 {
                return Outlook::Hopeless;
            }
            prices += u64::from(u32::from(need) * ONE_MOVE as u32 / largest_cover);
            narrowest = narrowest.min((choices, equation));
        }
        if self.wrong.is_empty() {
            return Outlook::Solved;
        }
        Outlook::Open { moves: (prices.div_ceil(ONE_MOVE) as usize).max(1), equation: narrowest.1 }
    }

    fn change(&mut self, checks: &Checks, index: usize, operation: impl Fn(u8, u8, u8) -> u8) {
        for &(equation, amount) in checks.effects.get(index) {
            let equation = equation as usize;
            self.lacking[equation] = operation(self.lacking[equation], amount, checks.moduli[equation]);
        }
    }

    /// Goes on to the next word, or until `spent` has reached `until`.
    fn search(&mut self, checks: &Checks, until: f64) -> Found {
        while self.spent < until {
            if std::mem::take(&mut self.is_at_new_node) {
                match self.outlook(checks) {
                    Outlook::Solved => return Found::Word,
                    Outlook::Open { moves, equation } if self.branches.len() + moves <= self.limit => {
                        self.branches.push(Branch { equation, next: 0, made: None, forbidden: self.forbidden.len() });
                    }
                    _ => {}
                }
            }
            let Some(branch) = self.branches.pop() else { return Found::Nothing };
            self.take_next_move(checks, branch);
        }
        Found::NotYet
    }

    /// Takes back and forbids the branch's last move, and makes its next. Without one, the branch ends.
    fn take_next_move(&mut self, checks: &Checks, branch: Branch) {
        if let Some(made) = branch.made {
            self.change(checks, made, modular::add);
            self.forbidden.push((made, std::mem::take(&mut self.left[made]) + 1));
        }
        let causes = checks.causes.get(branch.equation);
        let Some(found) = (branch.next..causes.len()).find(|&index| self.left[causes[index].0 as usize] > 0) else {
            for (index, left) in self.forbidden.drain(branch.forbidden..) {
                self.left[index] = left;
            }
            return;
        };
        let made = causes[found].0 as usize;
        self.change(checks, made, modular::subtract);
        self.left[made] -= 1;
        self.branches.push(Branch { next: found + 1, made: Some(made), ..branch });
        self.is_at_new_node = true;
    }

    fn word(&self, checks: &Checks) -> Vec<u32> {
        checks.word(self.branches.iter().filter_map(|branch| branch.made))
    }
}

/// The effort between two looks at the clock.
const NANOSECONDS_A_CHECK: f64 = 1e5;

impl Branching {
    pub fn new(checks: &Arc<Checks>) -> Self {
        Self { checks: Arc::clone(checks), tree: None, growth: Growth::default() }
    }
}

impl Method for Branching {
    fn cost(&self, best: &Best) -> f64 {
        // Parity may spare the last level. But it also makes the levels grow unevenly, so that is not counted on.
        let levels = |tree: &Tree| best.bar().max(best.weight).saturating_sub(tree.limit);
        self.tree.as_ref().map_or(f64::INFINITY, |tree| self.growth.foresee(levels(tree)))
    }

    fn share(&self, best: &Best) -> f64 {
        let is_behind = self.tree.as_ref().is_some_and(|tree| tree.limit + 2 < best.lower_bound);
        if is_behind && !best.is_proved() { POOR_SHARE } else { 1.0 }
    }

    /// Goes on below a weight that is proved already, since that tells the cost of counting.
    fn advance(&mut self, mut effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let checks = &*self.checks;
        if self.tree.is_none() {
            let mut tree = Tree::new(checks, &best.word, budget)?;
            if let Outlook::Open { moves, .. } = tree.outlook(checks) {
                tree.limit = moves;
            }
            best.raise_bound(tree.limit);
            self.growth.record(tree.spent);
            self.tree = Some(tree);
        }
        let tree = self.tree.as_mut().expect("just made");
        while effort > 0.0 && tree.limit < best.bar() {
            budget.check()?;
            let spent_before = tree.spent;
            let found = tree.search(checks, spent_before + effort.min(NANOSECONDS_A_CHECK));
            effort -= tree.spent - spent_before;
            match found {
                Found::Word => best.offer(tree.limit, || tree.word(checks)),
                Found::Nothing => {
                    self.growth.record(tree.spent);
                    (tree.limit, tree.spent, tree.is_at_new_node) = (tree.limit + 1, 0.0, true);
                }
                Found::NotYet => {}
            }
            best.raise_bound(tree.limit);
        }
        Ok(())
    }
}
