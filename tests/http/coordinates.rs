//! Cells as `[x, y]`.

use serde_json::{Value, json};

use crate::service::Service;

/// Swaps the numbers of every `[1,2]` and `[1, 2]` in a text.
fn swapped(text: &str) -> String {
    let swap = |piece: &str| {
        let (inside, rest) = piece.split_once(']')?;
        let comma = if inside.contains(", ") { ", " } else { "," };
        let (first, second) = inside.split_once(comma)?;
        Some(format!("{}{comma}{}]{rest}", second.parse::<i64>().ok()?, first.parse::<i64>().ok()?))
    };
    text.split('[').map(|piece| swap(piece).unwrap_or(piece.into())).collect::<Vec<_>>().join("[")
}

/// The option comes last, after the grid that it applies to.
fn in_xy(request: &Value) -> Value {
    let mut request: Value = serde_json::from_str(&swapped(&request.to_string())).unwrap();
    request["coordinates"] = json!("xy");
    request
}

fn level(grid: &[&str]) -> Value {
    let legend = json!({"k": {"gives": "key"}, "D": {"spends": "key"}, "t": {"portal": "up"}, "i": "ice"});
    json!({"grid": grid, "legend": legend})
}

fn with(mut request: Value, field: &str, value: Value) -> Value {
    request[field] = value;
    request
}

