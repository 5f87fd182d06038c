//! Sockets and connections.

mod accept;
mod connection;
mod socket;

pub use accept::serve;
