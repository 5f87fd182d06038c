//! The regions that a player can surely enter, by walking straight there and paying as they go.
//!
//! Each region is tried only with the items that are left on the first way to it, so this takes one pass. It settles most
//! of a query, and leaves the search only what takes a detour or a wise choice.
//!
//! ```text
//! k . S . D k D . D E      All but the last two are found. Those take the key on the left first.
//! ```

use std::collections::VecDeque;

use super::game::Game;
use super::position::Position;
use crate::budget::Stop;
use crate::solve::collections::Bits;

/// Returns the `component` of the position, and some of the regions that a play can enter from it. Such a play keeps to
/// the `allowed` regions.
pub fn surely_entered(
    game: &Game,
    position: &Position,
    component: &Bits,
    allowed: Bits,
) -> Result<Bits, Stop> {
    let budget = game.budget.scope();
    let unused = game.unused(position);
    // The level may be over on these.
    let last = (game.targets.clone() & &unused) | &game.exits;
    let mut entered = component.clone();
    // Each region comes with the place of its purse. The doors wait, so that free ways are tried first.
    let mut purses = vec![position.purse.clone()];
    let mut queue: VecDeque<_> =
        game.without_ends(component.clone(), position).iter().map(|region| (region, 0)).collect();
    budget.charge(game.region_count() * 2 * size_of::<(usize, usize)>())?;
    let mut work = 8 + game.region_count() / 16;
    while let Some((region, place)) = queue.pop_front() {
        for next in game.regions.onward(region) {
            work += 1;
            if entered.contains(next) || !allowed.contains(next) {
                continue;
            }
            let role = game.regions.role(next);
            let is_event = unused.contains(next);
            let purse = &purses[place];
            if !purse.covers(&role.needs) || (is_event && !purse.covers(&role.spends)) {
                continue;
            }
            entered.insert(next);
            if last.contains(next) {
                continue;
            }
            if !is_event {
                queue.push_front((next, place));
                continue;
            }
            let mut purse = purse.clone();
            purse.pay(&role.spends);
            // A twin may have been passed before.
            if !game.regions.has_twins(next) && position.empty_pickup != Some(next as u32) {
                purse.receive(&role.gives);
            }
            work += 4;
            let entry = (next, purses.len());
            budget.push(&mut purses, purse)?;
            if role.spends.is_empty() { queue.push_front(entry) } else { queue.push_back(entry) }
        }
    }
    budget.spend(work)?;
    Ok(entered)
}
