//! Dial's algorithm, which is Dijkstra's with buckets for a queue, for a movement graph in which every way into a
//! node costs the same.
//!
//! Nodes are left in order of distance, so the first neighbour to touch a node is its nearest. If all moves into the
//! node cost the same, that first touch is final. The search then keeps no distances, only one byte a node, and queues
//! each node once.
//!
//! ```text
//! costs  S 1 1      distances  0 1 2      The 9 is touched from the left at distance 1, and is final at 10.
//!        1 9 1                 1 10 3
//! ```

mod layered;
mod wavefront;

use self::layered::Layered;
use self::wavefront::{Entry, MAX_NODES, Wavefront};
use crate::budget::{Budget, Stop};
use crate::maze::{Diagonal, Features, Move, Tile, features};
use crate::solve::movement::{BY_NODE, Graph};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict, retrace};

/// A byte has no room to say which of several warps a jump came from.
pub const SUPPORTS: Features = BY_NODE.difference(features![EXPENSIVE_DIAGONALS, WARPS]);

/// The work of spreading from one node.
pub(super) const NODE_WORK: usize = 2;

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(graph) = &Graph::new(problem.move_table()?).filter(Dial::suits) else {
        return Ok(Verdict::Declined);
    };
    let mut search = Dial::new(graph, |_| false, budget)?;
    search.restart([(graph.start, 0)])?;
    let exit = search.run(|node, _, is_special| {
        Ok(if is_special && graph.is_exit(node) { Next::End } else { Next::Spread })
    })?;
    Ok(match exit {
        Some(exit) => {
            Verdict::Found(Route::replayed(problem.maze, search.retrace(graph.start, exit, budget)?))
        }
        None => Verdict::NoRoute(Some(graph.cells_where(|node| search.front.is_touched(node), budget)?)),
    })
}

/// What a search does with a node whose distance is final.
#[derive(Clone, Copy)]
pub enum Next {
    Spread,
    /// It goes on, but not from this node.
    Skip,
    End,
}

pub struct Dial<'a> {
    front: Wavefront<'a>,
    /// Present if the graph has layers.
    layered: Option<Layered<'a>>,
}

impl<'a> Dial<'a> {
    /// Whether the search is exact on the graph, and has room for it.
    pub fn suits(graph: &Graph) -> bool {
        let maze = graph.table.maze;
        SUPPORTS.contains(maze.features() & BY_NODE)
            && (graph.is_flat() || maze.setup().has_whole_costs())
            && graph.node_count() <= MAX_NODES
    }

    /// Prepares the search. [`Self::run`] points out the start, the exits, and the cells whose tiles are watched.
    pub fn new(
        graph: &'a Graph<'a>,
        is_watched: impl Fn(&Tile) -> bool,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let layered = graph.layers.as_ref().map(|layers| Layered::new(graph, layers, budget)).transpose()?;
        Ok(Self { front: Wavefront::new(graph, is_watched, budget)?, layered })
    }

    /// Forgets the search so far, and begins another. A source's distance must be no more than its cell's own cost.
    pub fn restart(&mut self, sources: impl IntoIterator<Item = (usize, u16)>) -> Result<(), Stop> {
        self.front.clear()?;
        sources.into_iter().try_for_each(|(node, distance)| self.front.add_source(node, distance.into()))
    }

    /// Tells `visit` each node, nearest first, with its distance and whether it may be one to point out.
    /// Returns the node at which that ended the search, if it did.
    pub fn run(
        &mut self,
        visit: impl FnMut(usize, u64, bool) -> Result<Next, Stop>,
    ) -> Result<Option<usize>, Stop> {
        match (self.front.graph.table.maze.setup().diagonal, self.layered.is_some()) {
            (Diagonal::Never, false) => self.run_with::<4, false>(visit),
            (Diagonal::Never, true) => self.run_with::<4, true>(visit),
            (_, false) => self.run_with::<8, false>(visit),
            (_, true) => self.run_with::<8, true>(visit),
        }
    }

    #[inline(never)]
    fn run_with<const DIRECTIONS: usize, const HAS_LAYERS: bool>(
        &mut self,
        mut visit: impl FnMut(usize, u64, bool) -> Result<Next, Stop>,
    ) -> Result<Option<usize>, Stop> {
        let front = &mut self.front;
        let layered = self.layered.as_ref().filter(|_| HAS_LAYERS);
        let mut nearest = Vec::new();
        while let Some(distance) = front.take_nearest(&mut nearest) {
            front.budget.spend(NODE_WORK * nearest.len())?;
            for &entry in &nearest {
                let is_new = !HAS_LAYERS || entry.angle() == 0;
                let next =
                    if is_new { visit(entry.node(), distance, entry.is_special())? } else { Next::Spread };
                match (next, layered) {
                    (Next::Spread, None) => spread::<DIRECTIONS>(front, entry, distance)?,
                    (Next::Spread, Some(layered)) => layered.spread::<DIRECTIONS>(front, entry, distance)?,
                    (Next::Skip, _) => {}
                    (Next::End, _) => return Ok(Some(entry.node())),
                }
            }
        }
        Ok(None)
    }

    /// Returns the move that first touched the node, if one has. For a source it means nothing.
    #[inline]
    pub fn entered_by(&self, node: usize) -> Option<Move> {
        self.front.touched_by(node).map(|(direction, _)| direction)
    }

    /// The moves from the search's one source to a touched node.
    pub fn retrace(&self, source: usize, end: usize, budget: &Budget) -> Result<Vec<Move>, Stop> {
        let graph = self.front.graph;
        let parent_of = |node: u32| {
            let node = node as usize;
            let (direction, heading_code) =
                self.front.touched_by(node).expect("the route's nodes were touched");
            let parent = match &graph.layers {
                None => graph.table.before(node, direction),
                Some(layers) => layers.before(node, direction, heading_code),
            };
            (parent as u32, direction)
        };
        retrace(source as u32, end as u32, parent_of, budget)
    }
}

/// Touches the neighbours of a cell of a flat graph.
#[inline(always)]
fn spread<const DIRECTIONS: usize>(front: &mut Wavefront, entry: Entry, distance: u64) -> Result<(), Stop> {
    let (table, index) = (front.graph.table, entry.node());
    if entry.is_special()
        && let Some((direction, end)) = table.jump(index).filter(|&(_, end)| !front.is_touched(end))
    {
        front.touch(end, direction as u8, 0, distance)?;
    }
    let mut directions = table.moves[index] & !front.touched_around::<DIRECTIONS>(index, &table.offsets);
    while directions != 0 {
        let direction = directions.trailing_zeros() as usize;
        directions &= directions - 1;
        front.touch(index.wrapping_add_signed(table.offsets[direction]), direction as u8, 0, distance)?;
    }
    Ok(())
}
