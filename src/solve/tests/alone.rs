//! Each engine is given every kind of maze, with the others switched off. Whatever it does not decline must be exact.

use std::cell::RefCell;
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::budget::{Allowance, Budget, Stop};
use crate::maze::Maze;
use crate::solve::engines::engine_names;
use crate::solve::problem::Detail;
use crate::solve::solution::Verdict;
use crate::solve::testing::drawing::Drawing;
use crate::solve::testing::level_oracle::Oracle;
use crate::solve::testing::random_levels::{
    ALL_RULES, BREAK_WALL, CRACKED, EVERYTHING, HAZARDS, KEYS, MOVEMENT, NEARLY_CLASSIC, OPEN_GROUND, PLAIN,
    SHOP_DUNGEON, SWITCH_DUNGEON, TERRAIN, TOURS, TRADE, TURNING,
};
use crate::solve::testing::{classic_oracle, details, random_mazes, run_alone};
use crate::testing::seeded;

/// An engine may take very long over a maze that is not its own kind. That then counts as declined.
const PATIENCE: Allowance = Allowance { work: 1_000_000, bytes: usize::MAX };

/// Returns the verdict of each engine that has one.
fn verdicts(maze: &Maze, detail: Detail) -> Vec<(&'static str, Verdict)> {
    let verdict = |engine| match run_alone(engine, maze, detail, &Budget::new(&PATIENCE)) {
        Ok(Verdict::Declined) | Err(Stop::Timeout) => None,
        verdict => Some((engine, verdict.unwrap())),
    };
    engine_names().filter_map(verdict).collect()
}

/// `check` gives the engines that answered a case. Each of `answering` must answer one case in a hundred or more, so
/// that none passes by declining.
fn run<T: Debug>(
    cases: impl Strategy<Value = T>,
    count: u32,
    answering: &[&str],
    check: impl Fn(T) -> Vec<&'static str>,
) {
    let answers = RefCell::new(Vec::new());
    let result = TestRunner::new(seeded(count)).run(&cases, |case| {
        answers.borrow_mut().extend(check(case));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    for engine in answering {
        let answered = answers.borrow().iter().filter(|name| *name == engine).count();
        assert!(answered >= count as usize / 100, "{engine} answered {answered} of {count}");
    }
}

fn check_level(drawing: Drawing) -> Vec<&'static str> {
    let oracle = Oracle::new(&drawing);
    let expected = oracle.solve();
    let verdicts = verdicts(&drawing.maze().unwrap(), Detail::Path);
    let check = |(engine, verdict)| {
        println!("checking {engine}");
        oracle.check(&verdict, &expected);
        engine
    };
    verdicts.into_iter().map(check).collect()
}

fn check_classic((maze, detail): (Maze, Detail)) -> Vec<&'static str> {
    let expected = classic_oracle::solve(&maze);
    let check = |(engine, verdict)| {
        println!("checking {engine}");
        classic_oracle::check_verdict(&maze, &verdict, detail, &expected);
        engine
    };
    verdicts(&maze, detail).into_iter().map(check).collect()
}

#[test]
fn each_engine_is_exact_on_levels_with_items() {
    let levels = prop_oneof![4 => EVERYTHING.drawings(), 1 => TOURS.drawings(), 1 => CRACKED.drawings()];
    run(levels, 2400, &["reference", "plays", "point_search", "bombs"], check_level);
}

#[test]
fn each_engine_is_exact_on_every_way_of_moving() {
    run(MOVEMENT.drawings(), 2000, &["reference", "dijkstra", "dial", "plays", "point_search"], check_level);
}

#[test]
fn each_engine_is_exact_with_turns_that_cost_whole_numbers() {
    let levels = (TURNING.drawings(), prop_oneof![Just(2.0), Just(4.0), Just(1000.0)]).prop_map(
        |(mut drawing, cost)| {
            (drawing.setup.turn_cost, drawing.setup.diagonal_cost) = (cost, 1.0);
            drawing
        },
    );
    run(levels, 1000, &["dial", "point_search"], check_level);
}

#[test]
fn each_engine_is_exact_on_wide_ground_that_needs_an_item() {
    run(HAZARDS.drawings(), 1000, &["plays", "point_search"], check_level);
}

#[test]
fn each_engine_is_exact_on_every_rule_at_once() {
    let levels = prop_oneof![
        4 => ALL_RULES.drawings(),
        2 => TRADE.drawings(),
        1 => SHOP_DUNGEON.drawings(),
        1 => SWITCH_DUNGEON.drawings(),
    ];
    run(levels, 4000, &["reference", "plays", "point_search"], check_level);
}

#[test]
fn each_engine_is_exact_on_terrain() {
    let levels = prop_oneof![2 => TERRAIN.drawings(), 2 => OPEN_GROUND.drawings(), 1 => PLAIN.drawings()];
    run(levels, 2000, &["a_star", "dial", "dijkstra", "word_sweep", "breadth_first"], check_level);
}

#[test]
fn each_engine_is_exact_on_levels_that_are_classic_puzzles() {
    let levels = prop_oneof![KEYS.drawings(), BREAK_WALL.drawings(), NEARLY_CLASSIC.drawings()];
    run(levels, 3000, &["straight", "breadth_first", "cell_search", "key_search"], check_level);
}

#[test]
fn each_engine_is_exact_on_keys() {
    run(
        (random_mazes::keys(), details()),
        1500,
        &["reference", "cell_search", "key_search", "point_search"],
        check_classic,
    );
}

#[test]
fn each_engine_is_exact_on_break_wall() {
    let answering = ["nearby", "straight", "diagonal_sweep", "word_sweep", "breadth_first", "reference"];
    run((random_mazes::break_wall(), details()), 600, &answering, check_classic);
}
