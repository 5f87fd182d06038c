//! Why a body could not be read. Each message says what is wrong and where, and what to change in the file. A cure that
//! names an option or a way of sending depends on who asks, so `api` adds it.
//!
//! A `String` here is a client's text that has been through `quoted`, unless its comment says otherwise.

use std::fmt::Display;

use thiserror::Error;

use super::picture::error::PictureError;
use super::position::Position;
use super::quote::{quoted, shortened};
use super::tiled::error::MapError;
use crate::budget::Stop;
use crate::maze::{Cell, Coordinates, GridError, Item, NamedCell, Switch};

#[derive(Debug, Error)]
pub enum InputError {
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("The legend {0}.")]
    Legend(#[from] LegendError),
    #[error(
        "The portal {name} has {count} end at {cell}. A portal has exactly two; give each pair its own name."
    )]
    PortalEnds { name: String, cell: NamedCell, count: &'static str },
    #[error(
        "The warp at {cell} leads to the landing {name}, of which the grid has {count}. It needs exactly one."
    )]
    Landings { name: String, cell: NamedCell, count: &'static str },
    #[error(
        "The inventory holds {name}, but no tile of the legend names that item. The legend's items: {known}."
    )]
    UnknownItem { name: String, known: String },
    #[error("The inventory names {0} twice. Keep one.")]
    RepeatedItem(String),
    /// `name` is not quoted.
    #[error("{} holds a value of over 1 MiB. Only the grid's rows may be so long.", quoted(.name))]
    LongValue { name: String },
    #[error("A row is a string or an array, but at {cell} stands {found}.")]
    RowType { cell: NamedCell, found: String },
    #[error("A cell is a string of one character or an integer, but at {cell} stands {found}.")]
    CellType { cell: NamedCell, found: String },
    #[error(
        "The legend has tile numbers of several characters, so packed text could be split in more than one way. \
         Put a comma after each cell."
    )]
    PackedTileNumbers,
    #[error(transparent)]
    Ragged(Ragged),
    #[error("A row disagrees with the size line. {0}")]
    RaggedUnderSizeLine(Ragged),
    #[error("The size line {line} {fault}")]
    SizeLine { line: String, fault: SizeFault },
    #[error("{} holds {text}. {fault}", cell.as_subject())]
    BadCell { cell: NamedCell, text: String, fault: CellFault },
    #[error("{} is empty. If an empty cell is floor, put \"\": \"{floor}\" in the legend.", cell.as_subject())]
    EmptyCell { cell: NamedCell, floor: &'static str },
    #[error(
        "{} holds '{letter}', which the legend does not name, and which would be a key with no door or a \
         door with no key. If it is a wall, put \"{letter}\": \"#\" in the legend; if it is meant, \"{letter}\": \"{letter}\".",
        cell.as_subject()
    )]
    LoneLetter { cell: NamedCell, letter: char },
    #[error(
        "{0} In pandas, save with header=False, index=False. If it is part of the maze, write the grid as JSON."
    )]
    Counting(Counting),
    #[error(
        "The text is a maze drawn with lines between its rooms, and only a level has such thin walls. Solve it as a level. To \
         make each character a cell instead, give a legend such as {{\" \": \"{floor}\", \"other\": \"{wall}\"}}."
    )]
    DrawingIsLevel { floor: &'static str, wall: &'static str },
    #[error(
        "The text is a maze drawn with lines between its rooms, but {0}. Mend that. To make each character a cell instead, \
         give a legend such as {{\" \": \"floor\", \"other\": \"wall\"}}."
    )]
    Drawing(DrawingFault),
    #[error(
        "Row {} is all wall, but has only {} of the {} cells. Filling it with spaces would open a way through it. Draw it \
         to its end.",
        .0.row, .0.width, .0.cols
    )]
    ShortWall(Ragged),
    #[error("Row {} begins with other white space than row 0. {fault}", first_cell.cell.row)]
    UnevenIndent { first_cell: NamedCell, fault: CellFault },
    /// Another error, with the line of the text that it is about.
    #[error("{error}")]
    AtLine { error: Box<Self>, line: usize },
    #[error("{error} {advice}")]
    Advised { error: Box<Self>, advice: Advice },
    /// Another error, in a file that the maze refers to.
    #[error("In {path}: {error}")]
    InFile { error: Box<Self>, path: String },
}

