//! Takes the zigzags out of a cheapest route.
//!
//! Where a diagonal costs no more than a straight move, or floor is free, many routes are equally cheap, and a search
//! may give one that leaves a row only to come back to it. A straight line is what a person expects, whichever engine
//! found the route.
//!
//! ```text
//! ↘ . ↘ . E      → → → → E
//! . ↗ . ↗ .      . . . . .
//! ```

use std::{iter, mem};

use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Diagonal, Maze, Move, Tile};

/// Whether a straight line and a zigzag can cost the same.
pub fn may_zigzag(maze: &Maze) -> bool {
    let setup = maze.setup();
    let has_cheap_diagonals = setup.diagonal != Diagonal::Never && setup.has_even_moves();
    setup.turn_cost == 0.0 && (has_cheap_diagonals || maze.grid().tiles().any(|tile| tile.cost == 0))
}

/// Returns a route that costs no more than `moves` and has the same events. It has a line in place of each part that
/// passes only open floor, and ends in the row or the column where it began.
pub fn straighten(maze: &Maze, moves: &[Move], budget: &Budget) -> Result<Vec<Move>, Stop> {
    let budget = &budget.scope();
    let mut cells = Vec::new();
    budget.reserve(&mut cells, moves.len() + 1)?;
    cells.extend(maze.cells_along(moves));
    let next_in_row = next_alike(cells.iter().map(|cell| cell.row), maze.grid().rows(), budget)?;
    let next_in_column = next_alike(cells.iter().map(|cell| cell.col), maze.grid().cols(), budget)?;

    let mut straight = Vec::new();
    budget.reserve(&mut straight, moves.len())?;
    let mut from = 0;
    while from < moves.len() {
        // A *stretch* of the route runs to the next cell that is no open floor.
        let first = from;
        let last =
            (first + 1..moves.len()).find(|&place| !is_open_floor(maze, cells[place])).unwrap_or(moves.len());
        'parts: while from < last {
            let whole = if from == first { last } else { from };
            for to in [whole, next_in_row[from] as usize, next_in_column[from] as usize] {
                if (from + 2..=last).contains(&to)
                    && let Some(direction) = line(maze, &cells[from..=to], &moves[from..to], budget)?
                {
                    straight.extend(iter::repeat_n(direction, cells[from].manhattan(cells[to])));
                    from = to;
                    continue 'parts;
                }
            }
            straight.push(moves[from]);
            from += 1;
        }
    }
    Ok(straight)
}

/// Returns, for each of some coordinates below `limit`, the place of the next that is the same, or 0.
fn next_alike(
    coordinates: impl DoubleEndedIterator<Item = usize> + ExactSizeIterator,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<u32>, Stop> {
    budget.spend(coordinates.len())?;
    let mut next = budget.vec(0, coordinates.len())?;
    let mut nearest = budget.vec(0, limit)?;
    for (place, coordinate) in coordinates.enumerate().rev() {
        next[place] = mem::replace(&mut nearest[coordinate], place as u32);
    }
    Ok(next)
}

fn is_open_floor(maze: &Maze, cell: Cell) -> bool {
    maze.grid().tile(cell).is_floor() && !maze.is_exit(maze.grid().index(cell))
}

/// Returns the direction of a line between the ends of a part of the route, if it crosses only open floor of one cost,
/// and is no dearer than that part.
fn line(maze: &Maze, cells: &[Cell], moves: &[Move], budget: &Budget) -> Result<Option<Move>, Stop> {
    let grid = maze.grid();
    let (first, last) = (cells[0], cells[moves.len()]);
    let offset = (last.row.cmp(&first.row) as isize, last.col.cmp(&first.col) as isize);
    let minds_direction = |tile: &Tile| tile.one_way.is_some() || !tile.thin_walls.is_empty() || tile.is_ice;
    let direction = Move::STRAIGHT.into_iter().find(|direction| direction.offset() == offset);
    let Some(direction) =
        direction.filter(|_| !minds_direction(grid.tile(first)) && !minds_direction(grid.tile(last)))
    else {
        return Ok(None);
    };

    let second = first.neighbour(direction);
    let floor_cost = grid.tile(second).cost;
    let ahead = iter::successors(Some(second), |cell| Some(cell.neighbour(direction)));
    let is_even =
        |&cell: &Cell| cell != last && is_open_floor(maze, cell) && grid.tile(cell).cost == floor_cost;
    let passed = ahead.take_while(is_even).count();
    budget.spend(passed)?;
    if passed + 1 < first.manhattan(last) {
        return Ok(None);
    }
    budget.spend(moves.len())?;
    let line_cost = passed as f64 * f64::from(floor_cost) + f64::from(grid.tile(last).cost);
    let cost_of = |(&cell, &direction)| f64::from(grid.tile(cell).cost) * maze.setup().cost_factor(direction);
    Ok((line_cost <= iter::zip(&cells[1..], moves).map(cost_of).sum()).then_some(direction))
}
