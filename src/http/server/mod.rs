//! Sockets and connections.

mod accept;
mod connection;
mod head_timer;
mod signals;
mod socket;
mod traffic;

pub use accept::serve;
pub use signals::StopSignals;
