//! How each tile looks in a picture, and the captions that say so.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::canvas::{Caption, WALL};
use super::marks::{self, Paint};
use crate::budget::{Budget, Stop};
use crate::maze::Grid;
use crate::output::items::Letters;
use crate::output::look::{Look, Mark};

/// Ice on a cell. It is a glaze with two glints, so that what lies under it shows.
pub const ICE: &str = r##"<path d="M-10-10h20v20h-20z" fill="#22d3ee" fill-opacity=".2"/><path d="M-8-3l5-5M4 8l4-4" stroke="#0e9fbd" stroke-opacity=".55"/>"##;
pub const FREE_FLOOR: &str = "#d3f2d9";
/// Floor that costs more than 1 is a brown glaze in this many strengths, so that what lies under it shows.
pub const SHADES: usize = 6;
/// Only this many kinds of marker have a caption.
const MAX_CAPTIONS: usize = 64;

pub struct Style<'a> {
    pub grid: &'a Grid,
    letters: Letters,
    pub max_cost: u16,
}

impl<'a> Style<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let max_cost = grid.tiles().map(|tile| tile.cost).max().unwrap_or(1);
        Self { grid, letters: Letters::new(grid), max_cost }
    }

    pub fn has_free_floor(&self) -> bool {
        self.grid.tiles().any(|tile| tile.cost == 0)
    }

    /// Returns a cost's shade, by its logarithm. A cost above 1 has one from 1 to [`SHADES`].
    pub fn shade(&self, cost: u16) -> usize {
        let share = f64::from(cost.max(1)).ln() / f64::from(self.max_cost.max(9)).ln();
        (share * SHADES as f64).ceil() as usize
    }

    /// The marker of a cell that has marks. `number` tells which portals, warps and landings belong together.
    pub fn shapes(&self, look: Look, number: &str) -> String {
        marks::shapes(look, number, self.grid, &self.letters)
    }

    /// Returns a caption for each kind of marker, and one for thin walls.
    pub fn tile_captions(&self, budget: &Budget) -> Result<Vec<Caption>, Stop> {
        let grid = self.grid;
        let mut looks = self.marker_looks(&budget.scope())?;
        let untold = looks.len().saturating_sub(MAX_CAPTIONS);
        looks.truncate(MAX_CAPTIONS);
        looks.sort_by_key(|look| rank(look.marks(grid)[0]));
        let mut captions: Vec<Caption> = Vec::new();
        for look in looks {
            let text = look.phrases(grid, "the landing with its number").join(", ");
            if !text.is_empty() && captions.iter().all(|caption| caption.text != text) {
                captions.push(Caption { shapes: self.shapes(look, ""), text });
            }
        }
        if untold > 0 {
            captions.push(Caption { shapes: String::new(), text: format!("and {untold} more") });
        }
        if grid.tiles().any(|tile| !tile.thin_walls.is_empty()) {
            let shapes = format!(r#"<path d="M-10-3H3v13" fill="none" stroke="{WALL}" stroke-width="2.8"/>"#);
            captions.push(Caption { shapes, text: "thin wall".into() });
        }
        Ok(captions)
    }

    /// Returns each kind of marker once, the simplest first.
    fn marker_looks(&self, budget: &Budget) -> Result<Vec<Look>, Stop> {
        let mut looks = IndexSet::<_, FxBuildHasher>::default();
        for look in self.grid.tiles().map(Look::of).filter(|look| look.has_marks()) {
            budget.spend(64)?;
            if looks.insert(look.without_ground().without_link_number()) {
                budget.charge(4 * size_of::<Look>())?;
            }
        }
        looks.sort_by_cached_key(|look| look.complexity(self.grid));
        Ok(looks.into_iter().collect())
    }

    /// Returns the captions for ice, and for floor that costs more or less than 1.
    pub fn terrain_captions(&self) -> Vec<Caption> {
        let mut captions = Vec::new();
        if self.grid.tiles().any(|tile| tile.is_ice) {
            captions.push(Caption { shapes: ICE.into(), text: "ice".into() });
        }
        if self.max_cost > 1 {
            captions.push(Caption::swatch(
                &glaze(self.shade(self.max_cost)),
                format!("costs {}; paler costs less", self.max_cost),
            ));
        }
        if self.has_free_floor() {
            captions.push(Caption::swatch(FREE_FLOOR, "costs 0".into()));
        }
        captions
    }
}

/// Sorts the captions: each item's pickups before its doors, each switch before its gates, and then all else.
fn rank(mark: Mark) -> (Paint, usize) {
    let place = match mark {
        Mark::Gives(..) | Mark::Toggles(_) | Mark::Target | Mark::Link(_) => 0,
        Mark::Needs(..) | Mark::OpenWhen(_) => 1,
        Mark::Spends(..) | Mark::ShutWhen(_) => 2,
        Mark::OneWay(direction) => direction as usize,
        Mark::Other => usize::MAX,
    };
    (Paint::of(mark), place)
}

pub fn glaze(shade: usize) -> String {
    format!("rgba(150,100,30,{:.2})", 0.6 * shade as f64 / SHADES as f64)
}
