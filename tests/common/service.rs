//! Starts the binary on a free port, and stops it on drop.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::client::{Connection, PATIENCE, Reply};

pub const BINARY: &str = env!("CARGO_BIN_EXE_maze-solver");

pub struct Service {
    child: Child,
    pub address: String,
    log: Arc<Mutex<Vec<String>>>,
}

/// The binary with flags, and none of the caller's settings.
pub fn command(flags: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.env_clear().current_dir(std::env::temp_dir()).args(flags.split_whitespace());
    command
}

#[track_caller]
pub fn until(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

impl Service {
    pub fn start(flags: &str) -> Self {
        // A debug build on a busy machine must not run into a timeout that a test did not ask for.
        let timeouts = [("MAZE_SOLVE_TIMEOUT_MS", "600000"), ("MAZE_READ_TIMEOUT_MS", "600000")];
        Self::run(command(flags).env("MAZE_PORT", "0").envs(timeouts))
    }

    pub fn run(command: &mut Command) -> Self {
        let (service, lines) = Self::run_with_log_unread(command);
        let log = Arc::clone(&service.log);
        thread::spawn(move || lines.map_while(Result::ok).for_each(|line| log.lock().unwrap().push(line)));
        service
    }

    /// Reads the log's first line only, and returns the rest.
    pub fn run_with_log_unread(command: &mut Command) -> (Self, Lines<BufReader<ChildStdout>>) {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        let address = line.split_once("http://").unwrap().1.split([' ', '"']).next().unwrap().into();
        (Self { child, address, log: Arc::new(Mutex::new(vec![line])) }, lines)
    }

    pub fn connect(&self) -> Connection {
        Connection::open(&self.address)
    }

    pub fn get(&self, target: &str) -> Reply {
        self.connect().head(&format!("GET {target}"), &[]).reply()
    }

    pub fn post(&self, target: &str, body: impl AsRef<[u8]>) -> Reply {
        self.connect().post(target, body).reply()
    }

    /// Returns the value of a series such as `searches_running`, and panics if the service does not report it.
    #[track_caller]
    pub fn metric(&self, series: &str) -> usize {
        let (page, name) = (self.get("/metrics").body, format!("maze_{series} "));
        let Some(value) = page.lines().find_map(|line| line.strip_prefix(&name)) else {
            panic!("there is no series {series} in:\n{page}");
        };
        value.parse().unwrap()
    }

    #[track_caller]
    pub fn until_searches(&self, running: usize, queued: usize) {
        until(|| (self.metric("searches_running"), self.metric("searches_queued")) == (running, queued));
    }

    /// Waits until no more is charged than a few connections hold.
    #[track_caller]
    pub fn until_memory_is_free(&self) {
        until(|| self.metric("memory_charged_bytes") < 100 << 10);
    }

    pub fn log(&self) -> Vec<String> {
        self.log.lock().unwrap().clone()
    }

    /// Waits for the first line that holds `text`.
    #[track_caller]
    pub fn log_line(&self, text: &str) -> String {
        let find = || self.log().into_iter().find(|line| line.contains(text));
        until(|| find().is_some());
        find().unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends a signal, and waits until the service has begun to stop.
    #[cfg(unix)]
    pub fn stop_by(&self, signal: &str) {
        self.signal(signal);
        self.log_line("stopping");
    }

    /// Waits for the process to end.
    #[cfg(unix)]
    pub fn exit_code(&mut self) -> Option<i32> {
        until(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
