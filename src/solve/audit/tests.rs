//! Holds the tuned audit, with all its reductions, and the reference audit to a search over the oracle's states.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rustc_hash::{FxHashMap, FxHashSet};

use super::audit;
use super::findings::Findings;
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Cell, Features, Goal, ItemSet, Move};
use crate::solve::items;
use crate::solve::items::plays::{Game, Objective, Query};
use crate::solve::movement::{Graph, MoveTable};
use crate::solve::switches::Engines;
use crate::solve::testing::drawing::{Drawing, ITEM_NAMES, NOTHING, Spec};
use crate::solve::testing::level_oracle::{Expected, Oracle, State};
use crate::solve::testing::random_levels::{
    ALL_RULES, EVERYTHING, KEY_DUNGEON, MOVEMENT, SHOP_DUNGEON, SWITCH_DUNGEON, TOURS, TRADE, TRAPS,
    halls_of_closets,
};
use crate::testing::seeded;

/// Every state that a play reaches, and those of them from which the level can be finished.
fn all_states(oracle: &Oracle) -> (FxHashSet<State>, FxHashSet<State>) {
    let mut before = FxHashMap::from_iter([(oracle.first_state(), Vec::new())]);
    let mut stack = vec![oracle.first_state()];
    while let Some(state) = stack.pop() {
        for next in oracle.successors(&state) {
            if !before.contains_key(&next) {
                stack.push(next.clone());
            }
            before.entry(next).or_default().push(state.clone());
        }
    }
    let mut winning = FxHashSet::default();
    stack.extend(before.keys().filter(|state| oracle.is_finished(state)).cloned());
    while let Some(state) = stack.pop() {
        if winning.insert(state.clone()) {
            stack.extend(before[&state].iter().cloned());
        }
    }
    (before.into_keys().collect(), winning)
}

fn can_finish(drawing: &Drawing) -> bool {
    matches!(Oracle::new(drawing).solve(), Expected::Cost(_))
}

/// The plain search takes too long with more.
fn is_small(drawing: &Drawing) -> bool {
    drawing.find(Spec::works_once).len() <= 10
}

fn is_supported(drawing: &Drawing) -> bool {
    items::SUPPORTS.contains(drawing.maze().unwrap().features())
}

fn levels() -> impl Strategy<Value = Drawing> {
    prop_oneof![KEY_DUNGEON.drawings(), TRAPS.drawings(), EVERYTHING.drawings(), TOURS.drawings()]
        .prop_filter("too large", is_small)
}

fn levels_with_every_rule() -> impl Strategy<Value = Drawing> {
    prop_oneof![
        SHOP_DUNGEON.drawings(),
        SWITCH_DUNGEON.drawings(),
        TRADE.drawings(),
        MOVEMENT.drawings(),
        ALL_RULES.drawings()
    ]
    .prop_filter("too large", is_small)
}

fn findings(drawing: &Drawing, engines: Engines) -> Option<Findings> {
    audit(drawing.maze().unwrap(), engines, &Budget::unlimited()).unwrap().findings
}

fn check_losing_play(oracle: &Oracle, winning: &FxHashSet<State>, moves: &[Move]) {
    let mut states = vec![oracle.first_state()];
    for direction in moves {
        let state = states.last().unwrap();
        assert!(
            winning.contains(state) && !oracle.is_finished(state),
            "an earlier move loses or ends the level"
        );
        states.push(oracle.play(state, direction.letter()).expect("every move is legal").0);
    }
    assert!(!winning.contains(states.last().unwrap()), "the last move does not lose");
    for (step, state) in states.iter().enumerate() {
        let later = states.get(step + 2..).unwrap_or_default();
        assert!(!later.contains(state) && !oracle.successors(state).iter().any(|next| later.contains(next)));
    }
}

