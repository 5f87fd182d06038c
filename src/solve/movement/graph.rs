//! The movement graph. A *node* is a cell together with the player's heading and the switches that are on.
//!
//! Those come in `layers`. In a *flat* graph, which has only one, a node is the index of its cell.

use std::iter;

use super::layers::Layers;
use super::move_table::{MoveTable, bit};
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Heading, Move, Tile, cells_matching};

/// A search sets memory aside for every node, and each switch doubles their number. Past both these limits the
/// reference search does better, as it holds only the states that it meets.
const MAX_LAYERS: usize = 40;
const MAX_NODES: usize = 1 << 24;

pub struct Graph<'a> {
    pub table: &'a MoveTable<'a>,
    /// `None` if the graph is flat.
    pub layers: Option<Layers<'a>>,
    pub start: usize,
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
        let Some(layers) = Layers::new(table, turn_cost) else { return Some(Self::flat(table)) };
        let graph = Self { table, start: layers.node(layers.start), layers: Some(layers) };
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
        self.layers.as_ref().map_or(Heading::Any, |layers| layers.heading(layers.place(node)))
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
        let mut moves = match layered {
            None => table.neighbours(node, table.moves[node], true),
            Some((layers, from)) => match layers.heading(from) {
                Heading::Sliding(only) => {
                    table.neighbours(from.cell, table.moves[from.cell] & bit(only), false)
                }
                _ => table.neighbours(from.cell, table.moves[from.cell], true),
            },
        };
        iter::from_fn(
            #[inline(always)]
            move || loop {
                let (direction, cell) = moves.next()?;
                let Some((layers, from)) = layered else { return Some((direction, cell)) };
                if let Some(next) = layers.enter(from, direction, cell) {
                    return Some((direction, next));
                }
            },
        )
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
