//! A maze and some moves, drawn in characters, and under it a key to those characters.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::budget::{Budget, Stop};
use crate::maze::{Maze, Move};
use crate::output::items::Letters;
use crate::output::look::Look;
use crate::output::writer::BudgetedWriter;

/// In the order of [`Move::ALL`]. A jump leaves a portal, which is drawn as one.
const ARROWS: [char; 8] = ['↑', '↓', '←', '→', '↖', '↗', '↙', '↘'];
const ONE_WAYS: [char; 4] = ['▲', '▼', '◄', '►'];
const UP_AND_DOWN: u8 = 1 << Move::Up as u8 | 1 << Move::Down as u8;
const LEFT_AND_RIGHT: u8 = 1 << Move::Left as u8 | 1 << Move::Right as u8;

/// Writes the drawing and its key. The `moves` must be legal.
pub fn draw(maze: &Maze, moves: &[Move], budget: &Budget, out: &mut BudgetedWriter) -> io::Result<()> {
    let grid = maze.grid();
    let budget = budget.scope();
    let leaving = moves_by_cell(maze, moves, &budget).map_err(io::Error::other)?;
    let letters = Letters::new(grid);
    let looks = grid.lookup(|tile| (Look::of(tile), tile.cost));
    let mut used = BTreeMap::new();
    for (index, &leaving) in leaving.iter().enumerate() {
        let (look, cost) = looks.at(index);
        let character = match look {
            _ if index == maze.start() => '@',
            _ if maze.is_exit(index) => '$',
            Look::Floor => floor(leaving, cost),
            Look::Wall if leaving == 0 => '#',
            Look::Wall | Look::Target => '*',
            Look::Gives(item) => letters.pickup(item),
            Look::Needs(item) | Look::Spends(item) => letters.door(item),
            Look::OneWay(direction) => ONE_WAYS[direction as usize],
            Look::Portal => '&',
            Look::Other => '?',
        };
        if !matches!(character, '.' | '#') {
            used.entry(character).or_insert(look);
        }
        out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?;
        // The space makes cells about square.
        out.write_all(if (index + 1) % grid.cols() == 0 { b"\n" } else { b" " })?;
    }
    write_key(maze, Vec::from_iter(used), out)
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

fn floor(leaving: u8, cost: u16) -> char {
    match leaving {
        0 if cost == 1 => '.',
        0 => char::from_digit(cost.into(), 10).unwrap_or('~'),
        UP_AND_DOWN => '↕',
        LEFT_AND_RIGHT => '↔',
        _ if leaving.is_power_of_two() => ARROWS[leaving.ilog2() as usize],
        _ => '+',
    }
}

/// Writes what the characters stand for. `used` has each character of the drawing, with the look of one of its cells.
fn write_key(maze: &Maze, mut used: Vec<(char, Look)>, out: &mut BudgetedWriter) -> io::Result<()> {
    // The start comes first and the plus last, and each pickup just before its door.
    used.sort_by_key(|&(character, _)| {
        (character != '@', character == '+', character.to_ascii_lowercase(), character.is_uppercase())
    });
    let mut key: Vec<String> =
        used.into_iter().filter_map(|(character, look)| explain(maze, character, look)).collect();
    key.dedup();
    writeln!(out)?;
    key.chunks(4).try_for_each(|line| writeln!(out, "{}", line.join("  ")))
}

fn explain(maze: &Maze, character: char, look: Look) -> Option<String> {
    Some(match (character, look) {
        ('@', _) => "@ start".into(),
        ('$', _) => format!("$ {}", maze.preset().vocabulary().goal_name),
        ('+', _) => "+ passed more than once".into(),
        ('↔' | '↕', _) => "↔ ↕ there and back".into(),
        ('0'..='9', _) => "0-9 floor of that cost".into(),
        ('~', _) => "~ floor that costs 10 or more".into(),
        (_, Look::Wall) => "* broken wall".into(),
        (_, Look::OneWay(_)) => "▲ ▼ ◄ ► one way".into(),
        _ => format!("{character} {}", look.caption(maze.grid())?),
    })
}
