//! Holds the race to its promises, with a leader whose work and memory the test chooses.

use super::{Race, Start};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::Maze;
use crate::solve::keys::cell_search;
use crate::solve::problem::{Detail, Problem};
use crate::solve::reference;
use crate::solve::solution::Verdict;
use crate::solve::switches::Engines;
use crate::solve::testing::drawing::Drawing;
use crate::solve::testing::random_mazes::shelf;
use crate::solve::testing::run_alone;

/// A follower, a maze of that many things to collect in any order, and the moves that it takes with ten.
struct Contest {
    name: &'static str,
    start: Start,
    maze: fn(u8) -> Maze,
    moves_for_ten: usize,
}

const CONTESTS: [Contest; 2] = [
    Contest { name: "cell_search", start: cell_search::start, maze: shelf, moves_for_ten: 46 },
    Contest { name: "reference", start: reference::start, maze: shelf_of_targets, moves_for_ten: 37 },
];

fn shelf_of_targets(count: u8) -> Maze {
    let count = usize::from(count);
    Drawing::new(&["c#".repeat(count), format!("S{}", ".".repeat(2 * count - 1))]).maze().unwrap()
}

impl Contest {
    /// Races a leader that holds `bytes`, does `work` and then says that there is no route. Gives the moves, if the
    /// follower has won, and all the work that was done.
    fn race(&self, count: u8, leader: Allowance, max_bytes: usize) -> Result<(Option<usize>, usize), Stop> {
        let maze = (self.maze)(count);
        let allowance = Allowance { work: usize::MAX, bytes: max_bytes };
        let budget = Budget::new(&allowance);
        let problem = Problem::new(&maze, Detail::Path, Engines::All, &budget);
        let mut race = Race::new(&problem);
        race.enter(self.name, self.start);
        let verdict = race.lead("leader", 0, |budget| {
            budget.charge(leader.bytes)?;
            (0..leader.work / 100).try_for_each(|_| budget.spend(100))?;
            Ok(Verdict::NoRoute(Some(Default::default())))
        })?;
        let moves = if let Some(Verdict::Found(route)) = verdict { Some(route.len) } else { None };
        Ok((moves, budget.work_done()))
    }
}

#[test]
fn the_race_costs_a_small_multiple_of_its_winner() {
    for contest in CONTESTS {
        let alone = Budget::unlimited();
        run_alone(contest.name, &(contest.maze)(10), Detail::Path, &alone).unwrap();
        let (moves, work) = contest.race(10, Allowance { work: usize::MAX, bytes: 0 }, !0).unwrap();
        assert_eq!(moves, Some(contest.moves_for_ten));
        assert!(work < 4 * alone.work_done(), "{}: {work} beside {}", contest.name, alone.work_done());

        let (moves, work) = contest.race(26, Allowance { work: 1_000_000, bytes: 0 }, !0).unwrap();
        assert_eq!(moves, None);
        assert!((1_000_000..1_600_000).contains(&work), "{}: {work}", contest.name);
    }
}

#[test]
fn the_race_fits_in_memory_if_either_search_does() {
    const MEMORY: usize = 4 << 20;
    for contest in CONTESTS {
        let winner =
            |count, work, bytes| contest.race(count, Allowance { work, bytes }, MEMORY).map(|end| end.0);
        assert_eq!(winner(26, 50_000_000, 1000), Ok(None), "the follower outgrows it");
        assert_eq!(winner(26, 1000, MEMORY - 1000), Ok(None), "the leader needs all of it");
        assert_eq!(winner(10, 1000, 2 * MEMORY), Ok(Some(contest.moves_for_ten)), "the leader outgrows it");
        assert_eq!(winner(26, 1000, 2 * MEMORY), Err(Stop::TooComplex));
    }
}
