//! The three puzzles that a client can ask about. They obey the same rules, and differ in their symbols and answers.

use std::sync::{Arc, LazyLock};

use super::grid::{Grid, Palette};
use super::item::{Bundle, Item, ItemSet};
use super::kinds::Kinds;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    /// Each letter is a key, and its capital is a door that needs it.
    Keys,
    /// Each wall is a door that spends one of the player's breaks.
    BreakWall,
    /// The client's legend adds to a few plain symbols.
    #[default]
    Level,
}

/// What the readers and the messages need to know of a preset's symbols, all of which are ASCII.
pub struct Vocabulary {
    pub preset: Preset,
    /// Every symbol, sorted.
    pub all: &'static [u8],
    /// Pairs of a symbol and the usual symbol for the same tile.
    pub synonyms: &'static [(u8, u8)],
    /// The symbols, as a message lists them.
    pub symbols: &'static str,
    /// Whether every byte is a symbol. It uses comparisons that the compiler vectorises.
    pub are_symbols: fn(&[u8]) -> bool,
    /// A small request for messages to show.
    pub example: &'static str,
    /// What the cell that ends a route is called.
    pub goal_name: &'static str,
    /// What a legend calls floor, and a wall.
    pub floor_name: &'static str,
    pub wall_name: &'static str,
}

impl Preset {
    #[inline]
    pub const fn vocabulary(self) -> &'static Vocabulary {
        match self {
            Self::Keys => &KEYS,
            Self::BreakWall => &BREAK_WALL,
            Self::Level => &LEVEL,
        }
    }

    /// The tile that a byte stands for, if it is one of the preset's symbols.
    pub fn tile(self, symbol: u8) -> Option<Tile> {
        let key = || Bundle::one(Item::new((symbol.to_ascii_lowercase() - b'a').into()));
        Some(match (self, symbol) {
            (Self::Keys, b'.') => Tile::FLOOR,
            (Self::Keys, b'#') => Tile::WALL,
            (Self::Keys, b'0' | b'@') => Tile::START,
            (Self::Keys, b'1') => Tile::EXIT,
            (Self::Keys, b'a'..=b'z') => Tile { gives: key(), ..Tile::FLOOR },
            (Self::Keys, b'A'..=b'Z') => Tile { needs: key(), ..Tile::FLOOR },
            (Self::BreakWall | Self::Level, b'.' | b'0') => Tile::FLOOR,
            (Self::BreakWall, b'#' | b'1') => {
                Tile { spends: Bundle::one(Item::new(0)), is_breakable_wall: true, ..Tile::FLOOR }
            }
            (Self::Level, b'#' | b'1') => Tile::WALL,
            (Self::Level, b'S') => Tile::START,
            (Self::Level, b'E') => Tile::EXIT,
            _ => return None,
        })
    }

    /// The tile of each ASCII byte, with a wall for those that are no symbols.
    pub fn palette(self) -> &'static Arc<Palette> {
        static PALETTES: LazyLock<[Arc<Palette>; 3]> =
            LazyLock::new(|| [Preset::Keys, Preset::BreakWall, Preset::Level].map(Preset::new_palette));
        &PALETTES[self as usize]
    }

    fn new_palette(self) -> Arc<Palette> {
        let (item_names, keys) = match self {
            Self::Keys => (('a'..='z').map(String::from).collect(), ItemSet::ALL),
            Self::BreakWall => (vec!["break".into()], ItemSet::EMPTY),
            Self::Level => (Vec::new(), ItemSet::EMPTY),
        };
        let tiles = (0..128).map(|symbol| self.tile(symbol).unwrap_or(Tile::WALL)).collect();
        Arc::new(Palette { tiles, item_names, keys, ..Palette::default() })
    }

    /// Makes a grid of whole rows of the preset's own symbols. They are its cells as they stand, so nothing is copied.
    pub fn grid(self, cols: usize, symbols: Vec<u8>) -> Grid {
        let candidates = self.vocabulary().all.iter().map(|&symbol| symbol.into());
        Grid::with_kinds_among(candidates, cols, Kinds::Narrow(symbols), Arc::clone(self.palette()))
    }
}

impl Vocabulary {
    #[inline]
    pub fn is_symbol(&self, byte: u8) -> bool {
        (self.are_symbols)(&[byte])
    }

    /// Whether a byte is the symbol of a wall, breakable or not.
    pub fn is_wall(&self, byte: u8) -> bool {
        self.preset.tile(byte).is_some_and(|tile| tile.is_wall || tile.is_breakable_wall)
    }
}

static KEYS: Vocabulary = Vocabulary {
    preset: Preset::Keys,
    all: b"#.01@ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
    synonyms: &[(b'@', b'0')],
    symbols: ". # 0 @ 1 a-z A-Z",
    are_symbols: |bytes| {
        all(bytes, |byte| is_common_symbol(byte) | byte.is_ascii_alphabetic() | (byte == b'@'))
    },
    example: r#"{"grid": ["0.a", ".A1"]}"#,
    goal_name: "exit",
    floor_name: ".",
    wall_name: "#",
};

static BREAK_WALL: Vocabulary = Vocabulary {
    preset: Preset::BreakWall,
    all: b"#.01",
    synonyms: &[(b'.', b'0'), (b'#', b'1')],
    symbols: "0 1 . #",
    are_symbols: |bytes| all(bytes, is_common_symbol),
    example: r#"{"grid": [[0,1],[0,0]], "max_breaks": 1}"#,
    goal_name: "goal",
    floor_name: ".",
    wall_name: "#",
};

static LEVEL: Vocabulary = Vocabulary {
    preset: Preset::Level,
    all: b"#.01ES",
    synonyms: &[(b'0', b'.'), (b'1', b'#')],
    symbols: ". 0 # 1 S E",
    are_symbols: |bytes| all(bytes, |byte| is_common_symbol(byte) | (byte == b'S') | (byte == b'E')),
    example: r#"{"grid": ["S#E", "..."]}"#,
    goal_name: "exit",
    floor_name: "floor",
    wall_name: "wall",
};

#[inline]
fn is_common_symbol(byte: u8) -> bool {
    (byte == b'0') | (byte == b'1') | (byte == b'.') | (byte == b'#')
}

/// Like `Iterator::all`, but without the early exit that would keep it from being vectorised.
#[inline]
fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & test(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_vocabulary_agrees_with_its_tiles() {
        for preset in [Preset::Keys, Preset::BreakWall, Preset::Level] {
            let vocabulary = preset.vocabulary();
            let symbols: Vec<u8> = (0..=u8::MAX).filter(|&byte| preset.tile(byte).is_some()).collect();
            assert_eq!(symbols, vocabulary.all);
            assert!((0..=u8::MAX).filter(|&byte| (vocabulary.are_symbols)(&[byte])).eq(symbols));
            for &(synonym, usual) in vocabulary.synonyms {
                assert_eq!(preset.tile(synonym), preset.tile(usual));
            }
        }
    }

    #[test]
    fn a_grid_keeps_the_symbols_that_it_is_given() {
        let symbols = b"0a#A1".to_vec();
        let address = symbols.as_ptr();
        assert_eq!(Preset::Keys.grid(5, symbols).bytes_if(|_, _| true).unwrap().as_ptr(), address);
    }
}
