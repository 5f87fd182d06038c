//! Writes a grid in a form picked at random from those that the service reads.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::json;

use crate::api::harness::Symbols;
use crate::testing::pick;

/// A grid's cells as a client spells them, and the legend that translates them.
pub struct Cells {
    rows: Vec<Vec<String>>,
    legend: BTreeMap<String, char>,
    are_tiles: bool,
}

impl Cells {
    fn spelled(grid: &Symbols, mut spell: impl FnMut(u8) -> String) -> Self {
        let rows = grid.lines().map(|line| line.iter().map(|&symbol| spell(symbol)).collect()).collect();
        Self { rows, legend: BTreeMap::new(), are_tiles: false }
    }

    pub fn plain(grid: &Symbols) -> Self {
        Self::spelled(grid, |symbol| char::from(symbol).into())
    }

    /// Characters of two, three or four bytes.
    fn drawn(grid: &Symbols, rng: &mut Rng) -> Self {
        let block = pick(rng, [0x400, 0x2500, 0x1F400]);
        let spell = |symbol: u8| char::from_u32(block + u32::from(symbol)).unwrap().to_string();
        let legend = grid.bytes.iter().map(|&symbol| (spell(symbol), symbol.into())).collect();
        Self { legend, ..Self::spelled(grid, spell) }
    }

    /// A range of tile numbers for each symbol, some flipped, signed or not.
    fn tiled(grid: &Symbols, rng: &mut Rng) -> Self {
        let first = |symbol: u8| u32::from(symbol) * 1000;
        let range = |&symbol: &u8| (format!("{}-{}", first(symbol), first(symbol) + 999), symbol.into());
        let spell = |symbol| {
            let tile = (first(symbol) + rng.u32(..1000)) | pick(rng, [0, 0, 8, 10, 15]) << 28;
            if rng.bool() { tile.to_string() } else { tile.cast_signed().to_string() }
        };
        Self { legend: grid.bytes.iter().map(range).collect(), are_tiles: true, ..Self::spelled(grid, spell) }
    }
}

/// A query and a body.
pub fn write(grid: &Symbols, rng: &mut Rng) -> (String, String) {
    let cells = match rng.usize(..4) {
        0 => Cells::drawn(grid, rng),
        1 => Cells::tiled(grid, rng),
        _ => Cells::plain(grid),
    };
    let legend = json!((!cells.legend.is_empty()).then_some(&cells.legend)).to_string();
    let query = form_urlencoded::Serializer::new(String::new()).append_pair("legend", &legend).finish();
    let value = if rng.bool() { json_rows(&cells, rng) } else { json!(text(&cells, rng)).to_string() };
    match rng.usize(..6) {
        0 => (String::new(), format!(r#"{{"grid":{value},"legend":{legend}}}"#)),
        1 => (String::new(), format!("\n{{ \"legend\" : {legend} ,\r\n\t\"grid\" : {value} }}\n")),
        2 => (query, json_rows(&cells, rng)),
        _ => (query, text(&cells, rng)),
    }
}

pub fn json_rows(cells: &Cells, rng: &mut Rng) -> String {
    let comma = pick(rng, [",", ", ", " ,\n\t"]);
    let (nested, escaped) = (cells.are_tiles || rng.bool(), rng.usize(..4) == 0);
    let string = |text: &str| {
        let escapes = text.encode_utf16().map(|unit| format!("\\u{unit:04x}"));
        format!("\"{}\"", if escaped { escapes.collect() } else { text.to_owned() })
    };
    let mut cell = |cell: &String| {
        let is_number = cells.are_tiles || (cell.parse::<u8>().is_ok() && rng.bool());
        if is_number { cell.clone() } else { string(cell) }
    };
    let row = |row: &Vec<String>| {
        if nested {
            format!("[{}]", row.iter().map(&mut cell).collect::<Vec<_>>().join(comma))
        } else {
            string(&row.concat())
        }
    };
    format!("[{}]", cells.rows.iter().map(row).collect::<Vec<_>>().join(comma))
}

fn text(cells: &Cells, rng: &mut Rng) -> String {
    let (rows, cols) = (cells.rows.len(), cells.rows[0].len());
    let separator = match pick(rng, ["", "", ",", " , ", ";", "\t", " ", "   "]) {
        // Without a separator, tile numbers are refused.
        _ if cells.are_tiles && cols == 1 => ",",
        "" if cells.are_tiles => ",",
        separator => separator,
    };
    let ends_rows = !separator.trim().is_empty() && (cols == 1 || rng.bool());
    let quote = if (ends_rows || (cols > 1 && !separator.is_empty())) && rng.bool() { "\"" } else { "" };
    let (indent, trail) = (pick(rng, ["", "", "  ", "\t"]), pick(rng, ["", "", " "]));
    let line = |row: &Vec<String>| {
        let row: Vec<_> = row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect();
        format!("{indent}{}{}{trail}", row.join(separator), if ends_rows { separator } else { "" })
    };
    let mut lines: Vec<String> = cells.rows.iter().map(line).collect();

    if !cells.are_tiles && rng.bool() {
        lines.insert(0, if rng.bool() { format!("{rows} {cols}") } else { format!("{cols}\t{rows}") });
        if rng.bool() {
            lines.insert(0, "Sample Input #1:".into());
            lines.push("Expected output: 15".into());
        }
    }
    if rng.usize(..4) == 0 {
        lines.insert(0, "```text".into());
        lines.push("```".into());
    }
    lines.insert(rng.usize(..=lines.len()), pick(rng, ["", " "]).into());
    lines.join(pick(rng, ["\n", "\r\n", "\r"]))
}

pub fn encode(text: &str, rng: &mut Rng) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match rng.usize(..6) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
