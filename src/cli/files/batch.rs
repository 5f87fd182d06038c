//! Answers a batch as it is read, a line at a time.

use std::io;
use std::path::Path;

use super::disk::{LineReader, unreadable};
use super::invocation::Invocation;
use super::printer::{Origin, Printer};
use crate::api::Call;
use crate::api::batch::{Answer, Label, Line};
use crate::input::{InputError, Malformed};

/// Fails only if it cannot print.
pub fn answer(invocation: &Invocation, file: &Path, printer: &mut Printer) -> io::Result<()> {
    let whole_file = Origin { file, label: None };
    let mut lines = match LineReader::open(file, invocation.limits) {
        Ok(lines) => lines,
        Err(error) => return printer.print(whole_file, Err(unreadable("file", &error))),
    };
    let mut is_empty = true;
    for number in 1.. {
        // Whoever writes the lines may be waiting for these answers.
        if !lines.has_line_ready() {
            printer.flush()?;
        }
        let (label, outcome) = match lines.next() {
            Ok(None) => break,
            Ok(Some(bytes)) => {
                let Some(line) = Line::new(number, &bytes) else { continue };
                let answer = |call: &Call| line.answer(invocation.operation, &invocation.parsed_query, call);
                let Answer { label, result } = invocation.with_call(file, &bytes, answer);
                (label, result.map_err(|error| invocation.problem(&error)))
            }
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                (Label { line: number, id: None }, Err(unreadable("line", &error)))
            }
            Err(error) => return printer.print(whole_file, Err(unreadable("file", &error))),
        };
        is_empty = false;
        printer.print(Origin { file, label: Some(&label) }, outcome)?;
    }
    if is_empty {
        let error = InputError::from(Malformed::EmptyBatch).into();
        printer.print(whole_file, Err(invocation.problem(&error)))?;
    }
    Ok(())
}
