//! Why a well-formed map cannot be a grid. A `String` here has been through `quoted`, or is made of such.

use thiserror::Error;

const EMBED: &str = "Export the map with tiled --export-map --embed-tilesets --detach-templates.";

#[derive(Debug, Error)]
pub enum MapError {
    #[error("The Tiled map's orientation is {0}. Only an orthogonal map is a grid of squares.")]
    Orientation(String),
    #[error("An object of the Tiled map has a template, which is another file. {EMBED}")]
    Template,
    #[error(
        "The legend names the object {name} at x = {x:?}, y = {y:?}, which is {fault}. Use a point, a rectangle or a \
         tile, upright and aligned as Tiled does by default."
    )]
    Object { name: String, x: f64, y: f64, fault: &'static str },
    #[error(
        "A Tiled map needs a legend that names something in it, such as {{\"Walls\": \"{wall}\"}}. {contents}{}",
        if *.is_partial { " To name the tiles of its external tileset, export it with --embed-tilesets." } else { "" }
    )]
    NothingNamed { wall: &'static str, contents: String, is_partial: bool },
    #[error(
        "The legend's key {0} matches nothing in the map. It may be a class or a property in a tileset that is another \
         file. Correct or drop the key, or embed the tileset. {EMBED}"
    )]
    MayBeExternal(String),
    #[error("The map's {what} together cover more than {max} cells, which is four times --max-cells.")]
    TooManyCells { what: &'static str, max: usize },
}
