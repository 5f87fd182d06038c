//! A buffer for an answer, which spends from the budget as it fills.

use std::io;

use crate::budget::{Budget, Stop};
use crate::solve::check::Score;

/// This many bytes are written between two calls on the budget.
const BATCH: usize = 1 << 14;

pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// A finished answer.
pub struct Reply {
    pub media_type: &'static str,
    pub body: Vec<u8>,
    /// Whether the maze is as its author would hope: it has a route, cannot trap a player, or was solved optimally.
    /// The command line exits by this.
    pub is_pass: bool,
    /// For a route that was checked. The command line adds these up.
    pub score: Option<Score>,
}

impl Reply {
    pub fn new(media_type: &'static str, body: Vec<u8>) -> Self {
        Self { media_type, body, is_pass: true, score: None }
    }

    /// One line for a person.
    pub fn sentence(text: String) -> Self {
        Self::new(PLAIN_TEXT, (text + "\n").into_bytes())
    }

    pub fn passing_if(self, is_pass: bool) -> Self {
        Self { is_pass, ..self }
    }
}

/// Its only errors are the budget's, wrapped in [`io::Error`] so that they pass through serde and `write!`.
pub struct BudgetedWriter<'a> {
    bytes: Vec<u8>,
    /// The budget is called again when the answer grows past this length.
    paid_up_to: usize,
    budget: &'a Budget<'a>,
}

impl<'a> BudgetedWriter<'a> {
    /// Collects what `write` writes. There is room for `expected_len` bytes from the start.
    pub fn collect(
        media_type: &'static str,
        expected_len: usize,
        budget: &'a Budget<'a>,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<Reply, Stop> {
        let mut writer = Self { bytes: Vec::new(), paid_up_to: 0, budget };
        budget.reserve(&mut writer.bytes, expected_len)?;
        write(&mut writer)
            .map_err(|error| error.downcast::<Stop>().expect("only the budget makes a write fail"))?;
        Ok(Reply::new(media_type, writer.bytes))
    }

    /// Pays for work that may write nothing.
    pub fn spend(&self, units: usize) -> io::Result<()> {
        self.budget.spend(units).map_err(io::Error::other)
    }

    #[cold]
    fn pay_for(&mut self, more: usize) -> io::Result<()> {
        self.budget.reserve(&mut self.bytes, more).map_err(io::Error::other)?;
        self.paid_up_to = self.bytes.capacity().min(self.bytes.len() + more + BATCH);
        self.spend((self.paid_up_to - self.bytes.len()) / 2)
    }
}

impl io::Write for BudgetedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes.len() + bytes.len() > self.paid_up_to {
            self.pay_for(bytes.len())?;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
