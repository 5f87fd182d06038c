//! Adds up the things in a cell to one tile.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::error::{Clash, describe};
use super::stack::Source;
use crate::input::piece::Piece;
use crate::maze::{Bundle, Counts, Item, Preset, Sides, Tile};

/// Returns the piece that does all that `things` do on `terrain`. They come from the bottom up. New counts of items
/// are added to `counts`.
///
/// # Errors
///
/// If two of the things cannot hold together.
pub fn add_up(
    terrain: Piece,
    things: &[(Piece, Source)],
    preset: Preset,
    counts: &mut IndexSet<Counts>,
) -> Result<Piece, Clash> {
    let mut sum = terrain;
    let mut items = Items::NONE;
    let mut seen = FxHashSet::default();
    let mut seen_as_object = FxHashSet::default();
    for &(thing, source) in things {
        // Equal things count once, so an object may repeat the tile that shows it. Two objects are two things.
        let kind = kind_of(thing.effect);
        let is_new = seen.insert(kind);
        let is_second_object = source != Source::Tile && !seen_as_object.insert(kind);
        if preset == Preset::Level && (is_new || is_second_object) {
            let is_joined = sum.effect.is_joined || thing.effect.is_joined;
            if is_joined && items.spends != NO_ITEMS && !thing.effect.spends.is_empty() {
                return Err(Clash::TwoDoors);
            }
            items.add(thing.effect, counts)?;
        }
        if preset != Preset::Level && seen.len() > 1 {
            return Err(Clash::OneSymbol([sum.effect, thing.effect].map(describe)));
        }
        sum = Piece {
            meaning: thing.meaning,
            effect: with_rules_of(sum.effect, thing.effect)?,
            cost: thing.cost.or(sum.cost),
            door: thing.door.or(sum.door),
        };
    }
    if preset == Preset::Level {
        let [gives, needs, spends] = [items.gives, items.needs, items.spends].map(|all| bundle(&all, counts));
        sum.effect = Tile { gives, needs, spends, ..sum.effect };
    }
    match sum.effect {
        Tile { is_joined: true, is_target: true, .. } => Err(Clash::InWideDoor("a target")),
        Tile { is_joined: true, gives, .. } if !gives.is_empty() => Err(Clash::InWideDoor("a pickup")),
        _ => Ok(sum),
    }
}

/// What is the same for a thing however it is turned, and however many cells it takes.
fn kind_of(effect: Tile) -> Tile {
    Tile { thin_walls: Sides::NONE, one_way: None, is_joined: false, ..effect }
}

/// Returns the `upper` tile with the rules of the `lower` one too, but for its items.
fn with_rules_of(lower: Tile, upper: Tile) -> Result<Tile, Clash> {
    let tile = Tile {
        is_start: lower.is_start || upper.is_start,
        is_exit: lower.is_exit || upper.is_exit,
        is_target: lower.is_target || upper.is_target,
        is_joined: lower.is_joined || upper.is_joined,
        is_ice: lower.is_ice || upper.is_ice,
        thin_walls: lower.thin_walls.iter().chain(upper.thin_walls.iter()).collect(),
        one_way: at_most_one(lower.one_way, upper.one_way, Clash::Ways)?,
        link: at_most_one(lower.link, upper.link, Clash::Ways)?,
        toggles: at_most_one(lower.toggles, upper.toggles, Clash::Switches("toggles"))?,
        open_when: at_most_one(lower.open_when, upper.open_when, Clash::Switches("open_when"))?,
        shut_when: at_most_one(lower.shut_when, upper.shut_when, Clash::Switches("shut_when"))?,
        ..upper
    };
    if tile.one_way.is_some() && tile.link.is_some() { Err(Clash::Ways) } else { Ok(tile) }
}

fn at_most_one<T: PartialEq>(one: Option<T>, other: Option<T>, clash: Clash) -> Result<Option<T>, Clash> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => Err(clash),
        (one, other) => Ok(one.or(other)),
    }
}

/// How many of each item.
type Amounts = [u16; Item::MAX_COUNT];
const NO_ITEMS: Amounts = [0; Item::MAX_COUNT];

struct Items {
    gives: Amounts,
    needs: Amounts,
    spends: Amounts,
}

impl Items {
    const NONE: Self = Self { gives: NO_ITEMS, needs: NO_ITEMS, spends: NO_ITEMS };

    fn add(&mut self, effect: Tile, counts: &IndexSet<Counts>) -> Result<(), Clash> {
        for (totals, bundle) in [(&mut self.gives, effect.gives), (&mut self.spends, effect.spends)] {
            for (item, count) in bundle.amounts(counts) {
                let total = &mut totals[item.index()];
                *total = total.checked_add(count).ok_or(Clash::TooManyItems)?;
            }
        }
        // What is needed is kept, so one pair of flippers serves for two pools that overlap.
        for (item, count) in effect.needs.amounts(counts) {
            self.needs[item.index()] = self.needs[item.index()].max(count);
        }
        Ok(())
    }
}

fn bundle(amounts: &Amounts, counts: &mut IndexSet<Counts>) -> Bundle {
    let present = amounts.iter().enumerate().filter(|&(_, &count)| count > 0);
    Bundle::new(&Vec::from_iter(present.map(|(index, &count)| (Item::new(index), count))), counts)
}
