//! How many walls must go, whatever the distance: why a maze is shut.
//!
//! Flood the floor from the start, break every wall that the flood touches, and repeat. A cell first flooded
//! in round `n` cannot be reached with fewer than `n` breaks. The flood works on tiles of 8×8 cells, one word
//! each. Tiles at the edge are padded with walls, which never pay: keeping to the edge breaks fewer.

use std::mem;

use super::{Maze, Shut, floor_bits};
use crate::maze::{Budget, Cell, Stop};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Some cells of one tile.
#[derive(Clone, Copy)]
struct Patch {
    tile: usize,
    cells: u64,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    floor: u64,
    /// All ones in the border.
    flooded: u64,
    /// Cells to flood from, in even and in odd rounds.
    seeds: [u64; 2],
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Shut, Stop> {
    let stride = maze.grid.cols().div_ceil(8) + 1;
    let mut tiles = tile(maze, stride, budget)?;
    let (start, goal) = (locate(maze.start, stride), locate(maze.goal, stride));
    tiles[start.tile].seeds[0] = start.cells;
    let mut seeded = [budget.vec(start.tile, 1)?, Vec::new()];
    let mut log = Vec::new();

    for round in 0.. {
        let (now, next) = (round % 2, (round + 1) % 2);
        let mut head = 0;
        while let Some(&tile) = seeded[now].get(head) {
            head += 1;
            let Tile { floor, flooded, seeds } = &mut tiles[tile];
            let patch = Patch { tile, cells: fill(mem::take(&mut seeds[now]), *floor & !*flooded) };
            *flooded |= patch.cells;
            if trace {
                budget.push(&mut log, (round, patch))?;
            }
            if tile == goal.tile && patch.cells & goal.cells != 0 {
                let walls = trace.then(|| walk_back(&tiles, stride, &log, goal, budget)).transpose()?;
                return Ok(Shut { breaks_needed: round, walls });
            }
            for (when, through_walls) in [(now, 0), (next, u64::MAX)] {
                // No branches: on noise they cannot be predicted.
                let (mut newly_seeded, mut count) = ([0; 5], 0);
                for near in around(patch, stride) {
                    let Tile { floor, flooded, seeds } = &mut tiles[near.tile];
                    let cells = near.cells & !*flooded & !seeds[now] & (*floor ^ through_walls);
                    newly_seeded[count] = near.tile;
                    count += usize::from((seeds[when] == 0) & (cells != 0));
                    seeds[when] |= cells;
                }
                budget.reserve(&mut seeded[when], 5)?;
                let len = seeded[when].len();
                seeded[when].extend(newly_seeded);
                seeded[when].truncate(len + count);
            }
            budget.spend(16)?;
        }
        seeded[now].clear();
    }
    unreachable!("breaking every wall reaches every cell")
}

fn tile(maze: &Maze, stride: usize, budget: &Budget) -> Result<Vec<Tile>, Stop> {
    let border = Tile { flooded: u64::MAX, ..Tile::default() };
    let mut tiles = budget.vec(border, (maze.grid.rows().div_ceil(8) + 2) * stride)?;
    for (row, symbols) in maze.grid.lines().enumerate() {
        for (tile, eight) in tiles[(row / 8 + 1) * stride..].iter_mut().zip(symbols.chunks(8)) {
            tile.floor |= floor_bits(eight) << (row % 8 * 8);
            tile.flooded = 0;
        }
        budget.spend(stride)?;
    }
    Ok(tiles)
}

fn locate(Cell { row, col }: Cell, stride: usize) -> Patch {
    Patch { tile: (row / 8 + 1) * stride + col / 8, cells: 1 << (row % 8 * 8 + col % 8) }
}

/// The neighbours of `cells` in their own tile.
#[inline]
fn beside(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !RIGHT_EDGE) << 1 | (cells & !LEFT_EDGE) >> 1
}

#[inline]
fn around(Patch { tile, cells }: Patch, stride: usize) -> [Patch; 5] {
    [
        Patch { tile, cells: beside(cells) & !cells },
        Patch { tile: tile - stride, cells: cells << 56 },
        Patch { tile: tile + stride, cells: cells >> 56 },
        Patch { tile: tile - 1, cells: (cells & LEFT_EDGE) << 7 },
        Patch { tile: tile + 1, cells: (cells & RIGHT_EDGE) >> 7 },
    ]
}

/// `cells` and all that joins them through `open`.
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

/// Reads the log backwards. Floor was flooded from beside it in the same round, a wall in the round before.
fn walk_back(
    tiles: &[Tile],
    stride: usize,
    log: &[(usize, Patch)],
    goal: Patch,
    budget: &Budget,
) -> Result<Vec<Cell>, Stop> {
    let mut walls = Vec::new();
    let (mut touching, mut latest_round) = ([goal; 5], usize::MAX);
    for &(round, Patch { tile, cells }) in log.iter().rev() {
        while round <= latest_round
            && let Some(near) = touching.iter().find(|near| near.tile == tile && near.cells & cells != 0)
        {
            let bit = (near.cells & cells).trailing_zeros() as usize;
            let mut piece = 1 << bit;
            if tiles[tile].floor & piece == 0 {
                let cell = Cell { row: (tile / stride - 1) * 8 + bit / 8, col: tile % stride * 8 + bit % 8 };
                budget.push(&mut walls, cell)?;
                latest_round = round - 1;
            } else {
                piece = fill(piece, tiles[tile].floor & cells);
            }
            touching = around(Patch { tile, cells: piece }, stride);
        }
        budget.spend(2)?;
    }
    walls.reverse();
    Ok(walls)
}
