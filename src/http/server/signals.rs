//! The signals that ask the program to stop: SIGTERM and Ctrl-C, and on request those of a terminal.

use std::io;

#[cfg(unix)]
use futures_util::future::select_all;
#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

pub struct StopSignals {
    #[cfg(unix)]
    signals: Vec<Signal>,
}

#[cfg(unix)]
impl StopSignals {
    /// The handlers are set at once, not at the first poll, so that an early signal is not lost.
    pub fn new() -> io::Result<Self> {
        Ok(Self { signals: vec![signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?] })
    }

    /// Adds the other signals by which a terminal ends a command: those for closing it, and for Ctrl-\.
    pub fn add_terminal(&mut self) -> io::Result<()> {
        self.signals.extend([signal(SignalKind::hangup())?, signal(SignalKind::quit())?]);
        Ok(())
    }

    pub async fn next(&mut self) {
        select_all(self.signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    }
}

#[cfg(not(unix))]
impl StopSignals {
    pub fn new() -> io::Result<Self> {
        Ok(Self {})
    }

    pub fn add_terminal(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub async fn next(&mut self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
