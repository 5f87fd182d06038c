//! The time and memory that one request may use.

use std::cell::Cell;
use std::rc::Rc;

use thiserror::Error;

/// Why work ended without an answer.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Stop {
    #[error("the time limit has passed")]
    Timeout,
    #[error("the work would not fit in memory even if it were alone")]
    TooComplex,
    #[error("other requests hold the memory")]
    NoMemoryFree,
    #[error("the work turned out to be long, and has to wait its turn")]
    NeedsWorker,
    #[error("the answer is no longer wanted")]
    Cancelled,
}

/// Whoever grants a [`Budget`] its time and memory.
pub trait Supervisor {
    /// Called every so often with the work done so far.
    fn checkpoint(&self, work: usize) -> Result<(), Stop>;
    /// Called with the total that the work is about to hold. Holding less never fails.
    fn hold(&self, bytes: usize) -> Result<(), Stop>;
}

const WORK_BETWEEN_CHECKPOINTS: usize = 1 << 14;

/// Counts work and memory, and reports both to a [`Supervisor`], who may stop the work.
///
/// Every loop whose length depends on the input spends from it, and every allocation of such a size is charged
/// to it first. Any method that returns a `Result` fails with the supervisor's reason.
///
/// Memory that is needed only for a while is charged to a [`Budget::scope`], which gives it back when it is dropped.
pub struct Budget<'a> {
    totals: Rc<Totals<'a>>,
    /// The memory that was charged to this budget itself, and not to one of its scopes.
    charged: Cell<usize>,
    is_scope: bool,
}

/// What a budget and all its scopes have used.
struct Totals<'a> {
    supervisor: &'a dyn Supervisor,
    work: Cell<usize>,
    next_checkpoint: Cell<usize>,
    bytes: Cell<usize>,
}

impl<'a> Budget<'a> {
    /// Memory that is charged to this budget itself stays charged, since the answer outlives it.
    pub fn new(supervisor: &'a dyn Supervisor) -> Self {
        let next_checkpoint = Cell::new(WORK_BETWEEN_CHECKPOINTS);
        let totals = Totals { supervisor, work: Cell::new(0), next_checkpoint, bytes: Cell::new(0) };
        Self { totals: Rc::new(totals), charged: Cell::new(0), is_scope: false }
    }

    pub fn unlimited() -> Self {
        Self::new(&Allowance { work: usize::MAX, bytes: usize::MAX })
    }

    /// Returns a guard that draws on the same limits, and gives its memory back when it is dropped.
    #[must_use]
    pub fn scope(&self) -> Self {
        Self { totals: Rc::clone(&self.totals), charged: Cell::new(0), is_scope: true }
    }

    /// Ends a scope whose memory is still in use. That memory is now charged to this budget.
    pub fn keep(&self, scope: Budget) {
        self.charged.update(|charged| charged + scope.charged.take());
    }

    /// Counts work. One unit is about one visit to a cell: some ten nanoseconds.
    #[inline]
    pub fn spend(&self, units: usize) -> Result<(), Stop> {
        let totals = &*self.totals;
        let work = totals.work.get().saturating_add(units);
        totals.work.set(work);
        if work >= totals.next_checkpoint.get() {
            totals.supervisor.checkpoint(work)?;
            totals.next_checkpoint.set(work.saturating_add(WORK_BETWEEN_CHECKPOINTS));
        }
        Ok(())
    }

    pub fn work_done(&self) -> usize {
        self.totals.work.get()
    }

    /// Asks for memory before it is allocated.
    pub fn charge(&self, bytes: usize) -> Result<(), Stop> {
        self.set_charge(self.charged.get().saturating_add(bytes))
    }

    /// Replaces all that was charged to this budget. Lowering the charge never fails.
    pub fn set_charge(&self, bytes: usize) -> Result<(), Stop> {
        let totals = &*self.totals;
        let total = (totals.bytes.get() - self.charged.get()).saturating_add(bytes);
        let granted = totals.supervisor.hold(total);
        if bytes > self.charged.get() {
            granted?;
        }
        totals.bytes.set(total);
        self.charged.set(bytes);
        Ok(())
    }

    /// Like `vec![value; len]`.
    pub fn vec<T: Clone>(&self, value: T, len: usize) -> Result<Vec<T>, Stop> {
        let bytes = len.saturating_mul(size_of::<T>());
        self.charge(bytes)?;
        self.spend(bytes / 16)?;
        Ok(vec![value; len])
    }

    /// Makes room for `more` items.
    #[inline]
    pub fn reserve<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[cold]
    fn grow<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        let capacity = (items.len() + more).max(items.capacity() / 2 * 3).max(16);
        self.charge((capacity - items.capacity()) * size_of::<T>())?;
        items.reserve_exact(capacity - items.len());
        Ok(())
    }

    #[inline]
    pub fn push<T>(&self, items: &mut Vec<T>, item: T) -> Result<(), Stop> {
        self.reserve(items, 1)?;
        items.push(item);
        Ok(())
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        if self.is_scope && self.charged.get() > 0 {
            _ = self.set_charge(0);
        }
    }
}

/// Allows a fixed amount of work and memory.
#[derive(Debug)]
pub struct Allowance {
    pub work: usize,
    pub bytes: usize,
}

impl Supervisor for Allowance {
    fn checkpoint(&self, work: usize) -> Result<(), Stop> {
        if work > self.work { Err(Stop::Timeout) } else { Ok(()) }
    }

    fn hold(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.bytes { Err(Stop::TooComplex) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNDRED_BYTES: Allowance = Allowance { work: usize::MAX, bytes: 100 };

    #[test]
    fn each_scope_gives_its_own_memory_back_in_any_order() {
        let budget = Budget::new(&HUNDRED_BYTES);
        let [first, second] = [budget.scope(), budget.scope()];
        first.charge(70).unwrap();
        second.charge(30).unwrap();
        assert_eq!(budget.charge(1), Err(Stop::TooComplex));
        drop(first);
        assert_eq!(budget.charge(71), Err(Stop::TooComplex));
        assert_eq!(budget.charge(70), Ok(()));
    }

    #[test]
    fn a_scope_that_is_kept_stays_charged_as_long_as_its_keeper() {
        let budget = Budget::new(&HUNDRED_BYTES);
        let [keeper, scope] = [budget.scope(), budget.scope()];
        scope.charge(100).unwrap();
        keeper.keep(scope);
        assert_eq!(budget.charge(1), Err(Stop::TooComplex));
        drop(keeper);
        assert_eq!(budget.charge(100), Ok(()));
    }
}