impl InputError {
    /// Whether the request met a limit, which says nothing about its text.
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Self::Stopped(_)
                | Self::Grid(GridError::TooLarge { .. })
                | Self::Map(MapError::TooManyCells { .. })
        )
    }

    pub fn at_line(self, line: usize) -> Self {
        if self.is_limit() { self } else { Self::AtLine { error: Box::new(self), line } }
    }

    pub fn in_file(self, path: String) -> Self {
        if self.is_limit() { self } else { Self::InFile { error: Box::new(self), path } }
    }

    pub fn with_advice(self, advice: Advice) -> Self {
        Self::Advised { error: Box::new(self), advice }
    }

    /// The error without its line and its advice.
    pub fn cause(&self) -> &Self {
        match self {
            Self::AtLine { error, .. } | Self::Advised { error, .. } => error.cause(),
            error => error,
        }
    }

    /// Counted from 1.
    pub fn text_line(&self) -> Option<usize> {
        match self.cause() {
            Self::Malformed(Malformed::BrokenJson { at, .. } | Malformed::BrokenArray { at, .. }) => {
                Some(at.line)
            }
            _ => match self {
                Self::AtLine { line, .. } => Some(*line),
                Self::Advised { error, .. } => error.text_line(),
                _ => None,
            },
        }
    }

    /// Rows of unequal length are another fault where a size line has announced their width.
    pub fn under_size_line(self) -> Self {
        match self {
            Self::Ragged(ragged) => Self::RaggedUnderSizeLine(ragged),
            Self::AtLine { error, line } => error.under_size_line().at_line(line),
            Self::Advised { error, advice } => error.under_size_line().with_advice(advice),
            error => error,
        }
    }
}

/// Which line of a table counts from 0.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Counting {
    #[error("The first row counts 0, 1, 2 and so on, as a header does.")]
    Row,
    #[error("The first column counts 0, 1, 2 and so on, as an index does.")]
    Column,
}

/// Why a maze that is drawn in text cannot be read.
#[derive(Debug, Error)]
pub enum DrawingFault {
    #[error("it is not a line of posts and a line of rooms in turn, with posts first and last")]
    NoRooms,
    #[error("its posts are not evenly spaced, a few columns apart, from the first column to the last")]
    UnevenPosts,
    /// The column counts from 1.
    #[error("column {column} of one line should have {expected}")]
    Character { column: usize, expected: &'static str },
}

/// A likely cure for an error in a text.
#[derive(Debug, Error)]
pub enum Advice {
    #[error("If a space is floor, put \" \": \"{0}\" in the legend.")]
    SpaceAsFloor(&'static str),
    #[error("If it is a blank line, remove it, or give it the separators of a row of empty cells.")]
    BlankLine,
}

/// The input as a whole is no grid and no request. `example` is a request that works.
#[derive(Debug, Error)]
pub enum Malformed {
    #[error("The input is empty. It should be a grid as text, or JSON such as {example}.")]
    Empty { example: &'static str },
    #[error(
        "The input is compressed, binary or in an old encoding. Use plain text or JSON in UTF-8, or in UTF-16 with a \
         byte-order mark. Save a spreadsheet as CSV, and a picture as PNG."
    )]
    NotText,
    #[error("The input is {0}")]
    Foreign(Foreign),
    #[error("The {format} is damaged: {reason}. Save it again.")]
    Damaged { format: &'static str, reason: String },
    #[error(
        "The JPEG is stored on its side or mirrored, with a note to turn it. Save it upright, or as a PNG."
    )]
    TurnedPicture,
    #[error("The XML has the root {root}, but a Tiled {expected} has the root '{expected}'.")]
    OtherXml { root: String, expected: &'static str },
    #[error("The array is neither JSON nor as a program prints it. It is broken at {at}: {reason}.")]
    BrokenArray { at: Position, reason: &'static str },
    #[error(
        "The array has '...' where cells were left out. Print all of it, as with numpy.set_printoptions(threshold=\
         sys.maxsize), or save it with numpy.savetxt."
    )]
    CutShort,
    #[error("The array is one flat list without quotes. Put each row in brackets or in quotes, as in JSON.")]
    FlatList,
    /// It holds an integer.
    #[error(
        "The array is followed by {0}, which may be the breaks allowed or the expected answer. Write k = {0} for the \
         breaks, or remove it."
    )]
    LoneNumber(String),
    #[error("The array is followed by {0}. Keep the array alone.")]
    AfterArray(String),
    /// `reason` holds none of the client's text.
    #[error("The JSON is broken at {at}: {reason}. Write JSON such as {example}, with double quotes.")]
    BrokenJson { at: Position, reason: String, example: &'static str },
    #[error("The input is the encoding of a form, where a grid should be, or JSON such as {example}.")]
    Form { example: &'static str },
    #[error(
        "The input looks like source code, or JSON with text around it. Keep the JSON alone, such as {example}."
    )]
    SourceCode { example: &'static str },
    #[error("The text has no line break.")]
    NoLineBreak,
    #[error(
        "Each line of a batch is one whole request in JSON, such as {example}, or a grid as an array or a string."
    )]
    NoJsonLine { example: &'static str },
    #[error("The batch has no requests. Put one on each line, as JSON.")]
    EmptyBatch,
    #[error(
        "The map refers to both {} and {}, but the files of a form are told apart by their names alone. Rename one.",
        .0[0], .0[1]
    )]
    SameFileName([String; 2]),
}

