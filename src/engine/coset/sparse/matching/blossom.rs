//! The cheapest perfect matching of a graph with small whole costs, by Edmonds's blossom method.
//!
//! Every unmatched vertex is the root of an alternating tree, and all trees grow at once. As time
//! passes, the dual value of each even node rises and that of each odd node falls. An edge whose cost
//! the duals of its ends use up is *tight*: it adds to a tree, closes an odd cycle (a *blossom*, which
//! then acts as one node), or joins two trees and so matches their roots. No edge is ever overdrawn,
//! which proves the matching the cheapest. Costs are doubled, so that all times are whole.

use crate::engine::algebra::Lists;
use crate::engine::budget::{Budget, Stop};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub ends: [u32; 2],
    pub cost: u8,
}

/// The mate of each vertex. There must be a perfect matching.
pub(super) fn cheapest_perfect_matching(vertices: usize, edges: &[Edge], budget: &Budget) -> Result<Vec<u32>, Stop> {
    let mut forest = Forest::new(vertices, edges);
    let mut next = 0;
    while forest.unmatched > 0 {
        let due = forest.calendar.get_mut(forest.now as usize).expect("there is a perfect matching");
        let Some(&event) = due.get(next) else {
            *due = Vec::new();
            (forest.now, next) = (forest.now + 1, 0);
            continue;
        };
        if next % 256 == 0 {
            budget.check()?;
        }
        next += 1;
        match event {
            Event::Edge(edge) => forest.on_edge(edge),
            Event::Blossom(blossom) => forest.on_blossom(blossom),
        }
    }
    #[cfg(test)]
    forest.assert_duals_prove_it_cheapest();
    Ok(forest.mates)
}

/// Where a node stands in its tree. The number is the rate at which its dual changes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Even = 1,
    Free = 0,
    Odd = -1,
}

/// Something that may be due. It is checked when its time comes.
#[derive(Clone, Copy)]
enum Event {
    /// It becomes tight.
    Edge(u32),
    /// Its dual falls to 0.
    Blossom(u32),
}

/// A vertex, or a blossom. The vertices come first.
struct Node {
    parent: u32,
    /// Round the cycle from the base. Each has the edge from its vertex to the next child's.
    children: Vec<(u32, [u32; 2])>,
    /// The one vertex that is not matched within it.
    base: u32,
    vertices: u32,
    /// Its [`Group`] while it is outermost. A blossom takes over that of its largest child.
    group: u32,
    /// Less the label's rate times the time.
    dual: i32,
    tree: u32,
    /// For an odd node, the edge from its parent in the tree.
    entry: [u32; 2],
    /// The last search for a common ancestor that passed here.
    visited: u32,
}

/// What the vertices of an outermost node share.
#[derive(Clone, Copy)]
struct Group {
    node: u32,
    label: Label,
    shift: i32,
}

/// The sum of the duals of all nodes that hold a vertex is its offset, plus its group's shift, plus the
/// label's rate times the time.
#[derive(Clone, Copy)]
struct Member {
    group: u32,
    offset: i32,
}

struct Forest<'a> {
    edges: &'a [Edge],
    edges_at: Lists,
    mates: Vec<u32>,
    unmatched: usize,
    nodes: Vec<Node>,
    unused_nodes: Vec<u32>,
    groups: Vec<Group>,
    members: Vec<Member>,
    /// For each root, the nodes that have joined its tree. Some may have left it since.
    trees: Vec<Vec<u32>>,
    now: i32,
    calendar: Vec<Vec<Event>>,
    /// For each edge, the time of its earliest event.
    due: Vec<i32>,
    searches: u32,
    stack: Vec<u32>,
}

impl Node {
    fn new(base: u32, group: u32, vertices: u32, children: Vec<(u32, [u32; 2])>) -> Self {
        Self { parent: NONE, children, base, vertices, group, dual: 0, tree: NONE, entry: [NONE; 2], visited: 0 }
    }
}

