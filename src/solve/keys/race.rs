//! Runs `cell_search` beside a rival, so that the total stays within a small factor of whichever is quicker.
//!
//! Nobody can tell beforehand which that is. So the rival runs on a budget of its own, and at each of that budget's
//! checkpoints the cell search resumes until it has had its `share` of the work. Neither starts over, and both run
//! on one thread. Work is counted, not timed, so the same maze always has the same winner and the same route.
//!
//! ```text
//! cell search   ████    ██    ██    ██    █ found
//! rival             ████  ████  ████  ████  cancelled
//! ```

use std::cell::{Cell, RefCell};

use super::board::Board;
use super::cell_search::CellSearch;
use super::share::Share;
use crate::budget::{Budget, Stop, Supervisor};
use crate::solve::solution::{Found, Outcome, Verdict};

/// The outcome that is found first. A maze that fits in memory with either search alone is not too complex.
pub fn run(
    board: &Board,
    trace: bool,
    rival: impl FnOnce(&Budget) -> Result<Outcome, Stop>,
    budget: &Budget,
) -> Result<Outcome, Stop> {
    let together = || {
        let race = Race::new(board, trace, budget)?;
        let rival_budget = Budget::new(&race);
        let result = race.checkpoint(0).and_then(|()| rival(&rival_budget));
        let found_first = race.winner.take();
        let engine = if found_first.is_some() { "cell_search" } else { "point_search" };
        tracing::debug!(engine, verdict = "ended the race", work = budget.work_done());
        found_first.map_or(result, |found| Ok(Outcome::Found(found)))
    };
    match budget.scope(together, Outcome::bytes) {
        Err(Stop::TooComplex) => {
            let found = CellSearch::new(board, trace, budget)?.finish(budget)?;
            // The cell search cannot say why there is no route.
            found.map(Outcome::Found).ok_or(Stop::TooComplex)
        }
        result => result,
    }
}

/// The supervisor of the rival's budget. It passes the rival's work and memory on to the request's `budget`.
struct Race<'a> {
    budget: &'a Budget<'a>,
    /// `None` once the cell search has dropped out.
    runner: RefCell<Option<Runner<'a>>>,
    share: Share,
    rival_work: Cell<usize>,
    rival_bytes: Cell<usize>,
    /// The cell search's answer, if it came first.
    winner: Cell<Option<Found>>,
}

/// The cell search, and what it has taken from the request's budget.
struct Runner<'a> {
    search: CellSearch<'a>,
    work: usize,
    bytes: usize,
}

impl<'a> Race<'a> {
    fn new(board: &'a Board, trace: bool, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let bytes_before = budget.bytes_held();
        let search = CellSearch::new(board, trace, budget)?;
        let runner = Runner { search, work: 0, bytes: budget.bytes_held() - bytes_before };
        Ok(Self {
            budget,
            runner: RefCell::new(Some(runner)),
            share: Share::new(board),
            rival_work: Cell::new(0),
            rival_bytes: Cell::new(0),
            winner: Cell::new(None),
        })
    }

    /// Lets the cell search go on until it has done `work` in all.
    fn catch_up(&self, work: usize) -> Result<Verdict, Stop> {
        let mut runner = self.runner.borrow_mut();
        let mut verdict = Ok(Verdict::Declined);
        while let Some(runner) = runner.as_mut()
            && runner.work < work
            && matches!(verdict, Ok(Verdict::Declined))
        {
            let work_before = self.budget.work_done();
            let bytes_before = self.budget.bytes_held();
            verdict = runner.search.advance(self.budget);
            runner.work += self.budget.work_done() - work_before;
            runner.bytes += self.budget.bytes_held() - bytes_before;
        }
        verdict
    }

    /// Leaves the rival to run alone, with all the memory.
    fn drop_out(&self) {
        if let Some(runner) = self.runner.take() {
            self.budget.refund(runner.bytes);
        }
    }
}

impl Supervisor for Race<'_> {
    fn checkpoint(&self, rival_work: usize) -> Result<(), Stop> {
        self.budget.spend(rival_work - self.rival_work.replace(rival_work))?;
        match self.catch_up(self.share.due(rival_work)) {
            Ok(Verdict::Found(found)) => {
                self.winner.set(Some(found));
                return Err(Stop::Cancelled);
            }
            Ok(Verdict::NoRoute) | Err(Stop::TooComplex) => self.drop_out(),
            Ok(Verdict::Declined) => {}
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    fn hold(&self, rival_bytes: usize) -> Result<(), Stop> {
        let held = self.rival_bytes.get();
        if rival_bytes <= held {
            self.budget.refund(held - rival_bytes);
        } else if let Err(stop) = self.budget.charge(rival_bytes - held) {
            if stop != Stop::TooComplex {
                return Err(stop);
            }
            self.drop_out();
            self.budget.charge(rival_bytes - held)?;
        }
        self.rival_bytes.set(rival_bytes);
        Ok(())
    }
}
