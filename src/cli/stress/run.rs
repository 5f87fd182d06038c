//! From the arguments of `stress` to its exit status.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Options, Puzzle};
use super::case::Problem;
use super::plan;
use super::program::Program;
use super::report::{Finding, Outcome, Report};
use super::shrink::shrink;
use super::tester::Tester;
use crate::cli::stderr::complain;
use crate::http::StopSignals;
use crate::input::quoted_path;

/// Each step may take a whole time limit, so shrinking a slow program's input could go on for an hour.
const SHRINK_TIME: Duration = Duration::from_secs(40);
/// As a shell reports a command that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

pub fn run(puzzle: Puzzle) -> ExitCode {
    let (problem, options) = match puzzle {
        Puzzle::Keys(options) => (Problem::Keys, options),
        Puzzle::BreakWall { max_breaks, options } => {
            (max_breaks.map_or(Problem::OneBreak, Problem::Breaks), options)
        }
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    match runtime.and_then(|runtime| runtime.block_on(stress(problem, &options))) {
        Ok(Some(report)) => {
            // If nobody reads the report, the exit status still says what happened.
            let _ = write!(io::stdout(), "{report}");
            let Some(finding) = report.finding else { return ExitCode::SUCCESS };
            if let Some(file) = &options.save
                && let Err(error) = fs::write(file, finding.failure.case.to_string())
            {
                complain(&format!("error: cannot write {}: {error}", quoted_path(&file.to_string_lossy())));
            }
            ExitCode::FAILURE
        }
        Ok(None) => ExitCode::from(INTERRUPTED),
        Err(error) => {
            complain(&cannot_run(&options.command[0].to_string_lossy(), &error));
            ExitCode::from(2)
        }
    }
}

/// Returns `None` if a signal comes before anything is found. The programs have process groups of their own, which a
/// terminal's signals do not reach, so those are caught here to end them.
async fn stress(problem: Problem, options: &Options) -> io::Result<Option<Report>> {
    let mut signals = StopSignals::new()?;
    // `nohup` takes the terminal away, so a run under it still outlives the terminal.
    if io::stderr().is_terminal() {
        signals.add_terminal()?;
    }
    let Options { runs, seed, .. } = *options;
    let time_limit = options.time_limit_ms.map(|limit| Duration::from_millis(limit.into()));
    let tester = Tester {
        program: Program { command: options.command.clone(), time_limit },
        progress: progress(runs),
    };
    let (passed, found) = tokio::select! {
        found = tester.first_failure(plan::cases(problem, runs.map(|runs| runs as usize), seed)) => found?,
        () = signals.next() => return Ok(None),
    };
    let Some(mut failure) = found else {
        return Ok(Some(Report { problem, seed, runs: passed, finding: None }));
    };

    let first_size = failure.case.size();
    tester.progress.set_style(style("{spinner} Found a failure. Shrinking it, {elapsed} {msg}"));
    let shrink_and_repeat = async {
        shrink(&mut failure, &tester).await?;
        tester.program.run(failure.case.clone()).await
    };
    let outcome = tokio::select! {
        again = shrink_and_repeat => if again?.is_some() { Outcome::Shrunk } else { Outcome::NotRepeated },
        () = tokio::time::sleep(SHRINK_TIME) => Outcome::CutShort,
        () = signals.next() => Outcome::CutShort,
    };
    Ok(Some(Report {
        problem,
        seed,
        runs: passed + 1,
        finding: Some(Finding { failure, first_size, outcome }),
    }))
}

/// The bar clears itself when it is dropped.
fn progress(runs: Option<u32>) -> ProgressBar {
    let bar = match runs {
        Some(runs) => ProgressBar::new(runs.into())
            .with_style(style("{bar:30} Right on {pos} of {len} inputs, {elapsed} {msg}")),
        None => {
            ProgressBar::no_length().with_style(style("{spinner} Right on {pos} inputs, {elapsed} {msg}"))
        }
    };
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

fn cannot_run(name: &str, error: &io::Error) -> String {
    let advice = match name.contains(' ') {
        true => "There is no shell, so give the program and its arguments without quotes round them all.",
        false => "Give it as you would type it, such as ./a.out or python3 main.py.",
    };
    format!("error: cannot run {}: {error}. {advice}", quoted_path(name))
}
