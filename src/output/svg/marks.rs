//! The shapes and colours of what stands on a cell.

use super::canvas::Point;
use crate::maze::{Grid, Item, Link, Switch};
use crate::output::items::Letters;
use crate::output::look::{Look, Mark};

const TARGET: &str = "#e0a100";
pub const PORTAL: &str = "#8a3ffc";
pub const ONE_WAY: &str = "#6b7280";
const WHITE: &str = "#fff";

/// Switches are often named for a colour, and any other would mislead.
const NAMED_COLOURS: [(&str, &str); 6] = [
    ("red", "#c62828"),
    ("orange", "#d9600a"),
    ("yellow", "#a88400"),
    ("green", "#2e7d32"),
    ("blue", "#1f4fa8"),
    ("purple", "#7b1fa2"),
];

/// What gives a mark its colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    Item(Item),
    Switch(Switch),
    Target,
    OneWay,
    Link,
}

impl Paint {
    pub fn of(mark: Mark) -> Self {
        match mark {
            Mark::Gives(item, _) | Mark::Needs(item, _) | Mark::Spends(item, _) => Self::Item(item),
            Mark::Toggles(switch) | Mark::OpenWhen(switch) | Mark::ShutWhen(switch) => Self::Switch(switch),
            Mark::Target => Self::Target,
            Mark::OneWay(_) | Mark::Other => Self::OneWay,
            Mark::Link(_) => Self::Link,
        }
    }

    pub fn colour(self, grid: &Grid) -> String {
        match self {
            Self::Item(item) => numbered_colour(item.index()),
            Self::Switch(switch) => NAMED_COLOURS
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(grid.switch_name(switch)))
                .map_or(numbered_colour(grid.items().len() + switch.index()), |&(_, colour)| colour.into()),
            Self::Target => TARGET.into(),
            Self::OneWay => ONE_WAY.into(),
            Self::Link => PORTAL.into(),
        }
    }
}

/// The golden angle keeps the hues of neighbours far apart.
fn numbered_colour(number: usize) -> String {
    let hue = (number as f64 * 137.5 + 40.0) % 360.0;
    format!("hsl({hue:.0},75%,34%)")
}

/// Returns the shapes of a look's marks, which share the cell if there are several.
///
/// The two ends of a portal bear the same `number`, and so do a warp and its landing.
pub fn shapes(look: Look, number: &str, grid: &Grid, letters: &Letters) -> String {
    let marks = look.marks(grid);
    let mut parts: Vec<String> =
        marks.iter().take(4).map(|&mark| shape(mark, number, grid, letters)).collect();
    if marks.len() > parts.len() {
        parts[3] = label("…", ONE_WAY);
    }
    let (scale, places): (f64, &[&str]) = match parts.len() {
        0 | 1 => return parts.concat(),
        2 => (0.64, &["-3.5 -3.5", "4 4"]),
        _ => (0.5, &["-4.6 -4.6", "4.6 -4.6", "-4.6 4.6", "4.6 4.6"]),
    };
    let placed = |(part, place)| format!(r#"<g transform="translate({place}) scale({scale})">{part}</g>"#);
    parts.iter().zip(places).map(placed).collect()
}

fn shape(mark: Mark, number: &str, grid: &Grid, letters: &Letters) -> String {
    let colour = &Paint::of(mark).colour(grid);
    let counted =
        |count: u16, letter: char| if count == 1 { letter.into() } else { format!("{count}{letter}") };
    let solid = |shape: &str, text: &str| format!(r#"<{shape} fill="{colour}"/>{}"#, label(text, WHITE));
    let door = |text: &str| solid(r#"rect x="-9" y="-9" width="18" height="18" rx="2""#, text);
    let frame = r#"rect x="-8" y="-8" width="16" height="16""#;
    match mark {
        Mark::Gives(item, count) => solid(r#"circle r="7.5""#, &counted(count, letters.pickup(item))),
        Mark::Spends(item, count) => door(&counted(count, letters.door(item))),
        Mark::Needs(key, _) if grid.is_key(key) => door(&letters.door(key).to_string()),
        Mark::Needs(item, count) => format!(
            r#"<{frame} rx="2" fill="{colour}" fill-opacity=".15" stroke="{colour}" stroke-width="2"/>{}"#,
            label(&counted(count, letters.door(item)), colour)
        ),
        Mark::Toggles(switch) => {
            solid(r#"path d="M-9 0-4.5-7.8h9L9 0 4.5 7.8h-9z""#, &letters.switch(switch).to_string())
        }
        // A gate looks as it is at the start: barred or open.
        Mark::OpenWhen(switch) => format!(
            r#"<path d="M-7.5-9v18m5 0v-18m5 0v18m5 0v-18" stroke="{colour}" stroke-width="2.6"/>{}"#,
            solid(r#"rect x="-6" y="-6" width="12" height="12""#, &letters.gate(switch).to_string())
        ),
        Mark::ShutWhen(switch) => format!(
            r#"<path d="M-7.5-9v3m5 0v-3m5 0v3m5 0v-3m0 15v3m-5 0v-3m-5 0v3m-5 0v-3" stroke="{colour}" stroke-width="2.6"/>{}"#,
            label(&letters.gate(switch).to_string(), colour)
        ),
        Mark::Target => format!(r#"<path d="M0-8 7 0 0 8-7 0z" fill="{colour}"/>"#),
        Mark::OneWay(direction) => {
            let corners = [(-4, -8), (5, 0), (-4, 8)]
                .map(|(ahead, right)| Point::facing(direction.offset(), ahead, right));
            let points = corners.map(|Point { x, y }| format!("{x},{y}")).join(" ");
            format!(r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>"#)
        }
        Mark::Link(Link::Warp(_)) => solid(r#"path d="M-9-7.5H9V2L0 9-9 2z""#, number),
        Mark::Link(link) => {
            let dashes = if let Link::Landing(_) = link { r#" stroke-dasharray="3.9 2""# } else { "" };
            format!(
                r#"<circle r="7.5" fill="{WHITE}" stroke="{colour}" stroke-width="2.5"{dashes}/><text y="3.5" font-size="10" fill="{colour}">{number}</text>"#
            )
        }
        Mark::Other => label("?", colour),
    }
}

/// Text in the middle of a mark, shrunk to fit.
fn label(text: &str, colour: &str) -> String {
    match text.chars().count() {
        0 | 1 => format!(r#"<text y="4" fill="{colour}">{text}</text>"#),
        len => {
            let size = 18.0 / len as f64;
            format!(r#"<text y="{:.1}" font-size="{size:.1}" fill="{colour}">{text}</text>"#, size / 3.0)
        }
    }
}
