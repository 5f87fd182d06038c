//! The service's settings. Each is a flag and an environment variable.

use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::limits::cgroup::{cores, default_memory_mib};
use super::limits::lanes::Lanes;
use crate::api::Limits;
use crate::maze::MAX_CELLS;

/// The heading of the settings that the commands for files take too.
pub const LIMITS_HEADING: &str = "Limits for each maze";
const MIB: usize = 1 << 20;
const SERVICE_SOLVE_TIMEOUT_MS: usize = 5000;
const DAY_MS: u64 = 86_400_000;

#[derive(Debug, Args)]
pub struct Settings {
    /// The origins that browsers may call from, separated by commas
    #[arg(long, env = "MAZE_CORS_ORIGINS", default_value = "*", value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<HeaderValue>,
    /// The largest body
    #[arg(long, env = "MAZE_MAX_BODY_MIB", default_value_t = 64, value_parser = between(1, 2048))]
    pub max_body_mib: usize,
    /// The largest grid, in any shape
    #[arg(long, help_heading = LIMITS_HEADING, env = "MAZE_MAX_CELLS", default_value_t = 1 << 24, value_parser = between(1, MAX_CELLS as u64))]
    pub max_cells: usize,
    /// How long a search may run. In the service it may also wait this long for a worker [default: 5000 in the
    /// service, and no limit for files]
    #[arg(long, help_heading = LIMITS_HEADING, env = "MAZE_SOLVE_TIMEOUT_MS", value_parser = between(1, DAY_MS))]
    solve_timeout_ms: Option<usize>,
    /// How long a client may take over its headers, or stall a body or an answer
    #[arg(long, env = "MAZE_READ_TIMEOUT_MS", default_value_t = 10_000, value_parser = between(1, DAY_MS))]
    pub read_timeout_ms: usize,
    /// How long a connection is kept open between two requests
    #[arg(long, env = "MAZE_IDLE_TIMEOUT_MS", default_value_t = 75_000, value_parser = between(1, DAY_MS))]
    pub idle_timeout_ms: usize,
    /// How long work in flight may go on after SIGTERM or Ctrl-C
    #[arg(long, env = "MAZE_STOP_TIMEOUT_MS", default_value_t = 8000, value_parser = between(0, DAY_MS))]
    pub stop_timeout_ms: usize,
    /// Long searches that run at once
    #[arg(long, env = "MAZE_WORKERS", default_value_t = cores(), value_parser = between(1, 4096))]
    pub workers: usize,
    /// Long searches that may wait for a worker
    #[arg(long, env = "MAZE_MAX_QUEUE", default_value_t = 64, value_parser = between(0, 1 << 20))]
    pub max_queue: usize,
    /// Memory for all mazes, searches, answers and connections together
    #[arg(long, help_heading = LIMITS_HEADING, env = "MAZE_MEMORY_MIB", default_value_t = default_memory_mib(), value_parser = between(1, 1 << 24))]
    pub memory_mib: usize,
}

impl Settings {
    /// The service's limits for each maze.
    pub fn limits(&self) -> Limits {
        self.limits_with_default_timeout(SERVICE_SOLVE_TIMEOUT_MS)
    }

    /// The limits of the commands for files. Nobody waits behind those, and a default limit on time would fail a build
    /// whenever its machine is busy.
    pub fn limits_for_files(&self) -> Limits {
        self.limits_with_default_timeout(Limits::NONE.solve_timeout_ms)
    }

    fn limits_with_default_timeout(&self, default_ms: usize) -> Limits {
        Limits {
            max_cells: self.max_cells,
            solve_timeout_ms: self.solve_timeout_ms.unwrap_or(default_ms),
            memory_mib: self.memory_mib,
        }
    }

    /// The instant lane has no slots, so it gets some threads beyond those that the other lanes can occupy.
    pub fn blocking_threads(&self) -> usize {
        Lanes::max_threads(self.workers) + 2 * cores()
    }

    pub fn max_body_bytes(&self) -> usize {
        self.max_body_mib * MIB
    }

    pub fn memory_bytes(&self) -> usize {
        self.limits().memory_bytes()
    }

    pub fn solve_timeout(&self) -> Duration {
        Duration::from_millis(self.limits().solve_timeout_ms as u64)
    }

    pub fn read_timeout(&self) -> Duration {
        Duration::from_millis(self.read_timeout_ms as u64)
    }

    pub fn idle_timeout(&self) -> Duration {
        Duration::from_millis(self.idle_timeout_ms as u64)
    }

    pub fn stop_timeout(&self) -> Duration {
        Duration::from_millis(self.stop_timeout_ms as u64)
    }
}

fn between(min: u64, max: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(min..=max)
}

/// Parses an origin into the form that a browser sends. One in another form would silently never match.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    const ADVICE: &str = "write * or an origin such as https://example.com, with no path";
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && !text.contains(['*', '?', '#']);
    if text == "*" || text.parse().is_ok_and(is_origin) {
        without_default_port(&text).parse().map_err(|_| ADVICE)
    } else {
        Err(ADVICE)
    }
}

fn without_default_port(origin: &str) -> &str {
    let shorter = match origin.split_once("://") {
        Some(("http", _)) => origin.strip_suffix(":80"),
        Some(("https", _)) => origin.strip_suffix(":443"),
        _ => None,
    };
    shorter.unwrap_or(origin)
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    /// The time limit of the service, and that for files.
    fn time_limits(flags: &[&str]) -> [usize; 2] {
        let command = Settings::augment_args(Command::new("").no_binary_name(true));
        let flags = command.mut_args(|flag| flag.env(None)).get_matches_from(flags);
        let settings = Settings::from_arg_matches(&flags).unwrap();
        [settings.limits(), settings.limits_for_files()].map(|limits| limits.solve_timeout_ms)
    }

    #[test]
    fn files_have_a_time_limit_only_if_one_is_given() {
        assert_eq!(time_limits(&[]), [5000, Limits::NONE.solve_timeout_ms]);
        assert_eq!(time_limits(&["--solve-timeout-ms", "70"]), [70, 70]);
    }
}
