//! All that a search from key to key needs to know of a maze.

use super::board::Board;
use super::flood::Flood;
use super::key::{Key, KeySet};
use super::key_edges::{self, KeyEdges};
use super::point_graph::{self, Point, START};
use super::prerequisites::Prerequisites;
use crate::budget::{Budget, Stop};

pub struct KeyGraph {
    pub points: Vec<Point>,
    /// The edges from each point.
    pub edges: Vec<KeyEdges>,
    pub prerequisites: Prerequisites,
    /// The keys that are to be found, and those of them that every route collects.
    pub keys: KeySet,
    pub required: KeySet,
    /// If not, the route ends on the last key.
    pub ends_at_exit: bool,
}

impl KeyGraph {
    pub fn new(board: &Board, flood: &mut Flood, budget: &Budget) -> Result<Self, Stop> {
        let points = point_graph::build(board, flood, budget)?;
        let edges = key_edges::find(&points, budget)?;
        let prerequisites = Prerequisites::new(&edges[START], board.keys);
        let required = if board.collect_all { board.keys } else { prerequisites.of_exit() };
        Ok(Self {
            points,
            edges,
            prerequisites,
            keys: board.keys,
            required,
            ends_at_exit: !board.collect_all,
        })
    }

    /// Each key with its point.
    pub fn key_points(&self) -> impl Iterator<Item = (Key, usize)> {
        let numbered = self.points.iter().enumerate();
        numbered.flat_map(|(number, point)| point.square.gives().iter().map(move |key| (key, number)))
    }

    /// Whether each letter lies in one place only.
    pub fn has_single_keys(&self) -> bool {
        self.key_points().count() == self.keys.len()
    }
}
