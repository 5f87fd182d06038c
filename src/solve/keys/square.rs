//! What stands on one cell of a keys maze, in one byte.

use super::key::{Key, KeySet};

/// The low five bits hold the number of a letter, and the others are flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(u8);

const LETTER: u8 = 0x1F;
const KEY: u8 = 0x20;
const DOOR: u8 = 0x40;
const EXIT: u8 = 0x80;

impl Square {
    pub const FLOOR: Self = Self(0);
    pub const WALL: Self = Self(LETTER);
    pub const EXIT: Self = Self(EXIT);

    pub fn key(key: Key) -> Self {
        Self(KEY | key.index() as u8)
    }

    pub fn door(key: Key) -> Self {
        Self(DOOR | key.index() as u8)
    }

    /// The same square as a goal. A goal may be a key or a door as well.
    pub fn with_exit(self) -> Self {
        Self(self.0 | EXIT)
    }

    /// The same square without its key or door.
    pub fn cleared(self) -> Self {
        Self(self.0 & EXIT)
    }

    /// The letter of a key or a door.
    #[inline]
    pub fn letter(self) -> Key {
        Key::new((self.0 & LETTER).into())
    }

    /// The key that lies here, if any.
    #[inline]
    pub fn gives(self) -> KeySet {
        self.letter_if(KEY)
    }

    /// The key that it takes to enter, if any.
    #[inline]
    pub fn needs(self) -> KeySet {
        self.letter_if(DOOR)
    }

    #[inline]
    pub fn is_exit(self) -> bool {
        self.0 & EXIT != 0
    }

    /// Whether it is a key, a door or an exit.
    #[inline]
    pub fn is_feature(self) -> bool {
        self.0 & (KEY | DOOR | EXIT) != 0
    }

    #[inline]
    fn letter_if(self, flag: u8) -> KeySet {
        KeySet::from_bits(u32::from(self.0 & flag != 0) << (self.0 & LETTER))
    }
}
