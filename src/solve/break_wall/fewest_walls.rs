//! Finds how many walls must go, whatever the distance. That explains a maze that has no route.
//!
//! Flood the floor from the start, break every wall that the flood touches, and repeat. A cell that is first
//! flooded in round `n` cannot be reached with fewer than `n` breaks:
//!
//! ```text
//! S . # . # G      0 0 1 1 2 2
//! . # # . # #      0 1 2 1 2 3      The goal needs two breaks.
//! ```
//!
//! The flood works on blocks of 8×8 cells, one word each. Blocks at the edge are padded with solid walls.

use std::mem;

use super::wall_maze::{WallMaze, floor_bits};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, no_cells};
use crate::solve::solution::{Blocked, Cause};

/// In a block's word, each byte is a row, with the leftmost cell in its lowest bit.
const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Some cells of one block.
#[derive(Clone, Copy)]
struct Patch {
    block: usize,
    cells: u64,
}

#[derive(Clone, Copy, Default)]
struct Block {
    floor: u64,
    /// The border and the solid walls count as flooded.
    flooded: u64,
    /// The cells to flood from, in even and in odd rounds.
    seeds: [u64; 2],
}

/// Explains a maze in which every wall can be broken.
pub fn search(maze: &WallMaze, with_path: bool, budget: &Budget) -> Result<Blocked, Stop> {
    let mut flood = Flood::new(maze, with_path, budget)?;
    let needed = flood.spread(usize::MAX, budget)?.expect("breaking every wall reaches every cell");
    let Flood { blocks, stride, log, .. } = flood;
    let walls = walk_back(&blocks, stride, &log.unwrap_or_default(), locate(maze.goal, stride), budget)?;
    Ok(Blocked { walls, ..Blocked::new(Cause::TooFewBreaks { needed }) })
}

/// Returns the fewest walls on any way to the goal, or `None` if solid walls leave no way.
pub fn count(maze: &WallMaze, budget: &Budget) -> Result<Option<usize>, Stop> {
    Flood::new(maze, false, budget)?.spread(usize::MAX, budget)
}

pub(super) struct Flood<'a> {
    maze: &'a WallMaze<'a>,
    /// They are laid out with a border, as the cells of a `Frame` are.
    blocks: Vec<Block>,
    stride: usize,
    /// Present if the path is wanted. It holds each patch that was flooded, with its round.
    log: Option<Vec<(usize, Patch)>>,
}

impl<'a> Flood<'a> {
    pub fn new(maze: &'a WallMaze<'a>, with_path: bool, budget: &Budget) -> Result<Self, Stop> {
        let stride = maze.cols.div_ceil(8) + 1;
        let border = Block { flooded: u64::MAX, ..Block::default() };
        let mut blocks = budget.vec(border, (maze.rows.div_ceil(8) + 2) * stride)?;
        for row in 0..maze.rows {
            for (block, eight) in blocks[(row / 8 + 1) * stride..].iter_mut().zip(maze.row(row).chunks(8)) {
                block.floor |= floor_bits(eight) << (row % 8 * 8);
                block.flooded ^= maze.enterable_bits(eight) << (row % 8 * 8);
            }
            budget.spend(stride)?;
        }
        Ok(Self { maze, blocks, stride, log: with_path.then(Vec::new) })
    }

    /// Floods from the start with up to `max_breaks`. If it meets the goal, it stops and returns the breaks that it took.
    pub fn spread(&mut self, max_breaks: usize, budget: &Budget) -> Result<Option<usize>, Stop> {
        let (blocks, stride) = (&mut self.blocks[..], self.stride);
        let start = locate(self.maze.start, stride);
        let goal = locate(self.maze.goal, stride);
        blocks[start.block].seeds[0] = start.cells;
        // The blocks that have seeds, in even and in odd rounds.
        let mut queues = [budget.vec(start.block, 1)?, Vec::new()];

        for round in 0..=max_breaks {
            let (now, next) = (round % 2, (round + 1) % 2);
            if queues[now].is_empty() {
                break;
            }
            let mut head = 0;
            while let Some(&block) = queues[now].get(head) {
                head += 1;
                let Block { floor, flooded, seeds } = &mut blocks[block];
                let patch = Patch { block, cells: fill(mem::take(&mut seeds[now]), *floor & !*flooded) };
                *flooded |= patch.cells;
                if let Some(log) = &mut self.log {
                    budget.push(log, (round, patch))?;
                }
                if block == goal.block && patch.cells & goal.cells != 0 {
                    return Ok(Some(round));
                }
                // The floor beside the patch is flooded in this round, and the walls beside it in the next.
                for (when, floor_or_walls) in [(now, 0), (next, u64::MAX)] {
                    // There are no branches here, since on noise they cannot be predicted.
                    let mut newly_seeded = [0; 5];
                    let mut count = 0;
                    for near in around(patch, stride) {
                        let Block { floor, flooded, seeds } = &mut blocks[near.block];
                        let cells = near.cells & !*flooded & !seeds[now] & (*floor ^ floor_or_walls);
                        newly_seeded[count] = near.block;
                        count += usize::from((seeds[when] == 0) & (cells != 0));
                        seeds[when] |= cells;
                    }
                    let queue = &mut queues[when];
                    budget.reserve(queue, newly_seeded.len())?;
                    let len = queue.len();
                    queue.extend(newly_seeded);
                    queue.truncate(len + count);
                }
                budget.spend(16)?;
            }
            queues[now].clear();
        }
        Ok(None)
    }

