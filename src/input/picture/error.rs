//! Why a well-formed picture cannot be a grid.

use thiserror::Error;

use super::colour::Colour;
use crate::maze::NamedCell;

/// A message lists this many colours. A picture with more is probably a photo, or smoothed.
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
    /// `kind` is rooms or squares.
    #[error(
        "The picture is made of {kind} of {side} pixels, so the numbers of a cell may count {kind} or pixels."
    )]
    AmbiguousCells { kind: &'static str, side: usize },
    #[error("The picture is not made of squares or rooms of several pixels.")]
    NoSquares,
    #[error(
        "The picture is a maze of rooms with thin walls between them, which only a level has. Solve it as a level."
    )]
    Rooms,
    #[error(
        "The picture is a maze of rooms, but near x={x}, y={y} a wall can be neither found nor ruled out. Remove what is drawn \
         over it, or use a sharper copy."
    )]
    UnclearWall { x: usize, y: usize },
    #[error(
        "The picture has several pixels for each cell, but they are no even squares that fill it. Crop it to the maze, \
         give each cell one colour, or use a sharper copy."
    )]
    UnevenSquares,
    #[error(
        "The picture is no regular maze: its walls do not lie on a grid of straight, evenly spaced lines. A round, slanted or \
         hand-drawn maze has to be redrawn."
    )]
    Irregular,
    #[error(
        "The picture has {colour} at x={x}, y={y}, but not at the middle of that cell, which gives a cell its colour. Move \
         the mark there."
    )]
    LostMark { colour: Colour, x: usize, y: usize },
}

fn advice(colours: &[Colour]) -> String {
    let key = |colour: &Colour| match colour {
        Colour::Transparent => "\"\" (transparent)".into(),
        opaque => format!("\"{opaque}\""),
    };
    let keys = colours.iter().take(MAX_LISTED).map(key).collect::<Vec<_>>().join(", ");
    if colours.len() > MAX_LISTED {
        format!(
            "The colours in doubt are {keys} and more. No regular maze of rooms or squares was found, so each pixel was taken \
             for a cell. A photo, or a round, slanted or very blurred maze, cannot be read. In a map, name the colours in the legend."
        )
    } else {
        format!("Name these colours in the legend: {keys}.")
    }
}
