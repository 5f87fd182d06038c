//! Holds grading to the oracle for levels, which searches anew after every move.

use fastrand::Rng;
use proptest::prelude::*;

use super::attempt::{Attempt, OnIllegal};
use super::grade::{Grade, grade};
use crate::budget::{Allowance, Budget};
use crate::maze::{Cell, Goal, IllegalMove, Maze, Move, Preset};
use crate::solve::switches::Engines;
use crate::solve::testing::drawing::Drawing;
use crate::solve::testing::level_oracle::{Expected, Oracle, State};
use crate::solve::testing::random_levels::{ALL_RULES, CRACKED, EVERYTHING, MOVEMENT, TOURS, TRADE};
use crate::solve::testing::random_mazes::{drawn_keys, new_break_wall, new_keys};
use crate::testing::{pick, seeded};

fn rest(oracle: &Oracle, state: &State) -> f64 {
    if let Expected::Cost(cost) = oracle.solve_from(state.clone()) { cost } else { f64::INFINITY }
}

/// Mostly good moves, some that are only legal, and perhaps any others at the end.
fn random_attempt(oracle: &Oracle, rng: &mut Rng) -> Vec<Move> {
    let slips = pick(rng, [0.0, 0.1, 0.5]);
    let mut state = oracle.first_state();
    let mut moves = Vec::new();
    while moves.len() < 14 && !oracle.is_finished(&state) {
        let mut directions: Vec<_> = Move::ALL
            .iter()
            .filter_map(|&direction| Some((direction, oracle.play(&state, direction.letter())?)))
            .collect();
        rng.shuffle(&mut directions);
        if rng.f64() >= slips {
            directions.sort_by_cached_key(|(_, (next, cost))| (cost + rest(oracle, next)).to_bits());
        }
        let Some((direction, (next, _))) = directions.into_iter().next() else { break };
        moves.push(direction);
        state = next;
    }
    moves.extend((0..pick(rng, [0, 0, 3])).map(|_| pick(rng, Move::ALL)));
    moves
}

fn check_grade(oracle: &Oracle, moves: &[Move], grade: &Grade) {
    let mut trail = vec![(oracle.first_state(), 0.0)];
    for direction in moves {
        let (state, cost) = trail.last().unwrap();
        let Some((next, more)) =
            oracle.play(state, direction.letter()).filter(|_| !oracle.is_finished(state))
        else {
            break;
        };
        trail.push((next, cost + more));
    }
    let best = rest(oracle, &trail[0].0);
    let is_close = |one: f64, other: f64| one == other || (one - other).abs() <= 1e-10 * one.min(other);
    let is_on_course = |(state, cost): &(State, f64)| is_close(cost + rest(oracle, state), best);
    let (end, cost) = trail.last().unwrap();
    let is_legal = trail.len() > moves.len();
    assert_eq!((grade.moves, grade.first_illegal.is_none()), (trail.len() - 1, is_legal));
    assert_eq!(grade.score.is_finished, oracle.is_finished(end));
    assert_eq!(grade.score.is_optimal, is_legal && grade.score.is_finished && is_close(*cost, best));
    assert!(is_close(grade.cost, *cost) && is_close(grade.best_cost.unwrap_or(f64::INFINITY), best));
    assert_eq!(
        grade.first_detour.as_ref().map(|detour| detour.step),
        trail[1..].iter().position(|now| !is_on_course(now))
    );
    if let Some(detour) = &grade.first_detour {
        let (state, cost) = &trail[detour.step];
        let (next, more) = oracle.play(state, detour.better.letter()).unwrap();
        assert!(is_on_course(&(next, cost + more)));
    }
}

/// Compares a grade under [`OnIllegal::Stay`] with the oracle's replay, and with the grade under [`OnIllegal::Stop`].
fn check_wasting(oracle: &Oracle, maze: &Maze, moves: Vec<Move>) {
    let (mut state, mut cost, mut count) = (oracle.first_state(), 0.0, 0);
    for direction in &moves {
        if oracle.is_finished(&state) {
            break;
        }
        let (next, more) = oracle.play(&state, direction.letter()).unwrap_or((state, 1.0));
        (state, cost, count) = (next, cost + more, count + 1);
    }
    let efficiency = match oracle.is_finished(&state) {
        true if cost == 0.0 => 1.0,
        true => rest(oracle, &oracle.first_state()) / cost,
        false => 0.0,
    };
    let attempt = Attempt::Moves(moves);
    let [stayed, stopped] = [OnIllegal::Stay, OnIllegal::Stop]
        .map(|on_illegal| grade(maze, &attempt, on_illegal, Engines::All, &Budget::unlimited()).unwrap());
    assert_eq!((stayed.moves, stayed.score.is_finished), (count, oracle.is_finished(&state)));
    assert!(
        (stayed.cost - cost).abs() < 1e-9 && (stayed.score.efficiency - efficiency).abs() < 1e-9,
        "{stayed:?}"
    );
    let faults = |grade: Grade| {
        (grade.score.is_legal, grade.score.is_optimal, grade.first_illegal, grade.first_detour)
    };
    assert_eq!(faults(stayed), faults(stopped));
}

