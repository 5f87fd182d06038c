//! Reads a picture as rooms with thin walls between them.
//!
//! The lines are guessed from the `strokes`. A guess stands only if each piece of line between two posts is
//! wall from end to end or open from end to end, and no ink reaches into a room from its sides.

use std::ops::Range;

use super::cells::Cells;
use super::ink::{CLEAR, INKED, Ink, least, most};
use super::outline::Outline;
use super::pixels::Area;
use super::shades::{NOISE, Rgb, Shades, distance};
use super::strokes::{Axis, guesses};
use crate::budget::{Budget, Stop};
use crate::input::thin_walls::ThinWalls;

/// With no more doubts than this, a picture is still taken to be one of rooms. A plan of a building has more, as its doors
/// are narrower than its rooms.
const MAX_DOUBTS_PER_DOORWAY: f32 = 0.25;

pub enum Reading {
    Rooms(Cells, ThinWalls),
    /// It is a maze of rooms, but a wall near this pixel can be neither found nor ruled out.
    Doubt {
        x: usize,
        y: usize,
    },
    NoRooms,
}

pub fn read(shades: &Shades, ink: &Ink, paper: Rgb, budget: &Budget) -> Result<Reading, Stop> {
    let Some(Outline { area, .. }) = Outline::find(ink) else { return Ok(Reading::NoRooms) };
    let mut doubted: Option<([usize; 2], Reading)> = None;
    for (across, down) in guesses(ink, &area) {
        let counts = [&across, &down].map(|axis| axis.lattice.cell_count());
        // Rooms that are only parts of those in doubt would explain the doubt away.
        if doubted.as_ref().is_some_and(|(fewer, _)| counts[0] % fewer[0] == 0 && counts[1] % fewer[1] == 0) {
            continue;
        }
        match (Check { shades, ink, paper, across, down }).run(budget)? {
            rooms @ Reading::Rooms(..) => return Ok(rooms),
            doubt @ Reading::Doubt { .. } => _ = doubted.get_or_insert((counts, doubt)),
            Reading::NoRooms => {}
        }
    }
    Ok(doubted.map_or(Reading::NoRooms, |(_, doubt)| doubt))
}

/// The middle pixels of the ways on both sides of a line. An outer line has the same way twice.
fn middles_beside(axis: &Axis, line: usize) -> [usize; 2] {
    [line.max(1) - 1, line.min(axis.lines.len() - 2)].map(|number| middle(&axis.way(number)))
}

fn middle(pixels: &Range<usize>) -> usize {
    pixels.start.midpoint(pixels.end)
}

/// The test of one guess against the pixels.
struct Check<'a> {
    shades: &'a Shades<'a>,
    ink: &'a Ink,
    paper: Rgb,
    across: Axis,
    down: Axis,
}

