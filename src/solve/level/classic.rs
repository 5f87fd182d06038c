//! Recognises a level that is just one of the classic puzzles, and has that puzzle's engines solve it.

use super::solution::Verdict;
use super::supplies::Supplies;
use crate::budget::{Budget, Stop};
use crate::maze::level::{Diagonal, Item, Level, Move, Role};
use crate::maze::{Goal, Grid, Key, Maze, Puzzle};
use crate::solve::solution::Outcome;
use crate::solve::strategy::solve;

/// The same problem as a classic maze, if there is one.
pub fn as_maze(level: &Level, supplies: &Supplies, budget: &Budget) -> Result<Option<Maze>, Stop> {
    let layout = level.layout();
    let scarce: Vec<Item> = supplies.scarce_items().collect();
    let is_plain = level.diagonal() == Diagonal::Never
        && layout.features().all(|(_, role)| !matches!(role, Role::OneWay(_) | Role::Portal))
        && layout.tiles().iter().all(|tile| tile.cost == 1);
    let Some((puzzle, goal)) = is_plain.then(|| puzzle_and_goal(level, supplies, &scarce)).flatten() else {
        return Ok(None);
    };

    let mut symbols = budget.vec(b'.', layout.cell_count())?;
    let mut target_letters = b'a'..=b'z';
    let key = |item| scarce.iter().position(|&other| other == item).map(Key::new);
    for (symbol, tile) in symbols.iter_mut().zip(layout.tiles()) {
        let is_wall = tile.role == Role::Wall
            || tile.role.door_item().is_some_and(|item| !supplies.obtainable.contains(item));
        *symbol = match tile.role {
            // The break-wall puzzle has no walls that cannot be broken.
            _ if is_wall && puzzle == Puzzle::BreakWall => return Ok(None),
            _ if is_wall => b'#',
            Role::Spends(item) if key(item).is_some() => b'#',
            Role::Gives(item) if let Some(key) = key(item) => key.letter() as u8,
            Role::Needs(item) if let Some(key) = key(item) => key.door_letter() as u8,
            Role::Target => target_letters.next().expect("the targets were counted"),
            Role::Exit if goal == Goal::AnyExit => b'1',
            _ => b'.',
        };
    }
    let max_breaks = if puzzle == Puzzle::BreakWall { level.inventory(scarce[0]) } else { 0 };
    let grid = Grid::new(puzzle, layout.cols(), symbols).expect("it has the level's shape");
    let maze = Maze::new(grid, Some(layout.cell(level.start())), goal, max_breaks);
    Ok(Some(maze.expect("it has the level's start and exits")))
}

fn puzzle_and_goal(level: &Level, supplies: &Supplies, scarce: &[Item]) -> Option<(Puzzle, Goal)> {
    let mut exits = level.exits();
    let goal = match (exits.next(), exits.next()) {
        (None, _) => Goal::AllKeys,
        (Some(only), None) => Goal::Cell(level.layout().cell(only)),
        (Some(_), Some(_)) => Goal::AnyExit,
    };
    let are_keys = scarce.len() <= Key::COUNT && scarce.iter().all(|&item| !supplies.of(item).is_spent);
    match goal {
        Goal::AllKeys => {
            (scarce.is_empty() && level.target_count() <= Key::COUNT).then_some((Puzzle::Keys, goal))
        }
        _ if level.target_count() > 0 => None,
        _ if are_keys => Some((Puzzle::Keys, goal)),
        Goal::Cell(_) if scarce.len() == 1 && supplies.has_no_errands(level) => {
            Some((Puzzle::BreakWall, goal))
        }
        _ => None,
    }
}

/// `None` if it declines. The engines for break-wall do not say which cells they reached, so it also declines a level
/// of that kind that has no route.
pub fn search(level: &Level, supplies: &Supplies, budget: &Budget) -> Result<Option<Verdict>, Stop> {
    let Some(maze) = as_maze(level, supplies, budget)? else { return Ok(None) };
    Ok(match solve(maze, true, budget)?.outcome {
        Outcome::Found(found) => {
            let directions = found.route.expect("the search was traced").moves;
            Some(Verdict::Found(directions.into_iter().map(Move::from).collect()))
        }
        Outcome::Blocked(blocked) if blocked.reachable.is_empty() => None,
        Outcome::Blocked(blocked) => Some(Verdict::NoRoute(Some(blocked.reachable))),
    })
}
