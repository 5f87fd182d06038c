//! What an answer says about the way its grid was read. The doc comments are the descriptions in `openapi.yaml`.

use serde::Serialize;
use utoipa::ToSchema;

use crate::input;

/// How the grid was read. Each field is left out if there is nothing to say.
#[derive(Serialize, ToSchema)]
pub struct Remarks {
    /// For an infinite Tiled map: the map's `[row, col]` of the grid's cell `[0, 0]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, min_items = 2, max_items = 2)]
    origin: Option<[i64; 2]>,
    /// Signs that the request, though valid, may not be what was meant.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
struct Warning {
    /// `symbols_ignored`, `unnamed_letter`, `header_row`, `rows_filled`, `blank_line` or `unused_name`. Later releases
    /// may add codes.
    code: &'static str,
    /// The same for a person.
    detail: String,
}

impl Remarks {
    pub fn new(origin: Option<[i64; 2]>, warnings: &[input::Warning]) -> Self {
        let warning =
            |warning: &input::Warning| Warning { code: warning.code(), detail: warning.to_string() };
        Self { origin, warnings: warnings.iter().map(warning).collect() }
    }

    pub fn sentences(&self) -> Vec<String> {
        self.warnings.iter().map(|warning| warning.detail.clone()).collect()
    }
}
