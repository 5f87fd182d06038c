//! The movement graph. A *node* is a cell together with the player's heading and the switches that are on.
//!
//! The nodes that share a heading and switches are a *layer*, which is a copy of the grid. The nodes of one cell follow
//! each other in the numbering, so that they share a line of the cache. In a *flat* graph, which has only one layer, a
//! node is the index of its cell.
//!
//! ```text
//!                 S i i . s r E
//! red off         S · · . · ╳        A move onto ice enters the layer of its slide, unless it cannot go on. A move
//! sliding right     i i              onto the switch enters the layer in which that is flipped.
//! red on                  s r E
//! ```

use std::array;

use super::move_table::{MoveTable, bit};
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Heading, Lookup, Move, Switch, SwitchSet, Tile, cells_matching};

/// A search sets memory aside for every node, and each switch doubles their number. Past both these limits the
/// reference search does better, as it holds only the states that it meets.
const MAX_LAYERS: usize = 40;
const MAX_NODES: usize = 1 << 24;

pub struct Graph<'a> {
    pub table: &'a MoveTable<'a>,
    /// `None` if the graph is flat.
    layers: Option<Layers<'a>>,
    pub start: usize,
}

struct Layers<'a> {
    count: usize,
    /// The low bits of a layer's number are its switches. The others are the place of its heading here.
    headings: Vec<Heading>,
    /// By move: the place in `headings` after it, and the place if it begins a slide.
    walking: [usize; 8],
    sliding: [usize; 8],
    switch_count: usize,
    effects: Lookup<'a, Effect>,
    /// What an eighth of a full turn costs.
    eighth_cost: f64,
}

/// What a tile has to do with layers. The switches that some tile toggles and some gate asks for are bits of a number.
#[derive(Clone, Copy)]
struct Effect {
    is_ice: bool,
    /// It is a gate that no tile of the grid opens.
    is_always_shut: bool,
    toggles: u16,
    open_when: u16,
    shut_when: u16,
}

impl Effect {
    #[inline(always)]
    fn is_shut(self, switches: u16) -> bool {
        self.is_always_shut | (self.open_when & !switches != 0) | (self.shut_when & switches != 0)
    }
}

/// A node, taken apart.
#[derive(Clone, Copy)]
struct Place {
    cell: usize,
    heading: usize,
    switches: u16,
}

impl<'a> Graph<'a> {
    /// Returns the graph of the table's own moves, in which ice is floor, gates are open and turning is free.
    pub fn flat(table: &'a MoveTable<'a>) -> Self {
        Self { table, layers: None, start: table.maze.start() }
    }

    /// Returns the graph of the maze's moves with their costs, unless it would have too many nodes.
    pub fn new(table: &'a MoveTable<'a>) -> Option<Self> {
        Self::with_turn_cost(table, table.maze.setup().turn_cost)
    }

    /// Like [`Self::new`], for questions that ignore costs. It keeps the heading only in a slide.
    pub fn without_costs(table: &'a MoveTable<'a>) -> Option<Self> {
        Self::with_turn_cost(table, 0.0)
    }

