//! Prepares the files that `src/web/mod.rs` embeds.
//!
//! The `utoipa-swagger-ui` crate would unpack the same archive, but its dependencies take half a minute to compile.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use miniz_oxide::inflate::decompress_to_vec;
use rawzip::ZipArchive;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

fn main() -> Result<(), Box<dyn Error>> {
    // Without this, Cargo would not notice a new file in the folder.
    println!("cargo::rerun-if-changed=src/web");
    unpack_swagger_ui(&Path::new(&env::var("OUT_DIR")?).join("swagger-ui"))
}

/// Writes the two files of Swagger UI that `/docs` loads.
fn unpack_swagger_ui(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let archive = ZipArchive::from_slice(SWAGGER_UI_VENDORED)?;
    let mut entries = archive.entries();
    while let Some(entry) = entries.next_entry()? {
        let path = String::from(entry.file_path().try_normalize()?);
        if let Some((_, name @ ("swagger-ui.css" | "swagger-ui-bundle.js"))) = path.split_once("/dist/") {
            let deflated = archive.get_entry(entry.wayfinder())?.data();
            fs::write(folder.join(name), decompress_to_vec(deflated).map_err(|error| error.to_string())?)?;
        }
    }
    Ok(())
}