fn check_findings(drawing: &Drawing, findings: &Findings) {
    let oracle = Oracle::new(drawing);
    let (states, winning) = all_states(&oracle);
    assert_eq!(findings.losing_play.is_some(), winning.len() < states.len(), "{findings:?}");
    if let Some(moves) = &findings.losing_play {
        check_losing_play(&oracle, &winning, moves);
    }

    let entered: BTreeSet<usize> = states.iter().map(|state| state.cell).collect();
    let cells = |test: &dyn Fn(usize) -> bool| -> Vec<Cell> {
        let chosen = (0..drawing.symbols.len()).filter(|&index| test(index));
        chosen.map(|index| Cell::at_index(index, drawing.cols)).collect()
    };
    let is_notable = |index| drawing.spec(index).works_once() || oracle.exits.contains(&index);
    assert_eq!(findings.unreachable, cells(&|index| is_notable(index) && !entered.contains(&index)));

    let can_finish_without_pickup = |index: usize| {
        let mut poorer = drawing.clone();
        *poorer.spec_mut(b'?') = Spec { gives: NOTHING, ..*drawing.spec(index) };
        poorer.symbols[index] = b'?';
        can_finish(&poorer)
    };
    let is_pickup = |index| drawing.spec(index).gives != NOTHING && entered.contains(&index);
    assert_eq!(
        findings.optional_pickups,
        cells(&|index| is_pickup(index) && can_finish_without_pickup(index))
    );

    let is_optional = |&item: &usize| {
        let mut poorer = drawing.clone();
        poorer.setup.inventory[item] = 0;
        poorer.legend.iter_mut().for_each(|spec| spec.gives[item] = 0);
        let can_be_had =
            drawing.setup.inventory[item] > 0 || !drawing.find(|spec| spec.gives[item] > 0).is_empty();
        can_be_had && can_finish(&poorer)
    };
    let mut items: Vec<usize> = (0..ITEM_NAMES.len()).filter(is_optional).collect();
    items.sort_by_key(|&item| ITEM_NAMES[item]);
    assert_eq!(findings.optional_items.iter().map(|item| item.index()).collect::<Vec<_>>(), items);
}

