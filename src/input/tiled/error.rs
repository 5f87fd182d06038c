//! Why a well-formed map cannot be a grid. A `String` here is fit for a message, unless its comment says otherwise.

use thiserror::Error;

use super::offer::Offer;
use crate::input::quote::quoted;
use crate::maze::{Cell, Coordinates, Link, NamedCell, Tile};

#[derive(Debug, Error)]
pub enum MapError {
    #[error(
        "The Tiled map's orientation is {0}. Only an orthogonal or an isometric map is a grid of squares."
    )]
    Orientation(String),
    #[error("The map's {what} together cover more than {max} cells, which is four times --max-cells.")]
    TooManyCells { what: &'static str, max: usize },
    #[error("The map's {kind} {path} is missing, and it may hold walls or doors.")]
    MissingFile { kind: &'static str, path: String },
    #[error("{misfit}")]
    Misfit { misfit: Misfit, offer: Offer },
    #[error(
        "The {owner} has the properties {} and {}, to which the legend gives different meanings. Give it an entry of its \
         own, by its id, name or class.",
        names[0], names[1]
    )]
    TwoProperties { owner: String, names: [String; 2] },
    #[error(
        "The {0} is one-way or has thin walls, but is rotated to a slant. Rotate it by a multiple of 90 degrees."
    )]
    Slanted(String),
    #[error(
        "The {object} is a door or a gate that runs between several cells at {cell}, too thin to hold their centres. \
         Widen it to cover whole cells, or draw it with tiles."
    )]
    ThinDoor { object: String, cell: MapCell },
    #[error(
        "The {object} is one door, but its cell at {cell} touches the rest only at a corner, or not at all. Widen it."
    )]
    DoorInParts { object: String, cell: MapCell },
    #[error(
        "A wall runs between the cells at {} and {}, too thin to hold their centres. Only a level has thin walls. Solve \
         the map as a level, or widen that wall to cover whole cells.",
        .0[0], .0[1]
    )]
    Fence([NamedCell; 2]),
    #[error(
        "The map has more than {max} different mixes of things and terrain, where each door of several cells counts as \
         one. Name fewer things in the legend."
    )]
    TooManyKinds { max: usize },
    #[error("The map has {thing} at {cell}, which is outside it. Move that onto the map.")]
    OffTheMap { thing: &'static str, cell: MapCell },
    #[error("The cell at {cell} is a wall, and holds {thing}.")]
    InWall { cell: NamedCell, thing: &'static str },
    #[error("The cell at {cell} holds {clash}. Move one of them, or drop it from the legend.")]
    Crowded { cell: NamedCell, clash: Clash },
}

/// Things that cannot hold together in one cell.
#[derive(Debug, Error)]
pub enum Clash {
    #[error("{} and also {}, but only on a level can a cell be two things", .0[0], .0[1])]
    OneSymbol([&'static str; 2]),
    #[error(
        "two things that decide the way on, but can have only one one-way direction, portal, warp or landing"
    )]
    Ways,
    #[error("two things whose \"{0}\" names different switches")]
    Switches(&'static str),
    #[error("two doors that spend, of which one is joined or covers several cells")]
    TwoDoors,
    #[error("{0} and also a door that is joined or covers several cells")]
    InWideDoor(&'static str),
    #[error("things that together give or spend more than 65535 of one item")]
    TooManyItems,
}

/// A cell as Tiled names it. It may be off the grid, or the grid may not be known yet.
#[derive(Debug, Error)]
#[error("x={x}, y={y}")]
pub struct MapCell {
    x: i64,
    y: i64,
    pub in_grid: Option<NamedCell>,
}

impl MapCell {
    /// `coordinates` are those of the grid, if that is known.
    pub fn new(x: i64, y: i64, coordinates: Option<Coordinates>) -> Self {
        let cell = usize::try_from(y).ok().zip(usize::try_from(x).ok()).map(|(row, col)| Cell { row, col });
        Self { x, y, in_grid: coordinates.zip(cell).map(|(coordinates, cell)| coordinates.name(cell)) }
    }
}

/// How a legend fails to fit a map. `floor` and `wall` are what the puzzle's legend calls those.
#[derive(Debug, Error)]
pub enum Misfit {
    #[error(
        "A Tiled map needs a legend that names something in it, such as {{\"Walls\": \"{wall}\"}}.{}",
        missing_tileset.as_ref().map(|path| format!(" Its tileset {path} is missing, and may have more names.")).unwrap_or_default()
    )]
    NoLegend { wall: &'static str, missing_tileset: Option<String> },
    /// `keys` are as the client wrote them. `lookalike` is a name in the map that the first of them is close to.
    #[error("{}", unused(keys, lookalike.as_deref()))]
    UnusedKeys { keys: Vec<String>, lookalike: Option<String> },
    #[error(
        "The legend makes nothing in the map a wall, and leaves some tiles unnamed. Name the walls, or add \
         \"other\": \"{floor}\" if there are none."
    )]
    NoWalls { floor: &'static str },
    #[error(
        "The map has cells with no tile, which \"other\" does not cover. Add \"0\": \"{wall}\" or \"0\": \"{floor}\" to the \
         legend."
    )]
    UnnamedVoid { floor: &'static str, wall: &'static str },
}

fn unused(keys: &[String], lookalike: Option<&str>) -> String {
    let first = keys.first().map_or("", String::as_str);
    let subject = match keys.len() {
        0 | 1 => format!("The legend's key {} matches", quoted(first)),
        count => format!("The legend's key {} and {} more match", quoted(first), count - 1),
    };
    let hint = match lookalike {
        Some(name) => format!(" The map writes it {name}."),
        None if first.trim_start_matches('-').starts_with(|digit: char| digit.is_ascii_digit()) => {
            " Ids shift when a map's tilesets change.".into()
        }
        None => String::new(),
    };
    format!("{subject} nothing in the map or its tilesets.{hint}")
}

/// What a message calls a tile that is no terrain.
pub(super) fn describe(effect: Tile) -> &'static str {
    let kinds = [
        (effect.is_start, "a start"),
        (effect.is_exit, "an exit"),
        (effect.is_target, "a target"),
        (!effect.gives.is_empty(), "a pickup"),
        (!effect.needs.is_empty(), "a tile that needs an item"),
        (!effect.spends.is_empty(), "a door"),
        (effect.is_gate(), "a gate"),
        (effect.toggles.is_some(), "a switch"),
        (effect.one_way.is_some(), "a one-way tile"),
        (matches!(effect.link, Some(Link::Portal(_))), "a portal"),
        (effect.is_warp(), "a warp"),
        (matches!(effect.link, Some(Link::Landing(_))), "a landing"),
        (!effect.thin_walls.is_empty(), "a thin wall"),
    ];
    kinds.into_iter().find(|(is_of_kind, _)| *is_of_kind).map_or("a special tile", |(_, words)| words)
}
