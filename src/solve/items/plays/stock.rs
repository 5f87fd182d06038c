//! The regions that have to do with one item.

use super::position::Position;
use crate::budget::{Budget, Stop};
use crate::maze::Item;
use crate::solve::collections::{Bits, Weights};
use crate::solve::items::regions::Regions;
use crate::solve::items::role::count_of;

pub struct Stock {
    pub item: Item,
    pub pickups: Bits,
    /// The regions that need or spend it.
    pub doors: Bits,
    pub needs: Weights,
    pub prices: Weights,
    /// The same prices, but only on the first of several twins.
    debts: Weights,
    /// The regions whose event changes the count of this item, and nothing else.
    own: Bits,
}

impl Stock {
    pub fn new(item: Item, regions: &Regions, budget: &Budget) -> Result<Self, Stop> {
        let weights = |weight_of: &dyn Fn(usize) -> u64| Weights::new(regions.all.len(), weight_of, budget);
        let price = |region| count_of(&regions.role(region).spends, item);
        let needs = weights(&|region| count_of(&regions.role(region).needs, item))?;
        let prices = weights(&price)?;
        Ok(Self {
            item,
            pickups: weights(&|region| count_of(&regions.role(region).gives, item).min(1))?.members,
            doors: needs.members.clone() | &prices.members,
            needs,
            prices,
            debts: weights(&|region| if regions.is_first_twin(region) { price(region) } else { 0 })?,
            own: weights(&|region| regions.role(region).only_changes(item).into())?.members,
        })
    }

    /// With enough of the item for all its doors, it no longer matters what was taken or paid. All such positions become
    /// one, in which everything was. Says whether that is so.
    pub(super) fn simplify(&self, position: &mut Position) -> bool {
        let unpaid = self.debts.total - self.debts.sum_over(&position.used);
        let is_enough = position.purse.held(self.item) >= unpaid + self.needs.max();
        if is_enough {
            position.purse.give_plenty(self.item);
            position.used.insert_all(&self.own);
        }
        is_enough
    }

    /// Takes the item out of the inventory and out of every pickup.
    pub(super) fn withhold(&self, position: &mut Position) {
        position.purse.withhold(self.item);
        position.used.insert_all(&(self.own.clone() - &self.prices.members));
    }
}
