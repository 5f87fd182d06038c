//! The playground and the API reference, embedded so that the binary serves them alone.

pub const PLAYGROUND: &str = include_str!("index.html");
pub const DOCS: &str = include_str!("docs.html");
pub const ASSETS: &[(&str, &str)] = &[
    ("board.js", include_str!("board.js")),
    ("camera.js", include_str!("camera.js")),
    ("docs.js", include_str!("docs.js")),
    ("dom.js", include_str!("dom.js")),
    ("examples.js", include_str!("examples.js")),
    ("exporting.js", include_str!("exporting.js")),
    ("glyphs.js", include_str!("glyphs.js")),
    ("history.js", include_str!("history.js")),
    ("icon.svg", include_str!("icon.svg")),
    ("importing.js", include_str!("importing.js")),
    ("keyboard.js", include_str!("keyboard.js")),
    ("layout.css", include_str!("layout.css")),
    ("main.js", include_str!("main.js")),
    ("maze.js", include_str!("maze.js")),
    ("notice.js", include_str!("notice.js")),
    ("paint-grid.js", include_str!("paint-grid.js")),
    ("paint-route.js", include_str!("paint-route.js")),
    ("player.js", include_str!("player.js")),
    ("pointer.js", include_str!("pointer.js")),
    ("service.js", include_str!("service.js")),
    ("settings.js", include_str!("settings.js")),
    ("share-link.js", include_str!("share-link.js")),
    ("snippets.js", include_str!("snippets.js")),
    ("solving.js", include_str!("solving.js")),
    ("state.js", include_str!("state.js")),
    ("theme.css", include_str!("theme.css")),
    ("tools.js", include_str!("tools.js")),
    ("verdict.js", include_str!("verdict.js")),
];
