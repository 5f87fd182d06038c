//! The playground and the API reference, embedded so that the binary serves them alone.

pub const PLAYGROUND: &str = include_str!("index.html");
pub const DOCS: &str = include_str!("docs.html");

/// Pairs the name of each file with its text.
macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!($name))),*]
    };
}

pub const ASSETS: &[(&str, &str)] = embed![
    "address.js",
    "advice.js",
    "asking.js",
    "board.js",
    "camera.js",
    "caption.js",
    "docs.css",
    "docs.js",
    "dom.js",
    "double-click.js",
    "drafts.js",
    "edits.js",
    "error-codes.js",
    "examples.js",
    "exporting.js",
    "glyphs.js",
    "history.js",
    "icon.svg",
    "importing.js",
    "judgement.js",
    "keyboard.js",
    "layout.css",
    "legend.js",
    "level.js",
    "loaded.js",
    "looks.js",
    "main.js",
    "maze.js",
    "moves.js",
    "notice.js",
    "number-field.js",
    "paint-ground.js",
    "paint-route.js",
    "paint-tiles.js",
    "palette.js",
    "picker.js",
    "player.js",
    "pointer.js",
    "preview.js",
    "reading-options.js",
    "reading.js",
    "retry.js",
    "review.js",
    "service.js",
    "settings.js",
    "share-link.js",
    "shown-route.js",
    "snippets.js",
    "state.js",
    "storage.js",
    "stroke.js",
    "symbol-table.js",
    "tally.js",
    "theme.css",
    "tiles.js",
    "tool-options.js",
    "tools.js",
    "verdict.js",
    "walk.js",
];
