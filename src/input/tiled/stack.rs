//! What lies in one cell: terrain, and perhaps a thing on it.

use crate::input::piece::Piece;
use crate::maze::Tile;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stack {
    /// Floor or ice of any cost, or a wall.
    pub terrain: Piece,
    pub thing: Option<Piece>,
    /// The effect of a second thing. A cell cannot hold that, but terrain may yet cover both.
    pub second_thing: Option<Tile>,
}

impl Stack {
    pub const FLOOR: Self = Self { terrain: Piece::FLOOR, thing: None, second_thing: None };

    /// The stack with `piece` on top.
    pub fn under(self, piece: Piece) -> Self {
        match self.thing {
            // Terrain covers what is beneath it, as a bridge covers water.
            _ if piece.is_terrain() => Self { terrain: piece, ..Self::FLOOR },
            // A door or a gate is a way through a wall.
            None if self.is_wall() && (piece.effect.is_door() || piece.effect.is_gate()) => {
                Self::FLOOR.under(piece)
            }
            None => Self { thing: Some(piece), ..self },
            // Joined doors of two keys may reach to different cells, so they are not the same.
            Some(thing)
                if thing.effect == piece.effect
                    && (thing.meaning == piece.meaning || !thing.effect.is_joined) =>
            {
                Self { thing: Some(Piece { cost: piece.cost.or(thing.cost), ..thing }), ..self }
            }
            Some(_) => Self { second_thing: Some(piece.effect), ..self },
        }
    }

    pub fn is_wall(self) -> bool {
        self.terrain.effect.is_wall
    }

    /// The tile of `thing` on this terrain. The topmost cost holds, and ice stays ice.
    pub fn tile_of(self, thing: Piece) -> Tile {
        let tile = Piece { cost: thing.cost.or(self.terrain.cost), ..thing }.tile();
        Tile { is_ice: tile.is_ice || self.terrain.effect.is_ice, ..tile }
    }
}
