//! What `stress` has found, for a person.

use std::fmt;

use super::case::{Case, Problem};
use super::program::{Failure, Fault, MAX_OUTPUT_BYTES};
use crate::budget::Budget;
use crate::input::shortened;
use crate::output::{summary, text};
use crate::solve::Detail;

/// A route through a larger maze is only summed up.
const MAX_DRAWN_CELLS: usize = 50 * 50;
/// How much of the program's output is shown.
const MAX_LINES: usize = 12;
const MAX_LINE_CHARS: usize = 160;

pub struct Report {
    pub problem: Problem,
    pub seed: u64,
    /// How many inputs were tried.
    pub runs: usize,
    pub finding: Option<Finding>,
}

pub struct Finding {
    pub failure: Failure,
    /// The size of the case before it was shrunk.
    pub first_size: String,
    pub outcome: Outcome,
}

/// How shrinking has ended.
pub enum Outcome {
    Shrunk,
    /// It ran out of time, or was interrupted.
    CutShort,
    /// The program was right when it got the last case again.
    NotRepeated,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { problem, seed, runs, .. } = *self;
        let Some(Finding { failure, first_size, outcome }) = &self.finding else {
            let side = problem.max_side();
            let inputs = summary::count(runs, "input");
            writeln!(
                f,
                "Your program is right on {inputs} for {problem}, of up to {side}×{side} cells, from seed {seed}."
            )?;
            return writeln!(f, "That is no proof. Another --seed, or more --runs, tries other inputs.");
        };
        let Failure { case, fault, output, errors } = failure;
        write!(f, "Your program fails on input {runs} of seed {seed} for {problem}.")?;
        if *first_size != case.size() {
            write!(f, " It was shrunk from {first_size} to {}.", case.size())?;
        }
        f.write_str(match outcome {
            Outcome::Shrunk => "",
            Outcome::CutShort => " Shrinking was cut short, so a smaller one may fail too.",
            Outcome::NotRepeated => {
                " A second run was right, so the program may depend on chance, or be close to a limit."
            }
        })?;
        writeln!(f, "\n\nInput:\n{case}\n{fault}")?;
        writeln!(f, "Right answer: {}", case.answer())?;
        write_output("Your program printed", output, f)?;
        if !errors.trim_ascii().is_empty() {
            write_output("On standard error", errors, f)?;
        }
        if let Some(hint) = hint(failure, runs) {
            writeln!(f, "{hint}")?;
        }
        write!(f, "\n{}", right_route(case))?;
        if problem != Problem::Keys && case.answer() > 0 {
            writeln!(f, "The judge counts its cells, which are one more than its moves.")?;
        }
        Ok(())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongAnswer => write!(f, "Wrong answer."),
            Self::Crash(status) => write!(f, "Crash, with {status}."),
            Self::TooSlow(limit) => write!(f, "Past the time limit of {} ms.", limit.as_millis()),
            Self::TooMuchMemory { max_bytes } => {
                write!(f, "Past the memory limit of {} MiB.", max_bytes >> 20)
            }
            Self::TooMuchOutput => write!(f, "Past the output limit of {} KiB.", MAX_OUTPUT_BYTES >> 10),
        }
    }
}

/// A word on a failure that is probably not in the search.
fn hint(Failure { case, fault, output, .. }: &Failure, runs: usize) -> Option<&'static str> {
    match (fault, case.problem) {
        (Fault::WrongAnswer, _) if output.trim_ascii().iter().any(u8::is_ascii_whitespace) => {
            Some("The judge expects one number and nothing else. Print anything more on standard error.")
        }
        (Fault::Crash(_), Problem::OneBreak) if runs == 1 => {
            Some("If this is a solution to 14442, give --max-breaks 10.")
        }
        (Fault::Crash(_), Problem::Breaks(_)) if runs == 1 => {
            Some("If this is a solution to 2206, leave out --max-breaks.")
        }
        _ => None,
    }
}

/// Writes the last lines that a program printed, with anything invisible spelled out.
fn write_output(label: &str, output: &[u8], f: &mut fmt::Formatter) -> fmt::Result {
    let output = String::from_utf8_lossy(output).replace('\t', "    ");
    let lines: Vec<&str> = output.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    let show = |line| shortened(line, MAX_LINE_CHARS);
    match lines[..] {
        [] => writeln!(f, "{label} nothing."),
        [line] => writeln!(f, "{label}: {}", show(line)),
        _ => {
            let skipped = lines.len().saturating_sub(MAX_LINES);
            writeln!(f, "{label}:{}", if skipped > 0 { "\n    …" } else { "" })?;
            lines[skipped..].iter().try_for_each(|line| writeln!(f, "    {}", show(line)))
        }
    }
}

/// The route drawn, or the reason that there is none.
fn right_route(case: &Case) -> String {
    let solution = case.solution(Detail::Path);
    if case.cells.len() > MAX_DRAWN_CELLS {
        return summary::of(&solution) + "\n";
    }
    let reply = text::write(&solution, true, &Budget::unlimited()).expect("the budget is unlimited");
    // The first line is the distance, which the report has given already.
    String::from_utf8_lossy(&reply.body).split_inclusive('\n').skip(1).collect()
}
