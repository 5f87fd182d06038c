//! The movement graph. A *node* is a cell together with the player's heading and the switches that are on.
//!
//! The nodes that share a heading and switches are a *layer*, which is a copy of the grid. Layers follow each other in
//! the numbering, so in a *flat* graph, which has only one, a node is the index of its cell.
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
use crate::maze::{CellSet, Heading, Lookup, Move, Switch, SwitchSet, Tile, cells_matching, no_cells};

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
    /// A layer's number is that of its switches times the number of these, plus the place of its heading here.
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
            walking: array::from_fn(|direction| place_of(Heading::Facing(Move::ALL[direction]))),
            sliding: array::from_fn(|direction| place_of(Heading::Sliding(Move::ALL[direction]))),
            headings,
            switch_count: switches.len(),
            effects,
            eighth_cost: turn_cost / 2.0,
        };
        let graph = Self { table, start: layers.node(start, table), layers: Some(layers) };
        let is_small = graph.layer_count() <= MAX_LAYERS || graph.node_count() <= MAX_NODES;
        (is_small && graph.node_count() <= i32::MAX as usize).then_some(graph)
    }

    pub fn layer_count(&self) -> usize {
        self.layers.as_ref().map_or(1, |layers| layers.headings.len() << layers.switch_count)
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
        if self.is_flat() { node } else { (node as u32 % self.table.moves.len() as u32) as usize }
    }

    #[inline(always)]
    pub fn heading(&self, node: usize) -> Heading {
        self.layers
            .as_ref()
            .map_or(Heading::Any, |layers| layers.headings[layers.place(node, self.table).heading])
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
        let layered = self.layers.as_ref().map(|layers| (layers, layers.place(node, table)));
        let moves = table.successors(layered.map_or(node, |(_, from)| from.cell));
        moves.filter_map(move |(direction, cell)| match layered {
            None => Some((direction, cell)),
            Some((layers, from)) => {
                Some((direction, layers.node(layers.enter(from, direction, cell, table)?, table)))
            }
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
        let cell_count = self.table.moves.len();
        let mut cells = no_cells(cell_count, budget)?;
        for first in (0..self.node_count()).step_by(cell_count) {
            cells |= cells_matching(cell_count, |index| test(first + index), &budget.scope())?;
        }
        Ok(cells)
    }
}

impl Layers<'_> {
    /// It divides in 32 bits, which is quicker.
    #[inline(always)]
    fn place(&self, node: usize, table: &MoveTable) -> Place {
        let [node, cell_count, heading_count] =
            [node, table.moves.len(), self.headings.len()].map(|number| number as u32);
        let layer = node / cell_count;
        Place {
            cell: (node % cell_count) as usize,
            heading: (layer % heading_count) as usize,
            switches: (layer / heading_count) as u16,
        }
    }

    #[inline(always)]
    fn node(&self, place: Place, table: &MoveTable) -> usize {
        (usize::from(place.switches) * self.headings.len() + place.heading) * table.moves.len() + place.cell
    }

    /// Returns where a move of the table arrives, unless a slide or a gate forbids it.
    #[inline(always)]
    fn enter(&self, from: Place, direction: Move, cell: usize, table: &MoveTable) -> Option<Place> {
        let effect = self.effects.at(cell);
        let leaves_slide = matches!(self.headings[from.heading], Heading::Sliding(only) if only != direction);
        if leaves_slide || effect.is_shut(from.switches) {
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