/// An infinite Tiled map, whose tiles lie in one row from x=-3, y=6 on.
fn tiled(ids: &[u32]) -> Value {
    let chunk = json!({"x": -3, "y": 6, "width": ids.len(), "height": 1, "data": ids});
    let layer = json!({"type": "tilelayer", "name": "Ground", "chunks": [chunk]});
    let map = json!({"infinite": true, "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [layer]});
    json!({"grid": map.to_string(), "legend": {"1": "start", "2": "exit", "3": "floor"}})
}

#[test]
fn an_answer_in_any_format_differs_only_in_the_order_of_its_cells() {
    let service = Service::start("");
    for (route, request) in [
        ("solve/keys", json!({"grid": ["b..#.", ".#.B1"], "start": [1, 2], "goal": [0, 4]})),
        ("solve/keys", json!({"grid": ["b0.A.a.1"]})),
        (
            "solve/break-wall",
            json!({"grid": ["0110", "0110"], "start": [1, 0], "goal": [0, 3], "max_breaks": 2}),
        ),
        ("solve/break-wall", json!({"grid": ["01010"]})),
        ("solve/level", level(&["S.........kt###", "############tDE"])),
        ("solve/level", level(&["S.DE", "###k"])),
        ("audit/level", level(&[".DkSDE#k"])),
        ("audit/level", level(&["SkE"])),
        ("solve/level", tiled(&[1, 3, 2])),
    ] {
        for format in ["json", "text", "svg"] {
            let target = format!("/{route}?include_path&format={format}");
            let usual = service.post(&target, request.to_string());
            assert_eq!(usual.status, 200, "{usual:?}");
            assert_eq!(service.post(&target, in_xy(&request).to_string()).body, swapped(&usual.body));
        }
    }
}

#[test]
fn a_path_to_check_is_read_and_graded_in_that_order() {
    let service = Service::start("");
    let path = json!([[0, 1], [0, 2], [0, 1], [-1, 1]]);
    for (puzzle, grid) in [("keys", "...1"), ("break-wall", "0000"), ("level", "...E")] {
        let request = json!({"grid": [grid], "start": [0, 1], "path": path});
        let grade = service.post(&format!("/check/{puzzle}"), in_xy(&request).to_string()).answer();
        assert_eq!(grade["first_detour"], json!({"step": 1, "cell": [2, 0], "better": "R"}));
        assert_eq!(grade["first_illegal"], json!({"step": 2, "cell": [1, 0], "reason": "outside"}));
        assert!(grade["summary"].as_str().unwrap().contains("from [1, 0]"), "{grade}");
    }
}

#[test]
fn the_rows_of_a_distance_map_stay_rows() {
    let target = "/distances/level?coordinates=xy&direction=to_exit&goal=2,0";
    let map = Service::start("").post(target, "...\n.##\n").answer();
    assert_eq!(map, json!({"distances": [[2, 1, 0], [3, -1, -1]], "next": ["RR*", "U##"]}));
}

#[test]
fn a_tiled_map_has_its_origin_in_that_order_and_keeps_its_own_names() {
    let service = Service::start("");
    let post = |ids| service.post("/solve/level", in_xy(&tiled(ids)).to_string());
    assert_eq!(post(&[1, 3, 2]).answer()["origin"], json!([-3, 6]));
    let problem = post(&[1, 3, 1, 2]).problem(422, "multiple_starts");
    assert_eq!(problem["cell"], json!([2, 0]));
    assert!(problem["detail"].as_str().unwrap().contains("x=-1, y=6"), "{problem}");
}

#[test]
fn what_was_read_has_the_same_answer() {
    let service = Service::start("");
    for puzzle in ["keys", "break-wall", "level"] {
        let (query, grid) = ("coordinates=xy&start=2,0&goal=0,1&include_path", "...\n..#\n");
        let read = service.post(&format!("/read/{puzzle}?{query}"), grid).answer();
        let answer = service.post(&format!("/solve/{puzzle}"), read.to_string()).answer();
        assert_eq!(answer["path"][0], json!([2, 0]));
        assert_eq!(answer, service.post(&format!("/solve/{puzzle}?{query}"), grid).answer());
    }
}

#[test]
fn each_line_of_a_batch_has_its_own_order() {
    let lines = "{\"grid\": [\"0?\"], \"coordinates\": \"xy\"}\n[\"0?\"]\n";
    let service = Service::start("");
    let cells = |query: &str| -> Value {
        let reply = service.post(&format!("/batch/solve/keys{query}"), lines);
        reply.body.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["cell"].take()).collect()
    };
    assert_eq!(cells(""), json!([[1, 0], [0, 1]]));
    assert_eq!(cells("?coordinates=xy"), json!([[1, 0], [1, 0]]));
}

#[test]
fn an_error_names_its_cell_in_that_order() {
    let service = Service::start("");
    let of = |grid: Value| json!({"grid": grid});
    let row = |field, value| with(of(json!(["S.#E"])), field, value);
    for (route, request, cell, words) in [
        ("solve/level", of(json!(["S.?", "..E"])), json!([2, 0]), "[2, 0] holds '?'"),
        ("solve/level", of(json!("S,.,,E\n")), json!([2, 0]), "[2, 0] is empty"),
        ("solve/level", of(json!("S.E\n..,.\n...\n")), json!([2, 1]), "[2, 1] holds ','"),
        ("solve/level", of(json!([["S", "E", null]])), json!([2, 0]), "at [2, 0]"),
        ("solve/level", of(json!(["SE", 7])), json!([0, 1]), "at [0, 1]"),
        ("solve/level", of(json!(["S.E", ".."])), json!([2, 1]), "Row 1 has 2 cells"),
        ("solve/level", of(json!("S\t.\n\t.\tE\n")), json!([0, 1]), "Row 1 begins"),
        ("solve/level", of(json!(["S.SE"])), json!([2, 0]), "at [2, 0]"),
        ("solve/level", level(&["S.tE"]), json!([2, 0]), "at [2, 0]"),
        ("distances/level", level(&["S.iE"]), json!([2, 0]), "at [2, 0]"),
        (
            "solve/keys",
            with(of(json!(["0.x1"])), "legend", json!({"W": "#"})),
            json!([2, 0]),
            "[2, 0] holds 'x'",
        ),
        ("solve/level", row("start", json!([0, 2])), json!([2, 0]), "at [2, 0]"),
        (
            "solve/level",
            row("goal", json!([3, 0])),
            json!([0, 3]),
            "swapped? A cell is [x, y], not [row, col].",
        ),
        (
            "solve/level",
            row("goal", json!([0, 9])),
            json!([9, 0]),
            "[9, 0] lies outside the grid of 4 columns by 1",
        ),
        ("solve/level", of(json!(["..E"])), Value::Null, "\"start\": [x, y]"),
        ("solve/keys", of(json!(["0.."])), Value::Null, "\"goal\": [x, y]"),
        ("check/level", json!({"grid": [".SE"], "path": [[1, 0]]}), Value::Null, "[1, 0]. A cell is [x, y]"),
    ] {
        let reply = service.post(&format!("/{route}"), in_xy(&request).to_string());
        let problem: Value = serde_json::from_str(&reply.body).unwrap();
        assert!(problem["cell"] == cell && problem["detail"].as_str().unwrap().contains(words), "{problem}");
    }
}

#[test]
fn a_swapped_cell_is_told_of_the_option() {
    let problem = Service::start("").post("/solve/level?goal=2,0", "S..\n").problem(422, "out_of_bounds");
    assert!(problem["detail"].as_str().unwrap().ends_with("give coordinates=xy."), "{problem}");
}
