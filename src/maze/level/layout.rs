//! The tiles of a level, without its start, its goal or its options.

use super::tile::{Item, Role, Tile};
use crate::budget::{Budget, Stop};
use crate::maze::cell::Cell;
use crate::maze::notation::{NamedCell, Notation};

/// Most cells are floor or wall. This many are tested for that at once.
const RUN: usize = 32;

#[derive(Clone, Debug)]
pub struct Layout {
    rows: usize,
    cols: usize,
    tiles: Vec<Tile>,
    /// The cells that are neither floor nor wall, in reading order.
    features: Vec<u32>,
    /// Each end of a portal with its other end, in reading order.
    portals: Vec<(u32, u32)>,
    item_names: Vec<String>,
    notation: Notation,
}

impl Layout {
    /// `tiles` fill whole rows, and `portals` pairs up every cell that is one.
    pub fn new(
        cols: usize,
        tiles: Vec<Tile>,
        portals: &[[usize; 2]],
        item_names: Vec<String>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let is_feature = |tile: &Tile| !matches!(tile.role, Role::Floor | Role::Wall);
        let mut features = Vec::new();
        for (first, run) in (0..).step_by(RUN).zip(tiles.chunks(RUN)) {
            if run.iter().fold(false, |any, tile| any | is_feature(tile)) {
                budget.reserve(&mut features, RUN)?;
                features
                    .extend((first..).zip(run).filter(|(_, tile)| is_feature(tile)).map(|(index, _)| index));
            }
            budget.spend(2)?;
        }
        let ends = portals.iter().map(|ends| ends.map(|end| end as u32));
        let mut portals: Vec<_> = ends.flat_map(|[one, other]| [(one, other), (other, one)]).collect();
        portals.sort_unstable();
        Ok(Self {
            rows: tiles.len() / cols,
            cols,
            tiles,
            features,
            portals,
            item_names,
            notation: Notation::RowCol,
        })
    }

    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The cell as a sentence should name it.
    pub fn name(&self, cell: Cell) -> NamedCell {
        self.notation.name(cell)
    }

    /// A copy in which these pickups and targets are floor, and these doors are open.
    pub(super) fn used_up(&self, used: impl Iterator<Item = usize>, budget: &Budget) -> Result<Self, Stop> {
        let bytes = size_of_val(&*self.tiles) + size_of_val(&*self.features) + size_of_val(&*self.portals);
        budget.charge(bytes)?;
        budget.spend(bytes / 16)?;
        let mut copy = self.clone();
        for index in used {
            let role = &mut copy.tiles[index].role;
            *role = if matches!(role, Role::Spends(_)) { Role::OpenDoor } else { Role::Floor };
        }
        copy.features.retain(|&index| copy.tiles[index as usize].role != Role::Floor);
        Ok(copy)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cell_count(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub fn role(&self, index: usize) -> Role {
        self.tiles[index].role
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_within(self.rows, self.cols)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.cols)
    }

    /// The cells that are neither floor nor wall, in reading order.
    pub fn features(&self) -> impl ExactSizeIterator<Item = (usize, Role)> + Clone {
        self.features.iter().map(|&index| (index as usize, self.role(index as usize)))
    }

    /// The cells of a role other than floor and wall, in reading order.
    pub fn find(&self, wanted: Role) -> impl Iterator<Item = usize> + Clone {
        self.features().filter(move |&(_, role)| role == wanted).map(|(index, _)| index)
    }

    /// Where a jump from the cell arrives, if it is the end of a portal.
    pub fn other_end(&self, index: usize) -> Option<usize> {
        let place = self.portals.binary_search_by_key(&(index as u32), |ends| ends.0).ok()?;
        Some(self.portals[place].1 as usize)
    }

    /// Every item that the legend names, whether the grid has it or not.
    pub fn items(&self) -> impl ExactSizeIterator<Item = Item> + Clone + use<> {
        (0..self.item_names.len()).map(Item::new)
    }

    /// The client's own text.
    pub fn item_name(&self, item: Item) -> &str {
        &self.item_names[item.index()]
    }
}
