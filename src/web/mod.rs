//! The playground and the API reference, embedded so that the binary serves them alone.

pub const PLAYGROUND: &str = include_str!("index.html");
pub const DOCS: &str = include_str!("docs.html");
pub const ASSETS: &[(&str, &str)] = &[
    ("docs.js", include_str!("docs.js")),
    ("icon.svg", include_str!("icon.svg")),
];
