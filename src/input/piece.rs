//! A meaning together with what it does, for the readers that turn cells or lay one on another.

use super::flips::Flips;
use super::raw_grid::Meaning;
use crate::maze::level::{Item, Role, Tile};
use crate::maze::{self, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub meaning: Meaning,
    /// The tiles of the classic puzzles are told in a level's terms too.
    pub role: Role,
    /// Only if the legend states one.
    pub cost: Option<u16>,
}

impl Piece {
    pub const FLOOR: Self = Self { meaning: Meaning::FLOOR, role: Role::Floor, cost: None };

    pub fn of_symbol(symbol: u8, vocabulary: &Vocabulary) -> Self {
        let role = match vocabulary.tile(symbol) {
            Some(maze::Tile::Floor) => Role::Floor,
            Some(maze::Tile::Start) => Role::Start,
            Some(maze::Tile::Exit) => Role::Exit,
            Some(maze::Tile::Key(key)) => Role::Gives(Item::new(key.index())),
            Some(maze::Tile::Door(key)) => Role::Needs(Item::new(key.index())),
            Some(maze::Tile::Wall | maze::Tile::BreakableWall) | None => Role::Wall,
        };
        Self { meaning: Meaning::Symbol(symbol), role, cost: None }
    }

    pub fn tile(self) -> Tile {
        Tile { cost: self.cost.unwrap_or(1), role: self.role }
    }

    pub fn is_terrain(self) -> bool {
        matches!(self.role, Role::Floor | Role::Wall)
    }

    /// A role does not say which portal it is.
    pub fn has_role_of(self, other: Self) -> bool {
        self.role == other.role && (self.role != Role::Portal || self.meaning == other.meaning)
    }

    /// Whether the two mean the same, even if they come from different entries of the legend.
    pub fn is_like(self, other: Self) -> bool {
        self.has_role_of(other) && self.tile() == other.tile()
    }

    pub fn turned(self, flips: Flips) -> Self {
        match self.role {
            Role::OneWay(way) => Self { role: Role::OneWay(flips.turn(way)), ..self },
            _ => self,
        }
    }
}
