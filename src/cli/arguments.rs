//! The arguments of the program. Each flag of the service also has an environment variable. `files` adds its commands.

use std::env;
use std::net::{SocketAddr, ToSocketAddrs};

use clap::{Parser, Subcommand};

use super::error::CliError;
use super::logging::LogFormat;
use super::stress::Puzzle;
use crate::http::Settings;

const EXAMPLES: &str = "\
Examples:
  maze-solver                                   Serve at http://localhost:8080
  maze-solver solve keys input.txt              Print the answer to a judge's input
  maze-solver stress keys -- python3 main.py    Find an input on which your solution fails
  maze-solver audit level level.json            Find out whether a player can get stuck
  maze-solver check level runs.jsonl            Grade an agent's routes";

/// Finds exact shortest routes through grid mazes. With no command, it serves them over HTTP.
#[derive(Debug, Parser)]
#[command(version, next_help_heading = "Settings of the server", after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The address to listen on
    #[arg(long, env = "MAZE_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one [default: $PORT, or 8080]
    #[arg(long, env = "MAZE_PORT", value_parser = port)]
    port: Option<Port>,
    #[command(flatten)]
    pub settings: Settings,
    /// The form of log lines; RUST_LOG filters them
    #[arg(long, env = "MAZE_LOG_FORMAT", default_value = "text")]
    pub log_format: LogFormat,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find a small input on which your solution to a judge's problem fails
    #[command(
        display_order = 100,
        subcommand_value_name = "PUZZLE",
        subcommand_help_heading = "Puzzles",
        disable_help_subcommand = true
    )]
    Stress {
        #[command(subcommand)]
        puzzle: Puzzle,
    },
    /// Ask the local /healthz, and exit with 0 or 1
    #[command(display_order = 101)]
    Healthcheck {
        /// The address to ask [default: as for the service]
        #[arg(long)]
        host: Option<String>,
        /// The port to ask [default: as for the service]
        #[arg(long)]
        port: Option<u16>,
    },
}

#[derive(Clone, Copy, Debug)]
enum Port {
    Number(u16),
    /// Kubernetes sets `MAZE_PORT=tcp://…` in every pod beside a Service named `maze`. That is no setting of ours.
    ServiceLink,
}

fn port(text: &str) -> Result<Port, &'static str> {
    if text.starts_with("tcp://") && env::var("MAZE_PORT").is_ok_and(|value| value == text) {
        return Ok(Port::ServiceLink);
    }
    text.parse().map(Port::Number).map_err(|_| "write a number from 0 to 65535")
}

impl Arguments {
    pub fn address(&self) -> Result<SocketAddr, CliError> {
        let (host, port) = match &self.command {
            Some(Command::Healthcheck { host, port }) => (host.as_ref(), *port),
            _ => (None, None),
        };
        let host = host.unwrap_or(&self.host);
        let addresses = (host.as_str(), port.map_or_else(|| self.port(), Ok)?).to_socket_addrs();
        addresses.ok().and_then(|mut all| all.next()).ok_or_else(|| CliError::BadHost(host.clone()))
    }

    fn port(&self) -> Result<u16, CliError> {
        match (self.port, env::var("PORT")) {
            (Some(Port::Number(port)), _) => Ok(port),
            (_, Ok(text)) => text.parse().map_err(|_| CliError::BadPort(text)),
            (_, Err(_)) => Ok(8080),
        }
    }
}
