//! A maze and some moves, drawn in characters, and under it a key to those characters.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::characters::{Characters, is_special};
use super::layout::{write_compact, write_lined};
use crate::budget::{Budget, Stop};
use crate::maze::{Maze, Move, Tile};
use crate::output::look::{Look, ThinWalls};
use crate::output::writer::BudgetedWriter;

/// For a cell that the route leaves: by each of [`Move::ALL`] but the jump, up and down, left and right, or otherwise
/// more than once. A jump leaves a portal or a warp, which is drawn as one.
type Arrows = [char; 11];
const FLOOR_ARROWS: Arrows = ['↑', '↓', '←', '→', '↖', '↗', '↙', '↘', '↕', '↔', '+'];
const ICE_ARROWS: Arrows = ['⇑', '⇓', '⇐', '⇒', '⇖', '⇗', '⇙', '⇘', '⇕', '⇔', '‡'];
const UP_AND_DOWN: u8 = 1 << Move::Up as u8 | 1 << Move::Down as u8;
const LEFT_AND_RIGHT: u8 = 1 << Move::Left as u8 | 1 << Move::Right as u8;

const ENTRIES_PER_LINE: usize = 4;
/// A line of the key is longer than this only if it has one entry.
const MAX_LINE_CHARS: usize = 100;

/// What decides a cell's character.
#[derive(Clone, Copy)]
enum Surface {
    Floor { cost: u16 },
    Wall,
    BareIce,
    Marked,
}

impl Surface {
    fn of(tile: &Tile) -> Self {
        match Look::of(tile) {
            look if look.is_wall() => Self::Wall,
            _ if !is_special(tile) => Self::Floor { cost: tile.cost },
            look if look.is_bare() => Self::BareIce,
            _ => Self::Marked,
        }
    }
}

/// Writes the drawing and its key. The `moves` must be legal.
pub fn draw(maze: &Maze, moves: &[Move], budget: &Budget, out: &mut BudgetedWriter) -> io::Result<()> {
    let grid = maze.grid();
    let budget = budget.scope();
    let leaving = moves_by_cell(maze, moves, &budget).map_err(io::Error::other)?;
    let characters = Characters::new(maze, &budget).map_err(io::Error::other)?;
    let surfaces = grid.lookup(Surface::of);
    let mut used = BTreeSet::new();
    let character_at = |index: usize| {
        let character = match (surfaces.at(index), leaving[index]) {
            _ if index == maze.start() || maze.is_exit(index) => characters.at(index),
            (Surface::Marked, _) | (Surface::BareIce, 0) => characters.at(index),
            (Surface::BareIce, leaving) => arrow(ICE_ARROWS, leaving),
            (Surface::Floor { cost: 1 }, 0) => return '.',
            (Surface::Floor { cost }, 0) => char::from_digit(cost.into(), 10).unwrap_or('~'),
            (Surface::Floor { .. }, leaving) => arrow(FLOOR_ARROWS, leaving),
            (Surface::Wall, 0) => return '#',
            (Surface::Wall, _) => '*',
        };
        used.insert(character);
        character
    };
    if let Some(walls) = ThinWalls::of(grid) {
        write_lined(grid, &walls, character_at, out)?;
        used.insert('│');
    } else {
        write_compact(grid, character_at, out)?;
    }
    write_key(Vec::from_iter(used), &characters, out)
}

/// Returns, for each cell, a bit for each move other than a jump that leaves it.
fn moves_by_cell(maze: &Maze, moves: &[Move], budget: &Budget) -> Result<Vec<u8>, Stop> {
    let mut leaving = budget.vec(0, maze.grid().cell_count())?;
    for (cell, &direction) in
        maze.cells_along(moves).zip(moves).filter(|(_, direction)| **direction != Move::Jump)
    {
        leaving[maze.grid().index(cell)] |= 1 << direction as u8;
        budget.spend(1)?;
    }
    Ok(leaving)
}

fn arrow([single @ .., up_and_down, left_and_right, several]: Arrows, leaving: u8) -> char {
    match leaving {
        UP_AND_DOWN => up_and_down,
        LEFT_AND_RIGHT => left_and_right,
        _ if leaving.is_power_of_two() => single[leaving.ilog2() as usize],
        _ => several,
    }
}

/// Writes what the `used` characters stand for.
fn write_key(mut used: Vec<char>, characters: &Characters, out: &mut BudgetedWriter) -> io::Result<()> {
    // The start comes first and the crossings last, and each pickup just before its door.
    used.sort_by_key(|&character| {
        let is_crossing = matches!(character, '+' | '‡');
        (character != '@', is_crossing, character.to_ascii_lowercase(), character.is_uppercase())
    });
    let mut key: Vec<&str> =
        used.into_iter().filter_map(|character| characters.entry(character).or(entry(character))).collect();
    key.dedup();
    writeln!(out)?;
    let mut rest = &key[..];
    while !rest.is_empty() {
        let fits = |&count: &usize| rest[..count].join("  ").chars().count() <= MAX_LINE_CHARS;
        let count = (2..=rest.len().min(ENTRIES_PER_LINE)).rfind(fits).unwrap_or(1);
        writeln!(out, "{}", rest[..count].join("  "))?;
        rest = &rest[count..];
    }
    Ok(())
}

/// The key's entry for a character that means the same in every maze.
fn entry(character: char) -> Option<&'static str> {
    Some(match character {
        '+' => "+ passed more than once",
        '‡' => "‡ ice passed more than once",
        '↔' | '↕' => "↔ ↕ there and back",
        _ if ICE_ARROWS.contains(&character) => "⇑ ⇓ ⇐ ⇒ moves on ice",
        '0'..='9' => "0-9 floor of that cost",
        '~' => "~ floor that costs 10 or more",
        '*' => "* broken wall",
        '│' => "│ ─ thin wall",
        _ => return None,
    })
}
