//! Holds the graph to the rules, node by node.

use proptest::prelude::*;
use rustc_hash::FxHashSet;

use super::{Graph, MoveTable, Reversed};
use crate::budget::Budget;
use crate::maze::Goal;
use crate::solve::testing::drawing::{Drawing, NOTHING};
use crate::solve::testing::random_levels::{ALL_RULES, MOVEMENT};
use crate::testing::seeded;

/// Levels in which every door is open and nothing ends a play.
fn levels() -> impl Strategy<Value = Drawing> {
    prop_oneof![MOVEMENT.drawings(), ALL_RULES.drawings()].prop_map(|mut drawing| {
        for spec in &mut drawing.legend {
            spec.needs = [0, 0, u16::from(spec.needs != NOTHING || spec.spends != NOTHING), 0, 0];
            (spec.gives, spec.spends, spec.joined, spec.target) = (NOTHING, NOTHING, false, false);
        }
        drawing.setup.inventory[2] = 1;
        drawing.setup.goal = Goal::Never;
        drawing
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_graph_has_the_moves_and_the_costs_of_the_rules(drawing in levels()) {
        let maze = drawing.maze().unwrap();
        let table = MoveTable::new(&maze, |_| true, &Budget::unlimited()).unwrap();
        let graph = Graph::new(&table).unwrap();
        let mut seen = FxHashSet::from_iter([graph.start]);
        let mut stack = vec![(graph.start, maze.first_state(|_| {}))];
        while let Some((node, state)) = stack.pop() {
            assert_eq!((graph.cell(node), graph.heading(node)), (maze.grid().index(state.cell), state.heading));
            let mut edges = graph.successors(node);
            for &direction in maze.moves() {
                let mut after = state.clone();
                let Ok(cost) = maze.step(&mut after, direction, |_| {}) else { continue };
                let (edge_direction, next) = edges.next().unwrap();
                let cell_cost = f64::from(maze.grid().tile(after.cell).cost) * maze.setup().cost_factor(direction);
                assert_eq!(edge_direction, direction);
                assert_eq!(cell_cost + graph.turn_cost(state.heading, direction), cost.total(maze.setup()));
                assert_eq!(graph.cell(next), maze.grid().index(after.cell));
                stack.extend(seen.insert(next).then_some((next, after)));
            }
            assert_eq!(edges.next(), None);
        }
    }

    #[test]
    fn the_reversed_table_has_each_move_once(drawing in levels()) {
        let maze = drawing.maze().unwrap();
        let budget = Budget::unlimited();
        let table = MoveTable::new(&maze, |tile| !tile.is_door(), &budget).unwrap();
        let reversed = Reversed::new(&table, &budget).unwrap();
        let (mut forth, mut back) = (Vec::new(), Vec::new());
        for index in 0..table.moves.len() {
            forth.extend(table.successors(index).map(|(direction, next)| (index, direction.letter(), next)));
            let list = |opposite: crate::maze::Move, origin| {
                back.push((origin, opposite.opposite().letter(), index));
                Ok(())
            };
            reversed.for_each_origin(index, list).unwrap();
        }
        forth.sort_unstable();
        back.sort_unstable();
        assert_eq!(forth, back);
    }
}
