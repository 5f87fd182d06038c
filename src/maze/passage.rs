//! The half of the rules that says whether a move can be made. `rules` says what it then does.

use super::cell::Cell;
use super::definition::Maze;
use super::moves::{Diagonal, Move};
use super::state::Progress;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The maze has already ended.
    Finished,
    /// A slide or a warp leaves no move but this one.
    Forced(Move),
    /// The maze has no diagonals, or the cell is no portal and no warp.
    NoSuchMove,
    Outside,
    /// The move enters or leaves a one-way tile in another direction.
    OneWay,
    /// The cells or the thin walls beside a diagonal move forbid it.
    Corner,
    /// The move enters a wall, or one that could be broken with no breaks left.
    Wall,
    ThinWall,
    /// The move enters a door without its items.
    Locked,
    ShutGate,
}

impl Maze {
    /// Returns the cell that a move would lead to if nothing were in its way.
    #[inline(always)]
    pub fn destination(&self, from: Cell, direction: Move) -> Result<Cell, IllegalMove> {
        let grid = self.grid();
        if direction == Move::Jump {
            let arrival = grid.jump_from(grid.index(from));
            return arrival.map(|index| grid.cell(index)).ok_or(IllegalMove::NoSuchMove);
        }
        if direction.is_diagonal() && self.setup().diagonal == Diagonal::Never {
            return Err(IllegalMove::NoSuchMove);
        }
        Some(from.neighbour(direction)).filter(|&to| grid.contains(to)).ok_or(IllegalMove::Outside)
    }

    /// Returns the cell that a move enters, unless the tiles forbid it to a player with that progress.
    #[inline(always)]
    pub(super) fn check_move(
        &self,
        from: Cell,
        direction: Move,
        progress: &Progress,
    ) -> Result<Cell, IllegalMove> {
        let to = self.destination(from, direction)?;
        let index = self.grid().index(to);
        let tile = self.grid().tile_at(index);
        self.check_passage(from, direction, tile)?;
        if tile.is_shut(progress.switches_on) {
            return Err(IllegalMove::ShutGate);
        }
        if tile.is_door() {
            self.check_door(tile, index, progress)?;
        }
        Ok(to)
    }

    /// Applies the rules that no play changes. `tile` is the one that the move enters.
    #[inline(always)]
    fn check_passage(&self, from: Cell, direction: Move, tile: &Tile) -> Result<(), IllegalMove> {
        let left = self.grid().tile(from);
        let is_against = |tile: &Tile| tile.one_way.is_some_and(|only| only != direction);
        if is_against(left) || is_against(tile) {
            Err(IllegalMove::OneWay)
        } else if direction.is_diagonal() && !self.can_cut_corner(from, direction) {
            Err(IllegalMove::Corner)
        } else if tile.is_wall {
            Err(IllegalMove::Wall)
        } else if has_thin_wall(left, direction, tile) {
            Err(IllegalMove::ThinWall)
        } else {
            Ok(())
        }
    }

    /// Whether the two side cells let a diagonal move pass between them. It must stay in the grid.
    ///
    /// A side cell is *clear* if no thin wall parts it from either end of the move. At least one must be, and only a
    /// clear one counts as open.
    pub fn can_cut_corner(&self, from: Cell, direction: Move) -> bool {
        let grid = self.grid();
        let [left, entered] = [from, from.neighbour(direction)].map(|cell| grid.tile(cell));
        let [vertical, horizontal] = direction.parts();
        let (mut clear_sides, mut open_sides) = (0, 0);
        for [first, second] in [[vertical, horizontal], [horizontal, vertical]] {
            let side = grid.tile(from.neighbour(first));
            if !has_thin_wall(left, first, side) && !has_thin_wall(side, second, entered) {
                clear_sides += 1;
                open_sides += u8::from(side.is_open_side());
            }
        }
        clear_sides > 0 && open_sides >= self.setup().diagonal.open_sides_needed()
    }

    /// Applies the rules that depend on what the player holds.
    fn check_door(&self, tile: &Tile, index: usize, progress: &Progress) -> Result<(), IllegalMove> {
        let grid = self.grid();
        let holds = |bundle| grid.amounts(bundle).all(|amount| progress.holds(amount));
        let can_pay = holds(tile.spends) || progress.has_used(grid.first_cell_of(index));
        match (can_pay, holds(tile.needs)) {
            (true, true) => Ok(()),
            (false, _) if tile.is_breakable_wall => Err(IllegalMove::Wall),
            _ => Err(IllegalMove::Locked),
        }
    }
}

/// Whether a move from one tile to the next crosses a thin wall. Only a straight move can.
#[inline(always)]
fn has_thin_wall(left: &Tile, direction: Move, entered: &Tile) -> bool {
    left.thin_walls.contains(direction) || entered.thin_walls.contains(direction.opposite())
}
