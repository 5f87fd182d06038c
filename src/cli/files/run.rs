//! Answers each file in turn. One bad file does not stop the rest.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::ArgMatches;

use super::limits::Alone;
use super::order::{self, Order, Style};
use super::printer::{Origin, Printer, Status};
use crate::api::batch::{self, Answer, Cursor};
use crate::api::{Call, Code, Limits, Operation, Problem, list_symbols};
use crate::budget::Budget;

pub fn run(operation: &'static Operation, flags: &ArgMatches, limits: Limits) -> ExitCode {
    let status = match Order::new(operation, flags, limits).map(|order| answer_all(&order)) {
        Ok(Ok(status)) => status,
        // Whoever closed the pipe, such as `head`, has seen enough.
        Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Error,
        Ok(Err(error)) => fail(&format!("cannot write the answers: {error}")),
        Err(error) => fail(&error.to_string()),
    };
    ExitCode::from(status as u8)
}

fn fail(message: &str) -> Status {
    eprintln!("error: {message}");
    Status::Error
}

/// Fails only if it cannot print.
fn answer_all(order: &Order) -> io::Result<Status> {
    let mut printer = Printer::new(order);
    for file in &order.files {
        match order::read(file, order.limits) {
            Ok(body) if order.is_batch(file) => answer_batch(order, file, &body, &mut printer)?,
            Ok(body) => {
                printer.begin(file, 1);
                let result = with_call(order, &body, |call| {
                    (order.operation.run)(call).map_err(|error| list_symbols(error, call))
                });
                printer.print(
                    Origin { file, label: None },
                    result.map_err(|error| error.to_problem(order.limits)),
                )?;
            }
            Err(error) => {
                let problem = Problem::new(Code::MalformedBody, format!("The file cannot be read: {error}."));
                printer.print(Origin { file, label: None }, Err(problem))?;
            }
        }
        printer.flush()?;
    }
    Ok(printer.worst)
}

fn answer_batch(order: &Order, file: &Path, body: &[u8], printer: &mut Printer) -> io::Result<()> {
    // No answer is kept, so the number of requests needs no limit.
    let transcoded = match with_call(order, body, |call| batch::prepare(order.operation, call, usize::MAX)) {
        Ok(transcoded) => transcoded,
        Err(error) => {
            return printer.print(Origin { file, label: None }, Err(error.to_problem(order.limits)));
        }
    };
    let body = transcoded.as_deref().unwrap_or(body);
    printer.begin(file, Cursor::default().lines(body).count());
    for line in Cursor::default().lines(body) {
        let Answer { label, result } = with_call(order, body, |call| line.answer(order.operation, call));
        printer.print(
            Origin { file, label: Some(&label) },
            result.map_err(|error| error.to_problem(order.limits)),
        )?;
    }
    Ok(())
}

/// Gives `work` the time and the memory of one request.
fn with_call<T>(order: &Order, body: &[u8], work: impl FnOnce(&Call) -> T) -> T {
    let supervisor = Alone::new(order.limits, body.len());
    let budget = Budget::new(&supervisor);
    work(&Call {
        wants_sentence: order.style == Style::Sentence,
        is_local_file: true,
        ..Call::new(&order.query, body, order.limits, &budget)
    })
}