impl<'a> Forest<'a> {
    fn new(vertices: usize, edges: &'a [Edge]) -> Self {
        let mut mates = vec![NONE; vertices];
        for &Edge { ends: [first, second], cost } in edges {
            if cost == 0 && mates[first as usize] == NONE && mates[second as usize] == NONE {
                (mates[first as usize], mates[second as usize]) = (second, first);
            }
        }
        let all = 0..vertices as u32;
        let roots: Vec<u32> = all.clone().filter(|&vertex| mates[vertex as usize] == NONE).collect();
        let ends = edges.iter().zip(0..).flat_map(|(edge, index)| edge.ends.map(|end| (end as usize, index)));
        let mut forest = Self {
            edges,
            edges_at: Lists::grouped(vertices, ends),
            mates,
            unmatched: roots.len(),
            nodes: all.clone().map(|vertex| Node::new(vertex, vertex, 1, Vec::new())).collect(),
            unused_nodes: Vec::new(),
            groups: all.clone().map(|node| Group { node, label: Label::Free, shift: 0 }).collect(),
            members: all.map(|group| Member { group, offset: 0 }).collect(),
            trees: vec![Vec::new(); roots.len()],
            now: 0,
            calendar: Vec::new(),
            due: vec![i32::MAX; edges.len()],
            searches: 0,
            stack: Vec::new(),
        };
        for (&root, tree) in roots.iter().zip(0..) {
            forest.add_even(root, tree);
        }
        forest
    }

