//! The layers from which the pictures of a level are made.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::style::{FREE_FLOOR, ONE_WAY, PORTAL, SHADES, Style, TARGET, glaze, group};
use crate::maze::level::{Level, Move, Role};
use crate::output::canvas::{Canvas, MAX_ENLARGED, MAX_SHAPES, Point, ROUTE, SIDE, WALL, colour};

pub struct Picture<'a, 'b> {
    pub canvas: Canvas<'a, 'b>,
    pub style: Style<'a>,
}

impl Picture<'_, '_> {
    /// In their thousands, markers would be too small to see.
    fn is_crowded(&self) -> bool {
        self.style.layout.features().len() > MAX_SHAPES
    }

    pub fn free_floor(&mut self) -> io::Result<()> {
        let tiles = self.style.layout.tiles();
        self.canvas.fill_cells(FREE_FLOOR, |index| tiles[index].cost == 0)
    }

    /// In a crowded level it also gives each cell that would have a marker that marker's colour.
    pub fn walls(&mut self) -> io::Result<()> {
        let layout = self.style.layout;
        self.canvas.fill_cells(WALL, |index| layout.role(index) == Role::Wall)?;
        if self.is_crowded() { self.features_as_colours() } else { Ok(()) }
    }

    /// Floor that costs more than 1.
    pub fn dear_floor(&mut self) -> io::Result<()> {
        let tiles = self.style.layout.tiles();
        let shades: Vec<usize> = (0..=self.style.max_cost).map(|cost| self.style.shade(cost)).collect();
        for shade in (1..=SHADES).filter(|shade| shades.contains(shade)) {
            self.canvas.fill_cells(&glaze(shade), |index| shades[usize::from(tiles[index].cost)] == shade)?;
        }
        Ok(())
    }

    fn features_as_colours(&mut self) -> io::Result<()> {
        let layout = self.style.layout;
        for (&sampled, &index) in &self.style.samples {
            let fill = match layout.role(index) {
                Role::Gives(item) | Role::Needs(item) | Role::Spends(item) => colour(item.index()),
                Role::Target => TARGET.into(),
                Role::Portal => PORTAL.into(),
                _ => ONE_WAY.into(),
            };
            self.canvas.fill_cells(&fill, |index| group(layout.role(index)) == Some(sampled))?;
        }
        Ok(())
    }

    pub fn markers(&mut self) -> io::Result<()> {
        if self.is_crowded() {
            return Ok(());
        }
        let layout = self.style.layout;
        let zoom = if layout.features().len() > MAX_ENLARGED { 1.0 } else { self.canvas.zoom };
        let mut portal_numbers = BTreeMap::new();
        for (index, role) in layout.features().filter(|(_, role)| !role.is_floor()) {
            let unused = portal_numbers.len() + 1;
            let number =
                layout.other_end(index).map(|end| *portal_numbers.entry(end.min(index)).or_insert(unused));
            let shapes = self.style.shapes(role, &number.unwrap_or_default().to_string());
            self.canvas.marker(layout.cell(index), zoom, &shapes)?;
        }
        Ok(())
    }

    /// Where a route may fetch something and come back, it keeps to the right, so that both ways show.
    pub fn route(&mut self, level: &Level, moves: &[Move]) -> io::Result<()> {
        let lane = if level.layout().features().any(|(_, role)| role.is_errand()) { 3 } else { 0 };
        let width = 2.5 * self.canvas.zoom;
        let out = &mut *self.canvas.out;
        let mut cell = level.layout().cell(level.start());
        let mut jumps = String::new();
        let Point { x, y } = Point::centre(cell);
        write!(
            out,
            r#"<path fill="none" stroke="{ROUTE}" stroke-width="{width:.1}" stroke-linejoin="round" d="M{x} {y}"#
        )?;
        for run in moves.chunk_by(|a, b| a == b && *a != Move::Jump) {
            let from = Point::centre(cell);
            cell = run.iter().fold(cell, |cell, &way| level.after(cell, way));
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
        let spaced = level.cells_along(moves).zip(moves).step_by(self.canvas.arrow_spacing(moves.len()));
        for (cell, way) in spaced.filter(|(_, way)| **way != Move::Jump) {
            self.canvas.arrowhead(cell, way.offset(), lane)?;
        }
        writeln!(self.canvas.out, r#""/>"#)
    }
}
