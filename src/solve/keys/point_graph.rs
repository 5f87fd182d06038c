//! A maze as a graph of points: the start, the keys, the exit, and the doors that stand in a doorway.
//!
//! One flood from each point finds its edges, which are the ways to other points that pass none. A door in a
//! doorway usually cuts the maze in two, so making it a point keeps the floods small. Other doors are left to a
//! [`DoorFlood`], and an edge says which keys it needs for them.
//!
//! ```text
//! 0 . a # . .      Points: 0, a, A and 1. B is no point, since it has no wall on either side.
//! . . . A B 1      Edges from A: to a in 2 moves, to 0 in 4, to 1 in 2 with key b, and to 1 in 4 without.
//! . . . # . .
//! ```

use super::board::Board;
use super::door_flood::{DoorFlood, Visit};
use super::flood::Flood;
use super::key::KeySet;
use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::solve::collections::Table;

/// The number of the point that stands for whichever exit is nearest.
pub const EXIT: usize = 0;
pub const START: usize = 1;

pub struct Point {
    /// Its place on the board. The exit's is not used.
    pub index: usize,
    pub square: Square,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub moves: u32,
    /// The keys of the doors on the way, and of the one at its end.
    pub needs: KeySet,
}

/// The points that the start leads to, numbered in the order in which they were found.
pub fn build(board: &Board, flood: &mut Flood, budget: &Budget) -> Result<Vec<Point>, Stop> {
    let mut graph = Graph { board, points: Vec::new(), numbers: Table::new(), budget };
    graph.add_point(0, Square::EXIT)?;
    graph.add_point(board.start, Square::FLOOR)?;
    let mut door_flood = DoorFlood::new(board);
    let mut source = START;
    while source < graph.points.len() {
        graph.find_edges(source, flood, &mut door_flood)?;
        source += 1;
    }
    Ok(graph.points)
}

struct Graph<'a> {
    board: &'a Board,
    points: Vec<Point>,
    /// The number of the point at an index.
    numbers: Table,
    budget: &'a Budget<'a>,
}

impl Graph<'_> {
    fn find_edges(
        &mut self,
        source: usize,
        flood: &mut Flood,
        door_flood: &mut DoorFlood,
    ) -> Result<(), Stop> {
        let budget = self.budget;
        flood.restart(self.points[source].index);
        door_flood.clear();
        // The keys that the ways of the plain flood need.
        let mut needs = KeySet::EMPTY;
        loop {
            let door_distance = door_flood.distance();
            if let Some(index) = flood.next_feature_within(door_distance.unwrap_or(u32::MAX), budget)? {
                let square = self.board.squares[index];
                if self.is_point(index) {
                    self.add_edge(source, index, flood.distance(), needs | square.needs())?;
                    // Whatever is further away than an open exit is on no shortest route from here.
                    if square.is_exit() && square.needs().is_empty() {
                        return Ok(());
                    }
                } else if square.needs().is_subset(needs) {
                    flood.pass(index);
                } else {
                    door_flood.enter(index, flood.distance(), needs, budget)?;
                }
            } else if let Some(more_needs) = door_flood.hand_back(flood) {
                needs = more_needs;
            } else if let Some(moves) = door_distance {
                let passes = |visit: Visit| {
                    let index = visit.index as usize;
                    let is_point = self.is_point(index);
                    if is_point {
                        self.add_edge(source, index, moves, visit.needs)?;
                    }
                    Ok(!is_point)
                };
                door_flood.advance(flood, passes, budget)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Whether the feature at `index` is a point.
    fn is_point(&self, index: usize) -> bool {
        let square = self.board.squares[index];
        let is_wall = |index: usize| self.board.squares[index] == Square::WALL;
        let [up, down, left, right] = self.board.frame.neighbours(index).map(is_wall);
        let is_in_doorway = (up && down) || (left && right);
        square.needs().is_empty() || square.is_exit() || is_in_doorway
    }

    fn add_edge(&mut self, source: usize, index: usize, moves: u32, needs: KeySet) -> Result<(), Stop> {
        let square = self.board.squares[index];
        let unused = self.points.len() as u32;
        let to = if square.is_exit() {
            EXIT as u32
        } else {
            *self.numbers.entry(index as u64, || unused, self.budget)?
        };
        if to == unused {
            self.add_point(index, square)?;
        }
        self.budget.spend(4)?;
        self.budget.push(&mut self.points[source].edges, Edge { to, moves, needs })
    }

    fn add_point(&mut self, index: usize, square: Square) -> Result<(), Stop> {
        self.budget.push(&mut self.points, Point { index, square, edges: Vec::new() })
    }
}