    fn with_turn_cost(table: &'a MoveTable<'a>, turn_cost: f64) -> Option<Self> {
        let (grid, setup) = (table.maze.grid(), table.maze.setup());
        let directions = &Move::ALL[..setup.direction_count()];
        let mut headings = vec![Heading::Any];
        if turn_cost > 0.0 {
            headings.extend(directions.iter().copied().map(Heading::Facing));
        }
        if grid.tiles().any(|tile| tile.is_ice) {
            headings.extend(directions.iter().copied().map(Heading::Sliding));
        }
        if headings.len() == 1 && !grid.tiles().any(Tile::is_gate) {
            return Some(Self::flat(table));
        }

        let toggled: SwitchSet = grid.tiles().filter_map(|tile| tile.toggles).collect();
        let asked: SwitchSet =
            grid.tiles().flat_map(|tile| [tile.open_when, tile.shut_when]).flatten().collect();
        let switches: Vec<Switch> = toggled.iter().filter(|&switch| asked.contains(switch)).collect();
        let bit_of = |switch: Option<Switch>| {
            switches.iter().position(|&other| Some(other) == switch).map_or(0, |place| 1 << place)
        };
        let effects = grid.lookup(|tile| {
            let if_fixed = |switch: Option<Switch>| switch.filter(|&switch| !toggled.contains(switch));
            let fixed_part =
                Tile { open_when: if_fixed(tile.open_when), shut_when: if_fixed(tile.shut_when), ..*tile };
            Effect {
                is_ice: tile.is_ice,
                is_always_shut: fixed_part.is_shut(setup.switches_on),
                toggles: bit_of(tile.toggles),
                open_when: bit_of(tile.open_when),
                shut_when: bit_of(tile.shut_when),
            }
        });

        // A heading that the graph does not keep counts as the first, which is any.
        let place_of = |heading| headings.iter().position(|&other| other == heading).unwrap_or(0);
        let start = Place {
            cell: table.maze.start(),
            heading: place_of(setup.heading),
            switches: setup.switches_on.iter().map(|switch| bit_of(Some(switch))).sum(),
        };
        let layers = Layers {
            count: headings.len() << switches.len(),
            walking: array::from_fn(|direction| place_of(Heading::Facing(Move::ALL[direction]))),
            sliding: array::from_fn(|direction| place_of(Heading::Sliding(Move::ALL[direction]))),
            headings,
            switch_count: switches.len(),
            effects,
            eighth_cost: turn_cost / 2.0,
        };
        let graph = Self { table, start: layers.node(start), layers: Some(layers) };
        let is_small = graph.layer_count() <= MAX_LAYERS || graph.node_count() <= MAX_NODES;
        (is_small && graph.node_count() <= i32::MAX as usize).then_some(graph)
    }

    #[inline(always)]
    pub fn layer_count(&self) -> usize {
        self.layers.as_ref().map_or(1, |layers| layers.count)
    }

