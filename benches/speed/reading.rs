//! Reading a large grid in each form, beside serde_json.

use serde_json::json;

use crate::files::{self, Form};
use crate::mazes::Maze;
use crate::timing::{best_of, post, shown};

pub fn report() {
    let (small, large) = (times(&Maze::noise(1000, 0.35)), times(&Maze::noise(3162, 0.35)));
    println!("\n| Form | 1000² | 3162² |\n|---|--:|--:|");
    for ((name, small), (_, large)) in small.into_iter().zip(large) {
        println!("| {name} | {} | {} |", shown(small), shown(large));
    }
}

fn times(maze: &Maze) -> Vec<(&'static str, f64)> {
    let side = maze.side;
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
    let forms: [Form; 15] = [
        ("JSON row strings", "", request(json!(maze.rows()).to_string())),
        ("JSON nested numbers", "", request(nested(bits, ","))),
        ("JSON nested numbers, spaced", "", request(nested(bits, ", "))),
        ("JSON nested characters", "", request(nested(["\".\"", "\"#\""], ","))),
        ("JSON nested tiles, legend", tile_legend, request(nested(tiles, ","))),
        ("JSON string of text", "", request(json!(text(bits, "")).to_string())),
        ("judge's input", "", format!("{side} {side}\n{}", text(bits, "")).into()),
        ("spaces", "", text(bits, " ").into()),
        ("CSV", "", text(bits, ",").into()),
        ("CSV, quoted", "", text(["\"0\"", "\"1\""], ",").into()),
        ("CSV in UTF-16", "", utf16(text(bits, ","))),
        ("Tiled CSV, legend", tile_legend, text(tiles, ",").into()),
        ("Unicode symbols, legend", r#"?legend={"·":"0","█":"1"}"#, text(blocks, "").into()),
        ("NumPy's print", "", nested(bits, " ").into()),
        (
            "Moving AI",
            "",
            format!("type octile\nheight {side}\nwidth {side}\nmap\n{}", text([".", "@"], "")).into(),
        ),
    ];

    let numbers = nested(bits, ",");
    let (serde, _) = best_of(|| serde_json::from_str::<Vec<Vec<u8>>>(&numbers).unwrap());
    let expected = json!({"grid": text(bits, "").lines().collect::<Vec<_>>()}).to_string();
    let time = |(name, query, body): Form| {
        let (time, echo) = best_of(|| post(&format!("/read/break-wall{query}"), &body));
        let echo = String::from_utf8(echo).unwrap().replace('.', "0").replace('#', "1");
        assert!(echo == expected, "{name} was misread");
        (name, time)
    };
    let ours = forms.into_iter().chain(files::forms(maze)).map(time);
    ours.chain([("serde_json: nested numbers to `Vec<Vec<u8>>`", serde)]).collect()
}