    fn node(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    fn group_of(&self, vertex: u32) -> Group {
        self.groups[self.members[vertex as usize].group as usize]
    }

    /// Needs an outermost node.
    fn label(&self, node: u32) -> Label {
        self.groups[self.nodes[node as usize].group as usize].label
    }

    fn set_label(&mut self, node: u32, label: Label) {
        let node = &mut self.nodes[node as usize];
        let group = &mut self.groups[node.group as usize];
        let correction = (group.label as i32 - label as i32) * self.now;
        node.dual += correction;
        group.shift += correction;
        group.label = label;
    }

    fn for_each_vertex(&mut self, node: u32, mut visit: impl FnMut(&mut Self, u32)) {
        self.stack.push(node);
        while let Some(node) = self.stack.pop() {
            match &self.nodes[node as usize].children[..] {
                [] => visit(self, node),
                children => self.stack.extend(children.iter().map(|&(child, _)| child)),
            }
        }
    }

    fn schedule(&mut self, time: i32, event: Event) {
        if self.calendar.len() <= time as usize {
            self.calendar.resize(time as usize + 1, Vec::new());
        }
        self.calendar[time as usize].push(event);
    }

    /// When an edge becomes tight, if the labels stay as they are.
    fn tight_at(&self, edge: u32) -> Option<i32> {
        let Edge { ends: [first, second], cost } = self.edges[edge as usize];
        let (first, second) = (self.members[first as usize], self.members[second as usize]);
        let groups = [self.groups[first.group as usize], self.groups[second.group as usize]];
        let rate = groups[0].label as i32 + groups[1].label as i32;
        let slack_at_start = 2 * i32::from(cost) - first.offset - second.offset - groups[0].shift - groups[1].shift;
        (first.group != second.group && rate > 0).then(|| slack_at_start >> (rate - 1))
    }

    fn schedule_edge(&mut self, edge: u32) {
        if let Some(time) = self.tight_at(edge).filter(|&time| time < self.due[edge as usize]) {
            self.due[edge as usize] = time;
            self.schedule(time, Event::Edge(edge));
        }
    }

    /// To be called whenever a node's rate has risen.
    fn schedule_edges_of(&mut self, node: u32) {
        self.for_each_vertex(node, |forest, vertex| {
            for index in 0..forest.edges_at.get(vertex as usize).len() {
                forest.schedule_edge(forest.edges_at.get(vertex as usize)[index]);
            }
        });
    }

    fn join_tree(&mut self, node: u32, tree: u32, label: Label) {
        self.set_label(node, label);
        self.node(node).tree = tree;
        self.trees[tree as usize].push(node);
    }

    fn add_even(&mut self, node: u32, tree: u32) {
        self.join_tree(node, tree, Label::Even);
        self.schedule_edges_of(node);
    }

    fn add_odd(&mut self, node: u32, tree: u32, entry: [u32; 2]) {
        self.join_tree(node, tree, Label::Odd);
        self.node(node).entry = entry;
        if !self.node(node).children.is_empty() {
            self.schedule(self.nodes[node as usize].dual, Event::Blossom(node));
        }
    }

    fn on_edge(&mut self, edge: u32) {
        if self.due[edge as usize] != self.now {
            return;
        }
        self.due[edge as usize] = i32::MAX;
        if self.tight_at(edge) != Some(self.now) {
            return self.schedule_edge(edge);
        }
        let mut ends = self.edges[edge as usize].ends;
        if self.group_of(ends[0]).label != Label::Even {
            ends.reverse();
        }
        let [near, far] = ends.map(|end| self.group_of(end).node);
        let tree = self.node(near).tree;
        if self.label(far) == Label::Free {
            let mate = self.mates[self.nodes[far as usize].base as usize];
            self.add_odd(far, tree, ends);
            self.add_even(self.group_of(mate).node, tree);
        } else if self.node(far).tree == tree {
            self.shrink(ends, tree);
        } else {
            let trees = [tree, self.node(far).tree];
            self.augment(ends);
            self.augment([ends[1], ends[0]]);
            self.unmatched -= 2;
            self.dissolve(trees);
        }
    }

    /// The edge from a node of a tree to its parent, unless it is the root.
    fn edge_up(&self, node: u32) -> Option<[u32; 2]> {
        let Node { base, entry: [from, to], .. } = self.nodes[node as usize];
        match self.label(node) {
            Label::Odd => Some([to, from]),
            _ => Some([base, self.mates[base as usize]]).filter(|&[_, mate]| mate != NONE),
        }
    }

    fn common_ancestor(&mut self, ends: [u32; 2]) -> u32 {
        self.searches += 1;
        let mut climbers = ends.map(Some);
        loop {
            if let Some(vertex) = climbers[0] {
                let node = self.group_of(vertex).node;
                if std::mem::replace(&mut self.nodes[node as usize].visited, self.searches) == self.searches {
                    return node;
                }
                climbers[0] = self.edge_up(node).map(|[_, above]| above);
            }
            climbers.reverse();
        }
    }

    /// Makes a blossom of the cycle that an edge closes within one tree.
    fn shrink(&mut self, ends: [u32; 2], tree: u32) {
        let ancestor = self.common_ancestor(ends);
        let edge_up_from =
            |vertex: u32| self.edge_up(Some(self.group_of(vertex).node).filter(|&node| node != ancestor)?);
        let edges_up = |from: u32| std::iter::successors(edge_up_from(from), |&[_, above]| edge_up_from(above));
        let mut cycle: Vec<[u32; 2]> = edges_up(ends[0]).map(|[below, above]| [above, below]).collect();
        cycle.reverse();
        cycle.push(ends);
        cycle.extend(edges_up(ends[1]));
        let children: Vec<_> = cycle.into_iter().map(|edge| (self.group_of(edge[0]).node, edge)).collect();

        let blossom = self.unused_nodes.pop().unwrap_or(self.nodes.len() as u32);
        let parts = || children.iter().map(|&(child, _)| &self.nodes[child as usize]);
        let group = parts().max_by_key(|child| child.vertices).expect("a cycle has nodes").group;
        let vertices = parts().map(|child| child.vertices).sum();
        let were_odd: Vec<u32> =
            children.iter().map(|&(child, _)| child).filter(|&child| self.label(child) == Label::Odd).collect();
        for &(child, _) in &children {
            self.set_label(child, Label::Free);
            self.node(child).parent = blossom;
        }
        for &(child, _) in &children {
            self.move_vertices(child, self.nodes[child as usize].group, group);
        }
        let node = Node::new(self.node(ancestor).base, group, vertices, children);
        match self.nodes.get_mut(blossom as usize) {
            Some(unused) => *unused = node,
            None => self.nodes.push(node),
        }
        self.groups[group as usize].node = blossom;
        self.join_tree(blossom, tree, Label::Even);
        were_odd.into_iter().for_each(|child| self.schedule_edges_of(child));
    }

    /// Needs two free groups.
    fn move_vertices(&mut self, node: u32, from: u32, group: u32) {
        if from != group {
            let difference = self.groups[from as usize].shift - self.groups[group as usize].shift;
            self.for_each_vertex(node, |forest, vertex| {
                let member = &mut forest.members[vertex as usize];
                *member = Member { group, offset: member.offset + difference };
            });
        }
    }

    /// Takes an odd blossom apart once its dual is 0. The even way round it stays in the tree.
    fn on_blossom(&mut self, blossom: u32) {
        let Node { parent, dual, group, tree, entry, ref children, .. } = self.nodes[blossom as usize];
        if parent != NONE || children.is_empty() || self.label(blossom) != Label::Odd || dual != self.now {
            return;
        }
        self.set_label(blossom, Label::Free);
        let children = std::mem::take(&mut self.node(blossom).children);
        self.node(blossom).tree = NONE;
        self.unused_nodes.push(blossom);
        for &(child, _) in &children {
            let own = self.node(child).group;
            self.node(child).parent = NONE;
            self.groups[own as usize].node = child;
            self.move_vertices(child, group, own);
        }
        let entered = self.group_of(entry[1]).node;
        let first = children.iter().position(|&(child, _)| child == entered).expect("the entry is in the blossom");
        self.add_odd(entered, tree, entry);
        for [from, to] in unmatched_edges_to_base(&children, first) {
            self.join_tree(self.group_of(from).node, tree, Label::Even);
            self.add_odd(self.group_of(to).node, tree, [from, to]);
        }
        for (child, _) in children {
            if self.label(child) != Label::Odd {
                self.schedule_edges_of(child);
            }
        }
    }

    /// Matches a vertex of an even node with a new mate, and turns over the path from there to the root.
    fn augment(&mut self, [mut vertex, mut mate]: [u32; 2]) {
        loop {
            let even = self.group_of(vertex).node;
            let edge_up = self.edge_up(even);
            self.rebase(even, vertex);
            self.mates[vertex as usize] = mate;
            let Some([_, above]) = edge_up else { return };
            let odd = self.group_of(above).node;
            [vertex, mate] = self.node(odd).entry;
            self.rebase(odd, mate);
            self.mates[mate as usize] = vertex;
        }
    }

    /// Matches all vertices of a node among themselves but one.
    fn rebase(&mut self, node: u32, base: u32) {
        let mut tasks = Vec::new();
        let mut task = Some((node, base));
        while let Some((outermost, base)) = task {
            let mut inner = base;
            while inner != outermost {
                let blossom = self.node(inner).parent;
                let Node { children, base: old_base, .. } = &mut self.nodes[blossom as usize];
                let place = children.iter().position(|&(child, _)| child == inner).expect("a child of its parent");
                for index in unmatched_on_way_to_base(children.len(), place) {
                    let (child, [from, to]) = children[index];
                    (self.mates[from as usize], self.mates[to as usize]) = (to, from);
                    tasks.extend([(child, from), (children[(index + 1) % children.len()].0, to)]);
                }
                children.rotate_left(place);
                *old_base = base;
                inner = blossom;
            }
            task = tasks.pop();
        }
    }

    fn dissolve(&mut self, trees: [u32; 2]) {
        let mut were_odd = Vec::new();
        for tree in trees {
            for node in std::mem::take(&mut self.trees[tree as usize]) {
                if self.node(node).parent == NONE && self.node(node).tree == tree {
                    were_odd.extend((self.label(node) == Label::Odd).then_some(node));
                    self.set_label(node, Label::Free);
                }
            }
        }
        were_odd.into_iter().for_each(|node| self.schedule_edges_of(node));
    }
}

/// Of the two ways round a cycle from one child to the base, one has an even number of edges. Gives the
/// children whose edges are the unmatched ones on it.
fn unmatched_on_way_to_base(length: usize, child: usize) -> impl Iterator<Item = usize> {
    if child.is_multiple_of(2) { 0..child } else { child + 1..length }.step_by(2)
}

/// Those edges, each with the end that is nearer the base last.
fn unmatched_edges_to_base(children: &[(u32, [u32; 2])], child: usize) -> impl Iterator<Item = [u32; 2]> {
    let edges = unmatched_on_way_to_base(children.len(), child).map(|index| children[index].1);
    edges.map(move |[from, to]| if child.is_multiple_of(2) { [to, from] } else { [from, to] })
}

#[cfg(test)]
impl Forest<'_> {
    /// A perfect matching leaves each vertex once, and each odd set at least once. So if the duals of the nodes that an
    /// edge leaves never pass its cost, and no blossom's is negative, no matching costs less than all duals together.
    fn assert_duals_prove_it_cheapest(&self) {
        use std::collections::BTreeSet;
        let parent = |&node: &u32| Some(self.nodes[node as usize].parent).filter(|&parent| parent != NONE);
        let holders = |vertex: u32| BTreeSet::from_iter(std::iter::successors(Some(vertex), parent));
        let holders: Vec<_> = (0..self.mates.len() as u32).map(holders).collect();
        // With no tree left, no dual changes with the time.
        let dual = |&node: &u32| self.nodes[node as usize].dual;
        let mut matched_costs = vec![i32::MAX; self.mates.len()];
        for &Edge { ends, cost } in self.edges {
            let [first, second] = ends.map(|end| end as usize);
            assert!(
                holders[first].symmetric_difference(&holders[second]).map(dual).sum::<i32>() <= 2 * i32::from(cost)
            );
            if [self.mates[second], self.mates[first]] == ends {
                [first, second].into_iter().for_each(|end| matched_costs[end] = matched_costs[end].min(cost.into()));
            }
        }
        let mut sizes = std::collections::BTreeMap::new();
        holders.iter().flatten().for_each(|&node| *sizes.entry(node).or_insert(0) += 1);
        assert!(sizes.iter().all(|(node, &size)| size == 1 || (size % 2 == 1 && dual(node) >= 0)));
        assert_eq!(sizes.keys().map(dual).sum::<i32>(), matched_costs.iter().sum::<i32>());
    }
}
