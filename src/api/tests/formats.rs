//! The rules for pictures, Moving AI maps and printed arrays.

use png::BitDepth::{Eight, One};
use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};

use super::files::png;
use super::harness::{post, post_within, reads_as, refuses, warnings};
use crate::api::Limits;
use crate::budget::{Allowance, Budget};

#[test]
fn a_pixel_is_a_wall_if_it_is_opaque_and_dark() {
    reads_as("level", png(3, 2, Grayscale, One, &[0b0100_0000, 0b1100_0000]), "#.# ..#");
    reads_as("level", png(2, 1, Grayscale, Eight, &[127, 128]), "#.");
    reads_as("level", png(2, 1, GrayscaleAlpha, Eight, &[0, 128, 0, 127]), "#.");
    reads_as("level", png(3, 1, Rgb, Eight, &[255, 0, 0, 0, 218, 0, 0, 219, 0]), "##.");
}

#[test]
fn a_legend_names_exact_colours_of_opaque_pixels() {
    let picture = png(4, 1, Rgba, Eight, &[255, 0, 0, 255, 254, 0, 0, 255, 255, 0, 0, 9, 0, 171, 0, 255]);
    let legend = r##"level?legend={"#FF0000":"start","#00ab00":"exit""##;
    reads_as(&format!("{legend}}}"), &picture, "S#.E");
    reads_as(&format!(r#"{legend},"other":"wall"}}"#), &picture, "S##E");
    assert_eq!(warnings(&format!("{legend}}}"), &picture), [""; 0]);
    assert_eq!(
        warnings(&format!(r##"{legend},"#123456":"wall","1":"floor"}}"##), &picture),
        ["unused_name"; 2]
    );
    refuses(&format!(r##"{legend},"#ff0000":"wall"}}"##), &picture, "invalid_field", "twice");
    refuses(&format!(r#"{legend},"red":"wall"}}"#), &picture, "invalid_field", "a colour such as");
    refuses(&format!("{legend}}}"), "S.E\n", "invalid_field", "only a PNG has colours");
}

#[test]
fn a_picture_that_is_damaged_huge_or_no_png_is_refused() {
    let picture = png(1000, 1000, Grayscale, One, &vec![0; 125_000]);
    for len in [10, 40, picture.len() - 20, picture.len() - 2] {
        refuses("level", &picture[..len], "malformed_body", "The PNG is damaged");
    }
    let allowance = Allowance { work: 0, bytes: 0 };
    let limits = Limits { max_cells: 999_999, ..Limits::NONE };
    assert_eq!(
        post_within("read/level", &picture, limits, &Budget::new(&allowance))["code"],
        "grid_too_large"
    );
    for other in [&b"\xFF\xD8\xFF\xE0\0"[..], b"GIF89a\x01\0", b"BM:\0\0\0"] {
        refuses("level", other, "malformed_body", "Save it as a PNG");
    }
    reads_as("keys", "BM01\n", "BM01");
}

#[test]
fn a_moving_ai_map_has_its_own_symbols_unless_the_legend_names_them() {
    let map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS.\r\n@OTW\r\n";
    reads_as("keys", map, ".... ####");
    reads_as(r#"level?legend={"S":"start","W":"floor","other":"exit"}"#, map, "..S. ###.");
    refuses("keys", map.replace("height 2", "height 3"), "malformed_body", "it has 2 rows");
    assert_eq!(refuses("keys", map.replace("TW", "T"), "malformed_body", "3 cells")["text_line"], 6);
    refuses("keys", map.replace("height 2", "height 9999999999"), "grid_too_large", "");
    refuses("keys", map.replace('G', "?"), "unknown_symbol", "This endpoint reads");
}

#[test]
fn a_printed_array_is_read_as_the_array_that_it_shows() {
    for body in [
        "[[0 1]\n [1 1]]",
        "[[0. 1.]\n [1. 1.]]",
        "[[False  True]\n [ True  True]]\n",
        "array([[0, 1],\n       [1, 1]], dtype=uint8)",
        "maze = np.array([[0, 1], [1, 1],])",
        "[0, 1]\n[1, 1]\n",
        "[\"0\", \"1\"],\n[\"1\", \"1\"]",
        "['01' '11']",
        "{\"01\", \"11\"}",
        "{0,1},\n{1,1}",
        "int[][] grid = new int[][] {\n  {0, 1},\n  {1, 1}\n};\n",
        "char grid[2][2] = {{'0','1'},{'1','1'}};",
        "```json\n[[0,1],[1,1]]\n```",
        "Input: grid = [[0,1],[1,1]]",
        r#"{"grid": "[[0 1]\n [1 1]]"}"#,
    ] {
        reads_as("keys", body, "01 11");
    }
    reads_as(r#"keys?legend={"\\":"a","'":"b"}"#, r"['\\0', '\'1']", "a0 b1");
    reads_as(r#"keys?legend={"12":"a","other":"."}"#, "grid = [[12, 7]]", "a.");
}

#[test]
fn k_after_an_array_is_the_breaks_allowed() {
    for body in ["grid = [[0,1,1,0]], k = 2", "grid =\n[[0,1,1,0]]\nk =\n2\n"] {
        assert_eq!(post("solve/break-wall", body)["moves"], 3);
        refuses("break-wall?max_breaks=1", body, "conflicting_options", "max_breaks");
        refuses("keys", body, "malformed_body", "followed by");
    }
    refuses("break-wall", "[[0,1]]\n2\n", "malformed_body", "k = 2");
    refuses("break-wall", "[[0,1]], k = -1", "invalid_field", "max_breaks");
}

#[test]
fn what_only_looks_like_an_array_is_refused() {
    for (body, words) in [
        ("[[0 1 ... 1]\n [0 1 ... 1]]", "'...'"),
        ("[[0 1]\n ...\n [0 1]]", "'...'"),
        ("[0 1 0]", "flat list"),
        ("[[0, 1],\n [0, 1", "line 2, column 7"),
        ("[[0, 1}]", "other kind of bracket"),
        ("[[[0 1]]]", "not another list"),
        ("['01\n]", "closing quote"),
        ("np.array([[0, 1]]).T", "followed by"),
        ("np.flip([[0, 1]])", "source code"),
        ("```\n{\"grid\": [\"01\"]}\n```", "JSON alone"),
    ] {
        refuses("break-wall", body, "malformed_body", words);
    }
    let problem = refuses("break-wall", "[[0 1]\n [0,,1]]", "unknown_symbol", "is empty");
    assert_eq!((&problem["cell"][0], &problem["text_line"]), (&1.into(), &2.into()));
}

#[test]
fn brackets_stay_cells_where_they_can_be() {
    reads_as(r#"keys?legend={"[":"a","]":"b"}"#, "[0]\n[1]\n", "a0b a1b");
    reads_as(r#"keys?legend={"other":"a"}"#, "```\n[0]\n[1]\n```", "aaa aaa");
    refuses(r#"keys?legend={"other":"a"}"#, r#"{"grid": "[[0,1]]"}"#, "unknown_symbol", "");
    reads_as("keys", "a = [[1]]\n1 2\n01\n", "01");
}
