//! The move table turned round, for a search back from where moves arrive.

use super::move_table::{MoveTable, bit};
use crate::budget::{Budget, Stop};
use crate::maze::{Move, Tile};

pub struct Reversed<'a> {
    /// Every move runs the other way in it, but for the jump of a warp.
    pub table: MoveTable<'a>,
    /// Each landing with each of its warps, sorted.
    warps: Vec<(u32, u32)>,
}

impl<'a> Reversed<'a> {
    pub fn new(table: &MoveTable<'a>, budget: &Budget) -> Result<Self, Stop> {
        let mut reversed = budget.vec(0, table.moves.len())?;
        for (direction, offset) in Move::ALL.into_iter().zip(table.offsets) {
            let origins = table.moves.iter().skip((-offset).max(0) as usize);
            let ends = reversed.iter_mut().skip(offset.max(0) as usize);
            let (forth, back) = (bit(direction), bit(direction.opposite()));
            ends.zip(origins).for_each(|(end, origin)| *end |= if origin & forth != 0 { back } else { 0 });
        }
        budget.spend(table.moves.len() / 8)?;

        let mut warps = Vec::new();
        for warp in table.maze.grid().find(Tile::is_warp) {
            budget.spend(4)?;
            if let Some((_, landing)) = table.jump(warp) {
                budget.push(&mut warps, (landing as u32, warp as u32))?;
            }
        }
        warps.sort_unstable();
        Ok(Self { table: table.with_moves(reversed), warps })
    }

    /// Gives `visit` each cell from which one move enters this one, and the opposite of that move.
    #[inline(always)]
    pub fn for_each_origin(
        &self,
        index: usize,
        mut visit: impl FnMut(Move, usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for (direction, origin) in self.table.successors(index) {
            if direction != Move::Jump || !self.table.maze.grid().tile_at(index).is_warp() {
                visit(direction, origin)?;
            }
        }
        let first = self.warps.partition_point(|&(landing, _)| (landing as usize) < index);
        let mut warps = self.warps[first..].iter().take_while(|&&(landing, _)| landing as usize == index);
        warps.try_for_each(|&(_, warp)| visit(Move::Jump, warp as usize))
    }
}
