//! Why the program ends with a failure. Each message is one line.

use std::io;
use std::net::SocketAddr;

use thiserror::Error;

#[derive(Debug, Error)]
pub enum CliError {
    #[error("PORT is {0:?}, not a number from 0 to 65535")]
    BadPort(String),
    #[error("--host is {0:?}, not an address such as 127.0.0.1 or 0.0.0.0")]
    BadHost(String),
    #[error("cannot start threads: {0}")]
    Threads(io::Error),
    #[error("cannot listen on {address}: {source}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error("http://{address}/healthz is not healthy: {source}")]
    Unhealthy { address: SocketAddr, source: io::Error },
}
