//! Runs several engines in turns, so that the total stays within a small factor of whichever is quickest.
//!
//! Nobody can tell beforehand which that is. One engine *leads*: it runs on a budget of its own. At each checkpoint of
//! that budget, the *followers* resume until they have had their shares of the work. All run on one thread. Work is
//! counted, not timed, so the same maze always has the same winner and the same route.
//!
//! ```text
//! follower   ████    ██    ██    ██    █ found
//! leader         ████  ████  ████  ████  cancelled
//! ```

use std::cell::{Cell, RefCell};

use super::problem::Problem;
use super::solution::Verdict;
use crate::budget::{Budget, Stop, Supervisor};

/// A follower runs on for at least this much work, so that it keeps its data in the cache.
const TURN_WORK: usize = 2000;
/// Once it is known that there is no route, the followers get this much more work to find which cells can be entered:
/// a few tenths of a second if that is plain from the walls, or else a second or two. A few floods come on top.
const WORK_WHEN_CUT_OFF: usize = 10_000_000;
const WORK_WHEN_PROVED: usize = 60_000_000;
const WORK_PER_CELL: usize = 8;

/// Starts a search that can pause, or returns `None` to decline. The search holds its memory in a scope of its own.
pub type Start = for<'a> fn(&'a Problem<'_>) -> Result<Option<Box<dyn Pausable + 'a>>, Stop>;

pub trait Pausable {
    /// Does a little more. It is not called again once it is done or has failed.
    fn advance(&mut self) -> Result<Status, Stop>;

    /// The work that it is due in all, once the leaders have done `leader_work`.
    fn share(&self, leader_work: usize) -> usize {
        TURN_WORK + leader_work / 5 * 2
    }
}

pub enum Status {
    Running,
    /// It has seen that there is no route even with every door open, and goes on to find which cells can be entered.
    CutOff,
    /// It has shown by a search that there is no route, and goes on likewise.
    Unfinishable,
    Done(Verdict),
}

struct Follower<'p> {
    name: &'static str,
    start: Start,
    /// `None` before its first turn, and after it has given up its memory.
    search: Option<Box<dyn Pausable + 'p>>,
    work: usize,
    /// It has given up its memory to the leader, and starts again if that does not settle the problem.
    is_waiting: bool,
}

pub struct Race<'p, 'a> {
    problem: &'p Problem<'a>,
    followers: RefCell<Vec<Follower<'p>>>,
    /// Set once an engine has shown that there is no route: the work after which followers stop looking for more.
    deadline: Cell<Option<usize>>,
    has_outgrown_memory: Cell<bool>,
}

impl<'p, 'a> Race<'p, 'a> {
    pub fn new(problem: &'p Problem<'a>) -> Self {
        Self {
            problem,
            followers: RefCell::default(),
            deadline: Cell::new(None),
            has_outgrown_memory: Cell::new(false),
        }
    }

    /// Adds a follower. It starts in its first turn, which may never come.
    pub fn enter(&mut self, name: &'static str, start: Start) {
        self.followers.get_mut().push(Follower { name, start, search: None, work: 0, is_waiting: false });
    }

    /// Runs a leader beside the followers, and returns the verdict if any of them settles the problem. The followers
    /// wait until the leader has done the work of its `head_start`.
    pub fn lead(
        &mut self,
        name: &str,
        head_start: usize,
        search: impl FnOnce(&Budget) -> Result<Verdict, Stop>,
    ) -> Result<Option<Verdict>, Stop> {
        let result = if self.followers.get_mut().is_empty() {
            search(&self.problem.budget.scope())
        } else {
            let leader = Leader::new(self, head_start);
            let budget = Budget::new(&leader);
            let result = leader.checkpoint(0).and_then(|()| search(&budget));
            if let Some(verdict) = leader.beaten_by.take() {
                return Ok(Some(verdict));
            }
            self.problem.budget.spend(budget.work_done() - leader.work.get())?;
            result
        };
        match result {
            Ok(verdict) => Ok(self.judge(name, verdict)),
            // An engine that outgrows the memory has only declined, since another may need less. The followers come
            // first, as any later engine would have to share the memory with them.
            Err(Stop::TooComplex) => {
                self.has_outgrown_memory.set(true);
                if self.followers.get_mut().is_empty() { Ok(None) } else { self.finish().map(Some) }
            }
            Err(stop) => Err(stop),
        }
    }

    /// Runs the followers in equal turns, until one settles the problem or none is left.
    pub fn finish(&mut self) -> Result<Verdict, Stop> {
        let mut followers = self.followers.take();
        while !self.is_overdue()
            && let Some(next) = (0..followers.len()).min_by_key(|&place| followers[place].work)
        {
            let until = followers[next].work + TURN_WORK;
            let verdict = match self.take_turn(&mut followers[next], |_| until) {
                Ok(None) => continue,
                Ok(Some(verdict)) => verdict,
                Err(Stop::TooComplex) => {
                    self.has_outgrown_memory.set(true);
                    Verdict::Declined
                }
                Err(stop) => return Err(stop),
            };
            if let Some(verdict) = self.judge(followers.remove(next).name, verdict) {
                return Ok(verdict);
            }
        }
        match (self.deadline.get(), self.has_outgrown_memory.get()) {
            (Some(_), _) => Ok(Verdict::NoRoute(None)),
            (None, true) => Err(Stop::TooComplex),
            (None, false) => Ok(Verdict::Declined),
        }
    }

