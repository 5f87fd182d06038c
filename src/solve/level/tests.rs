//! Holds each engine, alone, to the oracle, and the strategy to its promises.

use proptest::prelude::*;

use super::ground::Ground;
use super::oracle::{Expected, Oracle};
use super::plays::Plays;
use super::point_search::PointSearch;
use super::race::{Engine, Status};
use super::random_levels::{BREAK_WALL, CRACKED, Drawing, EVERYTHING, KEYS, OPEN_GROUND, TERRAIN, TOURS};
use super::reference::Reference;
use super::solution::{Cause, Solution, Verdict};
use super::strategy::solve;
use super::supplies::Supplies;
use super::{a_star, bombs, classic, first_touch, terrain};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::Puzzle;
use crate::testing::seeded;

/// Gives what a test needs of a drawing to `engine`.
fn run<T>(
    drawing: &Drawing,
    engine: impl for<'a> FnOnce(&'a Ground<'a>, &'a Supplies, &'a Budget<'a>) -> T,
) -> T {
    let budget = Budget::unlimited();
    let level = drawing.level().unwrap();
    let supplies = Supplies::new(&level);
    engine(&Ground::new(&level, supplies.obtainable, &budget).unwrap(), &supplies, &budget)
}

/// `None` if it retires.
fn finish(mut engine: impl Engine) -> Option<Verdict> {
    loop {
        match engine.advance().unwrap() {
            Status::Running | Status::CutOff | Status::Unfinishable => {}
            Status::Done(verdict) => return Some(verdict),
            Status::Retired => return None,
        }
    }
}

fn mixed_levels() -> impl Strategy<Value = Drawing> {
    prop_oneof![4 => EVERYTHING.drawings(), 1 => TOURS.drawings(), 1 => CRACKED.drawings()]
}

fn terrains() -> impl Strategy<Value = Drawing> {
    let has_no_scarce_item =
        |drawing: &Drawing| run(drawing, |_, supplies, _| supplies.scarce_items().count() == 0);
    TERRAIN.drawings().prop_filter("an item is scarce", has_no_scarce_item)
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn the_reference_is_exact(drawing in mixed_levels()) {
        let verdict = run(&drawing, |ground, _, budget| finish(Reference::new(ground.level, budget)));
        Oracle::new(&drawing).check(&verdict.unwrap());
    }

    #[test]
    fn the_point_search_is_exact(drawing in mixed_levels()) {
        let verdict = run(&drawing, |ground, supplies, budget| finish(PointSearch::new(ground, supplies, budget)));
        Oracle::new(&drawing).check(&verdict.unwrap());
    }

    #[test]
    fn trying_every_play_is_exact(drawing in mixed_levels()) {
        let oracle = Oracle::new(&drawing);
        match run(&drawing, |ground, supplies, budget| finish(Plays::new(ground, supplies, budget))) {
            Some(verdict) => oracle.check(&verdict),
            None => assert!(matches!(oracle.solve(), Expected::Cost(_))),
        }
    }

    #[test]
    fn the_terrain_search_is_exact(drawing in terrains()) {
        Oracle::new(&drawing).check(&run(&drawing, |ground, _, budget| terrain::search(ground, budget).unwrap()));
    }

    #[test]
    fn first_touch_is_exact(mut drawing in terrains()) {
        drawing.setup.diagonal_cost = 1.0;
        Oracle::new(&drawing).check(&run(&drawing, |ground, _, budget| first_touch::search(ground, budget).unwrap()));
    }

    #[test]
    fn a_star_is_exact(mut drawing in OPEN_GROUND.drawings()) {
        drawing.setup.diagonal_cost = 1.0;
        let search = |ground: &Ground, _: &Supplies, budget: &Budget| {
            a_star::search(ground, a_star::only_exit(ground).unwrap(), a_star::Limits { detours: !0, visits: !0 }, budget).unwrap().unwrap()
        };
        Oracle::new(&drawing).check(&run(&drawing, search));
    }

    #[test]
    fn the_bomb_search_is_exact(verdict_of in CRACKED.drawings().prop_filter_map("it has enough bombs, or none", |drawing| {
        let search = |ground: &Ground, supplies: &Supplies, budget: &Budget| {
            bombs::item(ground.level, supplies).map(|item| bombs::search(ground, item, budget).unwrap())
        };
        Some((run(&drawing, search)?, drawing))
    })) {
        Oracle::new(&verdict_of.1).check(&verdict_of.0);
    }

    #[test]
    fn the_whole_answer_is_exact(drawing in prop_oneof![4 => mixed_levels(), 1 => terrains(), 1 => OPEN_GROUND.drawings(), 1 => KEYS.drawings(), 1 => BREAK_WALL.drawings()]) {
        check_solution(&drawing, &solve(drawing.level().unwrap(), &Budget::unlimited()).unwrap());
    }
}

