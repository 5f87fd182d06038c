//! The two classic puzzles. They obey the same rules, and differ only in their vocabulary: which symbol is which tile.

use super::key::Key;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Keys,
    BreakWall,
}

impl Puzzle {
    #[inline]
    pub const fn vocabulary(self) -> &'static Vocabulary {
        match self {
            Self::Keys => &KEYS,
            Self::BreakWall => &BREAK_WALL,
        }
    }
}

/// All that the readers and the writers need to know of a puzzle.
pub struct Vocabulary {
    /// The tile of each byte that is a symbol.
    tiles: [Option<Tile>; 256],
    /// Pairs of a symbol and the usual symbol for the same tile.
    pub synonyms: &'static [(u8, u8)],
    /// The symbols, as a message lists them.
    pub symbols: &'static str,
    /// Whether every byte is a symbol. It says the same as [`Self::tile`], in comparisons that the compiler
    /// vectorises.
    pub are_symbols: fn(&[u8]) -> bool,
    /// A small request for messages to show.
    pub example: &'static str,
    /// What the cell that ends a route is called.
    pub goal_name: &'static str,
    /// What a legend calls floor, and a wall.
    pub floor_name: &'static str,
    pub wall_name: &'static str,
    /// Whether a drawing may leave its floor blank without a legend that says so.
    pub space_may_be_floor: bool,
    /// Whether a distance counts the cells of a route, which is one more than its moves.
    pub counts_cells: bool,
    pub has_keys: bool,
    pub has_breakable_walls: bool,
}

impl Vocabulary {
    #[inline]
    pub fn tile(&self, symbol: u8) -> Option<Tile> {
        self.tiles[usize::from(symbol)]
    }

    pub fn is_wall(&self, byte: u8) -> bool {
        matches!(self.tile(byte), Some(Tile::Wall | Tile::BreakableWall))
    }

    pub fn is_symbol(&self, byte: u8) -> bool {
        self.tile(byte).is_some()
    }
}

static KEYS: Vocabulary = Vocabulary {
    tiles: {
        let mut tiles = [None; 256];
        tiles[b'.' as usize] = Some(Tile::Floor);
        tiles[b'#' as usize] = Some(Tile::Wall);
        tiles[b'0' as usize] = Some(Tile::Start);
        tiles[b'@' as usize] = Some(Tile::Start);
        tiles[b'1' as usize] = Some(Tile::Exit);
        let mut index = 0;
        while index < Key::COUNT {
            let key = Key::new(index);
            tiles[key.letter() as usize] = Some(Tile::Key(key));
            tiles[key.door_letter() as usize] = Some(Tile::Door(key));
            index += 1;
        }
        tiles
    },
    synonyms: &[(b'@', b'0')],
    symbols: ". # 0 @ 1 a-z A-Z",
    are_symbols: |bytes| {
        all(bytes, |byte| is_common_symbol(byte) | byte.is_ascii_alphabetic() | (byte == b'@'))
    },
    example: r#"{"grid": ["0.a", ".A1"]}"#,
    goal_name: "exit",
    floor_name: ".",
    wall_name: "#",
    space_may_be_floor: false,
    counts_cells: false,
    has_keys: true,
    has_breakable_walls: false,
};

static BREAK_WALL: Vocabulary = Vocabulary {
    tiles: {
        let mut tiles = [None; 256];
        tiles[b'0' as usize] = Some(Tile::Floor);
        tiles[b'.' as usize] = Some(Tile::Floor);
        tiles[b'1' as usize] = Some(Tile::BreakableWall);
        tiles[b'#' as usize] = Some(Tile::BreakableWall);
        tiles
    },
    synonyms: &[(b'.', b'0'), (b'#', b'1')],
    symbols: "0 1 . #",
    are_symbols: |bytes| all(bytes, is_common_symbol),
    example: r#"{"grid": [[0,1],[0,0]], "max_breaks": 1}"#,
    goal_name: "goal",
    floor_name: ".",
    wall_name: "#",
    space_may_be_floor: false,
    counts_cells: true,
    has_keys: false,
    has_breakable_walls: true,
};

/// The symbols that a level has without a legend. Only the readers use this; `level` has the tiles and the rules.
pub static LEVEL_VOCABULARY: Vocabulary = Vocabulary {
    tiles: {
        let mut tiles = [None; 256];
        tiles[b'.' as usize] = Some(Tile::Floor);
        tiles[b'0' as usize] = Some(Tile::Floor);
        tiles[b'#' as usize] = Some(Tile::Wall);
        tiles[b'1' as usize] = Some(Tile::Wall);
        tiles[b'S' as usize] = Some(Tile::Start);
        tiles[b'E' as usize] = Some(Tile::Exit);
        tiles
    },
    synonyms: &[(b'0', b'.'), (b'1', b'#')],
    symbols: ". 0 # 1 S E",
    are_symbols: |bytes| all(bytes, |byte| is_common_symbol(byte) | (byte == b'S') | (byte == b'E')),
    example: r#"{"grid": ["S#E", "..."]}"#,
    goal_name: "exit",
    floor_name: "floor",
    wall_name: "wall",
    space_may_be_floor: true,
    counts_cells: false,
    has_keys: false,
    has_breakable_walls: false,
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
    fn each_vocabulary_agrees_with_itself() {
        for vocabulary in [&KEYS, &BREAK_WALL, &LEVEL_VOCABULARY] {
            for byte in 0..=u8::MAX {
                assert_eq!((vocabulary.are_symbols)(&[byte]), vocabulary.is_symbol(byte), "{byte}");
            }
            for &(synonym, usual) in vocabulary.synonyms {
                assert_eq!(vocabulary.tile(synonym), vocabulary.tile(usual));
            }
        }
    }
}
