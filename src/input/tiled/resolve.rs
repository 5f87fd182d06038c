//! Gives each stack the one meaning that its cells have in the grid.

use indexmap::IndexSet;

use super::error::{MapError, describe};
use super::names::Names;
use super::stack::{Paint, Source, Stacks};
use super::sum::add_up;
use crate::budget::{Budget, Stop};
use crate::input::builder::Builder;
use crate::input::context::WalledIn;
use crate::input::error::InputError;
use crate::input::hints::InWalls;
use crate::input::piece::Piece;
use crate::input::raw_grid::Meaning;
use crate::maze::{Counts, NamedCell, Tile};

/// The most tiles that a map may add to its legend's. `/read` must find a letter for each.
const MAX_VARIANTS: usize = 1 << 15;
/// What one list of counts takes, here and later in the tileset.
const COUNTS_BYTES: usize = 4 * size_of::<Counts>();

pub struct Resolver<'a> {
    names: Names<'a>,
    /// It pays for `counts`, which stay with the grid.
    grid_budget: &'a Budget<'a>,
    /// The legend's counts of items, and then those of the sums.
    pub counts: IndexSet<Counts>,
    pub walled_in: WalledIn,
}

impl<'a> Resolver<'a> {
    pub fn new(names: Names<'a>, grid_budget: &'a Budget<'a>) -> Result<Self, Stop> {
        grid_budget.charge(names.legend.counts().len() * COUNTS_BYTES)?;
        Ok(Self { names, grid_budget, counts: names.legend.counts().clone(), walled_in: WalledIn::default() })
    }

    /// `cell` is the first that holds the stack.
    ///
    /// # Errors
    ///
    /// If its things cannot hold together, or lie in a wall and the request does not say what that means.
    #[cold]
    pub fn resolve(
        &mut self,
        stacks: &Stacks,
        paint: Paint,
        cell: NamedCell,
        builder: &mut Builder,
    ) -> Result<Meaning, InputError> {
        let Names { legend, context, .. } = self.names;
        let scope = context.budget.scope();
        let (terrain, things) = stacks.contents(paint, &scope)?;
        if stacks[paint].is_wall && self.keeps_wall(&things, cell)? {
            return Ok(terrain.meaning);
        }
        let terrain = if terrain.effect.is_wall { Piece::FLOOR } else { terrain };

        let known_counts = self.counts.len();
        let sum = add_up(terrain, &things, context.vocabulary.preset, &mut self.counts)
            .map_err(|clash| MapError::Crowded { cell, clash })?;
        self.grid_budget.charge((self.counts.len() - known_counts) * COUNTS_BYTES)?;

        let thin_walls = sum.effect.thin_walls.iter().chain(stacks[paint].fences.iter()).collect();
        match builder.variant_in_door(sum.meaning, Tile { thin_walls, ..sum.tile() }, sum.door)? {
            Meaning::Described(place) if place as usize >= legend.described_count() + MAX_VARIANTS => {
                Err(MapError::TooManyKinds { max: MAX_VARIANTS }.into())
            }
            meaning => Ok(meaning),
        }
    }

    /// Whether a wall stays, with those things on it.
    fn keeps_wall(&mut self, things: &[(Piece, Source)], cell: NamedCell) -> Result<bool, MapError> {
        for (thing, _) in things.iter().filter(|(_, source)| *source != Source::Overhang) {
            match self.names.context.hints.in_walls {
                None => return Err(MapError::InWall { cell, thing: describe(thing.effect) }),
                Some(InWalls::Open) => return Ok(false),
                Some(InWalls::Shut) => self.walled_in.add(thing.effect, cell),
            }
        }
        Ok(true)
    }
}
