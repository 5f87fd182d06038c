//! The playground and the API reference, embedded so that the binary serves them alone.

use include_dir::{Dir, include_dir};

pub const PLAYGROUND: &str = include_str!("index.html");
pub const DOCS: &str = include_str!("docs.html");

static OWN_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");
/// The files that `build.rs` unpacks.
static SWAGGER_UI: Dir = include_dir!("$OUT_DIR/swagger-ui");

/// Returns the media type and the bytes of a script, a style sheet or an icon. No other file is served.
pub fn asset(name: &str) -> Option<(&'static str, &'static [u8])> {
    let media_type = match name.rsplit_once('.')?.1 {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let file = OWN_FILES.get_file(name).or_else(|| SWAGGER_UI.get_file(name))?;
    Some((media_type, file.contents()))
}
