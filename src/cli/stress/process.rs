//! A running program, which ends together with every process that it has started.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use tokio::process::{Child, Command};

const MEMORY_POLL: Duration = Duration::from_millis(50);

/// Dropping it ends the program.
pub struct Process {
    pub child: Child,
    id: u32,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // A script, or `go run`, leaves the work to a child. In a group of their own they can be ended together.
        #[cfg(unix)]
        command.process_group(0);
        let child = command.kill_on_drop(true).spawn()?;
        Ok(Self { id: child.id().expect("it has not been waited for"), child })
    }

    /// Waits for the program to end. Returns `None` if it holds more than `max_bytes` first, which only Linux can tell.
    pub async fn wait_within(mut self, max_bytes: usize) -> io::Result<Option<ExitStatus>> {
        loop {
            if let Ok(status) = tokio::time::timeout(MEMORY_POLL, self.child.wait()).await {
                return status.map(Some);
            }
            if self.resident_bytes().is_some_and(|bytes| bytes > max_bytes) {
                return Ok(None);
            }
        }
    }

    /// A limit on the address space would need no polling, but Java and the sanitizers do not start under one.
    fn resident_bytes(&self) -> Option<usize> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id)).ok()?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"))?;
        Some(kib.trim().parse::<usize>().ok()? << 10)
    }
}

#[cfg(unix)]
impl Drop for Process {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        // This fails only if they have all ended already.
        if let Some(group) = Pid::from_raw(self.id.cast_signed()) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}
