//! A search over the movement graph that reports only the start, the exits and the cells that its user watches. It runs
//! on Dial's algorithm where that is exact, and on Dijkstra's elsewhere.

use super::dial::{self, Dial, Next};
use super::dijkstra::{self, Dijkstra};
use crate::budget::{Budget, Stop};
use crate::maze::{Lookup, Move, Tile};
use crate::solve::movement::{Graph, Reversed};

pub struct Flood<'a> {
    graph: &'a Graph<'a>,
    /// Present if the flood runs against the moves, so that its distances are to the sources.
    reversed: Option<&'a Reversed<'a>>,
    is_watched: Lookup<'a, bool>,
    search: Search<'a>,
}

enum Search<'a> {
    Dial(Dial<'a>),
    Dijkstra(Dijkstra<'a>),
}

impl<'a> Flood<'a> {
    /// Prepares floods over the graph. With `reversed`, that must be the flat graph of its table.
    pub fn new(
        graph: &'a Graph<'a>,
        reversed: Option<&'a Reversed<'a>>,
        is_watched: impl Fn(&Tile) -> bool,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let maze = graph.table.maze;
        let search = if Dial::suits(graph) {
            Search::Dial(Dial::new(graph, &is_watched, budget)?)
        } else {
            Search::Dijkstra(Dijkstra::new(graph, budget)?)
        };
        Ok(Self { graph, reversed, is_watched: maze.grid().lookup(is_watched), search })
    }

    /// The work of a flood that comes to every node of the graph.
    pub fn max_work(graph: &Graph) -> usize {
        graph.node_count() * if Dial::suits(graph) { dial::NODE_WORK } else { dijkstra::NODE_WORK }
    }

    /// Floods from the sources, and tells `visit` the nodes that it reports, with their distances. It may tell it others
    /// too. Returns how many nodes it has come to.
    pub fn run(
        &mut self,
        sources: impl IntoIterator<Item = usize>,
        mut visit: impl FnMut(usize, f64) -> Result<Next, Stop>,
    ) -> Result<usize, Stop> {
        let Self { graph, reversed, ref is_watched, ref mut search } = *self;
        let maze = graph.table.maze;
        let mut count = 0;
        match search {
            Search::Dial(dial) => {
                // Backwards, the search adds the cost of the cell that a move leaves. That is paid too early by one
                // move, so each cell's own cost is taken off again.
                let prepaid = |node| reversed.map_or(0, |_| maze.grid().tile_at(node).cost);
                dial.restart(sources.into_iter().map(|source| (source, prepaid(source))))?;
                dial.run(|node, distance, is_special| {
                    count += 1;
                    if is_special {
                        visit(node, distance as f64 - f64::from(prepaid(node)))
                    } else {
                        Ok(Next::Spread)
                    }
                })?;
            }
            Search::Dijkstra(dijkstra) => {
                dijkstra.restart(sources)?;
                while let Some(node) = dijkstra.settle()? {
                    count += 1;
                    let cell = graph.cell(node);
                    let is_special = is_watched.at(cell) || cell == maze.start() || maze.is_exit(cell);
                    let next = if is_special { visit(node, dijkstra.distance(node))? } else { Next::Spread };
                    match (next, reversed) {
                        (Next::Spread, None) => dijkstra.spread(node)?,
                        (Next::Spread, Some(reversed)) => dijkstra.spread_back(node, reversed)?,
                        (Next::Skip, _) => {}
                        (Next::End, _) => break,
                    }
                }
            }
        }
        Ok(count)
    }

    /// The moves from the one source of the latest flood forwards to a node that it has come to.
    pub fn retrace(&self, source: usize, end: usize, budget: &Budget) -> Result<Vec<Move>, Stop> {
        match &self.search {
            Search::Dial(dial) => Ok(self.with_steps_for_jumps(source, dial.retrace(source, end, budget)?)),
            Search::Dijkstra(dijkstra) => dijkstra.retrace(source, end, budget),
        }
    }

    /// Where the ends of a portal lie side by side, Dial's algorithm jumps and Dijkstra's steps. A flood always steps.
    fn with_steps_for_jumps(&self, mut node: usize, mut moves: Vec<Move>) -> Vec<Move> {
        if moves.contains(&Move::Jump) && self.graph.is_flat() {
            for direction in &mut moves {
                let edges = || self.graph.successors(node);
                let (_, next) = edges().find(|edge| edge.0 == *direction).expect("the move is legal");
                (*direction, node) = edges().find(|edge| edge.1 == next).expect("that move leads there");
            }
        }
        moves
    }
}
