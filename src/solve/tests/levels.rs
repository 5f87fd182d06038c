//! `solve` on levels.

use proptest::option;
use proptest::prelude::*;

use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Diagonal, Goal};
use crate::solve::engines::{engine_names, solve};
use crate::solve::problem::Detail;
use crate::solve::solution::{Blocked, Cause, Solution, Verdict};
use crate::solve::switches::Engines;
use crate::solve::testing::drawing::{Drawing, NOTHING};
use crate::solve::testing::level_oracle::{Expected, Oracle};
use crate::solve::testing::random_levels::{
    ALL_RULES, BREAK_WALL, CRACKED, EVERYTHING, KEYS, MOVEMENT, OPEN_GROUND, PLAIN, TERRAIN, TOURS, TRADE,
};
use crate::solve::testing::{run_alone, tight};
use crate::testing::seeded;

fn levels() -> impl Strategy<Value = Drawing> {
    let others = [TOURS, CRACKED, TERRAIN, OPEN_GROUND, PLAIN, KEYS, BREAK_WALL, MOVEMENT, TRADE]
        .map(|recipe| recipe.drawings());
    prop_oneof![EVERYTHING.drawings(), ALL_RULES.drawings(), proptest::strategy::Union::new(others)]
}

proptest! {
    #![proptest_config(seeded(3600))]

    #[test]
    fn a_level_is_exact_or_stopped(drawing in levels(), allowance in option::of(tight(20_000))) {
        let budget = allowance.as_ref().map_or_else(Budget::unlimited, |allowance| Budget::new(allowance));
        let oracle = Oracle::new(&drawing);
        match solve(drawing.maze().unwrap(), Detail::Path, Engines::All, &budget) {
            Ok(Solution { outcome: Ok(route), .. }) => oracle.check(&Verdict::Found(route), &oracle.solve()),
            Ok(Solution { outcome: Err(blocked), .. }) => {
                oracle.check(&Verdict::NoRoute(blocked.entered.clone()), &oracle.solve());
                assert!(blocked.entered.is_some() || allowance.is_some());
                check_reason(&drawing, &blocked);
            }
            Err(stop) => assert!(allowance.is_some(), "{stop}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The target and the top row take the level to different engines.
    #[test]
    fn a_route_along_a_row_or_a_column_is_straight(
        line in prop_oneof![Just("S........E"), Just("S...c....E"), Just("E.......S.")],
        (is_column, is_free) in any::<(bool, bool)>(),
        top in prop_oneof![Just('.'), Just('~'), Just('%'), Just('i')],
        off in proptest::sample::select(engine_names().collect::<Vec<_>>()),
    ) {
        let mut rows = vec![".".repeat(10); 7];
        rows[3] = line.into();
        rows[0] = top.to_string().repeat(10);
        if is_column {
            rows = (0..10).map(|col| rows.iter().map(|row| &row[col..=col]).collect()).collect();
        }
        let mut drawing = with_bombs(&rows, 1);
        drawing.setup.diagonal = Diagonal::Always;
        drawing.spec_mut(b'.').cost = u16::from(!is_free);
        let solution = solve(drawing.maze().unwrap(), Detail::Path, Engines::Without(off), &Budget::unlimited());
        let moves = solution.unwrap().outcome.unwrap().moves.unwrap();
        assert!(moves.iter().all(|&direction| direction == moves[0] && !direction.is_diagonal()), "{moves:?}");
    }
}

fn check_reason(drawing: &Drawing, blocked: &Blocked) {
    let oracle = Oracle::new(drawing);
    let grid = drawing.grid().unwrap();
    if let Some(entered) = &blocked.entered {
        let notable = entered
            .zeroes()
            .filter(|index| drawing.spec(*index).works_once() || oracle.exits.contains(index));
        assert_eq!(blocked.unreachable, notable.map(|index| grid.cell(index)).collect::<Vec<_>>());
        let gap = |index| oracle.exits.iter().map(|&exit| grid.cell(exit).manhattan(grid.cell(index))).min();
        let nearest = entered.ones().filter_map(|index| Some((gap(index)?, grid.cell(index)))).min();
        assert_eq!(blocked.nearest, nearest.map(|(_, cell)| cell));
    }

    // A cause that blames the doors must go away when they are all open, or leave only the one-way tiles to blame.
    if let Cause::Shortage { target, .. } | Cause::Doors { target } | Cause::CutOff { target } = blocked.cause
    {
        let mut rich = drawing.clone();
        rich.setup.inventory.fill(99);
        rich.setup.goal = target.map_or(drawing.setup.goal, Goal::Cell);
        for spec in &mut rich.legend {
            let is_shut = spec.spends != NOTHING || spec.open_when.or(spec.shut_when).is_some();
            spec.needs[2] = u16::from(is_shut).max(spec.needs[2]);
            (spec.gives, spec.spends, spec.target, spec.ice) = (NOTHING, NOTHING, false, false);
            (spec.open_when, spec.shut_when) = (None, None);
        }
        let is_cut_off = matches!(Oracle::new(&rich).solve(), Expected::NoRoute { .. });
        assert_eq!(is_cut_off, matches!(blocked.cause, Cause::CutOff { .. }), "{:?}", blocked.cause);
    }
}

fn with_bombs(rows: &[impl AsRef<str>], bombs: u64) -> Drawing {
    let mut drawing = Drawing::new(rows);
    drawing.setup.inventory[1] = bombs;
    drawing
}

#[test]
fn a_level_that_is_a_classic_puzzle_goes_to_that_puzzles_engines() {
    let takes = |engine, row: &str| {
        let verdict =
            run_alone(engine, &with_bombs(&[row], 1).maze().unwrap(), Detail::Path, &Budget::unlimited());
        !matches!(verdict.unwrap(), Verdict::Declined)
    };
    assert!(takes("key_search", "bSB#E") && takes("key_search", "cS.c"));
    assert!(takes("straight", "S%E%") && takes("breadth_first", "S%%#E"));
    for other in ["bSB~E", "bSB>E", "kSDE", "oS%%E", "cS.E"] {
        assert!(!takes("key_search", other) && !takes("breadth_first", other), "{other}");
    }
}

#[test]
fn a_target_that_needs_what_the_level_lacks_is_out_of_reach() {
    let mut drawing = Drawing::new(&["Sc"]);
    drawing.spec_mut(b'c').needs[0] = 1;
    assert!(solve_within(&drawing, usize::MAX).unwrap().blocked().is_some());
}

#[test]
fn a_solid_wall_among_breakable_ones_costs_a_few_floods() {
    let mut rows = vec![".%".repeat(150); 300];
    rows[0].replace_range(..1, "S");
    rows[7].replace_range(..1, "#");
    rows[299].replace_range(6..7, "E");
    let solution = solve_within(&with_bombs(&rows, 3), 2 * 300 * 300).unwrap();
    assert_eq!(solution.distance(), Some(305.0));
}

/// Solves within that much work and 64 MiB.
fn solve_within(drawing: &Drawing, work: usize) -> Result<Solution, Stop> {
    solve(
        drawing.maze().unwrap(),
        Detail::Path,
        Engines::All,
        &Budget::new(&Allowance { work, bytes: 64 << 20 }),
    )
}

/// A hall with so many keys, and twice as many locked closets that each hold a target. Every choice of doors is another
/// play.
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
    let blocked = solve_within(&drawing, usize::MAX).unwrap().outcome.unwrap_err();
    assert_eq!(blocked.cause, Cause::CutOff { target: None });
    assert!(blocked.entered.is_none());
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

#[test]
fn an_errand_steps_between_the_ends_of_a_portal_that_lie_side_by_side() {
    let maze = Drawing::new(&["cttSE"]).maze().unwrap();
    let verdict = run_alone("point_search", &maze, Detail::Path, &Budget::unlimited()).unwrap();
    let Verdict::Found(route) = verdict else { panic!("{verdict:?}") };
    assert_eq!(route.moves.unwrap().into_iter().map(char::from).collect::<String>(), "LLLRRRR");
}
