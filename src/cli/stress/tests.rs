//! Holds the inputs to what the judge promises. `tests/cli/stress.rs` runs programs on them.

use rustc_hash::FxHashSet;

use super::case::{Case, Problem};
use super::plan::cases;

const PROBLEMS: [Problem; 3] = [Problem::Keys, Problem::OneBreak, Problem::Breaks(10)];

/// Reads the text as the judge's statement describes it.
fn assert_valid(input: &str, problem: Problem) {
    let (header, grid) = input.split_once('\n').unwrap();
    let numbers: Vec<usize> = header.split(' ').map(|number| number.parse().unwrap()).collect();
    let rows: Vec<&str> = grid.split_terminator('\n').collect();
    assert!(rows.len() == numbers[0] && rows.iter().all(|row| row.len() == numbers[1]), "{input}");
    let cells = rows.concat();
    let (max_side, symbols, has_ends) = match problem {
        Problem::Keys => (50, ".#abcdefABCDEF01", cells.matches('0').count() == 1 && cells.contains('1')),
        _ => (1000, "01", cells.starts_with('0') && cells.ends_with('0')),
    };
    assert!(has_ends && cells.chars().all(|cell| symbols.contains(cell)), "{input}");
    assert!(numbers[..2].iter().all(|side| (1..=max_side).contains(side)), "{input}");
    match problem {
        Problem::Breaks(_) => assert!(matches!(numbers[2..], [1..=10]), "{input}"),
        _ => assert_eq!(numbers.len(), 2),
    }
}

#[test]
fn inputs_are_valid_and_differ_and_grow_from_the_smallest_to_the_largest() {
    for (seed, problem) in (1..).zip(PROBLEMS) {
        let inputs: Vec<Case> = cases(problem, Some(200), seed).collect();
        inputs.iter().for_each(|case| assert_valid(&case.to_string(), problem));
        assert_eq!(inputs.iter().collect::<FxHashSet<_>>().len(), 200);
        assert_eq!(inputs[0].cells.len(), if problem == Problem::Keys { 2 } else { 1 });
        let last = inputs.last().unwrap();
        assert_eq!((last.problem, last.rows(), last.cols), (problem, problem.max_side(), problem.max_side()));
    }
}

#[test]
fn the_seed_alone_decides_the_inputs() {
    let inputs = |seed| cases(Problem::Keys, Some(60), seed).map(|case| case.to_string()).collect::<Vec<_>>();
    assert_eq!(inputs(7), inputs(7));
    assert_ne!(inputs(7), inputs(8));
}

#[test]
fn a_few_runs_still_end_with_the_largest_input() {
    for runs in 1..=32 {
        let sizes: Vec<_> = cases(Problem::Keys, Some(runs), 1).map(|case| case.size()).collect();
        assert_eq!((sizes.len(), sizes.last().unwrap().as_str()), (runs, "50×50"));
    }
}
