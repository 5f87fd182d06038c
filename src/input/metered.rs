//! Compressed bytes that spend from the budget as a library reads them.
//!
//! A limit on what comes out is not enough, since a stream of empty blocks takes long and gives nothing.

use std::cell::Cell;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use super::error::InputError;
use crate::budget::{Budget, Stop};

pub struct Metered<'a> {
    bytes: Cursor<&'a [u8]>,
    budget: &'a Budget<'a>,
    /// Libraries wrap a reader's error in their own, so the budget's reason is kept here.
    stop: &'a Cell<Option<Stop>>,
}

/// Lets `unpack` read `bytes`. If the budget stops it, that is the error, whatever `unpack` makes of it.
pub fn read<T>(
    bytes: &[u8],
    budget: &Budget,
    unpack: impl FnOnce(BufReader<Metered>) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let stop = Cell::new(None);
    let result = unpack(BufReader::new(Metered { bytes: Cursor::new(bytes), budget, stop: &stop }));
    stop.get().map_or(result, |stop| Err(stop.into()))
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.bytes.read(buffer)?;
        self.budget.spend(len).inspect_err(|&stop| self.stop.set(Some(stop))).map_err(io::Error::other)?;
        Ok(len)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(position)
    }
}
