//! Asks each of an audit's questions.

use super::{dead_end, losing_play};
use crate::budget::{Budget, Stop};
use crate::maze::level::{Item, ItemSet, Level, Move, Progress, Role};
use crate::maze::{Cell, CellSet};
use crate::solve::level::explain;
use crate::solve::level::ground::Ground;
use crate::solve::level::plays::{Game, Goal, Quest};
use crate::solve::level::solution::Solution;
use crate::solve::level::strategy::solve;
use crate::solve::level::supplies::Supplies;

#[derive(Debug)]
pub struct Audit {
    pub solution: Solution,
    /// `None` if the level cannot be finished.
    pub findings: Option<Findings>,
}

#[derive(Debug)]
pub struct Findings {
    /// A play from the start whose last move loses, if there is one.
    pub losing_play: Option<Vec<Move>>,
    /// The first pickups, doors that spend, targets and exits that no play enters.
    pub unreachable: Vec<Cell>,
    /// The pickups that a play can enter, and of which any one could give nothing.
    pub optional_pickups: Vec<Cell>,
    /// The items that can be had, and of which any one could be gone, in the order of their names.
    pub optional_items: Vec<Item>,
}

impl Audit {
    /// The play that loses if there is one, or else the cheapest route.
    pub fn shown_moves(&self) -> Option<&[Move]> {
        let losing_play = self.findings.as_ref().and_then(|findings| findings.losing_play.as_deref());
        losing_play.or(self.solution.route().map(|route| &*route.moves))
    }

    /// Whether the level can be finished, whatever the player does first.
    pub fn is_safe(&self) -> bool {
        self.findings.as_ref().is_some_and(|findings| findings.losing_play.is_none())
    }
}

impl Findings {
    fn bytes(&self) -> usize {
        // The writers will replay the losing play.
        let moves = self.losing_play.as_ref().map_or(0, Vec::capacity);
        moves * (1 + Progress::BYTES_PER_CELL) + self.optional_pickups.capacity() * size_of::<Cell>()
    }
}

/// # Errors
///
/// If the budget stops the work. No question is then answered.
pub fn audit(level: Level, budget: &Budget) -> Result<Audit, Stop> {
    let solution = solve(level, budget)?;
    let examine = |moves| budget.scope(|| examine(&solution.level, moves, budget), Findings::bytes);
    let findings = solution.route().map(|route| examine(&route.moves)).transpose()?;
    Ok(Audit { solution, findings })
}

/// `route` finishes the level.
fn examine(level: &Level, route: &[Move], budget: &Budget) -> Result<Findings, Stop> {
    let layout = level.layout();
    let supplies = Supplies::new(level);
    let ground = Ground::new(level, supplies.obtainable, budget)?;
    let with_doors: ItemSet = layout.items().filter(|&item| supplies.of(item).demand > 0).collect();
    let game = Game::new(&ground, with_doors.intersection(supplies.obtainable), budget)?;

    let mut exploring = Quest::new(&game, Goal::Enter, game.start());
    exploring.run(&game)?;
    let entered = game.cells(&exploring.entered(&game))?;
    let optional_pickups = optional_pickups(&game, &supplies, route, &entered)?;
    let optional_items = optional_items(&game, &supplies, route)?;
    let plan = budget.scope(|| dead_end::find(&game), |_| 0)?;
    let losing_play = plan.map(|plan| losing_play::from_plan(&ground, &game, plan)).transpose()?;
    Ok(Findings {
        losing_play,
        unreachable: explain::unreachable(level, &entered),
        optional_pickups,
        optional_items,
    })
}

fn optional_pickups(
    game: &Game,
    supplies: &Supplies,
    route: &[Move],
    entered: &CellSet,
) -> Result<Vec<Cell>, Stop> {
    let layout = game.level.layout();
    game.budget.charge(CellSet::max_bytes(layout.cell_count()))?;
    let mut on_route = CellSet::default();
    game.level.cells_along(route).for_each(|cell| on_route.insert(layout.index(cell)));

    let mut optional = Vec::new();
    for (index, role) in layout.features().filter(|&(index, _)| entered.contains(index)) {
        let Role::Gives(item) = role else { continue };
        // What the known route does without needs no search.
        let may_be_needed = supplies.scarce.contains(item) && on_route.contains(index);
        let is_optional = match game.regions.of_cell(index).filter(|_| may_be_needed) {
            Some(region) => Quest::new(game, Goal::Finish, game.start_without_pickup(region)).run(game)?,
            None => true,
        };
        if is_optional {
            game.budget.push(&mut optional, layout.cell(index))?;
        }
        game.budget.spend(2)?;
    }
    Ok(optional)
}

fn optional_items(game: &Game, supplies: &Supplies, route: &[Move]) -> Result<Vec<Item>, Stop> {
    let layout = game.level.layout();
    let doors = game.level.cells_along(route).filter_map(|cell| layout.role(layout.index(cell)).door_item());
    let used_by_route: ItemSet = doors.collect();
    let mut optional = Vec::new();
    for item in layout.items().filter(|&item| supplies.obtainable.contains(item)) {
        if !used_by_route.contains(item)
            || Quest::new(game, Goal::Finish, game.start_without_item(item)).run(game)?
        {
            optional.push(item);
        }
    }
    optional.sort_by_key(|&item| layout.item_name(item));
    Ok(optional)
}
