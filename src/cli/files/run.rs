//! Answers each file in turn. One bad file does not stop the rest.

use std::cell::OnceCell;
use std::io;
use std::process::ExitCode;

use clap::ArgMatches;

use super::invocation::Invocation;
use super::printer::{Origin, Printer, Status};
use super::{batch, disk, single};
use crate::api::{Limits, Operation};
use crate::cli::stderr::complain;

pub fn run(operation: &'static Operation, flags: &ArgMatches, limits: Limits) -> ExitCode {
    let status = match Invocation::new(operation, flags, limits).map(|invocation| answer_all(&invocation)) {
        Ok(Ok(status)) => status,
        // Whoever closed the pipe, such as `head`, has seen enough.
        Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Error,
        Ok(Err(error)) => fail(&format!("cannot write the answers: {error}")),
        Err(error) => fail(&error.to_string()),
    };
    ExitCode::from(status as u8)
}

fn fail(message: &str) -> Status {
    complain(&format!("error: {message}"));
    Status::Error
}

/// Fails only if it cannot print.
fn answer_all(invocation: &Invocation) -> io::Result<Status> {
    let mut printer = Printer::new(invocation);
    let unused_everywhere = OnceCell::new();
    for file in &invocation.files {
        printer.begin(file);
        if invocation.is_batch(file) {
            batch::answer(invocation, file, &mut printer)?;
        } else {
            let outcome = match disk::read(file, invocation.limits) {
                Ok(body) => single::answer(invocation, file, &body, &unused_everywhere)
                    .map_err(|error| invocation.problem(&error)),
                Err(error) => Err(disk::unreadable("file", &error)),
            };
            printer.print(Origin { file, label: None }, outcome)?;
        }
        printer.flush()?;
    }
    printer.finish()
}
