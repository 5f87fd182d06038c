//! Runs several engines in turns, so that the total stays within a small factor of whichever is quickest.
//!
//! Nobody can tell beforehand which that is. The engine that has had the least of its share goes next. Work is
//! counted, not timed, so the same level always has the same winner and the same route.

use super::solution::Verdict;
use crate::budget::{Budget, Stop};

/// An engine runs on for at least this much work, so that it keeps its data in the cache.
const TURN_WORK: usize = 2000;
/// Once it is known that there is no route, the engines get this much more work to find which cells can be entered: a
/// few tenths of a second if that is plain from the walls, or else a second or two. A few floods come on top.
const WORK_WHEN_CUT_OFF: usize = 10_000_000;
const WORK_WHEN_PROVED: usize = 60_000_000;
const WORK_PER_CELL: usize = 8;

/// A search that can pause.
pub trait Engine {
    /// Does a little more. It is not called again once it is done, has retired or has failed.
    fn advance(&mut self) -> Result<Status, Stop>;
}

pub enum Status {
    Running,
    Done(Verdict),
    /// It has seen that walls and one-way tiles alone leave no route, and goes on to find which cells can be entered.
    CutOff,
    /// It has shown by a search that there is no route, and goes on likewise.
    Unfinishable,
    /// It has nothing more to add.
    Retired,
}

pub struct Entrant<'a> {
    name: &'static str,
    engine: Box<dyn Engine + 'a>,
    share: usize,
    work: usize,
    bytes: usize,
}

impl<'a> Entrant<'a> {
    pub fn new(name: &'static str, share: usize, engine: impl Engine + 'a) -> Self {
        Self { name, engine: Box::new(engine), share, work: 0, bytes: 0 }
    }

    fn take_turn(&mut self, budget: &Budget) -> Result<Status, Stop> {
        let work_before = budget.work_done();
        let bytes_of_others = budget.bytes_held() - self.bytes;
        let mut status = self.engine.advance();
        while matches!(status, Ok(Status::Running)) && budget.work_done() - work_before < TURN_WORK {
            status = self.engine.advance();
        }
        self.work += budget.work_done() - work_before;
        self.bytes = budget.bytes_held() - bytes_of_others;
        status
    }
}

/// An engine that outgrows the memory drops out, and leaves it to the others. Unless the caller `wants_reach`, the race
/// ends as soon as it is known that there is no route.
pub fn run(
    mut entrants: Vec<Entrant>,
    cell_count: usize,
    wants_reach: bool,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    // It is set once an engine has shown that there is no route.
    let mut max_work = None;
    while max_work.is_none_or(|max_work| wants_reach && budget.work_done() < max_work)
        && let Some(next) =
            (0..entrants.len()).min_by_key(|&place| entrants[place].work / entrants[place].share)
    {
        let status = entrants[next].take_turn(budget);
        let more_work = match status {
            Ok(Status::CutOff) => Some(WORK_WHEN_CUT_OFF),
            Ok(Status::Unfinishable | Status::Done(Verdict::NoRoute(None))) => Some(WORK_WHEN_PROVED),
            _ => None,
        };
        let new_max = more_work.map(|more| budget.work_done() + more + WORK_PER_CELL * cell_count);
        max_work = max_work.into_iter().chain(new_max).min();
        match status {
            Ok(Status::Running | Status::CutOff | Status::Unfinishable) => {}
            Ok(Status::Retired | Status::Done(Verdict::NoRoute(None))) | Err(Stop::TooComplex) => {
                budget.refund(entrants.remove(next).bytes);
            }
            Ok(Status::Done(verdict)) => {
                tracing::debug!(
                    engine = entrants[next].name,
                    verdict = "ended the race",
                    work = budget.work_done()
                );
                return Ok(verdict);
            }
            Err(stop) => return Err(stop),
        }
    }
    max_work.map(|_| Verdict::NoRoute(None)).ok_or(Stop::TooComplex)
}
