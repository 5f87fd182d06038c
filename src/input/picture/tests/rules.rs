//! The rules for pictures.

use png::BitDepth::{Eight, One};
use png::ColorType::{Grayscale, GrayscaleAlpha, Rgba};
use proptest::prelude::*;
use serde_json::json;

use crate::api::Limits;
use crate::api::harness::{post, post_within, reads_as, refuses, rows_of};
use crate::budget::{Allowance, Budget};
use crate::input::tests::random_files::png;
use crate::testing::seeded;

fn colour(letter: u8) -> [u8; 4] {
    match letter {
        b'#' => [0, 0, 0, 255],
        b'k' => [64, 20, 64, 255],
        b'.' => [255, 255, 255, 255],
        b'w' => [224, 240, 224, 255],
        b'y' => [128, 128, 128, 255],
        b'r' => [255, 0, 0, 255],
        b'R' => [250, 0, 0, 255],
        b'g' => [0, 171, 0, 255],
        _ => [9, 9, 9, 0],
    }
}

/// `rows` has a letter for each pixel, and a space between two rows.
fn picture(rows: &str) -> Vec<u8> {
    let rows: Vec<&str> = rows.split(' ').collect();
    png(rows[0].len(), rows.len(), Rgba, Eight, &rows.concat().bytes().flat_map(colour).collect::<Vec<_>>())
}

/// Each row and each column is repeated as often as `size` says for its place.
fn stretched(rows: &str, size: impl Fn(usize) -> usize) -> String {
    let widen =
        |row: &str| row.chars().enumerate().map(|(x, pixel)| pixel.to_string().repeat(size(x))).collect();
    let rows = rows.split(' ').enumerate().flat_map(|(y, row)| vec![widen(row); size(y)]);
    rows.collect::<Vec<String>>().join(" ")
}

/// Adds a white margin, one letter wide.
fn framed(rows: &str) -> String {
    let edge = ".".repeat(rows.find(' ').unwrap() + 2);
    format!("{edge} .{}. {edge}", rows.replace(' ', ". ."))
}

const MAZE: &str = "####### ....#.# ###.#.# #.....# #.###.# #...#.. #######";

#[test]
fn near_black_is_a_wall_and_near_white_or_nothing_is_floor() {
    reads_as("level", png(3, 2, Grayscale, One, &[0b0100_0000, 0b1100_0000]), "#.# ..#");
    reads_as("level", png(2, 1, GrayscaleAlpha, Eight, &[0, 128, 0, 127]), "#.");
    reads_as("level", picture("#k.w_"), "##...");
}

