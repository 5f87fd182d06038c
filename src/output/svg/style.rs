//! How each tile looks in a picture, and the captions that say so.

use super::canvas::{Caption, DISC, Point, SQUARE, colour, lettered_shape};
use crate::maze::Grid;
use crate::output::items::Letters;
use crate::output::look::Look;

pub const TARGET: &str = "#e0a100";
pub const PORTAL: &str = "#8a3ffc";
pub const ONE_WAY: &str = "#6b7280";
pub const FREE_FLOOR: &str = "#d3f2d9";
/// Floor that costs more than 1 is a brown glaze in this many strengths, so that what lies under it shows.
pub const SHADES: usize = 6;

pub struct Style<'a> {
    pub grid: &'a Grid,
    letters: Letters,
    pub max_cost: u16,
    /// The looks of the grid's markers, in the order of their captions.
    pub markers: Vec<Look>,
}

impl<'a> Style<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let max_cost = grid.tiles().map(|tile| tile.cost).max().unwrap_or(1);
        let mut markers: Vec<Look> = grid.tiles().map(Look::of).filter(|look| look.is_marker()).collect();
        markers.sort_by_key(|&look| rank(look));
        markers.dedup();
        Self { grid, letters: Letters::new(grid), max_cost, markers }
    }

    pub fn has_free_floor(&self) -> bool {
        self.grid.tiles().any(|tile| tile.cost == 0)
    }

    /// Returns a cost's shade, by its logarithm. A cost above 1 has one from 1 to [`SHADES`].
    pub fn shade(&self, cost: u16) -> usize {
        let share = f64::from(cost.max(1)).ln() / f64::from(self.max_cost.max(9)).ln();
        (share * SHADES as f64).ceil() as usize
    }

    /// The marker of a cell that is neither floor nor wall. The two ends of a portal bear the same `number`.
    pub fn shapes(&self, look: Look, number: &str) -> String {
        match look {
            Look::Gives(item) => lettered_shape(DISC, item.index(), self.letters.pickup(item)),
            Look::Spends(item) => lettered_shape(SQUARE, item.index(), self.letters.door(item)),
            Look::Needs(key) if self.grid.is_key(key) => {
                lettered_shape(SQUARE, key.index(), self.letters.door(key))
            }
            Look::Needs(item) => format!(
                r#"<rect x="-8" y="-8" width="16" height="16" rx="2" fill="{0}" fill-opacity=".15" stroke="{0}" stroke-width="2"/><text y="4" fill="{0}">{1}</text>"#,
                colour(item.index()),
                self.letters.door(item)
            ),
            Look::Target => format!(r#"<path d="M0-8 7 0 0 8-7 0z" fill="{TARGET}"/>"#),
            Look::Portal => format!(
                r##"<circle r="7.5" fill="#fff" stroke="{PORTAL}" stroke-width="2.5"/><text y="3.5" font-size="10" fill="{PORTAL}">{number}</text>"##
            ),
            Look::OneWay(direction) => {
                let corners = [(-4, -8), (5, 0), (-4, 8)]
                    .map(|(ahead, right)| Point::facing(direction.offset(), ahead, right));
                let points = corners.map(|Point { x, y }| format!("{x},{y}")).join(" ");
                format!(r#"<polyline points="{points}" fill="none" stroke="{ONE_WAY}" stroke-width="2.5"/>"#)
            }
            Look::Other => format!(r#"<text y="4" fill="{ONE_WAY}">?</text>"#),
            Look::Floor | Look::Wall => String::new(),
        }
    }

    /// Returns a caption for each kind of marker.
    pub fn marker_captions(&self) -> Vec<Caption> {
        let caption =
            |&look: &Look| Some(Caption { shapes: self.shapes(look, ""), text: look.caption(self.grid)? });
        let mut captions: Vec<Caption> = self.markers.iter().filter_map(caption).collect();
        captions.dedup_by(|one, other| one.text == other.text);
        captions
    }

    /// Returns the captions for floor that costs more or less than 1.
    pub fn terrain_captions(&self) -> Vec<Caption> {
        let mut captions = Vec::new();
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

/// The colour that stands for a marker where it would be too small to see.
pub fn plain_colour(look: Look) -> String {
    match look {
        Look::Gives(item) | Look::Needs(item) | Look::Spends(item) => colour(item.index()),
        Look::Target => TARGET.into(),
        Look::Portal => PORTAL.into(),
        Look::OneWay(_) | Look::Other | Look::Floor | Look::Wall => ONE_WAY.into(),
    }
}

/// Sorts the captions: each item's pickups before its doors, and then all else.
fn rank(look: Look) -> (usize, usize) {
    match look {
        Look::Gives(item) => (item.index(), 0),
        Look::Needs(item) => (item.index(), 1),
        Look::Spends(item) => (item.index(), 2),
        Look::Target => (usize::MAX, 0),
        Look::OneWay(direction) => (usize::MAX, 1 + direction as usize),
        Look::Portal => (usize::MAX, 10),
        Look::Other | Look::Floor | Look::Wall => (usize::MAX, 11),
    }
}

pub fn glaze(shade: usize) -> String {
    format!("rgba(150,100,30,{:.2})", 0.6 * shade as f64 / SHADES as f64)
}
