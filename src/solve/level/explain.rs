//! Says why a level cannot be finished, once an engine has shown that it cannot.

use super::ground::Ground;
use super::regions::Regions;
use super::solution::{Blocked, Cause, Reach};
use super::supplies::Supplies;
use crate::budget::{Budget, Stop};
use crate::maze::level::{Item, ItemSet, Level, Role};
use crate::maze::{Cell, CellSet};

/// No answer lists more cells as unreachable.
const MAX_LISTED: usize = 1000;

/// `entered` holds the cells that some play enters, if they are known.
pub fn blocked(
    level: &Level,
    supplies: &Supplies,
    entered: Option<CellSet>,
    budget: &Budget,
) -> Result<Blocked, Stop> {
    let cause = budget.scope(|| cause(level, supplies, entered.as_ref(), budget), |_| 0)?;
    let Some(cells) = entered else { return Ok(Blocked { cause, reach: None }) };
    let nearest = budget.scope(|| nearest(level, &cells, budget), |_| 0)?;
    Ok(Blocked { cause, reach: Some(Reach { unreachable: unreachable(level, &cells), nearest, cells }) })
}

/// The first pickups, doors that spend, targets and exits that are not `entered`, in reading order.
pub fn unreachable(level: &Level, entered: &CellSet) -> Vec<Cell> {
    let layout = level.layout();
    let is_missed = |index: &usize| !entered.contains(*index);
    let notable =
        layout.features().filter(|(_, role)| matches!(role, Role::Gives(_) | Role::Spends(_) | Role::Target));
    let mut missed: Vec<usize> = notable.map(|(index, _)| index).filter(is_missed).take(MAX_LISTED).collect();
    missed.extend(level.exits().filter(is_missed).take(MAX_LISTED));
    missed.sort_unstable();
    missed.dedup();
    missed.into_iter().take(MAX_LISTED).map(|index| layout.cell(index)).collect()
}

/// One sweep from each of two opposite corners gives every cell its rows plus columns to the nearest exit.
fn nearest(level: &Level, entered: &CellSet, budget: &Budget) -> Result<Option<Cell>, Stop> {
    if !level.has_exit() {
        return Ok(None);
    }
    let layout = level.layout();
    let cols = layout.cols();
    let mut gaps = budget.vec(u32::MAX / 2, layout.cell_count())?;
    level.exits().for_each(|exit| gaps[exit] = 0);
    for _ in 0..2 {
        for first in (0..gaps.len()).step_by(cols) {
            let mut from_left = u32::MAX;
            for index in first..first + cols {
                let from_above = index.checked_sub(cols).map_or(u32::MAX, |above| gaps[above] + 1);
                gaps[index] = gaps[index].min(from_above).min(from_left);
                from_left = gaps[index] + 1;
            }
            budget.spend(1 + cols / 4)?;
        }
        gaps.reverse();
    }
    let nearest = (0..gaps.len()).filter(|&index| entered.contains(index)).min_by_key(|&index| gaps[index]);
    Ok(nearest.map(|index| layout.cell(index)))
}

fn cause(
    level: &Level,
    supplies: &Supplies,
    entered: Option<&CellSet>,
    budget: &Budget,
) -> Result<Cause, Stop> {
    let layout = level.layout();
    let doored: Vec<Item> =
        layout.items().filter(|&item| supplies.of(item).inventory < supplies.of(item).demand).collect();
    // With no door in the way, what was not entered is cut off, and no second look is needed.
    if doored.is_empty()
        && let Some(entered) = entered
    {
        let missed = first_missed(level, |index| !entered.contains(index));
        return Ok(missed.map_or(Cause::NoSinglePlay, |target| Cause::CutOff { target }));
    }
    let regions =
        Regions::new(&Ground::new(level, ItemSet::ALL, budget)?, doored.iter().copied().collect(), budget)?;
    if let Some(target) = first_missed(level, |index| regions.of_cell(index).is_none()) {
        return Ok(Cause::CutOff { target });
    }
    for item in doored {
        let supply = supplies.of(item);
        let pickups = layout
            .find(Role::Gives(item))
            .filter(|&index| entered.is_none_or(|entered| entered.contains(index)));
        let available = supply.inventory + pickups.count() as u64;
        budget.spend(layout.features().len() / 4)?;
        if available >= supply.demand {
            continue;
        }
        let doors = budget.scope(|| regions.doors_before(item, budget), |_| 0)?;
        let wanted_at = |index| regions.of_cell(index).map_or(u64::MAX, |region| doors[region].into());
        if let Some(target) = first_missed(level, |index| wanted_at(index) > available) {
            let wanted = match target {
                Some(target) => wanted_at(layout.index(target)),
                None => level.exits().map(wanted_at).fold(u64::MAX, u64::min),
            };
            return Ok(Cause::Shortage { target, item, is_spent: supply.is_spent, wanted, available });
        }
    }
    let missed = entered.and_then(|entered| first_missed(level, |index| !entered.contains(index)));
    Ok(missed.map_or(Cause::NoSinglePlay, |target| Cause::Doors { target }))
}

/// `Some(None)` if every exit `is_missed`, or else the first target that is.
fn first_missed(level: &Level, is_missed: impl Fn(usize) -> bool) -> Option<Option<Cell>> {
    if level.has_exit() && level.exits().all(&is_missed) {
        return Some(None);
    }
    let layout = level.layout();
    layout.find(Role::Target).find(|&target| is_missed(target)).map(|target| Some(layout.cell(target)))
}
