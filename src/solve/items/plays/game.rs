//! What a play does on the graph of `regions`. It follows the rules for the features that `items` supports.

use smallvec::SmallVec;

use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Item, ItemSet, Maze, cells_matching};
use crate::solve::collections::Bits;
use crate::solve::items::regions::{FIRST, Gate, Regions};
use crate::solve::terrain::MoveTable;

/// Where the player is, and all that a play has changed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub region: usize,
    /// The doors that were paid for, the pickups that were taken, and the targets that were visited.
    pub used: Bits,
    /// A count for each item.
    held: Vec<u64>,
    pub targets_left: usize,
}

impl Position {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.used.bytes() + size_of_val(&*self.held)
    }
}

/// The regions of one item.
pub struct Stock {
    item: Item,
    pub pickups: Bits,
    pub doors: Bits,
    /// `None` if its doors only need it.
    spending_doors: Option<u64>,
}

pub struct Game<'a> {
    pub maze: &'a Maze,
    pub regions: Regions,
    pub stocks: Vec<Stock>,
    pub all: Bits,
    pub exits: Bits,
    pub targets: Bits,
    pub spending_doors: Bits,
    /// The regions that are no doors of either kind.
    ungated: Bits,
    /// The pickups, the doors that spend, and the targets.
    usable: Bits,
    /// The edges of the graph, turned round.
    backward: Vec<Vec<u32>>,
    /// A scope of its own.
    pub budget: Budget<'a>,
}

