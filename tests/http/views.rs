//! Answers as text and as pictures, and the pages.

use crate::service::Service;

#[test]
fn text_is_the_distance_alone_or_a_drawing_or_the_reason() {
    let service = Service::start("");
    let text = |target: &str, grid: &str| {
        let reply = service.post(target, grid);
        assert_eq!(reply.header("content-type"), Some("text/plain; charset=utf-8"));
        reply.body
    };
    assert_eq!(text("/solve/break-wall?format=text", "010\n110\n"), "4\n");
    assert_eq!(text("/solve/keys?format=text", "0A1\n"), "-1\n");
    assert_eq!(
        text("/solve/keys?format=text&include_path", "b..#.\n.#0B1\n"),
        "8\n\
         b ↔ + # .\n\
         . # @ B $\n\n\
         @ start  $ exit  ↔ ↕ there and back  + passed more than once\n\
         U1 L2: take key b at [0, 0]\n\
         R2 D1 R1: open door B at [1, 3]\n\
         R1: arrive at [1, 4]\n\
         The shortest route takes 8 moves.\n"
    );
    assert!(
        text("/solve/break-wall?format=text&include_path", "010\n110\n").starts_with("4\n@ * ↓\n# # $\n")
    );
    assert_eq!(
        text("/solve/break-wall?format=text&include_path", "0110\n"),
        "-1\n\
         Every route to the goal breaks at least 2 walls, but max_breaks is 1.\n\
         Removing these opens one: [0, 1] [0, 2]\n"
    );
}

#[test]
fn a_picture_shows_the_route_and_pairs_keys_with_doors() {
    let reply = Service::start("").post("/solve/keys?format=svg", "ab0BA1\n");
    assert_eq!(reply.header("content-type"), Some("image/svg+xml"));
    let colour = |letter: char| {
        let line = reply.body.lines().find(|line| line.contains(&format!(">{letter}</text>"))).unwrap();
        line.split('"').find(|value| value.starts_with("hsl")).unwrap()
    };
    assert_eq!((colour('a'), colour('b')), (colour('A'), colour('B')));
    assert_ne!(colour('a'), colour('b'));
    assert!(reply.body.contains(r#"points="50,6 10,6 10,14 110,14""#), "{}", reply.body);
}

#[test]
fn a_picture_of_a_shut_maze_shows_what_blocks_it() {
    let service = Service::start("");
    let keys = service.post("/solve/keys?format=svg", "0..Aa1\n").body;
    assert!(keys.contains("<title>Door A stays shut") && !keys.contains("<polyline"));
    assert!(keys.contains(r#"<path d="M0 0.5h3"/>"#), "the three cells within reach: {keys}");
    let walls = service.post("/solve/break-wall?format=svg", "01010\n").body;
    assert!(walls.contains("M20 0h20v20h-20zM60 0h20v20h-20z"), "the two walls that must go: {walls}");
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
}