impl Check<'_> {
    fn run(self, budget: &Budget) -> Result<Reading, Stop> {
        let (cols, rows) = (self.across.lattice.cell_count(), self.down.lattice.cell_count());
        let mut walls = ThinWalls::new(cols);
        let mut doubts = 0;
        let mut first_doubt = None;
        let mut settle = |is_wall: Option<bool>, area: Area| {
            if is_wall.is_none() {
                doubts += 1;
                first_doubt.get_or_insert(Reading::Doubt { x: middle(&area.xs), y: middle(&area.ys) });
            }
            is_wall.unwrap_or(true)
        };
        for row in 0..=rows {
            budget.spend(16 * cols + self.ink.width * self.ink.height() / rows / 32)?;
            let ys = self.down.lines[row].clone();
            let peaks = self.ink.extremes(ys.clone()).most;
            for xs in (0..cols).map(|col| self.across.way(col)) {
                let sections = ends_and_middle(&xs).map(|x| Area { xs: x..x + 1, ys: ys.clone() });
                let rooms = || middles_beside(&self.down, row).map(|y| (middle(&xs), y));
                let is_wall =
                    self.judge(least(&peaks[xs.clone()]), most(&peaks[xs.clone()]), sections, rooms);
                walls.across.push(settle(is_wall, Area { xs, ys: ys.clone() }));
            }
            if row == rows {
                break;
            }

            let ys = self.down.way(row);
            let band = self.ink.extremes(ys.clone());
            for (col, xs) in self.across.lines.iter().cloned().enumerate() {
                let sections = ends_and_middle(&ys).map(|y| Area { xs: xs.clone(), ys: y..y + 1 });
                let rooms = || middles_beside(&self.across, col).map(|x| (x, middle(&ys)));
                let is_wall =
                    self.judge(most(&band.least[xs.clone()]), most(&band.most[xs.clone()]), sections, rooms);
                walls.down.push(settle(is_wall, Area { xs, ys: ys.clone() }));
            }
            // Ink in the middle of a room is a mark, which a player can walk round.
            for xs in (0..cols).map(|col| self.across.way(col)) {
                let rim = || {
                    let above_and_below = [ys.start, ys.end - 1].map(|y| most(&self.ink.row(y)[xs.clone()]));
                    most(&above_and_below).max(band.most[xs.start]).max(band.most[xs.end - 1])
                };
                if most(&band.most[xs.clone()]) > CLEAR && rim() > CLEAR {
                    settle(None, Area { xs, ys: ys.clone() });
                }
            }
        }

        let doorways = walls.across.iter().chain(&walls.down).filter(|&&is_wall| !is_wall).count();
        let has_outer_wall = 3 * walls.gaps().count() <= 2 * (rows + cols);
        Ok(match first_doubt {
            _ if !has_outer_wall
                || self.has_walls_beyond()
                || is_too_fine(&walls, cols)
                || doubts as f32 > MAX_DOUBTS_PER_DOORWAY * doorways as f32 =>
            {
                Reading::NoRooms
            }
            Some(doubt) => doubt,
            None => Reading::Rooms(Cells::between(&self.across.lattice, &self.down.lattice), walls),
        })
    }

    /// Whether the outer wall goes on past a corner, so that the rooms are only a part of the maze.
    fn has_walls_beyond(&self) -> bool {
        let goes_on = |along: &Axis, other: &Axis, size: usize, ink_at: &dyn Fn(usize, usize) -> u8| {
            let reach = along.way(0).len();
            let (first, end) = (along.lines[0].start, along.lines[along.lines.len() - 1].end);
            let stretches = [first.checked_sub(reach), Some(end).filter(|end| end + reach <= size)];
            let is_wall = |from: usize, line: &Range<usize>| {
                (from..from + reach).all(|place| line.clone().any(|other| ink_at(place, other) >= INKED))
            };
            let outer = [&other.lines[0], &other.lines[other.lines.len() - 1]];
            stretches.into_iter().flatten().any(|from| outer.iter().any(|line| is_wall(from, line)))
        };
        let ink = self.ink;
        goes_on(&self.across, &self.down, ink.width, &|x, y| ink.row(y)[x])
            || goes_on(&self.down, &self.across, ink.height(), &|y, x| ink.row(y)[x])
    }

    /// Says whether a piece of line is a wall, by the `least` and the `most` ink along it. One with no ink may still be a
    /// wall of another colour. So one of its cross `sections` must look like the paper, or like the `rooms` beside it.
    #[inline(always)]
    fn judge(
        &self,
        least: u8,
        most: u8,
        mut sections: impl Iterator<Item = Area>,
        rooms: impl Fn() -> [(usize, usize); 2],
    ) -> Option<bool> {
        if least >= INKED {
            return Some(true);
        }
        let is_floor = |seen: Rgb| {
            distance(seen, self.paper) <= NOISE
                || rooms().iter().any(|&(x, y)| distance(seen, self.shades.seen(x, y)) <= NOISE)
        };
        let is_open =
            |Area { xs, mut ys }: Area| ys.all(|y| xs.clone().all(|x| is_floor(self.shades.seen(x, y))));
        (most <= CLEAR && sections.any(is_open)).then_some(false)
    }
}

fn ends_and_middle(pixels: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
    [middle(pixels), pixels.start, pixels.end - 1].into_iter()
}

/// Whether only every second or third line or so has walls, across and down, so that each room is really a part of one.
fn is_too_fine(walls: &ThinWalls, cols: usize) -> bool {
    let rows = walls.down.len() / (cols + 1);
    let count = |pieces: &[bool]| pieces.iter().filter(|&&is_wall| is_wall).count();
    let all = count(&walls.across) + count(&walls.down);
    let has_idle_lines = |step: usize| {
        let across: usize = walls.across.chunks(cols).step_by(step).map(count).sum();
        let down = walls
            .down
            .chunks(cols + 1)
            .flat_map(|row| row.iter().step_by(step))
            .filter(|&&is_wall| is_wall)
            .count();
        // A mark in the middle of a real room may pass for the four pieces that meet there.
        20 * (all - across - down) < all
    };
    (2..=5)
        .filter(|&step| rows.is_multiple_of(step) && cols.is_multiple_of(step) && rows * cols > step * step)
        .any(has_idle_lines)
}
