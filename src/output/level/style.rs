//! How each tile of a level looks in a picture, and the captions that say so.

use std::collections::BTreeMap;

use super::items::{self, Letters};
use crate::maze::level::{Layout, Role};
use crate::output::canvas::{Caption, DISC, Point, SQUARE, colour, lettered_shape};

pub const TARGET: &str = "#e0a100";
pub const PORTAL: &str = "#8a3ffc";
pub const ONE_WAY: &str = "#6b7280";
pub const FREE_FLOOR: &str = "#d3f2d9";
/// Floor that costs more than 1 is a brown glaze in this many strengths, so that what lies under it shows.
pub const SHADES: usize = 6;

pub struct Style<'a> {
    pub layout: &'a Layout,
    letters: Letters,
    pub max_cost: u16,
    /// A cell of each role that needs a caption, in the order of the captions.
    pub samples: BTreeMap<(usize, usize), usize>,
}

impl<'a> Style<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let max_cost = layout.tiles().iter().map(|tile| tile.cost).max().unwrap_or(1);
        let mut samples = BTreeMap::new();
        samples.extend(layout.features().filter_map(|(index, role)| Some((group(role)?, index))));
        Self { layout, letters: Letters::new(layout), max_cost, samples }
    }

    /// From 1 to [`SHADES`] for a cost above 1, by its logarithm.
    pub fn shade(&self, cost: u16) -> usize {
        let share = f64::from(cost.max(1)).ln() / f64::from(self.max_cost.max(9)).ln();
        (share * SHADES as f64).ceil() as usize
    }

    /// The marker of a cell that is neither floor nor wall. The two ends of a portal bear the same `number`.
    pub fn shapes(&self, role: Role, number: &str) -> String {
        match role {
            Role::Gives(item) => lettered_shape(DISC, item.index(), self.letters.pickup(item)),
            Role::Spends(item) => lettered_shape(SQUARE, item.index(), self.letters.door(item)),
            Role::Needs(item) => format!(
                r#"<rect x="-8" y="-8" width="16" height="16" rx="2" fill="{0}" fill-opacity=".15" stroke="{0}" stroke-width="2"/><text y="4" fill="{0}">{1}</text>"#,
                colour(item.index()),
                self.letters.door(item)
            ),
            Role::Target => format!(r#"<path d="M0-8 7 0 0 8-7 0z" fill="{TARGET}"/>"#),
            Role::Portal => format!(
                r##"<circle r="7.5" fill="#fff" stroke="{PORTAL}" stroke-width="2.5"/><text y="3.5" font-size="10" fill="{PORTAL}">{number}</text>"##
            ),
            Role::OneWay(way) => {
                let corners = [(-4, -8), (5, 0), (-4, 8)]
                    .map(|(ahead, right)| Point::facing(way.offset(), ahead, right));
                let points = corners.map(|Point { x, y }| format!("{x},{y}")).join(" ");
                format!(r#"<polyline points="{points}" fill="none" stroke="{ONE_WAY}" stroke-width="2.5"/>"#)
            }
            Role::Floor | Role::Wall | Role::Start | Role::Exit | Role::OpenDoor => String::new(),
        }
    }

    /// One for each kind of marker.
    pub fn marker_captions(&self) -> Vec<Caption> {
        let name = |item| items::name(self.layout, item);
        let caption = |&index: &usize| {
            let role = self.layout.role(index);
            let text = match role {
                Role::Gives(item) => format!("gives {}", name(item)),
                Role::Needs(item) => format!("needs {}", name(item)),
                Role::Spends(item) => format!("spends {}", name(item)),
                Role::Target => "target".into(),
                Role::Portal => "portal".into(),
                _ => "one way".into(),
            };
            Caption { shapes: self.shapes(role, ""), text }
        };
        self.samples.values().map(caption).collect()
    }

    /// For floor that costs more or less than 1.
    pub fn terrain_captions(&self) -> Vec<Caption> {
        let mut captions = Vec::new();
        if self.max_cost > 1 {
            captions.push(Caption::swatch(
                &glaze(self.shade(self.max_cost)),
                format!("costs {}; paler costs less", self.max_cost),
            ));
        }
        if self.layout.tiles().iter().any(|tile| tile.cost == 0) {
            captions.push(Caption::swatch(FREE_FLOOR, "costs 0".into()));
        }
        captions
    }
}

/// Roles that share a caption share a group, and groups sort as the captions do.
pub fn group(role: Role) -> Option<(usize, usize)> {
    match role {
        Role::Gives(item) => Some((item.index(), 0)),
        Role::Needs(item) | Role::Spends(item) => Some((item.index(), 1)),
        Role::Target => Some((usize::MAX, 0)),
        Role::OneWay(_) => Some((usize::MAX, 1)),
        Role::Portal => Some((usize::MAX, 2)),
        Role::Floor | Role::Wall | Role::Start | Role::Exit | Role::OpenDoor => None,
    }
}

pub fn glaze(shade: usize) -> String {
    format!("rgba(150,100,30,{:.2})", 0.6 * shade as f64 / SHADES as f64)
}
