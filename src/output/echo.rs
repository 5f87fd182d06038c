//! A request as it was read, written back as clean JSON.

use std::io::Write;

use super::Reply;
use super::json::Cell;
use super::sheet::Sheet;
use crate::input::{Puzzle, Request};
use crate::maze::{Budget, Stop, break_wall};

pub fn request(puzzle: Puzzle, Request { grid, options }: &Request, budget: &Budget) -> Result<Reply, Stop> {
    let given = [
        ("include_path", serde_json::json!(options.include_path)),
        ("objective", serde_json::json!(options.objective)),
        ("max_breaks", serde_json::json!(options.max_breaks)),
        ("start", serde_json::json!(options.start.map(Cell::from))),
        ("goal", serde_json::json!(options.goal.map(Cell::from))),
    ];
    let usual = |symbol: u8| match puzzle {
        Puzzle::Keys if symbol == b'@' => b'0',
        Puzzle::Keys => symbol,
        Puzzle::BreakWall => b'0' + u8::from(break_wall::is_wall(symbol)),
    };
    Sheet::fill("application/json", grid.rows() * (grid.cols() + 3) + 256, budget, |sheet| {
        // No symbol needs escaping.
        let mut piece = Vec::new();
        for (row, symbols) in grid.lines().enumerate() {
            sheet.write_all(if row == 0 { br#"{"grid":[""# } else { br#"",""# })?;
            for symbols in symbols.chunks(4096) {
                piece.clear();
                piece.extend(symbols.iter().map(|&symbol| usual(symbol)));
                sheet.write_all(&piece)?;
            }
        }
        sheet.write_all(br#""]"#)?;
        for (name, value) in given.iter().filter(|(_, value)| !value.is_null()) {
            write!(sheet, r#","{name}":{value}"#)?;
        }
        sheet.write_all(b"}")
    })
}
