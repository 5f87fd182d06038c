//! What an answer says about the way its grid was read. The doc comments are the descriptions in `openapi.yaml`.

use serde::Serialize;
use utoipa::ToSchema;

use crate::input::{Parsed, Placement};
use crate::output::Distance;

/// Where the grid lies in the file that it was read from. Each field is left out if there is nothing to say.
#[derive(Serialize, ToSchema)]
#[schema(as = Remarks)]
pub struct SourcePosition {
    /// For an infinite Tiled map: the map's cell that is the grid's `[0, 0]`, in the order of `coordinates`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, min_items = 2, max_items = 2)]
    origin: Option<[i64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    picture: Option<Picture>,
}

/// For a picture with several pixels to a cell: where the grid begins and how large a cell is, in pixels.
#[derive(Serialize, ToSchema)]
struct Picture {
    #[schema(value_type = f64)]
    left: Distance,
    #[schema(value_type = f64)]
    top: Distance,
    #[schema(value_type = f64)]
    cell_width: Distance,
    #[schema(value_type = f64)]
    cell_height: Distance,
}

impl SourcePosition {
    pub fn of(parsed: &Parsed) -> Self {
        let picture = |Placement { left, top, cell_width, cell_height }| {
            let [left, top, cell_width, cell_height] = [left, top, cell_width, cell_height].map(Distance);
            Picture { left, top, cell_width, cell_height }
        };
        let origin = parsed.origin.map(|origin| parsed.grid.notation.coordinates().reorder(origin));
        Self { origin, picture: parsed.picture.map(picture) }
    }
}
