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
    "board/board.js",
    "board/camera.js",
    "board/glyphs.js",
    "board/looks.js",
    "board/paint-ground.js",
    "board/paint-route.js",
    "board/paint-tiles.js",
    "board/palette.js",
    "board/preview.js",
    "files/exporting.js",
    "files/importing.js",
    "files/loaded.js",
    "files/preview-dialog.js",
    "files/reading.js",
    "files/share-link.js",
    "files/snippets.js",
    "files/symbol-table.js",
    "icon.svg",
    "layout.css",
    "main.js",
    "model/edits.js",
    "model/examples.js",
    "model/legend.js",
    "model/level.js",
    "model/maze.js",
    "model/moves.js",
    "model/tiles.js",
    "panels/answer-panel.js",
    "panels/answer-text.js",
    "panels/caption.js",
    "panels/maze-picker.js",
    "panels/number-field.js",
    "panels/player.js",
    "panels/settings.js",
    "panels/tally.js",
    "reference/error-codes.js",
    "reference/errors.css",
    "reference/main.js",
    "service/client.js",
    "service/error-text.js",
    "service/reading-options.js",
    "service/retry.js",
    "state/address.js",
    "state/draft-format.js",
    "state/drafts.js",
    "state/history.js",
    "state/replies.js",
    "state/shown-route.js",
    "state/store.js",
    "theme.css",
    "tools/keyboard.js",
    "tools/pointer.js",
    "tools/stroke.js",
    "tools/tool-options.js",
    "tools/toolbar.js",
    "tools/walk.js",
    "ui/dom.js",
    "ui/double-click.js",
    "ui/notice.js",
    "ui/text.js",
];
