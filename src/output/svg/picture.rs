//! The layers from which pictures are made.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::canvas::{ALARM, Canvas, MAX_ENLARGED, MAX_SHAPES, Point, ROUTE, SIDE, WALL};
use super::style::{FREE_FLOOR, PORTAL, SHADES, Style, glaze, plain_colour};
use crate::maze::{Cell, Maze, Move, Tile, features};
use crate::output::look::Look;

const BROKEN: &str = "#ffd9b3";

pub struct Picture<'a, 'b> {
    pub canvas: Canvas<'a, 'b>,
    pub style: Style<'a>,
    /// How many cells have a marker.
    marker_count: usize,
}

impl<'a, 'b> Picture<'a, 'b> {
    pub fn new(canvas: Canvas<'a, 'b>, style: Style<'a>) -> Self {
        let marker_count = style.grid.count(|tile| Look::of(tile).is_marker());
        Self { canvas, style, marker_count }
    }

    /// Whether there are so many markers that they would be too small to see.
    fn is_crowded(&self) -> bool {
        self.marker_count > MAX_SHAPES
    }

    /// Paints the cells whose tiles pass the test, if there are any.
    fn fill_tiles(&mut self, colour: &str, test: impl Fn(&Tile) -> bool) -> io::Result<()> {
        let grid = self.style.grid;
        if !grid.tiles().any(&test) {
            return Ok(());
        }
        let is_chosen = grid.lookup(test);
        self.canvas.fill_cells(colour, |index| is_chosen.at(index))
    }

    pub fn free_floor(&mut self) -> io::Result<()> {
        self.fill_tiles(FREE_FLOOR, |tile| tile.cost == 0)
    }

    /// Paints the walls. In a crowded maze it also gives each cell that would have a marker that marker's colour.
    pub fn walls(&mut self) -> io::Result<()> {
        self.fill_tiles(WALL, |tile| Look::of(tile) == Look::Wall)?;
        if self.is_crowded() {
            for look in self.style.markers.clone() {
                self.fill_tiles(&plain_colour(look), |tile| Look::of(tile) == look)?;
            }
        }
        Ok(())
    }

    /// Shades the floor that costs more than 1.
    pub fn expensive_floor(&mut self) -> io::Result<()> {
        let shades: Vec<usize> = (0..=self.style.max_cost).map(|cost| self.style.shade(cost)).collect();
        (1..=SHADES).try_for_each(|shade| {
            self.fill_tiles(&glaze(shade), |tile| shades[usize::from(tile.cost)] == shade)
        })
    }

    pub fn markers(&mut self) -> io::Result<()> {
        if self.is_crowded() {
            return Ok(());
        }
        let grid = self.style.grid;
        let zoom = if self.marker_count > MAX_ENLARGED { 1.0 } else { self.canvas.zoom };
        let mut portal_numbers = BTreeMap::new();
        for index in grid.find(|tile| Look::of(tile).is_marker()) {
            let tile = grid.tile_at(index);
            let unused = portal_numbers.len() + 1;
            let number = tile.link.map(|portal| *portal_numbers.entry(portal).or_insert(unused));
            let shapes = self.style.shapes(Look::of(tile), &number.unwrap_or_default().to_string());
            self.canvas.marker(grid.cell(index), zoom, &shapes)?;
        }
        Ok(())
    }

    /// Marks walls that are broken, or would have to be.
    pub fn broken_walls(&mut self, walls: impl Iterator<Item = Cell>) -> io::Result<()> {
        let arm = (6.0 * self.canvas.zoom) as isize;
        let span = 2 * arm;
        let mut crosses = String::new();
        write!(self.canvas.out, r#"<path fill="{BROKEN}" d=""#)?;
        for (number, Point { x, y }) in walls.map(Point::centre).enumerate() {
            write!(self.canvas.out, "M{} {}h{SIDE}v{SIDE}h-{SIDE}z", x - SIDE / 2, y - SIDE / 2)?;
            if number < MAX_SHAPES {
                crosses += &format!("M{} {}l{span} {span}m0-{span}l-{span} {span}", x - arm, y - arm);
            }
        }
        let width = 3.0 * self.canvas.zoom;
        writeln!(
            self.canvas.out,
            r#""/><path stroke="{ALARM}" stroke-width="{width:.1}" stroke-linecap="round" d="{crosses}"/>"#
        )
    }

    /// Draws the moves. Where a route may fetch something and come back, it keeps to the right, so that both ways show.
    pub fn route(&mut self, maze: &Maze, moves: &[Move]) -> io::Result<()> {
        let lane = if maze.features().intersects(features![PICKUPS, TARGETS]) { 3 } else { 0 };
        let width = 2.5 * self.canvas.zoom;
        let out = &mut *self.canvas.out;
        let mut cell = maze.grid().cell(maze.start());
        let mut jumps = String::new();
        let Point { x, y } = Point::centre(cell);
        write!(
            out,
            r#"<path fill="none" stroke="{ROUTE}" stroke-width="{width:.1}" stroke-linejoin="round" d="M{x} {y}"#
        )?;
        for run in moves.chunk_by(|a, b| a == b && *a != Move::Jump) {
            let from = Point::centre(cell);
            cell = run.iter().fold(cell, |cell, &direction| maze.after(cell, direction));
            let to = Point::centre(cell);
            if run[0] == Move::Jump {
                write!(out, "M{} {}", to.x, to.y)?;
                jumps += &format!("M{} {} {} {}", from.x, from.y, to.x, to.y);
            } else {
                // Each run stops short of its corners, which the line then cuts.
                let first = from + Point::facing(run[0].offset(), lane, lane);
                let last = to + Point::facing(run[0].offset(), -lane, lane);
                write!(out, "L{} {} {} {}", first.x, first.y, last.x, last.y)?;
            }
        }
        writeln!(
            out,
            r#""/><path stroke="{PORTAL}" stroke-width="{:.1}" stroke-dasharray="{}" d="{jumps}"/>"#,
            width / 2.0,
            SIDE / 4
        )?;

        write!(out, r#"<path fill="{ROUTE}" d=""#)?;
        let spaced = maze.cells_along(moves).zip(moves).step_by(self.canvas.arrow_spacing(moves.len()));
        for (cell, direction) in spaced.filter(|(_, direction)| **direction != Move::Jump) {
            self.canvas.arrowhead(cell, direction.offset(), lane)?;
        }
        writeln!(self.canvas.out, r#""/>"#)
    }
}
