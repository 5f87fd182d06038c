//! Walls that run between the cells.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::maps::{ask, check, check_refused, chunk, infinite, map, objects, points, tiles, with};
use crate::api::harness::{expect_problem, post, rows_of};
use crate::testing::seeded;

const LEGEND: &str = r#"legend={"O":"wall","1":"wall","2":"floor","door":{"spends":"key"}}&allow_unused"#;

type Cell = [usize; 2];

fn polyline(pairs: &[[i32; 2]]) -> Value {
    json!({"polyline": points(pairs)})
}

/// A map of 8 by 8 cells, with one wall object.
fn square(object: Value) -> Value {
    with(with(map(json!([objects("O", json!([object]))])), "width", json!(8)), "height", json!(8))
}

/// The distance from the first cell to `goal`. What `/read` gives must have the same.
#[track_caller]
fn distance(map: &Value, goal: &str, options: &str) -> Value {
    let [answer, read] = ["solve", "read"]
        .map(|route| ask(&format!("{route}/level?{LEGEND}&start=0,0&goal={goal}{options}"), map));
    assert_eq!(post("solve/level", read.to_string())["distance"], answer["distance"]);
    answer["distance"].clone()
}

/// Each move to the right or down on a [`square`] map.
fn all_moves() -> impl Iterator<Item = [Cell; 2]> {
    let cells = (0..8).flat_map(|row| (0..8).map(move |col| [row, col]));
    let moves = cells.flat_map(|[row, col]| [[[row, col], [row, col + 1]], [[row, col], [row + 1, col]]]);
    moves.filter(|[_, to]| to[0] < 8 && to[1] < 8)
}

fn blocked_moves(map: &Value) -> Vec<[Cell; 2]> {
    let clean = ask(&format!("read/level?{LEGEND}"), map);
    let rows: Vec<Vec<char>> = rows_of(&clean).split(' ').map(|row| row.chars().collect()).collect();
    let has_wall = |[row, col]: Cell, side: char| {
        clean["legend"][rows[row][col].to_string()]["walls"]
            .as_str()
            .is_some_and(|sides| sides.contains(side))
    };
    let is_blocked = |&[from, to]: &[Cell; 2]| {
        let [out, back] = if from[0] == to[0] { ['R', 'L'] } else { ['D', 'U'] };
        has_wall(from, out) || has_wall(to, back)
    };
    all_moves().filter(is_blocked).collect()
}

#[test]
fn a_fence_blocks_the_moves_that_it_crosses() {
    for (fence, moves) in [
        (polyline(&[[20, 0], [20, 20]]), 5),
        (polyline(&[[20, 0], [20, 40]]), -1),
        (json!({"x": 18, "y": 0, "width": 4, "height": 20}), 5),
        (json!({"x": 18, "y": 0, "width": 4, "height": 40, "ellipse": true}), -1),
        (json!({"x": 22, "y": 0, "width": 40, "height": 4, "rotation": 90}), -1),
        // A line that crosses no move does nothing, but such a shape takes its cell.
        (polyline(&[[11, 1], [14, 4]]), 3),
        (json!({"x": 11, "y": 1, "width": 3, "height": 3}), 5),
    ] {
        assert_eq!(distance(&map(json!([objects("O", json!([fence]))])), "0,3", ""), moves, "{fence}");
    }
}

#[test]
fn a_slanted_or_branching_wall_has_no_holes() {
    let long_arm = points(&[[0, 60], [10, 60], [10, 78], [80, 78], [80, 80], [0, 80]]);
    for (wall, goal) in [
        // These pass through the centres of cells.
        (polyline(&[[10, 0], [80, 140]]), "0,7"),
        (polyline(&[[0, 160], [80, 0]]), "7,7"),
        // These hold a few centres.
        (json!({"x": -10, "y": 30, "width": 200, "height": 7, "rotation": 35}), "7,0"),
        (json!({"polygon": long_arm}), "7,7"),
    ] {
        for options in ["", "&diagonal=one_side_open"] {
            assert_eq!(distance(&square(wall.clone()), goal, options), -1, "{wall}");
        }
    }
    let boulder = json!({"x": 12, "y": 24, "width": 47, "height": 85, "ellipse": true});
    assert!(blocked_moves(&square(boulder)).is_empty());
}

#[test]
fn no_diagonal_slips_through_a_fence_beside_walls() {
    let fence = objects("O", json!([polyline(&[[10, 0], [10, 40]])]));
    let map = map(json!([tiles("T", &[2, 1, 2, 2, 1, 2, 2, 2]), fence]));
    assert_eq!(distance(&map, "1,1", "&diagonal=always"), -1);
}