/// A classic maze, and the same as a level for the oracle.
fn classic(rng: &mut Rng) -> (Maze, Drawing) {
    let preset = pick(rng, [Preset::Keys, Preset::BreakWall]);
    // Each symbol is followed by the one that the level has for it.
    let pairs: &[u8] = if preset == Preset::Keys { b"..........####afAwbbBB" } else { b"0.0.1%" };
    let (rows, cols) = (rng.usize(1..5), rng.usize(2..6));
    let mut places: Vec<usize> = (0..rows * cols).map(|_| 2 * rng.usize(..pairs.len() / 2)).collect();
    places[0] = 0;
    let symbols = |shift: usize| places.iter().map(|place| pairs[place + shift]).collect();
    let (start, goal) = (Cell { row: 0, col: 0 }, Cell { row: rng.usize(..rows), col: cols - 1 });
    let mut drawing = Drawing { cols, symbols: symbols(1), ..Drawing::new(&["."]) };
    (drawing.setup.start, drawing.setup.goal) = (Some(start), Goal::Cell(goal));
    drawing.setup.inventory[1] = if preset == Preset::Keys { 0 } else { rng.u64(..3) };
    if preset == Preset::Keys {
        (new_keys(cols, symbols(0), Some(start), Goal::Cell(goal)), drawing)
    } else {
        (new_break_wall(cols, symbols(0), start, goal, drawing.setup.inventory[1] as u32), drawing)
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn a_route_through_a_level_is_graded_exactly(
        drawing in proptest::strategy::Union::new([EVERYTHING, TOURS, CRACKED, MOVEMENT, TRADE, ALL_RULES, ALL_RULES].map(|recipe| recipe.drawings())),
        seed: u64,
    ) {
        let oracle = Oracle::new(&drawing);
        let moves = random_attempt(&oracle, &mut Rng::with_seed(seed));
        let graded = grade(&drawing.maze().unwrap(), &Attempt::Moves(moves.clone()), OnIllegal::Stop, Engines::All, &Budget::unlimited());
        check_grade(&oracle, &moves, &graded.unwrap());
    }

    #[test]
    fn an_illegal_move_may_be_wasted(drawing in prop_oneof![MOVEMENT.drawings(), ALL_RULES.drawings()], seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let oracle = Oracle::new(&drawing);
        let mut moves = random_attempt(&oracle, rng);
        for _ in 0..rng.usize(..4) {
            moves.insert(rng.usize(..=moves.len()), pick(rng, Move::ALL));
        }
        check_wasting(&oracle, &drawing.maze().unwrap(), moves);
    }

    #[test]
    fn a_route_through_a_classic_maze_is_graded_exactly(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (maze, drawing) = classic(rng);
        let oracle = Oracle::new(&drawing);
        let moves = random_attempt(&oracle, rng);
        check_grade(&oracle, &moves, &grade(&maze, &Attempt::Moves(moves.clone()), OnIllegal::Stop, Engines::All, &Budget::unlimited()).unwrap());
    }
}

fn moves(letters: &str) -> Attempt {
    Attempt::Moves(
        letters
            .bytes()
            .map(|letter| *Move::ALL.iter().find(|direction| direction.letter() == letter).unwrap())
            .collect(),
    )
}

#[test]
fn each_fault_has_its_reason() {
    let mut drawing = Drawing::new(&["S#E", "D<.", ".#."]);
    let fault = |drawing: &Drawing, attempt| {
        grade(&drawing.maze().unwrap(), &attempt, OnIllegal::Stop, Engines::All, &Budget::unlimited())
            .unwrap()
            .first_illegal
            .unwrap()
            .reason
    };
    for (letters, expected) in [
        ("U", IllegalMove::Outside),
        ("R", IllegalMove::Wall),
        ("D", IllegalMove::Locked),
        ("3", IllegalMove::NoSuchMove),
        ("J", IllegalMove::NoSuchMove),
    ] {
        assert_eq!(fault(&drawing, moves(letters)), expected, "{letters}");
    }
    assert_eq!(fault(&drawing, Attempt::Cells(vec![Cell { row: 2, col: 2 }])), IllegalMove::NoSuchMove);
    assert_eq!(fault(&drawing, Attempt::Cells(vec![Cell { row: 9, col: 0 }])), IllegalMove::Outside);
    drawing.setup.inventory[0] = 1;
    assert_eq!(fault(&drawing, moves("DR")), IllegalMove::OneWay);
    for (rows, letters, expected) in [
        (["SE.", "..."], "RR", IllegalMove::Finished),
        (["S[E", "..."], "R", IllegalMove::ThinWall),
        (["SrE", "s.."], "R", IllegalMove::ShutGate),
        (["Si.", "#E#"], "RD", IllegalMove::Forced(Move::Right)),
        (["SpE", "q.."], "RR", IllegalMove::Forced(Move::Jump)),
    ] {
        assert_eq!(fault(&Drawing::new(&rows), moves(letters)), expected, "{rows:?}");
    }
}

#[test]
fn a_key_that_is_held_stays_collected_when_all_are_wanted() {
    let maze = drawn_keys(&["a.0.Ab.a"], Goal::AllKeys);
    let graded =
        grade(&maze, &moves("LLRRRLRRR"), OnIllegal::Stop, Engines::All, &Budget::unlimited()).unwrap();
    assert_eq!((graded.score.is_finished, graded.best_cost), (true, Some(7.0)));
    assert_eq!(graded.first_detour.map(|detour| (detour.step, detour.better)), Some((5, Move::Right)));
}

#[test]
fn a_long_route_costs_a_few_searches() {
    let side = 300;
    let mut rows = vec!["~".repeat(side); side];
    rows[0].replace_range(..1, "S");
    rows[side - 1].replace_range(side - 1.., "E");
    let route = format!("{}RL{}", "RD".repeat(100), "RD".repeat(side - 101));
    let budget = Budget::new(&Allowance { work: 60 * 300 * 300, bytes: usize::MAX });
    let graded =
        grade(&Drawing::new(&rows).maze().unwrap(), &moves(&route), OnIllegal::Stop, Engines::All, &budget)
            .unwrap();
    assert_eq!(graded.first_detour.unwrap().step, 201);
}