#[test]
fn of_just_two_colours_the_darker_or_the_opaque_one_is_the_wall() {
    reads_as("level", picture("y.y"), "#.#");
    reads_as("level", picture("y#y"), ".#.");
    reads_as("level", picture("_._"), ".#.");
    refuses("level", picture("rg"), "unknown_symbol", r##""#ff0000", "#00ab00""##);
    refuses("level", picture(".w"), "unknown_symbol", "#e0f0e0");
}

#[test]
fn any_other_colour_must_be_named() {
    let problem = refuses("level", picture("#.. .yr"), "unknown_symbol", r##""#808080", "#ff0000""##);
    assert_eq!(problem["cell"], json!([1, 1]));
    let legend = r##"level?legend={"#FF0000":"start","#00ab00":"exit""##;
    reads_as(&format!("{legend}}}"), picture("r#_g"), "S#.E");
    refuses(&format!("{legend}}}"), picture("rRg"), "unknown_symbol", "#fa0000");
    refuses(&format!("{legend}}}"), picture("r_._g"), "unknown_symbol", "#ffffff");
    let shades: Vec<u8> = (0..=255).collect();
    refuses("level", png(256, 1, Grayscale, Eight, &shades), "unknown_symbol", "A photo");
}

#[test]
fn other_leaves_black_and_white_alone_unless_they_are_in_doubt() {
    reads_as(r#"level?legend={"other":"floor"}"#, picture("#y.r"), "#...");
    reads_as(r#"level?legend={"other":"wall"}"#, picture("#y.r"), "##.#");
    let grey_walls = r##"level?legend={"#808080":"wall","other":"floor""##;
    reads_as(&format!("{grey_walls}}}"), picture("y.r"), "#..");
    refuses(&format!("{grey_walls}}}"), picture("y.#"), "unknown_symbol", "#000000");
    let grey_floor = r##"level?legend={"#808080":"floor","other":"wall""##;
    refuses(&format!("{grey_floor}}}"), picture("y#_"), "unknown_symbol", "transparent");
    reads_as(&format!(r#"{grey_floor},"":"wall"}}"#), picture("y#_"), ".##");
}

#[test]
fn a_key_that_is_no_colour_or_just_misses_one_is_refused() {
    for (legend, words) in [
        (r##"{"#FF0000":"wall","#ff0000":"wall"}"##, "twice"),
        (r#"{"red":"wall"}"#, "a colour such as"),
        (r#"{"1":"wall"}"#, "matches nothing"),
        (r##"{"#ff0000":"target","other":"floor"}"##, "#fa0000, which is nearly the same"),
    ] {
        refuses(&format!("level?legend={legend}"), picture("#.R"), "invalid_field", words);
    }
    reads_as(r##"level?allow_unused&legend={"1":"wall","#ff0000":"wall"}"##, picture("#.."), "#..");
    reads_as(r##"level?legend={"#ff0000":"wall"}"##, picture("#.."), "#..");
    refuses(r##"level?legend={"#ff0000":"wall"}"##, "S.E\n", "invalid_field", "only a picture has colours");
}

#[test]
fn an_enlargement_is_read_by_squares_unless_that_is_in_doubt() {
    let [small, large] = [3, 6].map(|side| picture(&stretched(".#. ...", |_| side)));
    let answer = post("solve/break-wall", &large);
    assert_eq!(answer["moves"], 3);
    assert_eq!(answer["picture"], json!({"left": 0, "top": 0, "cell_width": 6, "cell_height": 6}));
    for (target, file) in [("level", &small), ("level?start=0,0", &large), ("keys?goal=0,0", &large)] {
        assert_eq!(
            refuses(target, file, "invalid_field", "read_as=cells or read_as=pixels")["field"],
            "read_as"
        );
    }
    assert_eq!(post("check/break-wall?path=[[0,0]]", &large)["field"], "read_as");
    assert_eq!(post("check/break-wall?directions=DRR", &large)["optimal"], true);
    assert_eq!(post("read/level?read_as=cells", &small), json!({"grid": [".#.", "..."]}));
    let answer = post("solve/break-wall?read_as=pixels", &large);
    assert_eq!((&answer["moves"], answer.get("picture")), (&json!(28), None));
    refuses("level?read_as=cells", picture(MAZE), "invalid_field", "not made of squares");
    reads_as("level", picture(".. .."), ".. ..");
}

#[test]
fn a_maze_with_an_outer_wall_is_cropped_to_it_and_runs_between_its_gaps() {
    const WITH_ENDS: &str = "####### S...#.# ###.#.# #.....# #.###.# #...#.E #######";
    for rows in [
        stretched(&framed(MAZE), |_| 5),
        framed(&stretched(MAZE, |_| 5)),
        stretched(MAZE, |place| 7 + place % 2),
    ] {
        for target in ["level", "level?read_as=cells"] {
            reads_as(target, picture(&rows), WITH_ENDS);
        }
        reads_as("level?read_as=pixels", picture(&rows), &rows);
    }
    reads_as("level", picture(MAZE), WITH_ENDS);
    reads_as("keys", picture(MAZE), &WITH_ENDS.replace('S', "0").replace('E', "1"));
    reads_as("level?goal=1,1", picture(MAZE), MAZE);
    reads_as("level", picture("#..# #..# ####"), "#..# #..# ####");
}

#[test]
fn a_building_on_a_map_is_no_outer_wall() {
    let legend = r##"level?read_as=cells&legend={"#ff0000":"start"}"##;
    let with_start = framed(MAZE).replacen('.', "r", 1);
    let with_fence = framed(&framed(MAZE)).replace(" ..#.....#..", " #.#.....#..");
    for rows in [with_start, with_fence, framed("### ### ###"), ".#.... #.##..".into()] {
        for side in [2, 4, 5] {
            reads_as(legend, picture(&stretched(&rows, |_| side)), &rows.replace('r', "S"));
        }
    }
}

#[test]
fn thin_lines_make_rooms_at_any_size() {
    for [line, way] in [[1, 2], [1, 7], [2, 3], [4, 12]] {
        let rooms = framed(&stretched(MAZE, move |place| [line, way][place % 2]));
        assert_eq!(post("solve/level?include_path", picture(&rooms))["directions"], "RDRD");
    }
    // Pixels are never cropped, and a doorway in a wall makes no rooms.
    for rows in [&framed(MAZE), "####### #..#..# #..#..# #.....# #..#..# #..#..# #######"] {
        reads_as("level", picture(rows), rows);
    }
}

#[test]
fn a_picture_that_is_damaged_or_huge_is_refused() {
    let picture = png(1000, 1000, Grayscale, One, &vec![0; 125_000]);
    for len in [10, 40, picture.len() - 20, picture.len() - 2] {
        refuses("level", &picture[..len], "malformed_body", "The PNG is damaged");
    }
    let allowance = Allowance { work: 0, bytes: 4 << 20 };
    let limits = Limits { max_cells: 999_999, ..Limits::NONE };
    assert_eq!(
        post_within("read/level", &picture, limits, &Budget::new(&allowance))["code"],
        "grid_too_large"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_maze_is_the_same_at_any_scale_or_is_refused(rows in "(\\.#[.#]{4} )([.#]{6} ){0,5}[.#]{6}", side in 4..9usize) {
        let [plain, enlarged] = [1, side].map(|side| post("read/level", picture(&stretched(&rows, |_| side))));
        for answer in [plain, enlarged] {
            // A row or a column with no wall may be the margin round an outer wall, to which squares are cropped.
            let is_open = |col: usize| rows.split(' ').all(|row| row.as_bytes()[col] == b'.');
            let may_crop = rows.len() >= 5 * 6 && rows.contains("###") && (rows.contains("......") || is_open(0) || is_open(5));
            let is_same = || may_crop || rows_of(&answer).replace(['S', 'E'], ".") == rows;
            prop_assert!(answer["field"] == "read_as" || is_same(), "{answer}");
        }
    }
}
