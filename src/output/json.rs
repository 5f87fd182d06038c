//! Writes JSON, and has the parts that all answers share. The doc comments of those parts are their descriptions
//! in `openapi.yaml`.
//!
//! Long lists are written as they are worked out, with nothing allocated for each item.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use super::items::key_letter;
use super::path::{self, BytesAsJson, Directions, Path};
use super::writer::{BudgetedWriter, Reply};
use crate::budget::{Budget, Stop};
use crate::maze::{self, Cell, Coordinates, EventKind, Grid, Maze, Move, NamedCell, Preset};
use crate::solve::Solution;

/// Writes any value. There is room for `expected_len` bytes from the start, which spares a long answer its copies.
pub fn write(value: &impl Serialize, expected_len: usize, budget: &Budget) -> Result<Reply, Stop> {
    BudgetedWriter::collect("application/json", expected_len, budget, |writer| {
        Ok(value.serialize(&mut serde_json::Serializer::with_formatter(writer, BytesAsJson))?)
    })
}

/// `[row, col]`, or `[x, y]` if `coordinates` is `xy`. Both count from 0 at the top left.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[schema(as = Cell, min_items = 2, max_items = 2)]
pub struct JsonCell([usize; 2]);

impl From<NamedCell> for JsonCell {
    fn from(cell: NamedCell) -> Self {
        Self(cell.pair())
    }
}

impl JsonCell {
    /// The cell that a request means by it.
    pub fn read(self, coordinates: Coordinates) -> Cell {
        let [row, col] = coordinates.reorder(self.0);
        Cell { row, col }
    }
}

/// About how many bytes the answer for a solution takes.
pub fn expected_len(solution: &Solution, include_path: bool) -> usize {
    let grid = solution.maze.grid();
    let moves = solution.moves().filter(|_| include_path);
    moves.map_or(128, |moves| path::expected_len(moves.len(), grid.rows(), grid.cols()))
}

/// Declares the fields that show a route. The presets fill them alike, but their schemas list other moves and events.
macro_rules! walk {
    ($name:ident, $event:ty, $pattern:literal, #[doc = $directions:literal]) => {
        /// Present with `include_path`, if there is a route.
        #[derive(Serialize, ToSchema)]
        pub struct $name<'a> {
            /// `moves + 1` cells, the start first.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<Vec<JsonCell>>, nullable = false)]
            path: Option<Path<'a>>,
            #[doc = $directions]
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<String>, nullable = false, pattern = $pattern)]
            directions: Option<Directions<'a>>,
            /// What happens on the way, in order.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<Vec<$event>>, nullable = false)]
            events: Option<Events<'a>>,
        }

        impl<'a> $name<'a> {
            pub fn new(solution: &'a Solution, include_path: bool) -> Self {
                let moves = solution.moves().filter(|_| include_path);
                Self {
                    path: moves.map(|moves| Path(&solution.maze, moves)),
                    directions: moves.map(Directions),
                    events: moves.map(|moves| Events(&solution.maze, moves)),
                }
            }
        }
    };
}

walk!(Walk, Event, "^[UDLR]*$", #[doc = "One of U, D, L and R for each move."]);
walk!(
    LevelWalk,
    LevelEvent,
    "^[UDLR7913J]*$",
    #[doc = "For each move: U, D, L or R; a diagonal as on a numeric keypad, 7, 9, 1 or 3; or J for a jump."]
);

/// A play from the start. Its last move is the one that loses.
#[derive(Serialize, ToSchema)]
pub struct LosingWalk<'a> {
    /// The start, and then the cell that each move enters.
    #[schema(value_type = Vec<JsonCell>)]
    path: Path<'a>,
    /// A character for each move, as in the route's `directions`.
    #[schema(value_type = String, pattern = "^[UDLR7913J]*$")]
    directions: Directions<'a>,
    /// What happens on the way, in order.
    #[schema(value_type = Vec<LevelEvent>)]
    events: Events<'a>,
}

impl<'a> LosingWalk<'a> {
    pub fn new(maze: &'a Maze, moves: &'a [Move]) -> Self {
        Self { path: Path(maze, moves), directions: Directions(moves), events: Events(maze, moves) }
    }
}

