//! Why a body could not be read. Each message says what is wrong, where, and what to do.
//!
//! A `String` here is a client's text that has been through `quoted`, unless its comment says otherwise.

use thiserror::Error;

use super::quote::quoted;
use crate::budget::Stop;
use crate::maze::level::Item;
use crate::maze::{Cell, GridError};

const SEND_THE_FILE: &str = "Send the file as it is, with curl --data-binary @file";

#[derive(Debug, Error)]
pub enum InputError {
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("The legend {0}.")]
    Legend(#[from] LegendError),
    #[error(
        "The portal {name} has {count} end at {cell}. A portal has exactly two; give each pair its own name."
    )]
    PortalEnds { name: String, cell: Cell, count: &'static str },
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
    RowType { cell: Cell, found: String },
    #[error("A cell is a string of one character or an integer, but at {cell} stands {found}.")]
    CellType { cell: Cell, found: String },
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
    #[error("Row {}, column {} holds {text}. {fault}", cell.row, cell.col)]
    BadCell { cell: Cell, text: String, fault: CellFault },
    #[error("Row {}, column {} is empty. {fault}", cell.row, cell.col)]
    EmptyCell { cell: Cell, fault: CellFault },
    #[error("Row {row} begins with white space that other rows lack. {fault}")]
    UnevenIndent { row: usize, fault: CellFault },
}

/// The body as a whole is no grid and no request. `example` is a request that works.
#[derive(Debug, Error)]
pub enum Malformed {
    #[error("The body is empty. Send the grid as text, or JSON such as {example}.")]
    Empty { example: &'static str },
    #[error(
        "The body is compressed, binary or in an old encoding. Send plain text or JSON in UTF-8, or in UTF-16 with \
         a byte-order mark. Save a spreadsheet as CSV."
    )]
    NotText,
    /// `reason` holds none of the client's text.
    #[error(
        "The JSON is broken at line {line}, column {column}: {reason}. Send JSON such as {example}, with double \
         quotes. If your shell eats them, save it to a file and use --data-binary @file."
    )]
    BrokenJson { line: usize, column: usize, reason: String, example: &'static str },
    #[error("The body is a form. {SEND_THE_FILE}, or JSON such as {example}.")]
    Form { example: &'static str },
    #[error(
        "The body looks like source code, or JSON with text around it. Send the request as JSON alone, such as \
         {example}. In a Windows shell, save it to a file and use --data-binary @file."
    )]
    SourceCode { example: &'static str },
    #[error(
        "The text has no line break; curl -d @file strips them. {SEND_THE_FILE}, and end a maze of one row with a \
         line break."
    )]
    NoLineBreak,
    #[error(
        "Each line of a batch is one whole request in JSON, such as {example}, or a grid as an array or a string."
    )]
    NoJsonLine { example: &'static str },
    #[error("The batch has no requests. Send one on each line, as JSON.")]
    EmptyBatch,
}

#[derive(Debug, Error)]
#[error("Row {row} has {width} cells, but row 0 has {cols}. Make every row the same length.")]
pub struct Ragged {
    pub row: usize,
    pub width: usize,
    pub cols: usize,
}

impl Ragged {
    /// The first cell that only one of the two rows has.
    pub fn cell(&self) -> Cell {
        Cell { row: self.row, col: self.width.min(self.cols) }
    }
}

#[derive(Clone, Copy, Debug, Error)]
pub enum CellFault {
    #[error("This endpoint reads {symbols}; map others with \"legend\".")]
    NoSymbol { symbols: &'static str },
    #[error("The legend does not name it. Add it, or add \"other\".")]
    NotInLegend,
    #[error("A cell is one character, or a 32-bit integer without leading zeros or a decimal point.")]
    NoCell,
    #[error("A string in a row's array is one character; write a tile number without quotes.")]
    LongString,
    #[error(
        "With \"other\" in the legend a space may be a cell. Name \" \" in the legend, or set cells apart with commas."
    )]
    SpaceMayBeCell,
    #[error("Fill the empty cell, or indent every row alike.")]
    TabMayBeCell,
}

#[derive(Debug, Error)]
pub enum SizeFault {
    #[error("has three numbers. On this route it is: rows cols.")]
    ThreeNumbers,
    #[error(
        "does not fit the row below it, which has {width} cells. Correct or drop it, and give a start or a goal as \
         options, not as lines."
    )]
    WrongWidth { width: usize },
    #[error("announces {rows} rows, but {found} follow. Is the paste cut short?")]
    TooFewRows { rows: usize, found: usize },
    #[error(
        "announces {rows} rows, but {line} outside them looks like another row or size line. Send one maze and \
         nothing else."
    )]
    StrayLine { rows: usize, line: String },
}

#[derive(Debug, Error)]
pub enum LegendError {
    #[error("maps {key} to {value}. A value must be one of {symbols}")]
    BadValue { key: String, value: String, symbols: &'static str },
    #[error(
        "has the key {0}. A key must be one character, a 32-bit integer, a range such as 1-40, or \"other\""
    )]
    BadKey(String),
    #[error("maps {key} to {value}. {fault}")]
    BadTile { key: String, value: String, fault: TileFault },
    #[error(
        "maps {0} to \"cost\", which is only for a number or a range within 0 to 65535. Write {{\"cost\": 3}}"
    )]
    NoCost(String),
    #[error("has one tile that needs {0} and another that spends it. Use two items, or one of the two rules")]
    NeededAndSpent(String),
    #[error("names more than {} items", Item::MAX_COUNT)]
    TooManyItems,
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
        "A tile is \"floor\", \"wall\", \"start\", \"exit\", \"target\", \"cost\", or an object such as \
         {{\"gives\": \"key\"}}"
    )]
    UnknownWord,
    #[error(
        "A tile's fields are \"cost\", an integer from 0 to 65535, and the strings \"gives\", \"needs\", \"spends\", \
         \"one_way\" and \"portal\""
    )]
    BadField,
    #[error(
        "A tile has \"cost\", one of \"gives\", \"needs\", \"spends\", \"one_way\" and \"portal\", or both"
    )]
    FieldCount,
    #[error("The name of an item or a portal has 1 to 64 characters")]
    NameLength,
    #[error("\"one_way\" is \"U\", \"D\", \"L\" or \"R\"")]
    Direction,
}
