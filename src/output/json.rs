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
use crate::maze::{self, Cell, EventKind, Maze, Move, Preset};
use crate::solve::Solution;

/// Writes any value. There is room for `expected_len` bytes from the start, which spares a long answer its copies.
pub fn write(value: &impl Serialize, expected_len: usize, budget: &Budget) -> Result<Reply, Stop> {
    BudgetedWriter::collect("application/json", expected_len, budget, |writer| {
        Ok(value.serialize(&mut serde_json::Serializer::with_formatter(writer, BytesAsJson))?)
    })
}

/// `[row, col]`, counted from 0, with row 0 on top.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[schema(as = Cell, min_items = 2, max_items = 2)]
pub struct JsonCell([usize; 2]);

impl From<Cell> for JsonCell {
    fn from(cell: Cell) -> Self {
        Self([cell.row, cell.col])
    }
}

impl From<JsonCell> for Cell {
    fn from(JsonCell([row, col]): JsonCell) -> Self {
        Self { row, col }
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

/// A pickup, a door that spends or a target is first entered, or a jump arrives.
#[derive(Serialize, ToSchema)]
struct LevelEvent<'a> {
    /// Its place in `path`.
    step: usize,
    /// `pickup`, `open`, `target` or `jump`. Later releases may add kinds.
    kind: &'static str,
    /// The item that is picked up or spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    item: Option<&'a str>,
    cell: JsonCell,
}

/// What happens along legal moves.
struct Events<'a>(&'a Maze, &'a [Move]);

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(maze, moves) = *self;
        let grid = maze.grid();
        let events = maze.replay(moves).map(|maze::Event { step, cell, kind }| {
            let (kind, item) = match kind {
                EventKind::Pickup(key) if grid.is_key(key) => ("key", Some(key)),
                EventKind::Pickup(item) => ("pickup", Some(item)),
                EventKind::Unlock(key) => ("door", Some(key)),
                EventKind::Open(_) if grid.tile(cell).is_breakable_wall => ("break", None),
                EventKind::Open(item) => ("open", Some(item)),
                EventKind::Target => ("target", None),
                EventKind::Jump => ("jump", None),
            };
            (step, kind, item, JsonCell::from(cell))
        });
        match maze.preset() {
            Preset::Keys | Preset::BreakWall => {
                serializer.collect_seq(events.map(|(step, kind, key, cell)| Event {
                    step,
                    kind,
                    key: key.map(|key| key_letter(grid, key)),
                    cell,
                }))
            }
            Preset::Level => serializer.collect_seq(events.map(|(step, kind, item, cell)| LevelEvent {
                step,
                kind,
                item: item.map(|item| grid.item_name(item)),
                cell,
            })),
        }
    }
}

pub struct CellList<'a>(pub &'a [Cell]);

impl Serialize for CellList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(JsonCell::from))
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