/// A key not yet held is gained, a door cell is first entered, or a wall is broken.
#[derive(Serialize, ToSchema)]
struct Event {
    /// Its place in `path`.
    step: usize,
    /// `key`, `door` or `break`. Later releases may add kinds.
    kind: &'static str,
    /// The key's lower-case letter, for a key or a door.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    key: Option<char>,
    cell: JsonCell,
}

/// A jump arrives; a door that spends, a pickup or a target is first entered; or a switch flips. Within a step they come
/// in that order, with an event for each item.
#[derive(Serialize, ToSchema)]
struct LevelEvent<'a> {
    /// Its place in `path`.
    step: usize,
    /// `jump`, `open`, `pickup`, `target` or `toggle`. Later releases may add kinds.
    kind: &'static str,
    /// For `pickup` and `open`: the item that is picked up or spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    item: Option<&'a str>,
    /// How many of the item, if more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    count: Option<u16>,
    /// For `toggle`: the switch that flips.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    switch: Option<&'a str>,
    /// For `toggle`: whether that switch is now on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    on: Option<bool>,
    cell: JsonCell,
}

/// What happens along legal moves.
struct Events<'a>(&'a Maze, &'a [Move]);

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(maze, moves) = *self;
        let grid = maze.grid();
        let events = maze.replay(moves);
        match maze.preset() {
            Preset::Keys | Preset::BreakWall => {
                serializer.collect_seq(events.map(|event| Event::new(event, grid)))
            }
            Preset::Level => serializer.collect_seq(events.map(|event| LevelEvent::new(event, grid))),
        }
    }
}

/// Returns the name of an event's kind.
fn word_for(maze::Event { cell, kind, .. }: maze::Event, grid: &Grid) -> &'static str {
    match kind {
        EventKind::Pickup(key, _) if grid.is_key(key) => "key",
        EventKind::Pickup(..) => "pickup",
        EventKind::Unlock(_) => "door",
        EventKind::Open(..) if grid.tile(cell).is_breakable_wall => "break",
        EventKind::Open(..) => "open",
        EventKind::Target => "target",
        EventKind::Jump => "jump",
        EventKind::Toggle { .. } => "toggle",
    }
}

impl Event {
    fn new(event: maze::Event, grid: &Grid) -> Self {
        let key = match event.kind {
            EventKind::Pickup(key, _) | EventKind::Unlock(key) => Some(key_letter(grid, key)),
            _ => None,
        };
        Self { step: event.step, kind: word_for(event, grid), key, cell: grid.name(event.cell).into() }
    }
}

impl<'a> LevelEvent<'a> {
    fn new(event: maze::Event, grid: &'a Grid) -> Self {
        let plain = Self {
            step: event.step,
            kind: word_for(event, grid),
            item: None,
            count: None,
            switch: None,
            on: None,
            cell: grid.name(event.cell).into(),
        };
        match event.kind {
            EventKind::Pickup(item, count) | EventKind::Open(item, count) => {
                Self { item: Some(grid.item_name(item)), count: (count > 1).then_some(count), ..plain }
            }
            EventKind::Toggle { switch, is_on } => {
                Self { switch: Some(grid.switch_name(switch)), on: Some(is_on), ..plain }
            }
            EventKind::Unlock(_) | EventKind::Target | EventKind::Jump => plain,
        }
    }
}

pub struct CellList<'a>(pub &'a Grid, pub &'a [Cell]);

impl Serialize for CellList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(grid, cells) = *self;
        serializer.collect_seq(cells.iter().map(|&cell| JsonCell::from(grid.name(cell))))
    }
}

/// Writes rows of a preset's symbols as strings, with the usual symbol for each tile.
pub fn serialize_rows<'a, S: Serializer>(
    rows: impl Iterator<Item = &'a [u8]>,
    preset: Preset,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let synonyms = preset.vocabulary().synonyms;
    serializer.collect_seq(rows.map(|symbols| Row { symbols, synonyms }))
}

struct Row<'a> {
    symbols: &'a [u8],
    synonyms: &'a [(u8, u8)],
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A row may be the whole grid, so it is copied in pieces.
        for mut piece in self.symbols.chunks(4096).map(Vec::from) {
            for &(synonym, usual) in self.synonyms {
                piece
                    .iter_mut()
                    .for_each(|symbol| *symbol = if *symbol == synonym { usual } else { *symbol });
            }
            f.write_str(str::from_utf8(&piece).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
