//! The rules for Moving AI maps and printed arrays, and the files that are known but not read.

use serde_json::json;

use crate::api::harness::{post, reads_as, refuses};

#[test]
fn an_octile_map_has_diagonals_that_cut_no_corner() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n....\n.T..\n....\n";
    let distance = |query: &str, map: &str| {
        post(&format!("solve/level?start=0,0&goal=2,3{query}"), map)["distance"].clone()
    };
    assert_eq!(distance("", map), 3.0 + std::f64::consts::SQRT_2);
    assert_eq!(distance("&diagonal=never", map), 5);
    assert_eq!(distance("", &map.replace("octile", "tile")), 5);
    assert_eq!(post("read/level", map)["diagonal"], "both_sides_open");
}

#[test]
fn a_file_that_is_known_but_no_maze_is_named() {
    let large_tileset =
        json!({"grid": {"width": 8}, "tiles": vec!["tile"; 200_000], "type": "tileset"}).to_string();
    for (file, words) in [
        (&br#"{"__header__": {}, "jsonVersion": "1.5.3", "levels": []}"#[..], "LDtk"),
        (br#"{"identifier": "Level_0", "layerInstances": []}"#, "LDtk"),
        (b"[gd_scene load_steps=2 format=3]\n\n[node name=\"Map\"]\n", "Godot"),
        (b"version 1\n3\tden.map\t9\t9\t1\t1\t7\t7\t8.48\n", "scenario"),
        (b"PK\x03\x04\x14\0\0\0xl/workbook.xml", "workbook"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", "workbook"),
        (b"<?xml version=\"1.0\"?>\n<tileset name=\"cave\"/>\n", "tileset, not a map"),
        (large_tileset.as_bytes(), "tileset, not a map"),
        (b"<template><object/></template>", "template, not a map"),
        (br#"{"maps": [], "type": "world"}"#, "world"),
        (b"\xFF\xD8\xFF\xE0\0", "The JPEG is damaged"),
        (b"GIF89a\x01\0", "The GIF is damaged"),
        (b"BM:\0\0\0", "The BMP is damaged"),
        (b"RIFF\xF0\0\0\0WEBP", "in PNG, JPEG, GIF, BMP or PGM"),
    ] {
        refuses(r#"level?legend={"Walls":"wall"}"#, file, "malformed_body", words);
    }
    reads_as("keys", "BM01\n", "BM01");
    reads_as("keys", "P1\n11\n10\n", "P1 11 10");
}

#[test]
fn a_moving_ai_map_has_its_own_symbols_unless_the_legend_names_them() {
    let map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS.\r\n@OTW\r\n";
    reads_as("keys", map, ".... ####");
    reads_as(r#"level?legend={"S":"start","W":"floor","other":"exit"}"#, map, "..S. ###.");
    refuses("keys", map.replace("height 2", "height 3"), "malformed_body", "it has 2 rows");
    assert_eq!(refuses("keys", map.replace("TW", "T"), "malformed_body", "3 cells")["text_line"], 6);
    refuses("keys", map.replace("height 2", "height 9999999999"), "grid_too_large", "");
    refuses("keys", map.replace('G', "?"), "unknown_symbol", "symbols are");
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
        "Example 2:\nInput: grid = [[0,1],[1,1]]\nOutput: -1\nExplanation: [0,0] -> [1,1] is shut.\n",
        "((0, 1), (1, 1))",
        "[('0', '1'), ('1', '1')]",
        "[[np.int8(0), np.float64(1.0)], [np.True_, np.str_('1')]]",
        "array([[b'0', b'1'],\n       [b'1', b'1']], dtype='|S1')",
        "array([['0', '1'], ['1', '1']], dtype='<U1')",
        "tensor([[0, 1], [1, 1]], dtype = torch.int32)",
        r#"{"grid": "[[0 1]\n [1 1]]"}"#,
    ] {
        reads_as("keys", body, "01 11");
    }
    reads_as(r#"keys?legend={"\\":"a","'":"b"}"#, r"['\\0', '\'1']", "a0 b1");
    reads_as(r#"keys?legend={"12":"a","other":"."}"#, "grid = [[12, 7]]", "a.");
}

#[test]
fn k_after_an_array_is_the_breaks_allowed() {
    for body in [
        "grid = [[0,1,1,0]], k = 2",
        "grid =\n[[0,1,1,0]]\nk =\n2\n",
        "Input: grid = [[0,1,1,0]], k = 2\nOutput: 3\n",
    ] {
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
        ("[[0, 1}]", "another kind of bracket"),
        ("[[[0 1]]]", "not another list"),
        ("['01\n]", "closing quote"),
        ("np.array([[0, 1]]).T", "followed by"),
        ("Input: grid = [[0,1]]\nOutput: 1\nInput: grid = [[0,0]]\nOutput: 1", "followed by"),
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
    reads_as(r#"keys?legend={"(":"a",")":"b"}"#, "[[(, 0], [1, )]]", "a0 1b");
    reads_as("keys", "a = [[1]]\n1 2\n01\n", "01");
}
