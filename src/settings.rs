//! Flags and environment variables.

use std::fs;
use std::path::Path;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand, ValueEnum};

use crate::maze::MOST_CELLS;

const MIB: usize = 1 << 20;
const DAY_MS: u64 = 86_400_000;

/// Finds exact shortest routes through grid mazes, over HTTP.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Settings {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The address to listen on
    #[arg(long, env = "MAZE_HOST", default_value = "127.0.0.1", global = true)]
    pub host: String,
    /// The port to listen on; 0 picks a free one [default: $PORT, or 8080]
    #[arg(long, env = "MAZE_PORT", global = true)]
    port: Option<u16>,
    /// The origins that browsers may call from, separated by commas
    #[arg(long, env = "MAZE_CORS_ORIGINS", default_value = "*", value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<HeaderValue>,
    /// The largest body
    #[arg(long, env = "MAZE_MAX_BODY_MIB", default_value_t = 64, value_parser = between(1, 2048))]
    pub max_body_mib: usize,
    /// The largest grid, in any shape
    #[arg(long, env = "MAZE_MAX_CELLS", default_value_t = 1 << 24, value_parser = between(1, MOST_CELLS as u64))]
    pub max_cells: usize,
    /// How long a search may run, and how long it may wait for a worker
    #[arg(long, env = "MAZE_SOLVE_TIMEOUT_MS", default_value_t = 5000, value_parser = between(1, DAY_MS))]
    pub solve_timeout_ms: usize,
    /// How long a client may take over its headers, stay idle, or stall a body or an answer
    #[arg(long, env = "MAZE_READ_TIMEOUT_MS", default_value_t = 10_000, value_parser = between(1, DAY_MS))]
    pub read_timeout_ms: usize,
    /// How long work in flight may go on after SIGTERM or Ctrl-C
    #[arg(long, env = "MAZE_STOP_TIMEOUT_MS", default_value_t = 8000, value_parser = between(0, DAY_MS))]
    pub stop_timeout_ms: usize,
    /// Large searches that run at once
    #[arg(long, env = "MAZE_WORKERS", default_value_t = cores(), value_parser = between(1, 4096))]
    pub workers: usize,
    /// Large searches that may wait for a worker
    #[arg(long, env = "MAZE_MAX_QUEUE", default_value_t = 64, value_parser = between(0, 1 << 20))]
    pub max_queue: usize,
    /// Memory for all connections, bodies, searches and answers together
    #[arg(long, env = "MAZE_MEMORY_MIB", default_value_t = default_memory_mib(), value_parser = between(1, 1 << 24))]
    pub memory_mib: usize,
    /// The form of log lines; RUST_LOG filters them
    #[arg(long, env = "MAZE_LOG_FORMAT", default_value = "text")]
    pub log_format: LogFormat,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Ask the local /healthz, and exit with 0 or 1
    Healthcheck,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    pub fn port(&self) -> Result<u16, String> {
        match (self.port, std::env::var("PORT")) {
            (Some(port), _) => Ok(port),
            (None, Ok(text)) => {
                text.parse().map_err(|_| format!("PORT is {text:?}, not a number from 0 to 65535"))
            }
            (None, Err(_)) => Ok(8080),
        }
    }

    pub fn max_body_bytes(&self) -> usize {
        self.max_body_mib * MIB
    }

    pub fn memory_bytes(&self) -> usize {
        self.memory_mib.saturating_mul(MIB)
    }

    pub fn solve_timeout(&self) -> Duration {
        Duration::from_millis(self.solve_timeout_ms as u64)
    }

    pub fn read_timeout(&self) -> Duration {
        Duration::from_millis(self.read_timeout_ms as u64)
    }

    pub fn stop_timeout(&self) -> Duration {
        Duration::from_millis(self.stop_timeout_ms as u64)
    }
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

/// An origin as a browser sends it. One that is written otherwise would never match, in silence.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    const ADVICE: &str = "write * or an origin such as https://example.com, with no path";
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && !text.contains(['*', '?', '#']);
    if text == "*" || text.parse().is_ok_and(is_origin) {
        text.parse().map_err(|_| ADVICE)
    } else {
        Err(ADVICE)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn default_memory_mib() -> usize {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    memory_mib_within(&groups, |file| fs::read_to_string(file).ok())
}

/// 1024, or three quarters of the tightest limit on this process's control groups, version 1 or 2.
fn memory_mib_within(groups: &str, read: impl Fn(&Path) -> Option<String>) -> usize {
    let own = groups.lines().filter_map(|line| line.split_once(":/")).map(|(_, path)| Path::new(path));
    let folders = own.flat_map(Path::ancestors).chain([Path::new("")]);
    let files = folders.flat_map(|folder| {
        [("/sys/fs/cgroup", "memory.max"), ("/sys/fs/cgroup/memory", "memory.limit_in_bytes")]
            .map(|(root, name)| Path::new(root).join(folder).join(name))
    });
    let limits = files.filter_map(|file| read(&file)?.trim().parse::<usize>().ok());
    limits.map(|bytes| bytes / MIB * 3 / 4).fold(1024, usize::min).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_memory_default_follows_the_tightest_control_group() {
        let mib = |groups, file: &str, limit: &str| {
            memory_mib_within(groups, |asked| (asked == Path::new(file)).then(|| format!("{limit}\n")))
        };
        assert_eq!(mib("0::/", "/sys/fs/cgroup/memory.max", "134217728"), 96);
        assert_eq!(mib("0::/", "/sys/fs/cgroup/memory.max", "max"), 1024);
        assert_eq!(mib("0::/a/b", "/sys/fs/cgroup/a/memory.max", "268435456"), 192);
        assert_eq!(mib("4:memory:/box/1", "/sys/fs/cgroup/memory/memory.limit_in_bytes", "134217728"), 96);
        assert_eq!(
            mib("4:memory:/", "/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712"),
            1024
        );
    }
}
