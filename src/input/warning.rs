//! What is valid, but probably not what was meant. A `String` here has been through `quoted`.

use thiserror::Error;

use super::quote::quoted;
use super::raw_grid::RawGrid;
use crate::maze::{Tile, Vocabulary};

/// A long legend that fits nothing gets a warning for this many of its keys.
const MAX_UNUSED_NAMES: usize = 20;

#[derive(Debug, Error)]
pub enum Warning {
    #[error(
        "\"{option}\" turned the grid's {count} {what} into floor. If they were meant as something else, say so in \
         \"legend\"."
    )]
    SymbolsIgnored { option: &'static str, what: &'static str, count: usize },
    #[error(
        "The legend does not name {0}. Each was read as a key with no door, or a door with no key. Name it in the \
         legend, or add \"other\"."
    )]
    UnnamedLetters(String),
    #[error(
        "The first row counts 0, 1, 2 and so on, and was read as part of the maze. If it is a header, remove it."
    )]
    HeaderRow,
    #[error("The rows differ in length, so the short ones were filled with spaces.")]
    RowsFilled,
    #[error("A blank line between rows was dropped. If it is a row of spaces, an editor has cut them off.")]
    BlankLine,
    #[error("The legend's key {0} matches nothing in the file.")]
    UnusedName(String),
}

/// The options that bear on the meaning of a grid's symbols.
pub struct Choices {
    pub has_start: bool,
    pub has_goal: bool,
    pub collects_keys: bool,
}

impl Warning {
    pub fn code(&self) -> &'static str {
        match self {
            Self::SymbolsIgnored { .. } => "symbols_ignored",
            Self::UnnamedLetters(_) => "unnamed_letter",
            Self::HeaderRow => "header_row",
            Self::RowsFilled => "rows_filled",
            Self::BlankLine => "blank_line",
            Self::UnusedName(_) => "unused_name",
        }
    }

    pub(super) fn unused_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        names.take(MAX_UNUSED_NAMES).map(|name| Self::UnusedName(quoted(name))).collect()
    }

    /// The warnings that do not depend on the format.
    pub fn about_symbols(grid: &RawGrid, choices: &Choices, vocabulary: &Vocabulary) -> Vec<Self> {
        let mut warnings = Vec::new();
        for (is_given, option, what, tile) in [
            (choices.has_start, "start", "starts", Tile::Start),
            (choices.has_goal, "goal", "exits", Tile::Exit),
        ] {
            let symbols = (0..128).filter(|&symbol| is_given && vocabulary.tile(symbol) == Some(tile));
            let count = symbols.map(|symbol| grid.count(symbol)).sum();
            if count > 1 {
                warnings.push(Self::SymbolsIgnored { option, what, count });
            }
        }
        const CASE_BIT: u8 = b'a' - b'A';
        let lacks_partner = |&letter: &char| memchr::memchr(letter as u8 ^ CASE_BIT, &grid.bytes).is_none();
        let letters: String = grid.unnamed_letters.chars().filter(lacks_partner).collect();
        if !letters.is_empty() && !choices.collects_keys {
            warnings.push(Self::UnnamedLetters(quoted(&letters)));
        }
        warnings
    }
}