fn check_solution(drawing: &Drawing, solution: &Solution) {
    let oracle = Oracle::new(drawing);
    let layout = solution.level.layout();
    let blocked = match &solution.outcome {
        Ok(route) => {
            oracle.check(&Verdict::Found(route.moves.clone()));
            let cost = oracle.walk(route.moves.iter().map(|way| way.letter()));
            assert!((route.cost - cost).abs() <= 1e-12 * cost);
            return assert!(solution.level.replay(&route.moves).all(|event| event.is_ok()));
        }
        Err(blocked) => blocked,
    };
    let reach = blocked.reach.as_ref().unwrap();
    oracle.check(&Verdict::NoRoute(Some(reach.cells.clone())));
    let (entered, missed): (Vec<usize>, Vec<usize>) =
        (0..layout.cell_count()).partition(|&index| reach.cells.contains(index));
    let notable = missed
        .into_iter()
        .filter(|index| b"kDo%fbc".contains(&drawing.symbols[*index]) || oracle.exits.contains(index));
    assert_eq!(reach.unreachable, notable.map(|index| layout.cell(index)).collect::<Vec<_>>());
    let gap = |index| oracle.exits.iter().map(|&exit| layout.cell(exit).manhattan(layout.cell(index))).min();
    let nearest = entered.into_iter().filter_map(|index| Some((gap(index)?, layout.cell(index)))).min();
    assert_eq!(reach.nearest, nearest.map(|(_, cell)| cell));

    // A cause that blames the doors must go away when they are all open, or leave only the one-way tiles to blame.
    if let Cause::Shortage { target, .. } | Cause::Doors { target } | Cause::CutOff { target } = blocked.cause
    {
        let mut rich = drawing.clone();
        rich.setup.inventory.fill(99);
        rich.setup.goal = target.or(drawing.setup.goal);
        rich.symbols.iter_mut().filter(|symbol| b"kofbc".contains(symbol)).for_each(|symbol| *symbol = b'.');
        rich.symbols.iter_mut().filter(|symbol| b"D%".contains(symbol)).for_each(|symbol| *symbol = b'w');
        let is_cut_off = matches!(Oracle::new(&rich).solve(), Expected::NoRoute { .. });
        assert_eq!(is_cut_off, matches!(blocked.cause, Cause::CutOff { .. }), "{:?}", blocked.cause);
    }
}

fn with_bombs(rows: &[impl AsRef<str>], bombs: u32) -> Drawing {
    let mut drawing = Drawing::new(rows);
    drawing.setup.inventory[1] = bombs;
    drawing
}

#[test]
fn a_classic_puzzle_goes_to_its_own_engines() {
    let puzzle = |row: &str| {
        let maze = run(&with_bombs(&[row], 1), |ground, supplies, budget| {
            classic::as_maze(ground.level, supplies, budget)
        });
        maze.unwrap().map(|maze| maze.grid().puzzle())
    };
    assert_eq!(puzzle("bSB#E"), Some(Puzzle::Keys));
    assert_eq!(puzzle("cS.c"), Some(Puzzle::Keys));
    assert_eq!(puzzle("S%%E"), Some(Puzzle::BreakWall));
    for other in ["bSB~E", "bSB>E", "kSDE", "S%%#E", "oS%%E", "cS.E"] {
        assert_eq!(puzzle(other), None, "{other}");
    }
}

/// Solves within that much work and 64 MiB.
fn solve_within(drawing: &Drawing, work: usize) -> Result<Solution, Stop> {
    solve(drawing.level().unwrap(), &Budget::new(&Allowance { work, bytes: 64 << 20 }))
}

/// A hall with so many keys, and twice as many locked closets that each hold a target. Every choice of doors is another play.
fn closets(keys: usize, end: &str) -> Drawing {
    let padded = |row: String| format!("{row:#<0$}", 4 * keys + 1 + end.len());
    let hall = format!("S{}{end}", "k...".repeat(keys));
    Drawing::new(&[padded("#c".repeat(2 * keys)), padded("#D".repeat(2 * keys)), hall])
}

#[test]
fn a_level_that_walls_shut_is_answered_even_if_its_plays_are_too_many() {
    let mut drawing = closets(20, "DDDDDDDDDDDDDDDDDDDDD#E");
    // With a key in each closet, any of them may bear on how far down the row of doors a play gets.
    drawing.symbols.iter_mut().filter(|symbol| **symbol == b'c').for_each(|symbol| *symbol = b'k');
    let blocked = solve(drawing.level().unwrap(), &Budget::unlimited()).unwrap().outcome.unwrap_err();
    assert_eq!(blocked.cause, Cause::CutOff { target: None });
    assert!(blocked.reach.is_none());
}

#[test]
fn a_near_end_is_found_without_a_search_from_every_point() {
    let mut rows = vec!["k.D.".repeat(50); 200];
    rows[0] = format!("SkDE{}", ".".repeat(196));
    rows[1] = "D".repeat(200);
    assert_eq!(solve_within(&Drawing::new(&rows), 200_000).unwrap().route().unwrap().cost, 3.0);
}

#[test]
fn a_walled_in_exit_on_open_ground_costs_a_few_floods() {
    let mut rows = vec![".".repeat(300); 300];
    rows[0].replace_range(..1, "S");
    rows[298].replace_range(298.., "##");
    rows[299].replace_range(298.., "#E");
    assert!(solve_within(&Drawing::new(&rows), 6 * 300 * 300).unwrap().blocked().is_some());
}

#[test]
fn many_targets_in_a_row_cost_little() {
    let drawing = Drawing::new(&[format!("{}S{}E", "c.".repeat(30), "c~".repeat(30))]);
    assert_eq!(solve_within(&drawing, 3_000_000).unwrap().route().unwrap().cost, 241.0);
}

#[test]
fn a_search_that_outgrows_its_budget_is_an_error() {
    let drawing = closets(20, "DDDDDDDDDDDDDDDDDDDDDE");
    assert_eq!(solve_within(&drawing, 100_000).unwrap_err(), Stop::Timeout);
}