    /// The cells that have been flooded.
    pub fn cells(&self, budget: &Budget) -> Result<CellSet, Stop> {
        const WORD: usize = usize::BITS as usize;
        let maze = self.maze;
        let mut cells = no_cells(maze.rows * maze.cols, budget)?;
        let words = cells.as_mut_slice();
        for row in 0..maze.rows {
            let mut index = row * maze.cols;
            for (block, eight) in
                self.blocks[(row / 8 + 1) * self.stride..].iter().zip(maze.row(row).chunks(8))
            {
                let bits = (block.flooded >> (row % 8 * 8) & maze.enterable_bits(eight)) as usize;
                let (word, shift) = (index / WORD, index % WORD);
                words[word] |= bits << shift;
                if shift + eight.len() > WORD {
                    words[word + 1] |= bits >> (WORD - shift);
                }
                index += eight.len();
            }
            budget.spend(self.stride)?;
        }
        Ok(cells)
    }
}

fn locate(Cell { row, col }: Cell, stride: usize) -> Patch {
    Patch { block: (row / 8 + 1) * stride + col / 8, cells: 1 << (row % 8 * 8 + col % 8) }
}

/// The neighbours of `cells` in their own block.
#[inline]
fn beside(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !RIGHT_EDGE) << 1 | (cells & !LEFT_EDGE) >> 1
}

/// The neighbours of a patch: in its own block, and in the blocks above, below, left and right of that.
#[inline]
fn around(Patch { block, cells }: Patch, stride: usize) -> [Patch; 5] {
    [
        Patch { block, cells: beside(cells) & !cells },
        Patch { block: block - stride, cells: cells << 56 },
        Patch { block: block + stride, cells: cells >> 56 },
        Patch { block: block - 1, cells: (cells & LEFT_EDGE) << 7 },
        Patch { block: block + 1, cells: (cells & RIGHT_EDGE) >> 7 },
    ]
}

/// `cells`, and all that is joined to them through `open`.
#[inline]
fn fill(mut cells: u64, open: u64) -> u64 {
    loop {
        let grown = cells | beside(cells) & open;
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}

/// The walls on one way to the goal, found by reading the log of patches backwards. Floor was flooded from a
/// neighbour in the same round, and a wall from a neighbour in the round before.
fn walk_back(
    blocks: &[Block],
    stride: usize,
    log: &[(usize, Patch)],
    goal: Patch,
    budget: &Budget,
) -> Result<Vec<Cell>, Stop> {
    let mut walls = Vec::new();
    // The cells from which the way found so far can be entered.
    let mut entrances = [goal; 5];
    let mut max_round = usize::MAX;
    for &(round, Patch { block, cells }) in log.iter().rev() {
        while round <= max_round
            && let Some(entrance) =
                entrances.iter().find(|near| near.block == block && near.cells & cells != 0)
        {
            let bit = (entrance.cells & cells).trailing_zeros() as usize;
            let mut piece = 1 << bit;
            if blocks[block].floor & piece == 0 {
                let wall =
                    Cell { row: (block / stride - 1) * 8 + bit / 8, col: block % stride * 8 + bit % 8 };
                budget.push(&mut walls, wall)?;
                max_round = round - 1;
            } else {
                piece = fill(piece, blocks[block].floor & cells);
            }
            entrances = around(Patch { block, cells: piece }, stride);
        }
        budget.spend(2)?;
    }
    walls.reverse();
    Ok(walls)
}
