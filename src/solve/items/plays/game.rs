//! What a play does on the graph of `regions`. It follows the rules for the features that `items` supports.

use std::cell::RefCell;

use super::position::Position;
use super::stock::Stock;
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Item, ItemSet, Maze};
use crate::solve::collections::{Adjacency, Bits};
use crate::solve::items::regions::{FIRST, Regions};
use crate::solve::items::role::Role;
use crate::solve::movement::Graph;

pub struct Game<'a> {
    pub maze: &'a Maze,
    pub graph: Graph<'a>,
    pub regions: Regions<'a>,
    pub stocks: Vec<Stock>,
    pub all: Bits,
    pub exits: Bits,
    pub targets: Bits,
    pub pickups: Bits,
    pub spending_doors: Bits,
    /// The regions that stand for their twins, or have none.
    pub first_twins: Bits,
    /// The pickups, the doors that spend, and the targets.
    usable: Bits,
    /// The edges of the graph, turned round.
    backward: Adjacency,
    /// Whether each edge has one the other way.
    pub is_two_way: bool,
    /// Room for the stack of [`Self::closure`].
    stack: RefCell<Vec<u32>>,
    /// A scope of its own.
    pub budget: Budget<'a>,
}

impl<'a> Game<'a> {
    /// The pickups and doors of items that are not `gated` count as open ground. Turning must be free in the graph.
    pub fn new(graph: Graph<'a>, gated: ItemSet, budget: &Budget<'a>) -> Result<Self, Stop> {
        let budget = budget.scope();
        let maze = graph.table.maze;
        let regions = Regions::new(&graph, gated, &budget)?;
        let count = regions.all.len();
        let backward = Adjacency::reversed(count, |region| regions.onward(region), &budget)?;
        let is_two_way = is_two_way(&regions, &backward, &budget.scope())?;
        let mut stack = Vec::new();
        budget.reserve(&mut stack, count)?;
        let those = |test: &dyn Fn(&Role) -> bool| {
            budget.charge(count / 8)?;
            budget.spend(count / 4)?;
            Ok(Bits::matching(count, |region| test(regions.role(region))))
        };
        let items = maze.grid().items().filter(|&item| gated.contains(item));
        Ok(Self {
            maze,
            stocks: items.map(|item| Stock::new(item, &regions, &budget)).collect::<Result<_, Stop>>()?,
            all: those(&|_| true)?,
            exits: Bits::matching(count, |region| graph.is_exit(regions.all[region].node as usize)),
            targets: those(&|role| role.is_target)?,
            pickups: those(&|role| !role.gives.is_empty())?,
            spending_doors: those(&|role| !role.spends.is_empty())?,
            first_twins: Bits::matching(count, |region| regions.is_first_twin(region)),
            usable: those(&Role::works_once)?,
            graph,
            regions,
            backward,
            is_two_way,
            stack: RefCell::new(stack),
            budget,
        })
    }

    pub fn region_count(&self) -> usize {
        self.regions.all.len()
    }

    /// The regions from which one move enters this one.
    #[inline]
    pub fn backward(&self, region: usize) -> impl Iterator<Item = usize> {
        self.backward.of(region)
    }

    /// The cells of some regions.
    pub fn cells(&self, regions: &Bits) -> Result<CellSet, Stop> {
        let is_inside = |node| self.regions.of_node(node).is_some_and(|region| regions.contains(region));
        self.graph.cells_where(is_inside, &self.budget)
    }

    /// Returns the set of some regions and their twins.
    pub fn with_twins(&self, regions: impl Iterator<Item = usize>) -> Bits {
        Bits::of(self.region_count(), regions.flat_map(|region| self.regions.with_twins(region)))
    }

    pub fn start(&self) -> Position {
        self.start_after(|_| {})
    }

    /// The start, if the pickup in that region gave nothing.
    pub fn start_without_pickup(&self, region: usize) -> Position {
        self.start_after(|position| {
            if self.targets.contains(region) || self.spending_doors.contains(region) {
                position.empty_pickup = Some(region as u32);
            } else {
                position.used.insert_all(&self.with_twins([region].into_iter()));
            }
        })
    }

