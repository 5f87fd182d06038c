//! The options that only the query takes, and the form of the answer that follows from them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::error::Error;
use super::fields::impl_fields;
use crate::output::svg;

#[derive(Deserialize, Serialize, ToSchema)]
pub struct View {
    #[schema(nullable = false)]
    format: Option<Format>,
}

/// For the routes that answer only in JSON.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct NoView {}

impl_fields!(View, NoView);

/// `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
/// its distance alone, or with `include_path` a drawing. Errors are always JSON.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Json,
    Text,
    Svg,
    /// Only the command line can ask for this.
    #[serde(skip)]
    Sentence,
}

impl View {
    /// # Errors
    ///
    /// If it is a picture, and the grid has too many cells for one.
    pub fn format(&self, cell_count: usize, call: &Call) -> Result<Format, Error> {
        match self.format.unwrap_or_default() {
            _ if call.wants_sentence => Ok(Format::Sentence),
            Format::Svg if cell_count > svg::MAX_CELLS => Err(Error::PictureTooLarge),
            format => Ok(format),
        }
    }
}
