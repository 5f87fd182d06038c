//! A level for a terminal: the distance, and then the level with its route, a key to it, and the route in words.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::items::{self, Letters};
use super::json::Distance;
use super::summary;
use crate::budget::{Budget, Stop};
use crate::maze::level::{EventKind, Level, Move, Role};
use crate::output::text::write_cells;
use crate::output::writer::{BudgetedWriter, PLAIN_TEXT, Reply};
use crate::solve::level::Solution;

/// In the order of [`Move::ALL`]. A jump leaves a portal, which is drawn as one.
const ARROWS: [char; 9] = ['↑', '↓', '←', '→', '↖', '↗', '↙', '↘', '&'];
const ONE_WAYS: [char; 4] = ['▲', '▼', '◄', '►'];
/// A cell's mark is 0 off the route, or this, or one more than the only move that leaves it.
const LEFT_SEVERAL_WAYS: u8 = u8::MAX;

pub fn write(solution: &Solution, include_path: bool, budget: &Budget) -> Result<Reply, Stop> {
    BudgetedWriter::collect(PLAIN_TEXT, 32, budget, |out| {
        writeln!(out, "{}", Distance::of(solution))?;
        if !include_path {
            return Ok(());
        }
        write_route(solution, budget, out)
    })
}

/// The level with its route, and the summary.
pub(super) fn write_route(solution: &Solution, budget: &Budget, out: &mut BudgetedWriter) -> io::Result<()> {
    write_play(&solution.level, solution.route().map_or(&[][..], |route| &route.moves), budget, out)?;
    writeln!(out, "{}", summary::of(solution))?;
    let reach = solution.blocked().and_then(|blocked| blocked.reach.as_ref());
    let unreachable = reach.map_or(&[][..], |reach| &reach.unreachable);
    write_cells("No play enters", unreachable, solution.level.layout().notation(), out)
}

/// Draws the level with legal `moves`, and puts those in words.
pub(super) fn write_play(
    level: &Level,
    moves: &[Move],
    budget: &Budget,
    out: &mut BudgetedWriter,
) -> io::Result<()> {
    let marks = mark_route(level, moves, budget).map_err(io::Error::other)?;
    draw(level, &marks, out)?;
    describe(level, moves, out)
}

fn mark_route(level: &Level, moves: &[Move], budget: &Budget) -> Result<Vec<u8>, Stop> {
    let mut marks = budget.vec(0, level.layout().cell_count())?;
    for (cell, &way) in level.cells_along(moves).zip(moves) {
        let mark = &mut marks[level.layout().index(cell)];
        *mark = if [0, way as u8 + 1].contains(mark) { way as u8 + 1 } else { LEFT_SEVERAL_WAYS };
        budget.spend(1)?;
    }
    Ok(marks)
}

/// Draws the level, and under it says what each character that was used stands for.
fn draw(level: &Level, marks: &[u8], out: &mut BudgetedWriter) -> io::Result<()> {
    let layout = level.layout();
    let letters = Letters::new(layout);
    let mut used = BTreeMap::new();
    for (index, (tile, &mark)) in layout.tiles().iter().zip(marks).enumerate() {
        let character = match tile.role {
            _ if index == level.start() => '@',
            _ if level.is_exit(index) => '$',
            Role::Wall => '#',
            Role::Target => '*',
            Role::Gives(item) => letters.pickup(item),
            Role::Needs(item) | Role::Spends(item) => letters.door(item),
            Role::OneWay(way) => ONE_WAYS[way as usize],
            Role::Portal => '&',
            _ if mark == LEFT_SEVERAL_WAYS => '+',
            _ if mark > 0 => ARROWS[usize::from(mark - 1)],
            _ if tile.cost == 1 => '.',
            _ => char::from_digit(tile.cost.into(), 10).unwrap_or('~'),
        };
        if !matches!(character, '.' | '#') {
            used.entry(character).or_insert(tile.role);
        }
        out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?;
        // The space makes cells about square.
        out.write_all(if (index + 1) % layout.cols() == 0 { b"\n" } else { b" " })?;
    }
    let mut used = Vec::from_iter(used);
    // The start comes first, and each pickup just before its door.
    used.sort_by_key(|&(character, _)| {
        (character != '@', character.to_ascii_lowercase(), character.is_uppercase())
    });
    let mut key: Vec<String> =
        used.into_iter().filter_map(|(character, role)| explain(level, character, role)).collect();
    key.dedup();
    writeln!(out)?;
    key.chunks(4).try_for_each(|line| writeln!(out, "{}", line.join("  ")))
}

fn explain(level: &Level, character: char, role: Role) -> Option<String> {
    let name = |item| items::name(level.layout(), item);
    Some(match (character, role) {
        ('@', _) => "@ start".into(),
        ('$', _) => "$ exit".into(),
        ('+', _) => "+ passed more than once".into(),
        ('0'..='9', _) => "0-9 floor of that cost".into(),
        ('~', _) => "~ floor that costs 10 or more".into(),
        (_, Role::Target) => "* target".into(),
        (_, Role::Portal) => "& portal".into(),
        (_, Role::OneWay(_)) => "▲ ▼ ◄ ► one way".into(),
        (_, Role::Gives(item)) => format!("{character} gives {}", name(item)),
        (_, Role::Needs(item)) => format!("{character} needs {}", name(item)),
        (_, Role::Spends(item)) => format!("{character} spends {}", name(item)),
        _ => return None,
    })
}

/// Writes a line for the moves up to each event, so that the order is plain where the route doubles back.
fn describe(level: &Level, moves: &[Move], out: &mut BudgetedWriter) -> io::Result<()> {
    let name = |item| items::name(level.layout(), item);
    let mut described = 0;
    for event in level.events(moves) {
        write_moves(&moves[described..event.step], out)?;
        match event.kind {
            EventKind::Pickup(item) => write!(out, "take {} at", name(item))?,
            EventKind::Open(item) => write!(out, "spend {} at", name(item))?,
            EventKind::Target => write!(out, "visit the target at")?,
            EventKind::Jump => write!(out, "jump to")?,
        }
        writeln!(out, " {}", level.layout().name(event.cell))?;
        described = event.step;
    }
    if let Some(end) = level.cells_along(moves).last().filter(|_| described < moves.len()) {
        write_moves(&moves[described..], out)?;
        writeln!(out, "arrive at {}", level.layout().name(end))?;
    }
    Ok(())
}

/// Writes moves in the form "R3 DR1: ". A diagonal has two letters, since its digit would run into the count. A jump
/// is left to its event.
fn write_moves(moves: &[Move], out: &mut BudgetedWriter) -> io::Result<()> {
    const NAMES: [&str; 8] = ["U", "D", "L", "R", "UL", "UR", "DL", "DR"];
    let mut runs = moves.chunk_by(|a, b| a == b).filter(|run| run[0] != Move::Jump).peekable();
    while let Some(run) = runs.next() {
        let end = if runs.peek().is_some() { " " } else { ": " };
        write!(out, "{}{}{end}", NAMES[run[0] as usize], run.len())?;
    }
    Ok(())
}
