//! A meaning together with what it does, for the readers that turn cells or lay one on another.

use super::flips::Flips;
use super::raw_grid::Meaning;
use crate::maze::{Tile, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub meaning: Meaning,
    /// Its tile, but with the usual cost.
    pub effect: Tile,
    /// Only if the legend states one.
    pub cost: Option<u16>,
    /// Only if it is joined. Cells with the same number are one door where they touch, even if their tiles differ.
    pub door: Option<u32>,
}

impl Piece {
    pub const FLOOR: Self = Self { meaning: Meaning::FLOOR, effect: Tile::FLOOR, cost: None, door: None };

    /// To a reader, a wall that can be broken is a wall.
    pub fn of_symbol(symbol: u8, vocabulary: &Vocabulary) -> Self {
        let tile = vocabulary.preset.tile(symbol).filter(|tile| !tile.is_breakable_wall);
        Self { meaning: Meaning::Symbol(symbol), effect: tile.unwrap_or(Tile::WALL), ..Self::FLOOR }
    }

    pub fn tile(self) -> Tile {
        Tile { cost: self.cost.unwrap_or(1), ..self.effect }
    }

    /// Whether it is a wall, or has nothing but a cost and ice.
    pub fn is_terrain(self) -> bool {
        [Tile::FLOOR, Tile::WALL, Tile::ICE].contains(&self.effect)
    }

    pub fn turned(self, flips: Flips) -> Self {
        Self { effect: self.effect.turned(|direction| flips.turn(direction)), ..self }
    }
}