    /// Lets each follower catch up with its share, and returns the verdict if one settles the problem.
    fn catch_up(&self, leader_work: usize) -> Result<Option<Verdict>, Stop> {
        let mut followers = self.followers.borrow_mut();
        let mut place = 0;
        while let Some(follower) = followers.get_mut(place) {
            let turn = if follower.is_waiting {
                Ok(None)
            } else {
                self.take_turn(follower, |search| search.share(leader_work))
            };
            match turn {
                Ok(None) => place += 1,
                Ok(Some(verdict)) => {
                    if let Some(verdict) = self.judge(followers.remove(place).name, verdict) {
                        return Ok(Some(verdict));
                    }
                }
                Err(Stop::TooComplex) => follower.give_way(),
                Err(stop) => return Err(stop),
            }
            if self.is_overdue() {
                return Ok(Some(Verdict::NoRoute(None)));
            }
        }
        Ok(None)
    }

    /// Runs a follower until it has done its `due` work in all. Returns its verdict if it has ended.
    fn take_turn(
        &self,
        follower: &mut Follower<'p>,
        due: impl FnOnce(&dyn Pausable) -> usize,
    ) -> Result<Option<Verdict>, Stop> {
        let budget = &self.problem.budget;
        let work_of_others = budget.work_done() - follower.work;
        if follower.search.is_none() {
            follower.search = (follower.start)(self.problem)?;
        }
        let Some(search) = &mut follower.search else { return Ok(Some(Verdict::Declined)) };
        let due = due(&**search);
        while follower.work < due && !self.is_overdue() {
            let status = search.advance()?;
            follower.work = budget.work_done() - work_of_others;
            match status {
                Status::Running => {}
                Status::CutOff => self.record_no_route(WORK_WHEN_CUT_OFF),
                Status::Unfinishable => self.record_no_route(WORK_WHEN_PROVED),
                Status::Done(verdict) => return Ok(Some(verdict)),
            }
        }
        Ok(None)
    }

    /// Logs an engine's verdict, and returns it if it settles the problem.
    fn judge(&self, engine: &str, verdict: Verdict) -> Option<Verdict> {
        let (word, is_final) = match verdict {
            Verdict::Found(_) => ("found", true),
            Verdict::NoRoute(None) if self.problem.wants_entered() => {
                self.record_no_route(WORK_WHEN_PROVED);
                ("no route", false)
            }
            Verdict::NoRoute(_) | Verdict::Explained(_) => ("no route", true),
            Verdict::Declined => ("declined", false),
        };
        tracing::debug!(engine, verdict = word, work = self.problem.budget.work_done());
        is_final.then_some(verdict)
    }

    fn record_no_route(&self, more_work: usize) {
        let floods = WORK_PER_CELL * self.problem.maze.grid().cell_count();
        let more_work = if self.problem.wants_entered() { more_work + floods } else { 0 };
        let deadline = self.problem.budget.work_done() + more_work;
        self.deadline.update(|earlier| Some(earlier.map_or(deadline, |earlier| earlier.min(deadline))));
    }

    fn is_overdue(&self) -> bool {
        self.deadline.get().is_some_and(|deadline| self.problem.budget.work_done() >= deadline)
    }
}

impl Follower<'_> {
    fn give_way(&mut self) {
        self.search = None;
        self.work = 0;
        self.is_waiting = true;
    }
}

/// The supervisor of a leader's budget. It passes the leader's work and memory on to the request's.
struct Leader<'r, 'p, 'a> {
    race: &'r Race<'p, 'a>,
    head_start: usize,
    /// The work that has been passed on.
    work: Cell<usize>,
    memory: Budget<'a>,
    /// A follower's verdict, if it came first.
    beaten_by: Cell<Option<Verdict>>,
}

impl<'r, 'p, 'a> Leader<'r, 'p, 'a> {
    fn new(race: &'r Race<'p, 'a>, head_start: usize) -> Self {
        Self {
            race,
            head_start,
            work: Cell::new(0),
            memory: race.problem.budget.scope(),
            beaten_by: Cell::new(None),
        }
    }
}

impl Supervisor for Leader<'_, '_, '_> {
    fn checkpoint(&self, work: usize) -> Result<(), Stop> {
        self.race.problem.budget.spend(work - self.work.replace(work))?;
        let Some(raced) = work.checked_sub(self.head_start) else { return Ok(()) };
        let Some(verdict) = self.race.catch_up(raced)? else { return Ok(()) };
        self.beaten_by.set(Some(verdict));
        Err(Stop::Cancelled)
    }

    /// A maze that fits in memory with the leader alone is not too complex, so the followers give way.
    fn hold(&self, bytes: usize) -> Result<(), Stop> {
        match self.memory.set_charge(bytes) {
            Err(Stop::TooComplex) => {
                self.race.followers.borrow_mut().iter_mut().for_each(Follower::give_way);
                self.memory.set_charge(bytes)
            }
            result => result,
        }
    }
}

#[cfg(test)]
mod tests;
