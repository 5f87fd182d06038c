//! Draws what `read` has made of a file: the grid, and under it the legend and the options.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::input::{Entries, escaped};

/// `request` is the JSON that a `read` operation gives.
pub fn draw(request: &[u8]) -> serde_json::Result<String> {
    let Entries::<&RawValue>(fields) = serde_json::from_slice(request)?;
    let mut drawing = String::new();
    for (place, (name, json)) in fields.iter().enumerate() {
        // The grid comes first, and a blank line sets it apart.
        if place == 1 {
            drawing.push('\n');
        }
        match name.as_str() {
            "grid" => draw_grid(json, &mut drawing)?,
            "legend" => {
                let Entries::<&RawValue>(entries) = serde_json::from_str(json.get())?;
                entries.iter().for_each(|(symbol, tile)| add_line(&format!("{symbol} {tile}"), &mut drawing));
            }
            _ => add_line(&format!("{name}: {json}"), &mut drawing),
        }
    }
    Ok(drawing)
}

/// A row is a string of symbols, unless some cost has two digits.
#[derive(Deserialize)]
#[serde(untagged)]
enum Row {
    Packed(String),
    Cells(Vec<Cell>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Cell {
    Symbol(char),
    Cost(u16),
}

fn draw_grid(json: &RawValue, drawing: &mut String) -> serde_json::Result<()> {
    let rows: Vec<&RawValue> = serde_json::from_str(json.get())?;
    let longest_number = json.get().split(|character: char| !character.is_ascii_digit()).map(str::len).max();
    let width = longest_number.unwrap_or(1);
    for row in rows {
        // A space after each cell makes it about square.
        let in_column = |cell| match cell {
            Cell::Symbol(symbol) => format!("{symbol:>width$} "),
            Cell::Cost(cost) => format!("{cost:>width$} "),
        };
        let mut line: String = match serde_json::from_str(row.get())? {
            Row::Packed(symbols) => symbols.chars().flat_map(|symbol| [symbol, ' ']).collect(),
            Row::Cells(cells) => cells.into_iter().map(in_column).collect(),
        };
        line.pop();
        add_line(&line, drawing);
    }
    Ok(())
}

/// A symbol or a name may be any text of the user's.
fn add_line(line: &str, drawing: &mut String) {
    drawing.push_str(&escaped(line));
    drawing.push('\n');
}
