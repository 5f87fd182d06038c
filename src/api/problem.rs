//! The error codes, and the one shape in which a client gets any error.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::input::MAX_QUOTED_CHARS;
use crate::maze::NamedCell;

/// Makes [`Code`] from a table of variants, statuses, names and meanings.
macro_rules! codes {
    ($($variant:ident $status:literal $name:literal $meaning:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $(#[doc = $meaning] $variant),* }

        impl Code {
            /// In the order of their statuses.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn status(self) -> u16 {
                match self { $(Self::$variant => $status),* }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub fn meaning(self) -> &'static str {
                match self { $(Self::$variant => $meaning),* }
            }
        }
    };
}

codes! {
    MalformedBody 400 "malformed_body" "The body is empty, damaged, in no known format, text without a line break, or a form without exactly one maze."
    NotFound 404 "not_found" "There is no such route."
    MethodNotAllowed 405 "method_not_allowed" "The route takes another method; `Allow` names it."
    RequestTimeout 408 "request_timeout" "The body stalled or came too slowly."
    BodyTooLarge 413 "body_too_large" "The body is past `--max-body-mib`, or a batch has more than 100,000 requests."
    GridTooLarge 413 "grid_too_large" "The grid is past `--max-cells`, or past 1,048,576 cells for an SVG."
    InvalidField 422 "invalid_field" "A field or parameter is missing, unknown, repeated, or of the wrong type or range; or the legend does not fit the file, a tileset is missing, or an option must say how to read the file."
    ConflictingOptions 422 "conflicting_options" "Two sources give an option different values, `goal` comes with `all_keys`, or `path` with `directions`."
    EmptyGrid 422 "empty_grid" "The grid has no cells."
    SizeMismatch 422 "size_mismatch" "The rows disagree with the size line."
    RaggedGrid 422 "ragged_grid" "The rows differ in length."
    UnknownSymbol 422 "unknown_symbol" "A cell or a colour is no symbol of this puzzle or of the legend, or its meaning is in doubt."
    MissingStart 422 "missing_start" "The maze has no start."
    MultipleStarts 422 "multiple_starts" "The maze has more than one start."
    MissingExit 422 "missing_exit" "A keys maze has no exit, or a level neither an exit nor a target."
    OutOfBounds 422 "out_of_bounds" "`start` or `goal` lies outside the grid, or a start, an exit or a target outside its Tiled map."
    StartOnWall 422 "start_on_wall" "The start is a wall, a door or a shut gate."
    TooComplex 422 "too_complex" "The search or its answer would outgrow the memory budget even on an idle service."
    SolveTimeout 422 "solve_timeout" "The search ran for `--solve-timeout-ms`."
    Internal 500 "internal" "A bug. The service lives on."
    Overloaded 503 "overloaded" "No memory or worker is free. Try again after `Retry-After` seconds."
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// An error, as in RFC 9457.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// A link to the description of `code`, on the service's own `/docs`.
    r#type: String,
    /// The kind of error, for a person.
    title: String,
    /// The HTTP status.
    status: u16,
    /// The kind of error, for a program. Later releases may add codes.
    #[schema(value_type = String)]
    pub code: Code,
    /// The field or query parameter at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<String>,
    /// The cell at fault, in the order of `coordinates`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, min_items = 2, max_items = 2)]
    cell: Option<[usize; 2]>,
    /// The line at fault, counted from 1. In a `grid` that is one string, it counts that string's lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub text_line: Option<usize>,
    /// What is wrong, where, and what to do.
    pub detail: String,
    /// If the request has no legend and may need one: the first 200 distinct symbols of its grid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    symbols: Vec<Symbol>,
}

/// Something in a grid that a legend can name.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Symbol {
    /// The key that names it in a legend.
    pub key: String,
    /// `character`, `number` or `colour`; in a Tiled map also `layer`, `class`, `property` or `object`. Later releases
    /// may add kinds.
    pub kind: &'static str,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let mut title = code.name().replace('_', " ");
        title[..1].make_ascii_uppercase();
        Self {
            r#type: format!("/docs#{}", code.name()),
            title,
            status: code.status(),
            code,
            field: None,
            cell: None,
            text_line: None,
            detail: detail.into(),
            symbols: Vec::new(),
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a problem is only strings and numbers")
    }

    pub fn with_field(self, name: Option<&str>) -> Self {
        Self { field: name.map(|name| name.chars().take(MAX_QUOTED_CHARS).collect()), ..self }
    }

    pub fn with_text_line(self, text_line: Option<usize>) -> Self {
        Self { text_line, ..self }
    }

    pub fn with_symbols(self, symbols: Vec<Symbol>) -> Self {
        Self { symbols, ..self }
    }

    pub fn with_cell(self, cell: Option<NamedCell>) -> Self {
        Self { cell: cell.map(NamedCell::pair), ..self }
    }
}
