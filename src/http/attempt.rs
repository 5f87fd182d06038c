//! One run of a request's work: the supervisor of its `Budget`, which moves it from lane to lane and charges its
//! memory.
//!
//! An attempt that waits holds a thread and its memory meanwhile. So it waits only for a quick lane, and only while
//! both are plentiful. Otherwise it stops, and says what the next attempt `Needs`.

use std::cell::{Cell, RefCell};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::app::App;
use super::limits::lanes::{Lane, Slot};
use super::limits::memory::{Charge, Purpose};
use crate::budget::{Stop, Supervisor};

/// A quick search that holds no more than this may use the last of the memory.
const MAX_SMALL_MEMORY: usize = 2 << 20;

/// What is known about a request's work from its attempts so far.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub lane: Lane,
    /// The memory that it asked for and did not get, or 0.
    pub bytes: usize,
}

impl Needs {
    pub fn purpose(self) -> Purpose {
        match self.lane {
            Lane::Long => Purpose::LongSearch,
            _ if self.bytes > MAX_SMALL_MEMORY => Purpose::Large,
            _ => Purpose::Small,
        }
    }
}

/// What an attempt starts with.
pub struct Grant {
    pub needs: Needs,
    pub slot: Slot,
    /// Memory that stays charged for the whole attempt, used or not.
    pub reserved: Charge,
    /// It runs on a thread of the `tiny` pool, which it may not take into another lane.
    pub is_in_tiny_pool: bool,
}

pub struct Attempt<'a> {
    app: &'a App,
    body_bytes: usize,
    abandoned: &'a AtomicBool,
    deadline: Cell<Instant>,
    slot: Cell<Option<Slot>>,
    charge: RefCell<Charge>,
    reserved_bytes: usize,
    needs: Cell<Needs>,
    is_in_tiny_pool: bool,
}

impl<'a> Attempt<'a> {
    /// The attempt stops at its next checkpoint once `abandoned` is set.
    pub fn new(app: &'a App, grant: Grant, body_bytes: usize, abandoned: &'a AtomicBool) -> Self {
        Self {
            app,
            body_bytes,
            abandoned,
            deadline: Cell::new(Instant::now() + app.settings.solve_timeout()),
            slot: Cell::new(Some(grant.slot)),
            reserved_bytes: grant.reserved.bytes(),
            charge: RefCell::new(grant.reserved),
            needs: Cell::new(grant.needs),
            is_in_tiny_pool: grant.is_in_tiny_pool,
        }
    }

    pub fn needs(&self) -> Needs {
        self.needs.get()
    }

    pub fn restart_clock(&self) {
        self.deadline.set(Instant::now() + self.app.settings.solve_timeout());
    }

    /// Gives the slot back.
    pub fn into_charge(self) -> Charge {
        self.charge.into_inner()
    }

    fn move_to(&self, lane: Lane) -> Result<(), Stop> {
        self.needs.update(|needs| Needs { lane, ..needs });
        if self.is_in_tiny_pool {
            return Err(Stop::NeedsWorker);
        }
        self.slot.set(None);
        let slot = self.app.lanes.try_enter(lane).or_else(|| self.pause_for(lane));
        self.slot.set(Some(slot.ok_or(Stop::NeedsWorker)?));
        Ok(())
    }

    /// Without this, a busy service answers a third fewer requests of 15 ms, since each would start again.
    fn pause_for(&self, lane: Lane) -> Option<Slot> {
        if !self.app.memory.is_mostly_free() {
            return None;
        }
        let paused_at = Instant::now();
        let slot = self.app.lanes.pause_for(lane, self.body_bytes);
        self.deadline.update(|deadline| deadline + paused_at.elapsed());
        slot
    }
}

impl Supervisor for Attempt<'_> {
    fn checkpoint(&self, work: usize) -> Result<(), Stop> {
        if self.abandoned.load(Relaxed) || self.app.lanes.is_closed() {
            return Err(Stop::Cancelled);
        }
        if Instant::now() >= self.deadline.get() {
            return Err(Stop::Timeout);
        }
        let lane = Lane::for_work(work);
        if lane > self.needs().lane { self.move_to(lane) } else { Ok(()) }
    }

    fn hold(&self, bytes: usize) -> Result<(), Stop> {
        self.app.memory.could_ever_hold(bytes.saturating_add(self.body_bytes))?;
        let wanted = Needs { bytes, ..self.needs() };
        let held = self.charge.borrow_mut().resize(bytes.max(self.reserved_bytes), wanted.purpose());
        held.inspect_err(|_| self.needs.set(wanted))
    }
}
