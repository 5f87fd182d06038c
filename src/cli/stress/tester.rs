//! Runs the solution on many cases, one on each core.

use std::io;
use std::num::NonZero;
use std::thread;

use futures_util::{StreamExt, stream};
use indicatif::ProgressBar;
use tokio::sync::Semaphore;

use super::case::Case;
use super::program::{Failure, Program};

/// This many cases for each core may be begun, so that one slow run does not leave the other cores idle.
const CASES_AHEAD: usize = 4;

pub struct Tester {
    pub program: Program,
    /// It counts the runs that pass. It draws nothing unless standard error is a terminal.
    pub progress: ProgressBar,
}

impl Tester {
    /// Returns how many of the `cases` pass before the first that fails, and that failure. Neither depends on which run
    /// ends first.
    ///
    /// # Errors
    ///
    /// If the program cannot be run.
    pub async fn first_failure(
        &self,
        cases: impl Iterator<Item = Case>,
    ) -> io::Result<(usize, Option<Failure>)> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let free_cores = Semaphore::new(cores);
        let run = async |case: Case| {
            let _core = free_cores.acquire().await;
            self.progress.set_message(case.size());
            self.program.run(case).await
        };
        let mut outcomes = stream::iter(cases).map(run).buffered(CASES_AHEAD * cores);
        let mut passed = 0;
        while let Some(outcome) = outcomes.next().await {
            if let Some(failure) = outcome? {
                return Ok((passed, Some(failure)));
            }
            passed += 1;
            self.progress.inc(1);
        }
        Ok((passed, None))
    }
}
