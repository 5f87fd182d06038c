//! Reads the files that the arguments name, and those that their mazes refer to, within the limit on memory.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::api::{Code, Limits, Problem};
use crate::budget::Budget;
use crate::input::{Files, InputError};

pub const STANDARD_INPUT: &str = "-";

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

fn too_large(limits: Limits) -> io::Error {
    let message = format!("it does not fit in the --memory-mib of {}", limits.memory_mib);
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// `what` is "file" or "line".
pub fn unreadable(what: &str, error: &io::Error) -> Problem {
    Problem::new(Code::MalformedBody, format!("The {what} cannot be read: {error}."))
}

/// Reads a whole file, or standard input.
pub fn read(path: &Path, limits: Limits) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let max_bytes = limits.memory_bytes() as u64;
    let len = open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    if len as u64 == max_bytes { Err(too_large(limits)) } else { Ok(bytes) }
}

/// The lines of a batch, one at a time, so that the file may be of any size.
pub struct LineReader {
    source: BufReader<Box<dyn Read>>,
    limits: Limits,
}

impl LineReader {
    pub fn open(path: &Path, limits: Limits) -> io::Result<Self> {
        // UTF-16 becomes UTF-8. Other bytes pass as they are, so that a bad line spoils only itself.
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(open(path)?);
        Ok(Self { source: BufReader::with_capacity(1 << 16, Box::new(decoded)), limits })
    }

    /// Whether the next line is at hand. If not, it may be a while in coming.
    pub fn has_line_ready(&self) -> bool {
        self.source.buffer().contains(&b'\n')
    }

    /// `None` after the last line. A line that is too long is skipped, with an error of the kind `FileTooLarge`.
    pub fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        let max_bytes = self.limits.memory_bytes() as u64;
        let len = self.source.by_ref().take(max_bytes).read_until(b'\n', &mut line)?;
        if line.pop_if(|last| *last == b'\n').is_none() && len as u64 == max_bytes {
            self.source.skip_until(b'\n')?;
            return Err(too_large(self.limits));
        }
        Ok((len > 0).then_some(line))
    }
}

/// The folder of a maze's file.
pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    pub fn of(file: &'a Path) -> Self {
        Self(file.parent().unwrap_or(Path::new("")))
    }
}

impl Files for Folder<'_> {
    fn open(&self, path: &str, budget: &Budget) -> Result<Option<Cow<'_, [u8]>>, InputError> {
        let path = self.0.join(path);
        // A device or a pipe might never end.
        let Some(metadata) = fs::metadata(&path).ok().filter(fs::Metadata::is_file) else { return Ok(None) };
        let len = usize::try_from(metadata.len()).unwrap_or(usize::MAX);
        budget.charge(len)?;
        budget.spend(1000 + len / 32)?;
        let mut bytes = Vec::with_capacity(len);
        let read = File::open(path).and_then(|file| file.take(metadata.len()).read_to_end(&mut bytes));
        Ok(read.ok().map(|_| bytes.into()))
    }
}
