//! Reading a 1000×1000 grid in each form, beside serde_json.

use serde_json::json;

use crate::mazes::Maze;
use crate::timing::{best_of, post};

pub fn report() {
    let maze = Maze::noise(1000, 0.35);
    let text = |[floor, wall]: [&str; 2], separator: &str| -> String {
        let row = |row: &[u8]| {
            row.iter()
                .map(|&cell| if cell == b'#' { wall } else { floor })
                .collect::<Vec<_>>()
                .join(separator)
        };
        maze.cells.chunks(maze.side).map(|cells| row(cells) + "\n").collect()
    };
    let nested = |cells, separator| format!("[[{}]]", text(cells, separator).trim().replace('\n', "],["));
    let request = |grid: String| format!(r#"{{"grid":{grid}}}"#).into_bytes();
    let utf16 = |text: String| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (bits, tiles, blocks) = (["0", "1"], ["-1", "217"], ["·", "█"]);
    let tile_legend = r#"?legend={"-1":"0","1-999":"1"}"#;
    let forms: [(&str, &str, Vec<u8>); 13] = [
        ("JSON row strings", "", request(json!(maze.rows()).to_string())),
        ("JSON nested numbers", "", request(nested(bits, ","))),
        ("JSON nested numbers, spaced", "", request(nested(bits, ", "))),
        ("JSON nested characters", "", request(nested(["\".\"", "\"#\""], ","))),
        ("JSON nested tiles, legend", tile_legend, request(nested(tiles, ","))),
        ("JSON string of text", "", request(json!(text(bits, "")).to_string())),
        ("judge's input", "", format!("1000 1000\n{}", text(bits, "")).into()),
        ("spaces", "", text(bits, " ").into()),
        ("CSV", "", text(bits, ",").into()),
        ("CSV, quoted", "", text(["\"0\"", "\"1\""], ",").into()),
        ("CSV in UTF-16", "", utf16(text(bits, ","))),
        ("Tiled CSV, legend", tile_legend, text(tiles, ",").into()),
        ("Unicode symbols, legend", r#"?legend={"·":"0","█":"1"}"#, text(blocks, "").into()),
    ];

    let numbers = nested(bits, ",");
    let (serde, _) = best_of(|| serde_json::from_str::<Vec<Vec<u8>>>(&numbers).unwrap());
    println!("\n| Form | ms |\n|---|--:|\n| serde_json: nested numbers to `Vec<Vec<u8>>` | {serde:.1} |");
    let expected = json!({"grid": text(bits, "").lines().collect::<Vec<_>>()}).to_string();
    for (name, query, body) in forms {
        let (time, echo) = best_of(|| post(&format!("/read/break-wall{query}"), &body));
        assert!(echo == expected.as_bytes(), "{name} was misread");
        println!("| {name} | {time:.1} |");
    }
}
