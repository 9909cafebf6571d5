//! The search tree: which nodes are open, and where to split one. It dives from the open node with the lowest bound.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::simplex::{NEARLY_WHOLE, Simplex};

const BYTES_A_BRANCH: usize = 120;
const ROOT: u32 = u32::MAX;

/// One side of a split.
struct Branch {
    parent: u32,
    variable: u32,
    /// The variable is at least `value`, or else at most.
    is_up: bool,
    value: i32,
    /// The parent's relaxation: its cost, and how far its value of the variable is from this side.
    parent_cost: f64,
    distance: f64,
}

impl Branch {
    fn narrowed(&self, (lower, upper): (i32, i32)) -> (i32, i32) {
        if self.is_up { (lower.max(self.value), upper) } else { (lower, upper.min(self.value)) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    branch: u32,
    pub lower_bound: usize,
}

impl Node {
    pub const ROOT: Self = Self { branch: ROOT, lower_bound: 0 };

    pub fn is_root(self) -> bool {
        self.branch == ROOT
    }
}

/// The mean rise in cost for each unit that a branch moved a variable (its pseudocost).
#[derive(Clone, Copy, Default)]
struct Gain {
    total: f64,
    count: f64,
}

pub(super) struct Tree {
    /// The bounds that hold for every word that is lighter than the best.
    pub root_bounds: Vec<(i32, i32)>,
    branches: Vec<Branch>,
    /// By their proved lower bound, and then by their parent's cost.
    open: BinaryHeap<Reverse<(usize, u64, u32)>>,
    /// Down and up for each variable, and last for all together.
    gains: Vec<[Gain; 2]>,
}

impl Tree {
    pub fn new(root_bounds: Vec<(i32, i32)>) -> Self {
        let gains = vec![Default::default(); root_bounds.len() + 1];
        Self { root_bounds, branches: Vec::new(), open: BinaryHeap::new(), gains }
    }

    pub fn bytes(&self) -> usize {
        self.branches.len().saturating_mul(BYTES_A_BRANCH)
    }

    /// The lowest bound of an open node.
    pub fn lower_bound(&self) -> usize {
        self.open.peek().map_or(usize::MAX, |&Reverse((lower_bound, ..))| lower_bound)
    }

    /// Takes that node, and gives its bounds to the simplex method.
    pub fn reopen(&mut self, simplex: &mut Simplex) -> Node {
        let Reverse((lower_bound, _, index)) = self.open.pop().expect("the search is unfinished");
        let mut bounds = self.root_bounds.clone();
        let mut ancestor = index;
        while let Some(branch) = self.branches.get(ancestor as usize) {
            bounds[branch.variable as usize] = branch.narrowed(bounds[branch.variable as usize]);
            ancestor = branch.parent;
        }
        simplex.effort += 200.0 + 3.0 * bounds.len() as f64;
        bounds.into_iter().enumerate().for_each(|(variable, bounds)| simplex.set_bounds(variable, bounds));
        Node { branch: index, lower_bound }
    }

    /// Notes what the branch to a node has gained.
    pub fn learn(&mut self, node: Node, cost: f64) {
        if let Some(branch) = self.branches.get(node.branch as usize) {
            for variable in [branch.variable as usize, self.gains.len() - 1] {
                let gain = &mut self.gains[variable][usize::from(branch.is_up)];
                gain.total += (cost - branch.parent_cost).max(0.0) / branch.distance.max(0.01);
                gain.count += 1.0;
            }
        }
    }

    /// The fractional variable whose two sides are likely to gain most. The wraps, which follow the moves, go first.
    pub fn most_promising_variable(&self, moves: usize, simplex: &Simplex) -> Option<usize> {
        let overall = self.gains[self.gains.len() - 1].map(|gain| (gain.total + 1.0) / (gain.count + 1.0));
        let score = |variable: usize| {
            let (value, (lower, upper)) = (simplex.value(variable), simplex.program().bounds[variable]);
            let fraction = value - value.floor();
            let gain = |side: usize| {
                let own = self.gains[variable][side];
                (own.total + 0.5 * overall[side]) / (own.count + 0.5)
            };
            let is_fractional = lower < upper && fraction > NEARLY_WHOLE && fraction < 1.0 - NEARLY_WHOLE;
            is_fractional.then(|| (variable, fraction * gain(0) * (1.0 - fraction) * gain(1)))
        };
        let best_of = |variables: std::ops::Range<usize>| {
            variables.filter_map(score).max_by(|left, right| left.1.total_cmp(&right.1))
        };
        best_of(moves..self.root_bounds.len()).or_else(|| best_of(0..moves)).map(|(variable, _)| variable)
    }

    /// Leaves the farther side open, and gives the nearer.
    pub fn split(&mut self, node: Node, variable: usize, simplex: &mut Simplex) -> Node {
        let (value, (lower, upper)) = (simplex.value(variable), simplex.program().bounds[variable]);
        let below = (value.floor() as i32).clamp(lower, upper - 1);
        let (parent, parent_cost) = (node.branch, simplex.cost());
        let goes_up = value - f64::from(below) >= 0.5;
        for is_up in [!goes_up, goes_up] {
            let bound = below + i32::from(is_up);
            let (variable, distance) = (variable as u32, (value - f64::from(bound)).abs());
            self.branches.push(Branch { parent, variable, is_up, value: bound, parent_cost, distance });
        }
        let nearer = self.branches.len() - 1;
        // Floats that are not negative sort as their bits do.
        self.open.push(Reverse((node.lower_bound, parent_cost.max(0.0).to_bits(), nearer as u32 - 1)));
        simplex.set_bounds(variable, self.branches[nearer].narrowed((lower, upper)));
        Node { branch: nearer as u32, ..node }
    }
}