impl<'a> Game<'a> {
    /// The pickups and doors of items that are not `gated` count as open ground.
    pub fn new(table: &MoveTable<'a>, gated: ItemSet, budget: &Budget<'a>) -> Result<Self, Stop> {
        let budget = budget.scope();
        let maze = table.maze;
        let regions = Regions::new(table, gated, &budget)?;
        let count = regions.all.len();
        let mut backward = budget.vec(Vec::new(), count)?;
        for region in 0..count {
            regions.onward(region).try_for_each(|next| budget.push(&mut backward[next], region as u32))?;
            budget.spend(8)?;
        }
        let those = |test: &dyn Fn(Gate) -> bool| {
            budget.charge(count / 8)?;
            budget.spend(count / 4)?;
            Ok(Bits::matching(count, |region| test(regions.all[region].gate)))
        };
        let spending_doors = those(&|gate| matches!(gate, Gate::Spends(_)))?;
        let mut stocks = Vec::new();
        for item in maze.grid().items().filter(|&item| gated.contains(item)) {
            let pickups = those(&|gate| gate == Gate::Gives(item))?;
            let doors = those(&|gate| gate == Gate::Needs(item) || gate == Gate::Spends(item))?;
            let spending_doors = Some(doors.count_common(&spending_doors)).filter(|&count| count > 0);
            stocks.push(Stock { item, pickups, doors, spending_doors });
        }
        Ok(Self {
            maze,
            stocks,
            all: those(&|_| true)?,
            exits: Bits::matching(count, |region| maze.is_exit(regions.all[region].cell())),
            targets: those(&|gate| gate == Gate::Target)?,
            spending_doors,
            ungated: those(&|gate| !matches!(gate, Gate::Needs(_) | Gate::Spends(_)))?,
            usable: those(&|gate| matches!(gate, Gate::Gives(_) | Gate::Spends(_) | Gate::Target))?,
            regions,
            backward,
            budget,
        })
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
        cells_matching(self.maze.grid().cell_count(), is_inside, &self.budget)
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
            held: self.maze.grid().items().map(|item| self.maze.inventory(item)).collect(),
            targets_left: self.maze.target_count(),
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

    /// The regions that can be entered without spending anything.
    pub fn open(&self, position: &Position) -> Bits {
        self.opened_by(position, |stock| stock.spending_doors.is_none())
    }

    pub fn enterable(&self, position: &Position) -> Bits {
        self.opened_by(position, |_| true)
    }

    fn opened_by(&self, position: &Position, may_use: fn(&Stock) -> bool) -> Bits {
        let held = self.stocks.iter().filter(|stock| position.held[stock.item.index()] > 0 && may_use(stock));
        held.fold(self.ungated.clone() | &position.used, |open, stock| open | &stock.doors)
    }

    /// The pickups, doors that spend and targets that have not been entered.
    pub fn unused(&self, position: &Position) -> Bits {
        self.usable.clone() - &position.used
    }

    /// The regions in which the level ends once every target has been visited.
    pub fn endings(&self) -> &Bits {
        if self.maze.has_exit() { &self.exits } else { &self.all }
    }

    pub fn has_ended(&self, position: &Position) -> bool {
        position.targets_left == 0 && self.endings().contains(position.region)
    }

    /// Returns those of the `regions` in which the level would not be over.
    pub fn without_ends(&self, regions: Bits, position: &Position) -> Bits {
        if position.targets_left == 0 { regions - self.endings() } else { regions }
    }

    /// Moves the player to a region that can be entered.
    pub fn enter(&self, position: &mut Position, region: usize) {
        position.region = region;
        self.use_up(position, region);
    }

    /// Takes, opens or visits what is in the region. Says whether that opens other regions.
    pub fn use_up(&self, position: &mut Position, region: usize) -> bool {
        if !self.usable.contains(region) || !position.used.insert(region) {
            return false;
        }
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

    /// Returns the player's strongly connected component: the regions that the player can go to and return from,
    /// through those that are `passable`.
    pub fn component(&self, position: &Position, passable: Bits) -> Result<Bits, Stop> {
        let here = Bits::of(self.region_count(), [position.region]);
        let passable = self.without_ends(passable, position);
        if !passable.contains(position.region) {
            return Ok(here);
        }
        let ahead = self.reach(here.clone(), passable)?;
        self.reach_back(here, ahead)
    }

    /// The regions that one move from any of these enters.
    pub fn beside(&self, regions: &Bits) -> Bits {
        Bits::of(self.region_count(), regions.iter().flat_map(|region| self.regions.onward(region)))
    }

    /// The `sources`, and all that they lead to through regions that are `passable`.
    pub fn reach(&self, sources: Bits, passable: Bits) -> Result<Bits, Stop> {
        self.closure(sources, passable, |region| self.regions.onward(region))
    }

    /// The `sources`, and all that leads to them through regions that are `passable`.
    pub fn reach_back(&self, sources: Bits, passable: Bits) -> Result<Bits, Stop> {
        self.closure(sources, passable, |region| self.backward(region))
    }

    fn closure<I: Iterator<Item = usize>>(
        &self,
        sources: Bits,
        passable: Bits,
        edges: impl Fn(usize) -> I,
    ) -> Result<Bits, Stop> {
        let mut stack: SmallVec<[usize; 64]> = sources.iter().collect();
        let mut unvisited = passable.clone() - &sources;
        let mut work = 8 + self.region_count() / 64;
        while let Some(region) = stack.pop() {
            for next in edges(region) {
                work += 1;
                if unvisited.contains(next) {
                    unvisited.remove(next);
                    stack.push(next);
                }
            }
        }
        self.budget.spend(work)?;
        Ok((passable - &unvisited) | &sources)
    }
}

/// With enough of an item for all its doors, it no longer matters what was taken or opened. All such positions become
/// one, in which everything was. Says whether that is so.
fn simplify(stock: &Stock, position: &mut Position) -> bool {
    let held = &mut position.held[stock.item.index()];
    let wanted = stock.spending_doors.map_or(1, |count| count - position.used.count_common(&stock.doors));
    let is_enough = *held >= wanted;
    if is_enough {
        *held = 1;
        position.used.insert_all(&stock.pickups);
        position.used.insert_all(&stock.doors);
    }
    is_enough
}
