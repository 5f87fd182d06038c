//! The rules of a level on its graph of `regions`.

use crate::budget::{Budget, Stop};
use crate::maze::CellSet;
use crate::maze::level::{Item, ItemSet, Level};
use crate::solve::level::bits::Bits;
use crate::solve::level::ground::Ground;
use crate::solve::level::regions::{FIRST, Gate, Regions};

/// Where the player is, and all that a play has changed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub region: usize,
    /// The doors that were paid for, the pickups that were taken, and the targets that were visited.
    pub used: Bits,
    /// A count for each item.
    held: Vec<u32>,
    pub targets_left: usize,
}

impl Position {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.used.bytes() + size_of_val(&*self.held)
    }
}

/// The regions of one item.
struct Stock {
    item: Item,
    pickups: Bits,
    /// Only the doors that spend it.
    doors: Bits,
    door_count: u64,
}

pub struct Game<'a> {
    pub level: &'a Level,
    pub regions: Regions,
    pub exits: Bits,
    stocks: Vec<Stock>,
    /// The edges of the graph, turned round.
    backward: Vec<Vec<u32>>,
    pub budget: &'a Budget<'a>,
}

impl<'a> Game<'a> {
    /// The pickups and doors of items that are not `gated` count as open ground.
    pub fn new(ground: &Ground<'a>, gated: ItemSet, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let level = ground.level;
        let regions = Regions::new(ground, gated, budget)?;
        let count = regions.all.len();
        let mut backward = budget.vec(Vec::new(), count)?;
        for region in 0..count {
            regions.onward(region).try_for_each(|next| budget.push(&mut backward[next], region as u32))?;
            budget.spend(8)?;
        }
        let mut stocks = Vec::new();
        for item in level.layout().items().filter(|&item| gated.contains(item)) {
            budget.charge(count / 4)?;
            budget.spend(count / 2)?;
            let with_gate = |gate| Bits::matching(count, |region| regions.all[region].gate == gate);
            let doors = with_gate(Gate::Spends(item));
            stocks.push(Stock {
                item,
                pickups: with_gate(Gate::Gives(item)),
                door_count: doors.len() as u64,
                doors,
            });
        }
        let exits = Bits::matching(count, |region| level.is_exit(regions.all[region].cell()));
        Ok(Self { level, regions, exits, stocks, backward, budget })
    }

    pub fn region_count(&self) -> usize {
        self.regions.all.len()
    }

    #[inline]
    pub fn gate(&self, region: usize) -> Gate {
        self.regions.all[region].gate
    }

    /// The regions from which one move enters this one.
    #[inline]
    pub fn backward(&self, region: usize) -> impl Iterator<Item = usize> {
        self.backward[region].iter().map(|&from| from as usize)
    }

    /// The cells of some regions.
    pub fn cells(&self, regions: &Bits) -> Result<CellSet, Stop> {
        let is_inside = |index| self.regions.of_cell(index).is_some_and(|region| regions.contains(region));
        CellSet::matching(self.level.layout().cell_count(), is_inside, self.budget)
    }

    pub fn start(&self) -> Position {
        self.start_after(|_| {})
    }

    /// The start, if the pickup in that region gave nothing.
    pub fn start_without_pickup(&self, region: usize) -> Position {
        self.start_after(|position| _ = position.used.insert(region))
    }

    /// The start, if neither the inventory nor any pickup had the item.
    pub fn start_without_item(&self, item: Item) -> Position {
        self.start_after(|position| {
            position.held[item.index()] = 0;
            position.used.insert_all(&self.stock(item).pickups);
        })
    }

    fn start_after(&self, change: impl FnOnce(&mut Position)) -> Position {
        let mut position = Position {
            region: FIRST,
            used: Bits::empty(self.region_count()),
            held: self.level.layout().items().map(|item| self.level.inventory(item)).collect(),
            targets_left: self.level.target_count(),
        };
        change(&mut position);
        self.simplify_all(&mut position);
        self.enter(&mut position, FIRST);
        position
    }

    /// The position with these doors open and these targets out of the way, though none was paid for or counted.
    pub fn with_free(&self, position: &Position, free: &Bits) -> Position {
        let mut position = position.clone();
        position.used.insert_all(free);
        self.simplify_all(&mut position);
        position
    }

    fn stock(&self, item: Item) -> &Stock {
        self.stocks.iter().find(|stock| stock.item == item).expect("the item is gated")
    }

