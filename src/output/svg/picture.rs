//! The layers from which pictures are made.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use super::canvas::{ALARM, Canvas, MAX_ENLARGED, MAX_SHAPES, Point, ROUTE, SIDE, WALL};
use super::marks::{PORTAL, Paint};
use super::style::{FREE_FLOOR, ICE, SHADES, Style, glaze};
use crate::maze::{Cell, Grid, Link, Maze, Move, Tile, features};
use crate::output::look::{Look, ThinWalls};

const BROKEN: &str = "#ffd9b3";

pub struct Picture<'a, 'b> {
    pub canvas: Canvas<'a, 'b>,
    pub style: Style<'a>,
    /// How many cells have a marker.
    marker_count: usize,
}

impl<'a, 'b> Picture<'a, 'b> {
    pub fn new(canvas: Canvas<'a, 'b>, style: Style<'a>) -> Self {
        let marker_count = style.grid.count(|tile| Look::of(tile).has_marks());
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

    pub fn ice(&mut self) -> io::Result<()> {
        if self.style.grid.tiles().any(|tile| tile.is_ice) {
            writeln!(
                self.canvas.out,
                r#"<pattern id="ice" width="1" height="1" viewBox="-10 -10 20 20" patternUnits="userSpaceOnUse">{ICE}</pattern>"#
            )?;
        }
        self.fill_tiles("url(#ice)", |tile| tile.is_ice)
    }

    /// Paints the walls, solid and thin, and what else fills its cells.
    pub fn walls(&mut self) -> io::Result<()> {
        self.fill_tiles(WALL, |tile| Look::of(tile).is_wall())?;
        if self.is_crowded() {
            self.marker_colours()?;
        } else {
            self.joined_doors()?;
        }
        ThinWalls::of(self.style.grid).map_or(Ok(()), |walls| self.canvas.thin_walls(&walls))
    }

    /// Gives each cell that would have a marker that marker's colour.
    fn marker_colours(&mut self) -> io::Result<()> {
        let grid = self.style.grid;
        let paints = grid.lookup(|tile| paint(tile, grid));
        for chosen in grid.tiles().filter_map(|tile| paint(tile, grid)).collect::<BTreeSet<_>>() {
            self.canvas.fill_cells(&chosen.colour(grid), |index| paints.at(index) == Some(chosen))?;
        }
        Ok(())
    }

    /// Draws each joined door as one slab: each of its cells reaches over to those on its right and below it.
    fn joined_doors(&mut self) -> io::Result<()> {
        let grid = self.style.grid;
        for index in grid.find(|tile| tile.is_joined) {
            let cell = grid.cell(index);
            let is_same_door = |direction| {
                let other = cell.neighbour(direction);
                grid.contains(other) && grid.first_cell_of(grid.index(other)) == grid.first_cell_of(index)
            };
            let [right, down, corner] = [Move::Right, Move::Down, Move::DownRight].map(is_same_door);
            let slab = |is_wide: bool, is_tall: bool| {
                let [width, height] = [is_wide, is_tall].map(|is_long| 18 + SIDE * isize::from(is_long));
                format!(r#"<rect x="-9" y="-9" width="{width}" height="{height}" rx="2"/>"#)
            };
            let slabs = if right && down && corner {
                slab(true, true)
            } else {
                slab(right, false) + &slab(false, down)
            };
            let colour = paint(grid.tile_at(index), grid).expect("a door has a mark").colour(grid);
            self.canvas.marker(cell, 1.0, &format!(r#"<g fill="{colour}">{slabs}</g>"#))?;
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
        let mut link_numbers = BTreeMap::new();
        // A joined door has one marker, on its first cell.
        let marked = grid.find(|tile| Look::of(tile).has_marks());
        for index in marked.filter(|&index| grid.first_cell_of(index) == index) {
            let tile = grid.tile_at(index);
            let unused = link_numbers.len() + 1;
            let link = tile.link.map(|link| if let Link::Warp(to) = link { Link::Landing(to) } else { link });
            let number = link.map(|link| *link_numbers.entry(link).or_insert(unused));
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

    /// Draws the moves. Where a route may double back, it keeps to the right, so that both ways show.
    pub fn route(&mut self, maze: &Maze, moves: &[Move]) -> io::Result<()> {
        let lane = if maze.features().intersects(features![PICKUPS, TARGETS, SWITCHES, ICE]) { 3 } else { 0 };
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

/// The paint of the mark that matters most, if the tile has any.
fn paint(tile: &Tile, grid: &Grid) -> Option<Paint> {
    Look::of(tile).marks(grid).first().copied().map(Paint::of)
}