fn check_both_audits(drawing: &Drawing) {
    for engines in [Engines::All, Engines::Only("reference")] {
        let findings = findings(drawing, engines);
        assert_eq!(findings.is_some(), can_finish(drawing));
        findings.inspect(|findings| check_findings(drawing, findings));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn both_audits_are_exact(drawing in levels()) {
        check_both_audits(&drawing);
    }

    #[test]
    fn both_audits_are_exact_with_every_rule(drawing in levels_with_every_rule()) {
        check_both_audits(&drawing);
    }

    #[test]
    fn closets_that_are_alike_hide_no_trap(drawing in halls_of_closets().prop_filter("too large", is_small)) {
        findings(&drawing, Engines::All).inspect(|findings| check_findings(&drawing, findings));
    }

    /// Small levels are settled before the doors turn lazy, so here they are from the first choice on.
    #[test]
    fn lazy_doors_are_exact(drawing in prop_oneof![levels(), levels_with_every_rule()].prop_filter("unsupported", is_supported)) {
        let (level, budget) = (drawing.maze().unwrap(), Budget::unlimited());
        let table = MoveTable::new(&level, |_| true, &budget).unwrap();
        let game = Game::new(Graph::without_costs(&table).unwrap(), ItemSet::ALL, &budget).unwrap();
        let [mut finishing, mut exploring] = [Objective::Finish, Objective::Enter].map(|goal| Query::new(&game, goal, game.start()));
        finishing.free_all_doors(&game);
        exploring.free_all_doors(&game);

        let (states, winning) = all_states(&Oracle::new(&drawing));
        assert_eq!(finishing.run(&game).unwrap(), !winning.is_empty());
        exploring.run(&game).unwrap();
        let entered: BTreeSet<usize> = game.cells(&exploring.entered(&game)).unwrap().ones().collect();
        assert_eq!(entered, states.iter().map(|state| state.cell).collect());
    }
}

/// The property tests would pass if every level with a new rule went to the reference audit.
#[test]
fn the_tuned_audit_takes_most_levels_with_every_rule() {
    let mut runner = TestRunner::new(seeded(0));
    let levels = (0..500).map(|_| levels_with_every_rule().new_tree(&mut runner).unwrap().current());
    let mazes = levels.filter(is_supported).map(|drawing| drawing.maze().unwrap());
    let features: Vec<Features> = mazes.map(|maze| maze.features()).collect();
    assert!(features.len() > 350, "{}", features.len());
    for feature in (items::SUPPORTS - Features::LOCKED_START).iter() {
        assert!(features.iter().any(|features| features.contains(feature)), "{feature:?}");
    }
}

fn losing_play(rows: &[&str]) -> Option<String> {
    checked_losing_play(&Drawing::new(rows))
}

/// For a level of one row, whose start and goal are given as columns.
fn losing_play_between(row: &str, start: usize, goal: usize) -> Option<String> {
    let mut drawing = Drawing::new(&[row]);
    drawing.setup.start = Some(Cell { row: 0, col: start });
    drawing.setup.goal = Goal::Cell(Cell { row: 0, col: goal });
    checked_losing_play(&drawing)
}

fn checked_losing_play(drawing: &Drawing) -> Option<String> {
    let findings = findings(drawing, Engines::All).unwrap();
    check_findings(drawing, &findings);
    findings.losing_play.map(|moves| moves.into_iter().map(char::from).collect())
}

#[test]
fn the_usual_traps_are_shown_by_their_shortest_plays() {
    assert_eq!(losing_play(&[".DkSDE"]).unwrap(), "LL", "a key on the wrong door");
    assert_eq!(losing_play(&["kS>DE"]).unwrap(), "R", "a key left behind");
    assert_eq!(losing_play(&["cS>.E"]).unwrap(), "R", "a target left behind");
    assert_eq!(losing_play(&["S..E", "#v##", "#.##"]).unwrap(), "RD", "a pit");
}

#[test]
fn what_a_player_cannot_avoid_or_reach_is_no_trap() {
    assert_eq!(losing_play(&["Sk>DE"]), None, "the key lies in the way");
    assert_eq!(losing_play(&["SE>."]), None, "the pit lies behind the exit");
    assert_eq!(losing_play(&["ScE>."]), None, "the target lies in the way, so the exit is never floor");
    assert!(losing_play(&["cSE>."]).is_some(), "the exit is floor until the target is visited");
}

#[test]
fn a_pickup_that_is_left_behind_differs_from_one_that_is_left_for_later() {
    for (first, second) in [("kS>..DDE", "###.k###"), ("###.k###", "kS>..DDE"), ("cS>...E", "###.c##")] {
        assert!(losing_play(&[first, second]).is_some(), "{first}");
    }
}

#[test]
fn the_item_for_a_goal_that_spends_can_be_wasted() {
    assert_eq!(losing_play_between("%.o.%", 3, 4).unwrap(), "LLL", "the only bomb");
    assert_eq!(losing_play_between("DDkk.D", 4, 5).unwrap(), "LLLL", "both keys");
    assert_eq!(losing_play_between("Dck.D", 3, 4).unwrap(), "LLL", "after the last target");
}

#[test]
fn a_goal_that_spends_is_no_trap_if_it_can_always_be_paid_for() {
    assert_eq!(losing_play_between("Dk.kD", 2, 4), None, "each door has a key");
    assert_eq!(losing_play_between("kD.kDD", 2, 4), None, "the wrong door gives the key back");
    assert_eq!(losing_play_between(".kDD", 0, 2), None, "the other door lies behind the goal");
    assert_eq!(losing_play_between(".kDcD", 0, 2), None, "the goal is paid for on the way to the target");
}

#[test]
fn a_goal_that_needs_an_item_is_lost_only_with_the_item() {
    assert_eq!(losing_play_between("Bb.B", 2, 3), None, "another door does not take the boss key");
    assert_eq!(losing_play_between("b.>B", 1, 3).unwrap(), "R", "the boss key is left behind");
}

#[test]
fn a_goal_on_a_pickup_a_ledge_or_a_portal_is_floor_while_a_target_is_left() {
    assert_eq!(losing_play_between("D.kDc", 1, 2).unwrap(), "RLL", "its key can be wasted");
    assert_eq!(losing_play_between("c.>.", 1, 2).unwrap(), "R", "it leads away from the target");
    assert_eq!(losing_play_between("c.t#t>.", 1, 2).unwrap(), "RJR", "it leads to a pit");

    assert_eq!(losing_play_between("D.kD.", 1, 2), None);
    assert_eq!(losing_play_between("..>.", 1, 2), None);
    assert_eq!(losing_play_between("..t#t>.", 1, 2), None);
}

#[test]
fn a_goal_on_a_target_ends_the_level_only_after_the_others() {
    assert_eq!(losing_play_between(".c>.", 0, 1), None);
    assert_eq!(losing_play_between("c.c>.", 1, 2).unwrap(), "RR");
}

#[test]
fn a_start_keeps_its_tile() {
    assert_eq!(losing_play_between("DkD", 1, 2).unwrap(), "L", "its key can be wasted");
    assert_eq!(losing_play_between("c>.", 0, 2), None, "its target is visited");
    assert_eq!(losing_play_between(".<>.", 2, 3), None, "its ledge leads only to the goal");
    assert_eq!(losing_play_between(".t#t>.", 1, 0).unwrap(), "JR", "its portal leads to a pit");
}

#[test]
fn each_rule_has_its_trap() {
    assert_eq!(losing_play(&["PGSNE"]).unwrap(), "LL", "gems that are needed are spent in a shop");
    assert_eq!(losing_play(&["S.E#", "p##q"]).unwrap(), "D", "a warp into a pit");
    assert_eq!(losing_play(&["sRSE"]).unwrap(), "LL", "a gate shuts behind the player");
    assert_eq!(losing_play(&["#E##", "#S##", "iiii"]).unwrap(), "DL", "every slide passes the way back");
    assert_eq!(losing_play(&["SkJJE"]), None, "a wide door takes one key");
}

/// A hall with so many keys, a door before its exit, and 40 closets that each hold a key behind `depth` doors. A boss
/// key lies behind its own door, where no play can go.
fn closets(keys: usize, depth: usize) -> Drawing {
    let mut rows = vec![format!("###{}##", "k#".repeat(40))];
    rows.extend(vec![format!("###{}##", "D#".repeat(40)); depth]);
    rows.push(format!("bBS{:.<80}DE", "k".repeat(keys)));
    Drawing::new(&rows)
}

fn audit_quickly(drawing: &Drawing) -> Result<Option<Findings>, Stop> {
    let budget = Budget::new(&Allowance { work: 10_000_000, bytes: usize::MAX });
    Ok(audit(drawing.maze().unwrap(), Engines::All, &budget)?.findings)
}

#[test]
fn doors_that_have_no_bearing_on_an_answer_cost_little() {
    let findings = audit_quickly(&closets(20, 2)).unwrap().unwrap();
    assert_eq!(findings.unreachable, [Cell { row: 3, col: 0 }]);
    assert_eq!((findings.losing_play.is_some(), findings.optional_pickups.len()), (true, 60));
}

#[test]
fn closets_that_are_alike_cost_little() {
    let findings = audit_quickly(&closets(1, 1)).unwrap().unwrap();
    assert_eq!((findings.losing_play, findings.optional_pickups.len()), (None, 40));
}

#[test]
fn a_ledge_that_leads_back_to_its_door_costs_little() {
    let closets = |symbol: &str| format!("{}#####", format!("{symbol}#").repeat(40));
    let rows =
        [closets("k"), closets("D"), format!("{:.<80}J>..E", "Sk"), format!("{}J...#", "#".repeat(80))];
    assert_eq!(audit_quickly(&Drawing::new(&rows)).unwrap().unwrap().losing_play, None);
}

#[test]
fn a_chain_of_keys_and_doors_needs_no_search_for_each_key() {
    let findings = audit_quickly(&Drawing::new(&[format!("S{}kE", "kD".repeat(500))])).unwrap().unwrap();
    assert_eq!((findings.losing_play, findings.optional_pickups), (None, vec![Cell { row: 0, col: 1001 }]));
}

#[test]
fn doors_that_need_not_be_opened_cost_little() {
    let mut rows = vec![".%#%..%%.".repeat(10), "..%...%#.".repeat(10), ".".repeat(90)];
    rows = rows.into_iter().cycle().take(90).collect();
    rows.push(format!("S{:.>89}", "E"));
    let mut drawing = Drawing::new(&rows);
    drawing.setup.inventory[1] = 3;
    let findings = audit_quickly(&drawing).unwrap().unwrap();
    assert_eq!((findings.losing_play, findings.unreachable), (None, vec![]));
}

#[test]
fn a_level_with_too_many_plays_is_an_error() {
    // Each closet has two doors and two keys, so no play loses, and only trying every set of doors shows that.
    let rows = ["k.k#".repeat(20) + "###", "D#D#".repeat(20) + "###", format!("{:.<81}DE", "Sk")];
    assert_eq!(audit_quickly(&Drawing::new(&rows)).unwrap_err(), Stop::Timeout);
}
