//! The totals with which `check` ends.

use std::fmt;

use crate::api::{Code, Problem};
use crate::output::Reply;

#[derive(Default)]
pub struct Totals {
    graded: usize,
    unreadable: usize,
    /// The search ran out of time or memory, which is no fault of the route.
    past_a_limit: usize,
    legal: usize,
    finished: usize,
    optimal: usize,
    efficiency_sum: f64,
}

impl Totals {
    pub fn add(&mut self, outcome: &Result<Reply, Problem>) {
        match outcome {
            Ok(Reply { score: Some(score), .. }) => {
                self.graded += 1;
                self.legal += usize::from(score.is_legal);
                self.finished += usize::from(score.is_finished);
                self.optimal += usize::from(score.is_optimal);
                self.efficiency_sum += score.efficiency;
            }
            Ok(_) => {}
            Err(Problem { code: Code::SolveTimeout | Code::TooComplex, .. }) => self.past_a_limit += 1,
            Err(_) => self.unreadable += 1,
        }
    }

    pub fn routes(&self) -> usize {
        self.graded + self.unreadable + self.past_a_limit
    }
}

/// Every share is of all the routes, so one that was not graded counts as a failure.
impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let routes = self.routes();
        let width = routes.to_string().len();
        let mut line = |name: &str, count: usize| {
            let percent = 100.0 * count as f64 / routes as f64;
            writeln!(f, "{name:<22} {count:>width$} of {routes}  {percent:5.1}%")
        };
        line("Graded", self.graded)?;
        line("Could not be read", self.unreadable)?;
        if self.past_a_limit > 0 {
            line("Past a limit", self.past_a_limit)?;
        }
        line("Legal", self.legal)?;
        line("Finished", self.finished)?;
        line("Optimal", self.optimal)?;
        writeln!(f, "{:<22} {:.4}", "Mean efficiency (SPL)", self.efficiency_sum / routes as f64)
    }
}
