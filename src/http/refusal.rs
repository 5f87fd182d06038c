//! Why a posted maze gets no answer: the operation's own error, or a limit of the service.

use thiserror::Error;

use super::app::App;
use super::limits::lanes::NoWorker;
use crate::api::{self, Caller, Code, Problem};
use crate::budget::Stop;

#[derive(Debug, Error)]
pub enum Refusal {
    #[error("{}", .0.code().meaning())]
    Api(api::Error),
    #[error("{0}. Try again in a moment.")]
    NoWorker(#[from] NoWorker),
    #[error("The body is larger than {max_mib} MiB, this service's --max-body-mib.")]
    BodyTooLarge { max_mib: usize },
    #[error("The body stalled or crawled for {timeout_ms} ms after {arrived} bytes. Send it again.")]
    BodyStalled { timeout_ms: usize, arrived: usize },
    #[error("The body broke off before its end. Send it again.")]
    BodyBrokeOff,
    #[error("This is a bug. Please report it with the request.")]
    Panicked,
}

impl From<api::Error> for Refusal {
    fn from(error: api::Error) -> Self {
        Self::Api(error)
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Api(stop.into())
    }
}

impl Refusal {
    /// Counts the refusal in the metrics, and returns what the client is told.
    pub fn report(&self, app: &App) -> Problem {
        let problem = self.to_problem(app);
        app.metrics.count_refusal(self.overload_cause().unwrap_or(problem.code.name()));
        problem
    }

    fn to_problem(&self, app: &App) -> Problem {
        let code = match self {
            Self::Api(error) => return error.to_problem(Caller::Http, app.settings.limits()),
            Self::NoWorker(_) => Code::Overloaded,
            Self::BodyTooLarge { .. } => Code::BodyTooLarge,
            Self::BodyStalled { .. } => Code::RequestTimeout,
            Self::BodyBrokeOff => Code::MalformedBody,
            Self::Panicked => Code::Internal,
        };
        Problem::new(code, self.to_string())
    }

    /// The metrics tell apart the causes that a client sees as `overloaded`.
    fn overload_cause(&self) -> Option<&'static str> {
        match self {
            Self::NoWorker(NoWorker::QueueFull) => Some("queue_full"),
            Self::NoWorker(NoWorker::TimedOut) => Some("no_worker"),
            Self::NoWorker(NoWorker::Closed) => Some("stopping"),
            Self::Api(error) => match error.stop()? {
                Stop::NoMemoryFree => Some("no_memory"),
                Stop::Cancelled | Stop::NeedsWorker => Some("stopping"),
                Stop::Timeout | Stop::TooComplex => None,
            },
            _ => None,
        }
    }
}
