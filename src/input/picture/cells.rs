//! Where the cells of a picture lie.

use super::colour::Colour;
use super::lattice::Lattice;
use super::pixels::{Area, Pixels};
use crate::budget::{Budget, Stop};
use crate::input::context::Placement;

pub struct Cells {
    /// The pixels at the middles of the columns, and of the rows.
    pub xs: Vec<u32>,
    pub ys: Vec<u32>,
    pub placement: Placement,
}

impl Cells {
    /// Squares of `side` pixels that fill the area.
    pub fn even(area: &Area, side: usize, budget: &Budget) -> Result<Self, Stop> {
        budget.charge((area.xs.len() + area.ys.len()) / side * size_of::<u32>())?;
        let [xs, ys] = [&area.xs, &area.ys]
            .map(|all| all.clone().step_by(side).map(|first| (first + side / 2) as u32).collect());
        let [left, top, side] = [area.xs.start, area.ys.start, side].map(|pixels| pixels as f64);
        Ok(Self { xs, ys, placement: Placement { left, top, cell_width: side, cell_height: side } })
    }

    pub fn between(across: &Lattice, down: &Lattice) -> Self {
        let [left, top, cell_width, cell_height] =
            [across.first(), down.first(), across.pitch(), down.pitch()]
                .map(|pixels| (f64::from(pixels) * 1e4).round() / 1e4);
        Self {
            xs: across.middles(),
            ys: down.middles(),
            placement: Placement { left, top, cell_width, cell_height },
        }
    }

    pub fn count(&self) -> usize {
        self.xs.len() * self.ys.len()
    }

    /// The colour at the middle of each cell, row by row.
    pub fn colours(&self, pixels: &Pixels) -> impl Iterator<Item = impl Iterator<Item = Colour>> {
        self.ys.iter().map(move |&y| self.xs.iter().map(move |&x| pixels.colour(x as usize, y as usize)))
    }
}
