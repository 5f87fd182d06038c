//! Holds each search to relaxing every move until nothing changes, with the oracle's moves.

use proptest::prelude::*;

use super::*;
use crate::solve::testing::drawing::{Drawing, NOTHING};
use crate::solve::testing::level_oracle::{Oracle, State};
use crate::solve::testing::random_levels::{ALL_RULES, EVERYTHING, MOVEMENT};
use crate::testing::seeded;

/// The drawing with its doors and gates shut for good, unless a player could start on them.
fn stilled(drawing: &Drawing) -> Drawing {
    let mut still = drawing.clone();
    for spec in &mut still.legend {
        let lacks_items =
            spec.needs.iter().zip(&drawing.setup.inventory).any(|(&need, &held)| held < need.into());
        spec.wall |= lacks_items || spec.spends != NOTHING || spec.open_when.is_some();
    }
    still
}

fn check_map(drawing: &Drawing, map: &DistanceMap, max_cost: f64) {
    let still = stilled(drawing);
    let oracle = Oracle::new(&still);
    let play = |from: usize, direction: Move| {
        let state = State { cell: from, forced: still.spec(from).warps_to.map(|_| b'J'), ..State::default() };
        let played = oracle.play(&state, direction.letter()).filter(|_| !still.spec(from).wall);
        played.map(|(next, cost)| (next.cell, cost))
    };
    let is_backward = map.maze.measure() == Measure::ToExit;
    let start = drawing.setup.start.map(|start| vec![start.row * drawing.cols + start.col]);
    let sources = if is_backward {
        oracle.exits.clone()
    } else {
        start.unwrap_or_else(|| drawing.find(|spec| spec.start))
    };
    let mut least = vec![f64::INFINITY; still.symbols.len()];
    sources.iter().filter(|&&source| !still.spec(source).wall).for_each(|&source| least[source] = 0.0);
    let edges: Vec<_> = (0..least.len())
        .flat_map(|from| Move::ALL.map(|direction| Some((from, play(from, direction)?))))
        .flatten()
        .collect();
    for _ in 0..least.len() {
        for &(from, (to, cost)) in &edges {
            let (known, other) = if is_backward { (to, from) } else { (from, to) };
            least[other] = least[other].min(least[known] + cost);
        }
    }

    for (index, &cost) in map.costs.iter().enumerate() {
        let expected = if least[index] <= max_cost { least[index] } else { f64::INFINITY };
        assert!(
            cost == expected || (cost - expected).abs() <= 1e-12 * cost.min(expected),
            "at {index}: {cost}"
        );
        let Some(next) = &map.next else { continue };
        let steps = std::iter::successors(Some((index, 0.0)), |&(here, total)| {
            next[here].map(|direction| play(here, direction).unwrap()).map(|(to, more)| (to, total + more))
        });
        let (end, total) = steps.take(next.len()).last().unwrap();
        if cost.is_finite() {
            assert!(sources.contains(&end) && (total - cost).abs() <= 1e-12 * cost, "following from {index}");
        } else {
            assert_eq!(next[index], None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn a_distance_map_is_exact(
        mut drawing in prop_oneof![EVERYTHING.drawings(), MOVEMENT.drawings(), ALL_RULES.drawings()],
        measure in prop_oneof![Just(Measure::FromStart), Just(Measure::ToExit)],
        max_cost in prop_oneof![Just(f64::INFINITY), Just(0.0), Just(4.5)],
    ) {
        // Targets are floor here, so they can serve as more starts.
        drawing.symbols.iter_mut().filter(|symbol| **symbol == b'c').for_each(|symbol| *symbol = b'S');
        drawing.legend.iter_mut().for_each(|spec| spec.ice = false);
        drawing.setup.turn_cost = 0.0;
        let maze = || StaticMaze::new(drawing.grid().unwrap(), drawing.setup.clone(), measure);
        prop_assume!(maze().is_ok());
        for engine in ["dial", "dijkstra", "reference"] {
            let map = distances(maze().unwrap(), max_cost, Engines::Only(engine), &Budget::unlimited());
            check_map(&drawing, &map.unwrap(), max_cost);
        }
    }
}
