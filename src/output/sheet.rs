//! A buffer for an answer that spends from the budget as it fills.

use std::io;

use super::Reply;
use crate::maze::{Budget, Stop};

const BYTES_BETWEEN_SPENDING: usize = 1 << 14;

pub struct Sheet<'a> {
    bytes: Vec<u8>,
    /// The length up to which writing needs no call on the budget.
    cleared: usize,
    budget: &'a Budget<'a>,
    stop: Option<Stop>,
}

impl<'a> Sheet<'a> {
    /// What `write` puts on a new sheet, which has room for `expected` bytes from the start.
    pub fn fill(
        media_type: &'static str,
        expected: usize,
        budget: &'a Budget<'a>,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<Reply, Stop> {
        let mut sheet = Self { bytes: Vec::new(), cleared: 0, budget, stop: None };
        budget.reserve(&mut sheet.bytes, expected)?;
        match write(&mut sheet) {
            Ok(()) => Ok(Reply { media_type, body: sheet.bytes }),
            Err(_) => Err(sheet.stop.expect("only the budget makes a write fail")),
        }
    }

    /// Passes the budget's refusal up through code that knows only I/O errors.
    pub fn or_stop<T>(&mut self, result: Result<T, Stop>) -> io::Result<T> {
        result.map_err(|stop| {
            self.stop = Some(stop);
            io::ErrorKind::Other.into()
        })
    }

    /// For work that may write nothing.
    pub fn spend(&mut self, units: usize) -> io::Result<()> {
        self.or_stop(self.budget.spend(units))
    }

    #[cold]
    fn clear(&mut self, more: usize) -> io::Result<()> {
        let reserved = self.budget.reserve(&mut self.bytes, more);
        self.or_stop(reserved)?;
        self.cleared = self.bytes.capacity().min(self.bytes.len() + more + BYTES_BETWEEN_SPENDING);
        self.spend((self.cleared - self.bytes.len()) / 2)
    }
}

impl io::Write for Sheet<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes.len() + bytes.len() > self.cleared {
            self.clear(bytes.len())?;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
