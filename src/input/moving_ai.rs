//! A map of the Moving AI benchmarks (<https://movingai.com/benchmarks/formats.html>).
//!
//! ```text
//! type octile
//! height 2
//! width 3
//! map
//! .@.
//! ..T
//! ```

use super::builder::Builder;
use super::context::{Context, Parsed};
use super::error::{InputError, Malformed};
use super::legend::Legend;
use super::raw_grid::Meaning;
use super::symbol;
use super::text::Lines;

const FORMAT: &str = "Moving AI map";
const HEADER_LINES: usize = 4;
/// Ground, and swamp.
const FLOOR: &str = ".GS";
/// Out of bounds, trees, and water.
const WALLS: &str = "@OTW";

pub struct Header {
    rows: usize,
    cols: usize,
    /// The lengths that the benchmarks publish for such a map allow diagonal moves that cut no corner.
    is_octile: bool,
}

impl Header {
    /// The header that a text begins with, if it has one.
    pub fn of(head: &str) -> Option<Self> {
        let (kind, rest) = head.strip_prefix("type")?.split_once(['\n', '\r'])?;
        let lines = rest.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let words: Vec<&str> = lines.take(HEADER_LINES - 1).flat_map(str::split_whitespace).collect();
        let (["height", rows, "width", cols, "map"] | ["width", cols, "height", rows, "map"]) = words[..]
        else {
            return None;
        };
        Some(Self { rows: rows.parse().ok()?, cols: cols.parse().ok()?, is_octile: kind.trim() == "octile" })
    }
}

pub fn read(text: &str, header: &Header, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let Header { rows, cols, is_octile } = *header;
    let cell_count = context.cell_count(rows, cols)?;
    let legend = legend.with_defaults(FLOOR, Meaning::FLOOR).with_defaults(WALLS, Meaning::WALL);
    let mut builder = Builder::new(&legend, cell_count.min(text.len()), context)?;
    let mut lines = Lines::new(text, &legend, context.budget)?;
    for _ in 0..HEADER_LINES {
        lines.next()?;
    }
    lines.read_each(&mut builder, |row, builder| match symbol::count(row) {
        width if width == cols => builder.characters(row),
        width => {
            Err(Malformed::damaged(FORMAT, format!("its width is {cols}, but a row has {width} cells"))
                .into())
        }
    })?;
    match builder.cursor().cell.row {
        found if found == rows => Ok(Parsed { is_octile, ..builder.finish()?.into() }),
        found => {
            Err(Malformed::damaged(FORMAT, format!("its height is {rows}, but it has {found} rows")).into())
        }
    }
}
