//! What a cell can be. `rules` says what entering each tile does.

use super::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// Floor that marks the start, unless the request gives another.
    Start,
    /// Floor that ends the maze, unless the request gives another goal.
    Exit,
    Key(Key),
    Door(Key),
    BreakableWall,
}

impl Tile {
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Start | Self::Exit)
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::BreakableWall)
    }

    /// The key that lies here, or that opens this door.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Key(key) | Self::Door(key) => Some(key),
            _ => None,
        }
    }

    /// The letter of a key or a door.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Key(key) => Some(key.letter()),
            Self::Door(key) => Some(key.door_letter()),
            _ => None,
        }
    }
}
