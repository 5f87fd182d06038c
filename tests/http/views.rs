//! Answers as text and as pictures, and the pages.
//!
//! The drawings are snapshots in `snapshots/`. After a change that is meant, run
//! `INSTA_UPDATE=always cargo test --test http snapshots`, and read the difference.

use crate::service::Service;

/// A name, a route with its options, and a maze.
const DRAWN: [(&str, &str, &str); 7] = [
    ("keys_there_and_back", "/solve/keys?", "b..#.\n.#0B1\n"),
    ("keys_two_pairs", "/solve/keys?", "ab0BA1\n"),
    ("keys_ends_on_a_key_and_a_door", "/solve/keys?start=0,0&goal=0,2", "a.A\n"),
    ("keys_all", "/solve/keys?objective=all_keys", "@.a#\n#A##\nb..c\n"),
    ("keys_no_route", "/solve/keys?", "0..Aa1\n"),
    ("break_wall_one_break", "/solve/break-wall?", "010\n110\n"),
    ("break_wall_no_route", "/solve/break-wall?", "01010\n"),
];

#[test]
fn text_is_the_distance_alone() {
    let service = Service::start("");
    assert_eq!(service.post("/solve/break-wall?format=text", "010\n110\n").body, "4\n");
    assert_eq!(service.post("/solve/keys?format=text", "0A1\n").body, "-1\n");
}

#[test]
fn drawings_match_their_snapshots() {
    let service = Service::start("");
    for (format, media_type) in [("text", "text/plain; charset=utf-8"), ("svg", "image/svg+xml")] {
        for (name, target, maze) in DRAWN {
            let reply = service.post(&format!("{target}&include_path&format={format}"), maze);
            assert_eq!(reply.header("content-type"), Some(media_type));
            insta::assert_snapshot!(format!("{name}_{format}"), reply.body, &format!("{target}\n{maze}"));
        }
    }
}

#[test]
fn a_picture_merges_runs_of_cells() {
    let grid = format!("{}\n{}0\n", "0".repeat(1000), "1".repeat(999)).repeat(50);
    assert!(Service::start("").post("/solve/break-wall?format=svg", grid).body.len() < 10_000);
}

#[test]
fn the_pages_and_all_that_they_name_are_in_the_binary() {
    let service = Service::start("");
    for page in ["/", "/docs"].map(|path| service.get(path)) {
        assert!(page.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
        let assets: Vec<_> = page.body.split('"').filter(|value| value.starts_with("assets/")).collect();
        assert!(assets.len() >= 3);
        for asset in assets {
            assert_eq!(service.get(&format!("/{asset}")).status, 200, "{asset}");
        }
    }
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web")).unwrap();
    for folder in folders.map(Result::unwrap).filter(|entry| entry.path().is_dir()) {
        for file in std::fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            let path = format!("/assets/{}/{}", folder.file_name().display(), file.file_name().display());
            assert_eq!(service.get(&path).status, 200, "{path}");
        }
    }
}

#[test]
fn only_scripts_styles_and_icons_are_assets() {
    let service = Service::start("");
    for name in ["mod.rs", "package.json", "index.html", "board", "board/../main.js"] {
        service.get(&format!("/assets/{name}")).problem(404, "not_found");
    }
}