    /// It fits in 31 bits.
    pub fn node_count(&self) -> usize {
        self.layer_count() * self.table.moves.len()
    }

    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.layers.is_none()
    }

    /// The index of a node's cell.
    #[inline(always)]
    pub fn cell(&self, node: usize) -> usize {
        self.layers.as_ref().map_or(node, |layers| layers.place(node).cell)
    }

    #[inline(always)]
    pub fn heading(&self, node: usize) -> Heading {
        self.layers.as_ref().map_or(Heading::Any, |layers| layers.headings[layers.place(node).heading])
    }

    /// What a move costs besides its cell, after that heading.
    #[inline(always)]
    pub fn turn_cost(&self, heading: Heading, direction: Move) -> f64 {
        self.layers
            .as_ref()
            .map_or(0.0, |layers| f64::from(heading.eighths_to(direction)) * layers.eighth_cost)
    }

    /// Whether the node is on an exit, with no move forced.
    #[inline]
    pub fn is_exit(&self, node: usize) -> bool {
        self.table.is_exit(self.cell(node)) && !matches!(self.heading(node), Heading::Sliding(_))
    }

    /// Whether each move between two such tiles can be taken back at once. Turning must be free.
    pub fn is_two_way(&self, tile: &Tile) -> bool {
        let changes_layer = !self.is_flat() && (tile.is_ice || tile.toggles.is_some());
        tile.one_way.is_none() && !tile.is_warp() && !changes_layer
    }

    /// Returns each move that leaves the node, and the node that it enters.
    #[inline(always)]
    pub fn successors(&self, node: usize) -> impl Iterator<Item = (Move, usize)> {
        let table = self.table;
        let layered = self.layers.as_ref().map(|layers| (layers, layers.place(node)));
        let moves = match layered {
            None => table.neighbours(node, table.moves[node], true),
            Some((layers, from)) => match layers.headings[from.heading] {
                Heading::Sliding(only) => {
                    table.neighbours(from.cell, table.moves[from.cell] & bit(only), false)
                }
                _ => table.neighbours(from.cell, table.moves[from.cell], true),
            },
        };
        moves.filter_map(move |(direction, cell)| match layered {
            None => Some((direction, cell)),
            Some((layers, from)) => {
                Some((direction, layers.node(layers.enter(from, direction, cell, table)?)))
            }
        })
    }

    /// Returns the node that a move to this one has left, if turning is free and the move is no jump of a warp.
    pub fn before(&self, node: usize, direction: Move, was_forced: bool) -> usize {
        let Some(layers) = &self.layers else { return self.table.before(node, direction) };
        let place = layers.place(node);
        layers.node(Place {
            cell: self.table.before(place.cell, direction),
            heading: if was_forced { layers.sliding[direction as usize] } else { 0 },
            switches: place.switches ^ layers.effects.at(place.cell).toggles,
        })
    }

    /// Returns the nodes that differ from this one only in the direction that they face, each with what it would cost to
    /// turn from there to this one's.
    #[inline(always)]
    pub fn turned(&self, node: usize) -> impl Iterator<Item = (usize, f64)> {
        self.layers.iter().flat_map(move |layers| {
            let place = layers.place(node);
            let own = layers.headings[place.heading];
            layers.headings.iter().enumerate().filter_map(move |(heading, &other)| match (own, other) {
                (Heading::Facing(direction), Heading::Facing(_)) if other != own => {
                    Some((layers.node(Place { heading, ..place }), self.turn_cost(other, direction)))
                }
                _ => None,
            })
        })
    }

    /// Returns the node after each of some legal `moves` from the start.
    pub fn nodes_along(&self, moves: &[Move]) -> impl Iterator<Item = usize> {
        moves.iter().scan(self.start, |node, &direction| {
            (_, *node) = self.successors(*node).find(|edge| edge.0 == direction).expect("the move is legal");
            Some(*node)
        })
    }

    /// Returns the cells of the nodes that pass the test.
    pub fn cells_where(&self, test: impl Fn(usize) -> bool, budget: &Budget) -> Result<CellSet, Stop> {
        let (cell_count, layer_count) = (self.table.moves.len(), self.layer_count());
        if self.is_flat() {
            return cells_matching(cell_count, test, budget);
        }
        budget.spend(self.node_count() / 8)?;
        cells_matching(cell_count, |index| (index * layer_count..).take(layer_count).any(&test), budget)
    }
}

impl Layers<'_> {
    /// It divides in 32 bits, which is quicker.
    #[inline(always)]
    fn place(&self, node: usize) -> Place {
        let (cell, layer) = (node as u32 / self.count as u32, node as u32 % self.count as u32);
        Place {
            cell: cell as usize,
            heading: (layer >> self.switch_count) as usize,
            switches: (layer & ((1 << self.switch_count) - 1)) as u16,
        }
    }

    #[inline(always)]
    fn node(&self, place: Place) -> usize {
        place.cell * self.count + (place.heading << self.switch_count) + usize::from(place.switches)
    }

    /// Returns where a move of the table arrives, unless a gate forbids it.
    #[inline(always)]
    fn enter(&self, from: Place, direction: Move, cell: usize, table: &MoveTable) -> Option<Place> {
        let effect = self.effects.at(cell);
        if effect.is_shut(from.switches) {
            return None;
        }
        let switches = from.switches ^ effect.toggles;
        let can_go_on = || {
            table.moves[cell] & bit(direction) != 0
                && !self
                    .effects
                    .at(cell.wrapping_add_signed(table.offsets[direction as usize]))
                    .is_shut(switches)
        };
        let heading = match direction {
            Move::Jump => from.heading,
            _ if effect.is_ice && can_go_on() => self.sliding[direction as usize],
            _ => self.walking[direction as usize],
        };
        Some(Place { cell, heading, switches })
    }
}