/// A kind of file that is known, but is no maze that can be read.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Foreign {
    #[error("a picture that cannot be read. Send it as a file of its own, in PNG, JPEG, GIF, BMP or PGM.")]
    Picture,
    #[error("a workbook. Save its sheet as CSV.")]
    Workbook,
    #[error(
        "an LDtk project or level. In LDtk's project settings, turn on Super Simple Export and use a layer's CSV, or \
         export Tiled TMX files."
    )]
    Ldtk,
    #[error("a Godot scene or resource. Write its tile map out as CSV, with the id of a tile in each cell.")]
    Godot,
    #[error(
        "a Moving AI scenario, which lists routes to find. Use the .map file that it names, with a start and a goal from \
         one of its lines; there they are x and y, which is column and row."
    )]
    Scenario,
    #[error("a Tiled tileset, not a map.")]
    Tileset,
    #[error("a Tiled object template, not a map.")]
    Template,
    #[error("a Tiled world, which lists maps. Use those maps, one by one.")]
    World,
}

impl Malformed {
    /// `reason` may come from a library, and may quote the file.
    pub fn damaged(format: &'static str, reason: impl Display) -> Self {
        Self::Damaged { format, reason: shortened(reason.to_string().trim_end_matches('.'), 120) }
    }
}

#[derive(Debug, Error)]
#[error("Row {row} has {width} cells, but row 0 has {cols}. Make every row the same length.")]
pub struct Ragged {
    pub row: usize,
    pub width: usize,
    pub cols: usize,
    pub coordinates: Coordinates,
}

impl Ragged {
    /// The first cell that only one of the two rows has.
    pub fn cell(&self) -> NamedCell {
        self.coordinates.name(Cell { row: self.row, col: self.width.min(self.cols) })
    }
}

#[derive(Clone, Copy, Debug, Error)]
pub enum CellFault {
    #[error("The puzzle's symbols are {symbols}; a legend can translate others.")]
    NoSymbol { symbols: &'static str },
    #[error("The legend does not name it. Add it, or add \"other\".")]
    NotInLegend,
    #[error(
        "That is the puzzle's own symbol for a start or an exit, but the legend has another, so this may be something \
         else. Add it to the legend."
    )]
    Displaced,
    #[error("A cell is one character, true or false, or a whole number of 32 bits without leading zeros.")]
    NoCell,
    #[error("A string in a row's array is one character; write a tile number without quotes.")]
    LongString,
    #[error(
        "With \"other\" in the legend a space may be a cell. Name \" \" in the legend, or set cells apart with commas."
    )]
    SpaceMayBeCell,
    #[error("Indent every row alike, or name an empty cell with the key \"\" in the legend.")]
    TabMayBeCell,
    #[error(
        "The empty row below that title may be a gap, or a row of the maze. Remove the title, and the row if it is a gap."
    )]
    GapBelowTitle,
    #[error("No other row has one, so it does not set the cells apart. Remove it.")]
    StraySeparator,
}

