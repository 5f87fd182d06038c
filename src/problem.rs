//! The one shape of every error.

use serde::Serialize;
use utoipa::ToSchema;

use crate::maze::{Cell, Invalid, Stop};

macro_rules! codes {
    ($($variant:ident $status:literal $name:literal $meaning:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $(#[doc = $meaning] $variant),* }

        impl Code {
            #[cfg(test)]
            pub const MEANINGS: &[(Self, &str)] = &[$((Self::$variant, $meaning)),*];

            pub fn status(self) -> u16 {
                match self { $(Self::$variant => $status),* }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }
    };
}

codes! {
    MalformedBody 400 "malformed_body" "The body is empty, broken JSON, a form, source code, binary, or text without a line break."
    NotFound 404 "not_found" "There is no such route."
    MethodNotAllowed 405 "method_not_allowed" "The route takes another method; `Allow` names it."
    RequestTimeout 408 "request_timeout" "The body stalled or came too slowly."
    BodyTooLarge 413 "body_too_large" "The body is past `--max-body-mib`."
    GridTooLarge 413 "grid_too_large" "The grid is past `--max-cells`, or past 1,048,576 cells for an SVG."
    InvalidField 422 "invalid_field" "A field or parameter is missing, unknown, repeated, or of the wrong type or range."
    ConflictingOptions 422 "conflicting_options" "Two sources give an option different values, or `goal` comes with `all_keys`."
    EmptyGrid 422 "empty_grid" "The grid has no cells."
    SizeMismatch 422 "size_mismatch" "The rows disagree with the size line."
    RaggedGrid 422 "ragged_grid" "The rows differ in length."
    UnknownSymbol 422 "unknown_symbol" "A cell is no symbol of this puzzle or of the legend."
    MissingStart 422 "missing_start" "A keys maze has no start."
    MultipleStarts 422 "multiple_starts" "A keys maze has more than one start."
    MissingExit 422 "missing_exit" "A keys maze has no exit."
    OutOfBounds 422 "out_of_bounds" "`start` or `goal` lies outside the grid."
    StartOnWall 422 "start_on_wall" "The start is a wall or a door."
    TooComplex 422 "too_complex" "The search or its answer would outgrow the memory budget even on an idle service."
    SolveTimeout 422 "solve_timeout" "The search ran for `--solve-timeout-ms`."
    Internal 500 "internal" "A bug. The service lives on."
    Overloaded 503 "overloaded" "No memory or worker is free. Try again after `Retry-After` seconds."
}

/// An error, as in RFC 9457.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// The kind of error, for a person.
    title: String,
    /// The HTTP status.
    pub status: u16,
    /// The kind of error, for a program. Later releases may add codes.
    pub code: &'static str,
    /// The field or query parameter at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub field: Option<String>,
    /// The `[row, col]` at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, min_items = 2, max_items = 2)]
    pub cell: Option<[usize; 2]>,
    /// What is wrong, where, and what to do.
    pub detail: String,
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Box<Problem> {
        let mut title = self.name().replace('_', " ");
        title[..1].make_ascii_uppercase();
        let (status, code) = (self.status(), self.name());
        Box::new(Problem { title, status, code, field: None, cell: None, detail: detail.into() })
    }
}

impl Problem {
    pub fn field(mut self: Box<Self>, name: &str) -> Box<Self> {
        self.field = Some(name.chars().take(QUOTED_CHARS).collect());
        self
    }

    pub fn cell(mut self: Box<Self>, cell: Cell) -> Box<Self> {
        self.cell = Some([cell.row, cell.col]);
        self
    }
}

/// Why a request has no answer: its own fault, or the budget's end.
#[derive(Debug)]
pub enum Failure {
    Problem(Box<Problem>),
    Stop(Stop),
}

impl From<Box<Problem>> for Failure {
    fn from(problem: Box<Problem>) -> Self {
        Self::Problem(problem)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Self {
        Self::Problem(match invalid {
            Invalid::MissingStart => Code::MissingStart
                .because("The grid has no start. Mark one cell with 0 or @, or give \"start\": [row, col].")
                .field("grid"),
            Invalid::MultipleStarts { first, second } => Code::MultipleStarts
                .because(format!(
                    "There are starts at {first} and at {second}. Keep one, or give \"start\". Here 0 is the \
                     start and . is floor; a grid of 0 and 1 belongs to /solve/break-wall."
                ))
                .field("grid")
                .cell(second),
            Invalid::MissingExit => Code::MissingExit
                .because(
                    "The grid has no exit. Mark one with 1, give \"goal\": [row, col], or set \"objective\" to \
                     \"all_keys\" to collect every key instead.",
                )
                .field("grid"),
            Invalid::OutOfBounds { end, cell, rows, cols } => {
                let advice = if cell.col < rows && cell.row < cols {
                    "Are they swapped? A cell is [row, col], not [x, y]."
                } else {
                    "A cell is [row, col], counted from 0."
                };
                let detail = format!("The {end} {cell} lies outside the grid of {rows} rows by {cols} columns. {advice}");
                Code::OutOfBounds.because(detail).field(end).cell(cell)
            }
            Invalid::StartOnWall(cell) => Code::StartOnWall
                .because(format!("The start {cell} is a wall or a door. Clear that cell, or give another \"start\"."))
                .field("start")
                .cell(cell),
        })
    }
}

const QUOTED_CHARS: usize = 60;

/// The beginning of a client's text, in quotes, with anything invisible spelled out.
pub fn quoted(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.chars().count() >= QUOTED_CHARS {
            shown.push('…');
            break;
        }
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    format!("'{shown}'")
}
