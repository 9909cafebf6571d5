//! Asks of given presses whether they can be ordered, and if not, what might help.

use super::Button;
use super::arrange::Arranger;
use super::meter::{Halt, Meter};
use super::network::Network;
use super::obstacles::{Demand, Task, demand};
use super::set::Set;

/// One attempt to order a component may use this share of an instalment, so that a hard one does not
/// hide an easy one behind it.
const SHARE_FOR_ONE_ORDER: f64 = 1.0 / 16.0;

pub(super) struct Examiner<'a, 'b, const W: usize> {
    pub network: &'a Network<W>,
    pub meter: &'a mut Meter<'b>,
    arranger: &'a mut Arranger<W>,
    one_order: f64,
    scratch: Vec<(usize, Set<W>)>,
}

pub(super) enum Finding<const W: usize> {
    Order(Vec<Button>),
    /// A group of presses that no others affect has no order, or none was found in time.
    Blocked {
        remedies: Set<W>,
        is_proved: bool,
    },
}

enum Attempt {
    Order(Vec<Button>),
    NoOrder,
    GaveUp,
}

impl<'a, 'b, const W: usize> Examiner<'a, 'b, W> {
    pub fn new(network: &'a Network<W>, arranger: &'a mut Arranger<W>, meter: &'a mut Meter<'b>) -> Self {
        Self { network, arranger, one_order: meter.instalment * SHARE_FOR_ONE_ORDER, meter, scratch: Vec::new() }
    }

    /// The quick obstacles.
    pub fn demand(&mut self, task: &Task<W>, allowed: Set<W>) -> Result<Demand<W>, Halt> {
        self.meter.spend(task.cost())?;
        Ok(demand(self.network, task, allowed, &mut self.scratch))
    }

    /// A quick obstacle if there is one, and otherwise the full search.
    pub fn order(&mut self, task: &Task<W>, demand: &Demand<W>) -> Result<Finding<W>, Halt> {
        if let Some(remedies) = demand.narrowest {
            return Ok(Finding::Blocked { remedies, is_proved: true });
        }
        let network = self.network;
        let blocked =
            |group: Set<W>, is_proved| Finding::Blocked { remedies: network.flipping(group) | group, is_proved };
        let mut whole = Vec::new();
        let mut doubtful = None;
        for component in network.components_smallest_first(task.counts.support()) {
            match self.attempt(&task.within(component))? {
                Attempt::Order(order) => whole.extend(order),
                Attempt::NoOrder => return Ok(blocked(self.narrow(task, component)?, true)),
                Attempt::GaveUp => doubtful = Some(component),
            }
        }
        Ok(doubtful.map_or(Finding::Order(whole), |component| blocked(component, false)))
    }

    /// Looks upstream in a group without an order for a smaller one, which has fewer remedies.
    fn narrow(&mut self, task: &Task<W>, mut group: Set<W>) -> Result<Set<W>, Halt> {
        let mut untried = if self.network.is_mutual(group) { Set::EMPTY } else { group };
        while let Some(button) = untried.first() {
            let upstream = self.network.upstream(button, group);
            untried -= Set::of(button);
            if upstream != group {
                match self.attempt(&task.within(upstream))? {
                    Attempt::Order(_) => untried -= upstream,
                    Attempt::NoOrder => {
                        group = upstream;
                        untried &= upstream;
                    }
                    Attempt::GaveUp => {}
                }
            }
        }
        Ok(group)
    }

    fn attempt(&mut self, task: &Task<W>) -> Result<Attempt, Halt> {
        // Even with no wrong turn, the search takes a step for each press.
        let share = self.one_order.max(task.cost() * task.counts.support().len() as f64);
        let held_back = (self.meter.credit - share).max(0.0);
        self.meter.credit -= held_back;
        let result = self.arranger.arrange(self.network, task, self.meter);
        self.meter.credit += held_back;
        match result {
            Err(Halt::Spent) if held_back > 0.0 => Ok(Attempt::GaveUp),
            result => result.map(|order| order.map_or(Attempt::NoOrder, Attempt::Order)),
        }
    }
}