#[derive(Debug, Error)]
pub enum SizeFault {
    #[error("has three numbers. For this puzzle it is: rows cols.")]
    ThreeNumbers,
    #[error(
        "does not fit the row below it, which has {width} cells. Correct or drop it, and give a start or a goal as \
         options, not as lines."
    )]
    WrongWidth { width: usize },
    #[error("announces {rows} rows, but {found} follow. Is the paste cut short?")]
    TooFewRows { rows: usize, found: usize },
    #[error(
        "announces {rows} rows, but {line} outside them looks like another row or more numbers. Keep one maze and \
         nothing else, and give options as options, not as lines."
    )]
    StrayLine { rows: usize, line: String },
}

#[derive(Debug, Error)]
pub enum LegendError {
    #[error("maps {key} to {value}. A value must be one of {symbols}")]
    BadValue { key: String, value: String, symbols: &'static str },
    #[error(
        "has the key {0}. A key must be one character, a 32-bit integer, a range such as 1-40, or \"other\". Only a \
         Tiled map has names, and only a picture has colours"
    )]
    BadKey(String),
    #[error(
        "has the key {0}. For a picture, a key is a colour such as \"#ff0000\", \"\" for transparent pixels, or \"other\""
    )]
    NoColour(String),
    #[error("maps {key} to {value}. {fault}")]
    BadTile { key: String, value: String, fault: TileFault },
    #[error(
        "maps {0} to \"cost\", which is only for a number or a range within 0 to 65535. Write {{\"cost\": 3}}"
    )]
    NoCost(String),
    #[error("has a gate of the switch {0}, but no tile that toggles it. Check the name, or add such a tile")]
    NoToggle(String),
    #[error("names {0} twice")]
    Repeated(String),
    #[error("names the number {0} twice")]
    RepeatedNumber(u32),
    #[error("has ranges that overlap: {}-{} and {}-{}", .0.0, .0.1, .1.0, .1.1)]
    Overlap((u32, u32), (u32, u32)),
}

#[derive(Debug, Error)]
pub enum TileFault {
    #[error(
        "A tile is \"floor\", \"wall\", \"start\", \"exit\", \"target\", \"ice\", \"cost\", or an object such as \
         {{\"gives\": \"key\"}}"
    )]
    UnknownWord,
    #[error("A tile has no field {name}. Its fields are {}", valid.join(", "))]
    UnknownField { name: String, valid: &'static [&'static str] },
    #[error("\"{name}\" must be {expected}")]
    BadValue { name: &'static str, expected: &'static str },
    #[error("A tile gives each field once")]
    RepeatedField,
    #[error("A tile has at least one field. For a cell with no rule, write \"floor\"")]
    NoField,
    #[error("A tile has at most one of \"one_way\", \"portal\", \"warps_to\" and \"landing\"")]
    SeveralWays,
    #[error("\"joined\" is for a door with \"spends\", and with neither \"gives\" nor \"target\"")]
    Joined,
    #[error("\"part_of\" is for tiles that are \"joined\", and all parts of one door spend the same")]
    PartOf,
    #[error(
        "Items are a name, or one or more different names with counts from 1 to 65535, such as {{\"gem\": 3}}"
    )]
    Counts,
    #[error("The name of an item, a portal, a landing or a switch has 1 to 64 characters")]
    NameLength,
    #[error("A legend names at most {} items", Item::MAX_COUNT)]
    TooManyItems,
    #[error("A legend names at most {} switches", Switch::MAX_COUNT)]
    TooManySwitches,
    #[error("\"one_way\" is one of the letters U, D, L and R, and \"walls\" is any of them, such as \"UL\"")]
    Direction,
}