    fn simplify_all(&self, position: &mut Position) {
        self.stocks.iter().for_each(|stock| _ = simplify(stock, position));
    }

    /// Whether the region can be entered without spending anything.
    #[inline]
    pub fn is_open(&self, region: usize, position: &Position) -> bool {
        match self.gate(region) {
            Gate::Open | Gate::OneWay | Gate::Gives(_) | Gate::Target => true,
            Gate::Needs(item) => position.held[item.index()] > 0,
            Gate::Spends(_) => position.used.contains(region),
        }
    }

    pub fn can_enter(&self, region: usize, position: &Position) -> bool {
        let is_affordable =
            matches!(self.gate(region), Gate::Spends(item) if position.held[item.index()] > 0);
        is_affordable || self.is_open(region, position)
    }

    /// Whether it is a pickup, a door that spends or a target, and has not been entered.
    #[inline]
    pub fn is_unused(&self, region: usize, position: &Position) -> bool {
        matches!(self.gate(region), Gate::Gives(_) | Gate::Spends(_) | Gate::Target)
            && !position.used.contains(region)
    }

    /// Whether the level has ended once the player stands in the region.
    #[inline]
    pub fn is_end(&self, region: usize, position: &Position) -> bool {
        position.targets_left == 0 && (self.exits.contains(region) || !self.level.has_exit())
    }

    /// Moves the player to a region that can be entered.
    pub fn enter(&self, position: &mut Position, region: usize) {
        position.region = region;
        self.use_up(position, region);
    }

    /// Takes, opens or visits what is in the region. Says whether that opens other regions.
    pub fn use_up(&self, position: &mut Position, region: usize) -> bool {
        if !self.is_unused(region, position) {
            return false;
        }
        position.used.insert(region);
        match self.gate(region) {
            Gate::Gives(item) => {
                position.held[item.index()] += 1;
                return simplify(self.stock(item), position);
            }
            Gate::Spends(item) => position.held[item.index()] -= 1,
            _ => position.targets_left -= 1,
        }
        false
    }

    /// The regions that the player can go to and return from, through those that are `passable`.
    pub fn circuit(&self, position: &Position, passable: impl Fn(usize) -> bool) -> Result<Bits, Stop> {
        let passable = |region: usize| passable(region) && !self.is_end(region, position);
        let can_return = passable(position.region);
        let ahead = self.reach([position.region], |next| can_return && passable(next))?;
        self.reach_back([position.region], |from| ahead.contains(from))
    }

    /// The `sources`, and all that they lead to through regions that are `passable`.
    pub fn reach(
        &self,
        sources: impl IntoIterator<Item = usize>,
        passable: impl Fn(usize) -> bool,
    ) -> Result<Bits, Stop> {
        self.closure(sources, |region| self.regions.onward(region), passable)
    }

    /// The `sources`, and all that leads to them through regions that are `passable`.
    pub fn reach_back(
        &self,
        sources: impl IntoIterator<Item = usize>,
        passable: impl Fn(usize) -> bool,
    ) -> Result<Bits, Stop> {
        self.closure(sources, |region| self.backward(region), passable)
    }

    fn closure<I: Iterator<Item = usize>>(
        &self,
        sources: impl IntoIterator<Item = usize>,
        edges: impl Fn(usize) -> I,
        passable: impl Fn(usize) -> bool,
    ) -> Result<Bits, Stop> {
        let count = self.region_count();
        let mut reached = Bits::empty(count);
        let mut stack = Vec::with_capacity(count.min(128));
        stack.extend(sources.into_iter().filter(|&source| reached.insert(source)));
        let mut work = 8 + count / 256;
        while let Some(region) = stack.pop() {
            for next in edges(region) {
                work += 1;
                if !reached.contains(next) && passable(next) {
                    reached.insert(next);
                    stack.push(next);
                }
            }
        }
        self.budget.spend(work)?;
        Ok(reached)
    }
}

/// With enough of an item for all its doors, it no longer matters what was taken or opened. All such positions become
/// one, in which everything was. Says whether that is so.
fn simplify(stock: &Stock, position: &mut Position) -> bool {
    let held = &mut position.held[stock.item.index()];
    let shut_doors = stock.door_count - position.used.count_common(&stock.doors);
    let is_spent = stock.door_count > 0;
    let is_enough = if is_spent { u64::from(*held) >= shut_doors } else { *held > 0 };
    if is_enough {
        *held = 1;
        position.used.insert_all(&stock.pickups);
        position.used.insert_all(&stock.doors);
    }
    is_enough
}