    /// The start, if neither the inventory nor any pickup had the item.
    pub fn start_without_item(&self, item: Item) -> Position {
        self.start_after(|position| self.stock(item).withhold(position))
    }

    fn start_after(&self, change: impl FnOnce(&mut Position)) -> Position {
        let mut position = Position::new(self.maze, self.region_count());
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
        self.stocks.iter().for_each(|stock| _ = stock.simplify(position));
    }

    /// The regions that can be entered without spending anything.
    pub fn open(&self, position: &Position) -> Bits {
        self.without_unmet_needs((self.all.clone() - &self.spending_doors) | &position.used, position)
    }

    pub fn enterable(&self, position: &Position) -> Bits {
        let too_dear =
            self.stocks.iter().flat_map(|stock| stock.prices.above(position.purse.held(stock.item)));
        let affordable = too_dear.fold(self.all.clone(), |affordable, doors| affordable - doors);
        self.without_unmet_needs(affordable | &position.used, position)
    }

    fn without_unmet_needs(&self, regions: Bits, position: &Position) -> Bits {
        let unmet = self.stocks.iter().flat_map(|stock| stock.needs.above(position.purse.held(stock.item)));
        unmet.fold(regions, |regions, locked| regions - locked)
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

    /// Pays for, takes and visits what is in the region. Says whether that may open other regions.
    pub fn use_up(&self, position: &mut Position, region: usize) -> bool {
        if !self.usable.contains(region) || position.used.contains(region) {
            return false;
        }
        let role = self.regions.role(region);
        let mut is_empty = false;
        for twin in self.regions.with_twins(region) {
            position.used.insert(twin);
            is_empty |= position.empty_pickup == Some(twin as u32);
        }
        position.targets_left -= usize::from(role.is_target);
        position.purse.pay(&role.spends);
        if is_empty {
            return false;
        }
        position.purse.receive(&role.gives);
        let mut may_open = false;
        for &(item, _) in &role.gives {
            let stock = self.stock(item);
            may_open |= stock.simplify(position) || stock.needs.total > 0;
        }
        may_open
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
        if self.is_two_way { Ok(ahead) } else { self.reach_back(here, ahead) }
    }

    /// The regions that one move from any of these enters.
    pub fn beside(&self, regions: &Bits) -> Bits {
        self.neighbours(regions, |region| self.regions.onward(region))
    }

    /// The regions from which one move enters any of these.
    pub fn before(&self, regions: &Bits) -> Bits {
        self.neighbours(regions, |region| self.backward(region))
    }

    fn neighbours<I: Iterator<Item = usize>>(&self, regions: &Bits, edges: impl Fn(usize) -> I) -> Bits {
        let mut neighbours = Bits::empty(self.region_count());
        let words = neighbours.words_mut();
        for region in regions.iter() {
            edges(region).for_each(|next| words[next / 64] |= 1 << (next % 64));
        }
        neighbours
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
        let mut unvisited = passable.clone() - &sources;
        // This loop is most of an audit, so it works on the words themselves.
        let words = unvisited.words_mut();
        let mut stack = self.stack.borrow_mut();
        stack.extend(sources.iter().map(|region| region as u32));
        let mut work = 8 + self.region_count() / 64;
        while let Some(region) = stack.pop() {
            for next in edges(region as usize) {
                work += 1;
                let (word, bit) = (&mut words[next / 64], 1 << (next % 64));
                if *word & bit != 0 {
                    *word &= !bit;
                    stack.push(next as u32);
                }
            }
        }
        self.budget.spend(work)?;
        Ok((passable - &unvisited) | &sources)
    }
}

fn is_two_way(regions: &Regions, backward: &Adjacency, budget: &Budget) -> Result<bool, Stop> {
    let mut leads_to = budget.vec(usize::MAX, regions.all.len())?;
    budget.spend(2 * regions.all.len())?;
    Ok((0..regions.all.len()).all(|region| {
        backward.of(region).for_each(|from| leads_to[from] = region);
        regions.onward(region).all(|next| leads_to[next] == region)
    }))
}
