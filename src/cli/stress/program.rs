//! Runs the solution on one case, within limits, and judges what it does.

use std::ffi::OsString;
use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout, Command};

use super::case::Case;
use super::process::Process;

// The default limits grow with the states of a case, and are a few times what Python needs for the textbook search.
// So an endless loop is caught soon on a small maze, and a slow language passes on a large one.
const BASE_TIME: Duration = Duration::from_secs(3);
const TIME_PER_STATE: Duration = Duration::from_micros(10);
const BASE_BYTES: usize = 512 << 20;
const BYTES_PER_STATE: usize = 256;

/// An answer is one number, so a program that prints this much is stopped.
pub const MAX_OUTPUT_BYTES: usize = 64 << 10;
/// A judge ignores standard error, so any amount may go there. Its end is kept, since that explains a crash.
const KEPT_ERROR_BYTES: usize = 8 << 10;

pub struct Program {
    /// Its name, and then its arguments.
    pub command: Vec<OsString>,
    pub time_limit: Option<Duration>,
}

pub enum Fault {
    WrongAnswer,
    Crash(ExitStatus),
    TooSlow(Duration),
    TooMuchMemory { max_bytes: usize },
    TooMuchOutput,
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Program {
    /// Returns `None` if the program gives the right answer. Dropping the future ends the program.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or its pipes fail.
    pub async fn run(&self, case: Case) -> io::Result<Option<Failure>> {
        let input = case.to_string();
        let time_limit = self.time_limit.unwrap_or(BASE_TIME + TIME_PER_STATE * case.states() as u32);
        let max_bytes = BASE_BYTES + BYTES_PER_STATE * case.states();
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::spawn(&mut command)?;
        let child = &mut process.child;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };

        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let exit = async {
            process.wait_within(max_bytes).await?.ok_or(End::Fault(Fault::TooMuchMemory { max_bytes }))
        };
        let work = async {
            tokio::try_join!(
                exit,
                feed(stdin, &input),
                read_output(stdout, &mut output),
                read_errors(stderr, &mut errors)
            )
        };
        let fault = match tokio::time::timeout(time_limit, work).await {
            Err(_) => Fault::TooSlow(time_limit),
            Ok(Err(End::Broken(error))) => return Err(error),
            Ok(Err(End::Fault(fault))) => fault,
            Ok(Ok((status, ..))) if !status.success() => Fault::Crash(status),
            Ok(Ok(_)) if output.trim_ascii() != case.answer().to_string().as_bytes() => Fault::WrongAnswer,
            Ok(Ok(_)) => return Ok(None),
        };
        Ok(Some(Failure { case, fault, output, errors }))
    }
}

/// Why a run is cut short.
enum End {
    Fault(Fault),
    Broken(io::Error),
}

impl From<io::Error> for End {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

async fn feed(mut stdin: ChildStdin, input: &str) -> Result<(), End> {
    match stdin.write_all(input.as_bytes()).await {
        // A program need not read all of its input.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

async fn read_output(mut stdout: ChildStdout, output: &mut Vec<u8>) -> Result<(), End> {
    while stdout.read_buf(output).await? > 0 {
        if output.len() > MAX_OUTPUT_BYTES {
            return Err(End::Fault(Fault::TooMuchOutput));
        }
    }
    Ok(())
}

async fn read_errors(mut stderr: ChildStderr, errors: &mut Vec<u8>) -> Result<(), End> {
    while stderr.read_buf(errors).await? > 0 {
        errors.drain(..errors.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    Ok(())
}
