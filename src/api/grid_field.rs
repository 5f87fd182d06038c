//! The two fields that `input` reads: `grid` and `legend`.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Schema, SchemaType, Type};

use super::named_schema::named_schema;
use crate::input::RawGrid;
use crate::maze::{Grid, Preset};
use crate::output::json::serialize_rows;

/// The grid of a keys or break-wall request. It cannot be read before the legend is known, so deserialising gives an
/// empty one, which `merge` then fills.
#[derive(Default)]
pub struct GridField {
    pub preset: Preset,
    /// They are the preset's own symbols.
    pub cells: RawGrid,
}

impl GridField {
    /// About how many bytes a request with this grid takes as JSON.
    pub fn expected_len(&self) -> usize {
        self.cells.bytes.len() / self.cells.cols * (self.cells.cols + 3) + 256
    }

    pub fn into_grid(self) -> Grid {
        self.preset.grid(self.cells.cols, self.cells.bytes).with_notation(self.cells.notation)
    }
}

impl<'de> Deserialize<'de> for GridField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| Self::default())
    }
}

impl Serialize for GridField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_rows(self.cells.bytes.chunks(self.cells.cols.max(1)), self.preset, serializer)
    }
}

fn string() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

pub fn grid_schema() -> Schema {
    let cell =
        ObjectBuilder::new().schema_type(SchemaType::from_iter([Type::String, Type::Integer, Type::Boolean]));
    AnyOfBuilder::new()
        .item(ArrayBuilder::new().items(string()))
        .item(ArrayBuilder::new().items(ArrayBuilder::new().items(cell)))
        .item(string())
        .description(Some(
            "Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set \
             apart by commas, semicolons, tabs or spaces, and may have a judge's size line: `rows cols`, `cols rows` \
             or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, \
             a printed array or, on a level, a maze drawn with `+--+`.",
        ))
        .into()
}

named_schema!(SymbolLegend() = legend());

fn legend() -> ObjectBuilder {
    ObjectBuilder::new()
        .additional_properties(Some(string().min_length(Some(1)).max_length(Some(1))))
        .description(Some(
            "Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as \
             `1-40`, `other`, or `\"\"` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.",
        ))
        .examples([json!({"X": "#", "other": "."})])
}