#[test]
fn a_narrow_door_is_a_way_through_the_fence_that_it_lies_on() {
    let door = json!({"name": "door", "x": 18, "y": 20, "width": 4, "height": 20});
    let map = map(json!([objects("O", json!([polyline(&[[20, 0], [20, 40]]), door]))]));
    assert_eq!(distance(&map, "0,3", ""), -1);
    assert_eq!(distance(&map, "0,3", r#"&inventory={"key":1}"#), 5);
}

#[test]
fn the_classic_puzzles_refuse_a_fence_that_matters() {
    let fence = objects("O", json!([polyline(&[[20, 0], [20, 20]])]));
    let fenced = |id| map(json!([tiles("T", &[0, id, 0, 0, 0, 0, 0, 1]), fence]));
    let legend = r##"{"O":"#","1":"#"}"##;
    let problem = check_refused(&fenced(0), legend, "invalid_field", "x=1, y=0 and x=2, y=0");
    assert_eq!(problem["cell"], json!([0, 1]));
    check(&fenced(1), legend, ".#.. ...#");
    // There a wall can be broken, so a fence beside one matters too.
    expect_problem(
        ask(&format!("read/break-wall?legend={legend}"), &fenced(1)),
        "invalid_field",
        "thin walls",
    );
}

#[test]
fn a_fence_widens_an_infinite_map_only_if_it_reaches_past_its_tiles() {
    let fenced = |fence| infinite(json!([chunk(-2, 0, [2; 4])]), json!([fence]));
    let around = polyline(&[[-20, 0], [0, 0], [0, 40], [-20, 40], [-20, 0]]);
    assert_eq!(rows_of(&ask(&format!("read/level?{LEGEND}"), &fenced(around))), ".. ..");
    assert_eq!(distance(&fenced(polyline(&[[-10, 0], [-10, 60]])), "2,1", ""), -1);
}

type Point = [f64; 2];

/// Whether two segments cross: the ends of each lie on different sides of the other.
fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let is_left =
        |[a, b]: [Point; 2], c: Point| (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    let parts = |line: [Point; 2], [a, b]: [Point; 2]| is_left(line, a) != is_left(line, b);
    parts(one, other) && parts(other, one)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scanlines_agree_with_crossing_each_move_with_each_edge(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (is_line, corner_count) = (rng.bool(), rng.usize(2..6));
        let mut between = |low: f64, high: f64| low + rng.f64() * (high - low);
        let (x, y, rotation) = (between(0.0, 80.0), between(0.0, 160.0), between(-360.0, 360.0));
        let mut object = json!({"x": x, "y": y, "rotation": rotation});
        let corners: Vec<Point> = if is_line {
            let corners: Vec<Point> = (0..corner_count).map(|_| [between(-90.0, 90.0), between(-90.0, 90.0)]).collect();
            object["polyline"] = corners.iter().map(|[x, y]| json!({"x": x, "y": y})).collect();
            corners
        } else {
            let (width, height) = (between(30.0, 120.0), between(0.1, 1.0));
            (object["width"], object["height"]) = (json!(width), json!(height));
            vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height], [0.0, 0.0]]
        };
        let map = square(object);
        prop_assume!(!rows_of(&ask(&format!("read/level?{LEGEND}"), &map)).contains('#'));

        let (sin, cos) = rotation.to_radians().sin_cos();
        let placed: Vec<Point> = corners.iter().map(|[u, v]| [x + u * cos - v * sin, y + u * sin + v * cos]).collect();
        let centre = |[row, col]: Cell| [col as f64 * 10.0 + 5.0, row as f64 * 20.0 + 10.0];
        let is_crossed = |ends: &[Cell; 2]| placed.array_windows().any(|&edge| cross(edge, ends.map(centre)));
        prop_assert_eq!(blocked_moves(&map), all_moves().filter(is_crossed).collect::<Vec<_>>());
    }

    /// Its corners are on a lattice of half cells, so it often runs through centres and along moves.
    #[test]
    fn a_fence_from_side_to_side_is_never_passed(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let xs = [-5, rng.i32(0..16) * 5, rng.i32(0..16) * 5, rng.i32(0..16) * 5, 85];
        let fence = polyline(&xs.map(|x| [x, rng.i32(2..15) * 10]));
        prop_assert_eq!(distance(&square(fence), "7,7", "&diagonal=always"), -1);
    }
}
