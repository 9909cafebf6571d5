//! Two values, and at most two equations a position: the lightest word in polynomial time.
//!
//! Take the equations as the vertices of a graph and the positions as its edges, with one more vertex
//! for the edges that have only one end. A word is a set of edges that meets each vertex an odd or an
//! even number of times, as its equation says: a T-join. That becomes a perfect matching if each end of
//! an edge is a node, a *port*. The two ports of an edge may be matched at a cost of 1, and those of a
//! vertex with each other for nothing. So the ports that a vertex matches among themselves are even in
//! number, and a spare node corrects the parity of the others.
//!
//! Cost: about linear in the positions on a grid. Tested against plain enumeration, the relaxation and its own duals.

mod blossom;

use std::collections::VecDeque;
use std::sync::Arc;

use super::Checks;
use crate::engine::algebra::Lists;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;
use blossom::Edge;

const NANOSECONDS_A_POSITION: f64 = 1000.0;
const BYTES_A_POSITION: usize = 1500;
/// A vertex with more ports is split, so that its edges stay linear in number.
const MOST_PORTS: usize = 5;

pub(super) struct Matching(pub Arc<Checks>);

impl Method for Matching {
    fn cost(&self, _: &Best) -> f64 {
        NANOSECONDS_A_POSITION * self.0.length as f64
    }

    fn advance(&mut self, _: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let checks = &*self.0;
        let _memory = budget.claim(checks.length.saturating_mul(BYTES_A_POSITION))?;
        let mut is_odd: Vec<bool> = checks.sums(&best.word).into_iter().map(|sum| sum != 0).collect();
        let boundary = is_odd.len();
        is_odd.push(is_odd.iter().filter(|&&is_odd| is_odd).count() % 2 == 1);

        // Position `i` has the ports `2 i` and `2 i + 1`.
        let ports = 2 * checks.length as u32;
        let vertex = |port: u32| {
            let ends = checks.effects.get(port as usize / 2);
            ends.get(port as usize % 2).map_or(boundary, |&(equation, _)| equation as usize)
        };
        let mut graph = Graph { nodes: ports, edges: Vec::new(), links: Vec::new() };
        let ports_by_vertex = Lists::grouped(is_odd.len(), (0..ports).map(|port| (vertex(port), port)));
        for (ports, is_odd) in ports_by_vertex.iter().zip(is_odd) {
            graph.add_vertex(ports, is_odd);
        }
        let Graph { nodes, mut edges, links } = graph;
        edges.extend(links);
        edges.extend((0..ports).step_by(2).map(|port| Edge { ends: [port, port + 1], cost: 1 }));

        let mates = blossom::cheapest_perfect_matching(nodes as usize, &edges, budget)?;
        // The ports of a position that is in no equation are at one vertex, and may be matched for nothing.
        let is_used = |port: u32| mates[port as usize] == port + 1 && vertex(port) != vertex(port + 1);
        let word: Vec<u32> = (0..ports).step_by(2).map(|port| is_used(port).into()).collect();
        best.offer(word.iter().sum::<u32>() as usize, || word);
        best.prove();
        Ok(())
    }
}

struct Graph {
    nodes: u32,
    edges: Vec<Edge>,
    /// The edges between the pieces of a split vertex. They come later, so that the first matching,
    /// which is greedy, leaves at most one node of each vertex unmatched.
    links: Vec<Edge>,
}

impl Graph {
    fn new_node(&mut self) -> u32 {
        self.nodes += 1;
        self.nodes - 1
    }

    fn add_vertex(&mut self, ports: &[u32], is_odd: bool) {
        let mut ports = VecDeque::from(ports.to_vec());
        while ports.len() > MOST_PORTS {
            // Three ports become a vertex of their own, whose link is matched if an odd number of them is.
            let ends = [self.new_node(), self.new_node()];
            self.links.push(Edge { ends, cost: 0 });
            self.join_all(&Vec::from_iter(ports.drain(..3).chain([ends[0]])));
            ports.push_back(ends[1]);
        }
        if (ports.len() % 2 == 1) != is_odd {
            ports.push_back(self.new_node());
        }
        self.join_all(ports.make_contiguous());
    }

    fn join_all(&mut self, nodes: &[u32]) {
        for (index, &first) in nodes.iter().enumerate() {
            self.edges.extend(nodes[index + 1..].iter().map(|&second| Edge { ends: [first, second], cost: 0 }));
        }
    }
}
