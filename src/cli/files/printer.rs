//! Prints answers on standard output, and errors and progress on standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::commands::CHECK;
use super::disk::STANDARD_INPUT;
use super::invocation::{Invocation, Style};
use super::totals::Totals;
use crate::api::Problem;
use crate::api::batch::Label;
use crate::cli::stderr::complain;
use crate::input::{escaped, escaped_json};
use crate::output::Reply;

/// The exit statuses, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Pass = 0,
    Fail = 1,
    Error = 2,
}

/// Where a maze came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a Path,
    /// Only in a batch.
    pub label: Option<&'a Label>,
}

impl Origin<'_> {
    fn name(self) -> String {
        escaped(&match self.label {
            None => self.file.display().to_string(),
            Some(Label { line, id: None }) => format!("{}:{line}", self.file.display()),
            Some(Label { line, id: Some(id) }) => format!("{}:{line} (id {id})", self.file.display()),
        })
    }
}

pub struct Printer {
    style: Style,
    has_several_files: bool,
    out: BufWriter<StdoutLock<'static>>,
    /// A terminal shows each answer at once, and shares its last line with the progress.
    is_terminal: bool,
    /// It draws nothing unless standard error is a terminal.
    progress: ProgressBar,
    /// Only `check` has any.
    totals: Option<Totals>,
    worst: Status,
}

impl Printer {
    pub fn new(invocation: &Invocation) -> Self {
        let style = ProgressStyle::with_template("{spinner} {pos} done, {elapsed} {wide_msg}");
        let progress = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        let out = io::stdout().lock();
        Self {
            style: invocation.style,
            has_several_files: invocation.files.len() > 1,
            is_terminal: out.is_terminal(),
            out: BufWriter::new(out),
            progress,
            totals: (invocation.operation.name == CHECK).then(Totals::default),
            worst: Status::Pass,
        }
    }

    pub fn begin(&self, file: &Path) {
        // The progress would overwrite a maze that is being typed.
        if file == STANDARD_INPUT && io::stdin().is_terminal() {
            self.progress.set_draw_target(ProgressDrawTarget::hidden());
        }
        self.progress.set_message(Origin { file, label: None }.name());
        if !self.progress.is_hidden() {
            self.progress.enable_steady_tick(Duration::from_millis(120));
        }
    }

    pub fn print(&mut self, origin: Origin, outcome: Result<Reply, Problem>) -> io::Result<()> {
        self.progress.inc(1);
        if let Some(totals) = &mut self.totals {
            totals.add(&outcome);
        }
        let status = match outcome {
            Ok(reply) => self.print_reply(origin, reply)?,
            Err(problem) => self.print_problem(origin, &problem)?,
        };
        self.worst = self.worst.max(status);
        Ok(())
    }

    fn print_reply(&mut self, origin: Origin, reply: Reply) -> io::Result<Status> {
        match self.style {
            Style::Json => self.write_json(origin, reply.body)?,
            Style::Sentence => self.write(&[origin.name().as_bytes(), b": ", &reply.body])?,
            Style::Drawing if self.has_several_files => {
                self.write(&[origin.name().as_bytes(), b":\n", &reply.body])?
            }
            Style::Drawing => self.write(&[&reply.body])?,
        }
        Ok(if reply.is_pass { Status::Pass } else { Status::Fail })
    }

    /// In JSON it also takes the answer's place, so that there is still a line for each maze.
    fn print_problem(&mut self, origin: Origin, problem: &Problem) -> io::Result<Status> {
        if self.style == Style::Json {
            self.write_json(origin, problem.to_json())?;
        }
        let line = problem.text_line.map(|line| format!(" (line {line} of the text)")).unwrap_or_default();
        self.out.flush()?;
        self.progress.suspend(|| complain(&format!("{}: error: {}{line}", origin.name(), problem.detail)));
        Ok(Status::Error)
    }

    /// Writes an answer or a problem on one line, which begins by saying where its maze came from.
    fn write_json(&mut self, origin: Origin, object: Vec<u8>) -> io::Result<()> {
        let object = match origin.label {
            Some(label) => label.attach(object),
            None => object,
        };
        let opening = match self.has_several_files {
            true => format!(r#"{{"file":{},"#, serde_json::Value::from(origin.file.to_string_lossy())),
            false => "{".into(),
        };
        let fields = String::from_utf8_lossy(object[1..].trim_ascii_end());
        self.write(&[escaped_json(&opening).as_bytes(), escaped_json(&fields).as_bytes(), b"\n"])
    }

    fn write(&mut self, parts: &[&[u8]]) -> io::Result<()> {
        let out = &mut self.out;
        let write = |out: &mut BufWriter<_>| parts.iter().try_for_each(|part| out.write_all(part));
        if self.is_terminal {
            self.progress.suspend(|| write(out).and_then(|()| out.flush()))
        } else {
            write(out)
        }
    }

    /// Prints the totals of several routes, and returns the worst status of all.
    pub fn finish(mut self) -> io::Result<Status> {
        self.progress.finish_and_clear();
        match self.totals.as_ref().filter(|totals| totals.routes() > 1) {
            // Standard output keeps to one line of JSON for each route.
            Some(totals) if self.style == Style::Json => totals.to_string().lines().for_each(complain),
            Some(totals) => write!(self.out, "\n{totals}")?,
            None => {}
        }
        self.flush()?;
        Ok(self.worst)
    }

    /// A log that is being followed then shows each file as it ends.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}
