//! A distance map as the rows of a JSON answer, as a table of text, and in a sentence.

use std::fmt;
use std::io::Write;

use serde::{Serialize, Serializer};

use super::distance::Distance;
use super::summary::count;
use super::writer::{BudgetedWriter, PLAIN_TEXT, Reply};
use crate::budget::{Budget, Stop};
use crate::maze::Cell;
use crate::maze::{Measure, Move};
use crate::solve::DistanceMap;

/// A row may be the whole grid, so it is written in pieces of this many cells.
const CELLS_PER_PIECE: usize = 1024;

fn distance(cost: f64) -> Distance {
    Distance::or_none(Some(cost).filter(|cost| cost.is_finite()))
}

/// The last of the most expensive cells within reach, and its cost.
pub fn farthest(map: &DistanceMap) -> Option<(Cell, f64)> {
    let reached = map.costs.iter().enumerate().filter(|(_, cost)| cost.is_finite());
    let (index, &cost) = reached.max_by(|one, other| one.1.total_cmp(other.1))?;
    Some((map.maze.grid().cell(index), cost))
}

pub fn summary(map: &DistanceMap) -> String {
    let Some((cell, cost)) = farthest(map) else {
        return "No cell leads to an exit, as every exit is a wall.".into();
    };
    let cells = count(map.costs.iter().filter(|cost| cost.is_finite()).count(), "cell");
    let reach = match map.maze.measure() {
        Measure::FromStart => format!("{cells} can be reached."),
        Measure::ToExit => format!("An exit can be reached from {cells}."),
    };
    let cell = map.maze.grid().name(cell);
    format!("{reach} The farthest is {cell}, at a cost of {}.", Distance::rounded(cost))
}

/// About how many bytes the map takes as JSON, judged by some of its cells.
pub fn expected_len(map: &DistanceMap) -> usize {
    let samples = map.costs.iter().step_by(map.costs.len() / 64 + 1);
    let (count, bytes) = (samples.len(), samples.map(|&cost| text_len(cost) + 1).sum::<usize>());
    let per_cell = bytes.div_ceil(count) + usize::from(map.next.is_some());
    map.costs.len() * per_cell + 6 * map.maze.grid().rows() + 64
}

fn text_len(cost: f64) -> usize {
    if cost.fract() > 0.0 { 18 } else { itoa::Buffer::new().format(distance(cost).0 as i64).len() }
}

/// A line for each row, with the costs in columns.
pub fn write_text(map: &DistanceMap, budget: &Budget) -> Result<Reply, Stop> {
    let decimals = if map.maze.maze().setup().has_even_moves() { 0 } else { 4 };
    let widest = farthest(map).map_or(0, |(_, cost)| format!("{cost:.decimals$}").len());
    let width = widest.max("-1".len());
    BudgetedWriter::collect(PLAIN_TEXT, map.costs.len() * (width + 1), budget, |out| {
        for row in map.costs.chunks(map.maze.grid().cols()) {
            for (col, &cost) in row.iter().enumerate() {
                let end = if col + 1 == row.len() { '\n' } else { ' ' };
                let decimals = if cost.is_finite() { decimals } else { 0 };
                write!(out, "{:width$.decimals$}{end}", distance(cost).0)?;
                out.spend(16)?;
            }
        }
        Ok(())
    })
}

/// An array of rows of costs.
pub struct CostRows<'a>(pub &'a DistanceMap);

impl Serialize for CostRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.costs.chunks(self.0.maze.grid().cols()).map(CostRow))
    }
}

struct CostRow<'a>(&'a [f64]);

impl Serialize for CostRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(distance))
    }
}

/// An array of row strings, with the move to take from each cell.
pub struct NextRows<'a>(pub &'a DistanceMap, pub &'a [Option<Move>]);

impl Serialize for NextRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(map, next) = *self;
        let cols = map.maze.grid().cols();
        serializer.collect_seq(
            map.costs.chunks(cols).zip(next.chunks(cols)).map(|(costs, next)| NextRow { costs, next }),
        )
    }
}

struct NextRow<'a> {
    costs: &'a [f64],
    next: &'a [Option<Move>],
}

impl Serialize for NextRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for NextRow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |(cost, next): (&f64, &Option<Move>)| match next {
            Some(direction) => direction.letter(),
            None if cost.is_finite() => b'*',
            None => b'#',
        };
        for (costs, next) in self.costs.chunks(CELLS_PER_PIECE).zip(self.next.chunks(CELLS_PER_PIECE)) {
            let letters: Vec<u8> = costs.iter().zip(next).map(letter).collect();
            f.write_str(str::from_utf8(&letters).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
