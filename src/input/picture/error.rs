//! Why a well-formed picture cannot be a grid.

use thiserror::Error;

use super::colour::Colour;
use crate::maze::NamedCell;

/// A message lists this many colours. A picture with more has probably been smoothed.
const MAX_LISTED: usize = 8;

#[derive(Debug, Error)]
pub enum PictureError {
    /// `cell` holds the first of `colours`.
    #[error(
        "{} is {}, which may be a wall, floor or something else. {}",
        cell.as_subject(), colours[0], advice(colours)
    )]
    UnknownColours { cell: NamedCell, colours: Vec<Colour> },
    /// `key` has been through `quoted`.
    #[error(
        "The legend's key {key} matches nothing in the picture. {}",
        lookalike.map_or("A key is a colour such as \"#ff0000\".".into(), |colour| format!("It has {colour}, which is nearly the same."))
    )]
    UnusedKey { key: String, lookalike: Option<Colour> },
    #[error(
        "The picture is made of squares of {side} pixels, which are so small that they may not be its cells."
    )]
    SmallSquares { side: usize },
    #[error(
        "The picture is made of squares of {side} pixels, so the numbers of a cell may count squares or pixels."
    )]
    AmbiguousCells { side: usize },
    #[error("The picture is not made of squares of several pixels.")]
    NoSquares,
    #[error(
        "The picture is a maze of rooms with thin walls between them, which are not read. Redraw it with walls as wide \
         as the ways."
    )]
    Rooms,
    #[error(
        "The maze has a margin around its outer wall, through which a route could go round it. Crop the picture to the wall."
    )]
    Margin,
    #[error(
        "The picture has several pixels for each cell, but they are no even squares that fill it. Crop it to the maze, \
         give each cell one colour, and scale it by a whole number."
    )]
    UnevenSquares,
}

fn advice(colours: &[Colour]) -> String {
    let key = |colour: &Colour| match colour {
        Colour::Transparent => "\"\" (transparent)".into(),
        opaque => format!("\"{opaque}\""),
    };
    let keys = colours.iter().take(MAX_LISTED).map(key).collect::<Vec<_>>().join(", ");
    if colours.len() > MAX_LISTED {
        format!(
            "The colours in doubt are {keys} and more. If the picture was smoothed by resizing, or has text, save it with sharp edges and no \
             text. Otherwise name its colours in the legend."
        )
    } else {
        format!("Name these colours in the legend: {keys}.")
    }
}
