//! From the program's arguments to its exit status.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use super::arguments::{Arguments, Command};
use super::error::CliError;
use super::healthcheck::healthcheck;
use super::serve::serve;
use super::stderr::complain;
use super::{files, stress};
use crate::http::LIMITS_HEADING;

/// Runs the `maze-solver` program on this process's arguments and environment.
pub fn run() -> ExitCode {
    let program = Arguments::command();
    let limits: Vec<_> = program
        .get_arguments()
        .filter(|flag| flag.get_help_heading() == Some(LIMITS_HEADING))
        .cloned()
        .collect();
    let parsed = program.subcommands(files::commands(&limits)).try_get_matches();
    let (arguments, matches) =
        match parsed.and_then(|matches| Ok((Arguments::from_arg_matches(&matches)?, matches))) {
            Ok(parsed) => parsed,
            Err(error) if error.use_stderr() => {
                complain(&format!("{}; see --help", first_paragraph(&error.to_string())));
                return ExitCode::from(2);
            }
            Err(help) => help.exit(),
        };
    if let Some((operation, flags)) = files::chosen(&matches) {
        return files::run(operation, flags, arguments.settings.limits_for_files());
    }
    if let Some(Command::Stress { puzzle }) = arguments.command {
        return stress::run(puzzle);
    }
    match run_command(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run_command(arguments: Arguments) -> Result<(), CliError> {
    let address = arguments.address()?;
    match arguments.command {
        Some(Command::Healthcheck { .. }) => healthcheck(address),
        _ => serve(arguments.settings, address, arguments.log_format),
    }
}

/// clap's message without its usage text, on one line.
fn first_paragraph(message: &str) -> String {
    let paragraph = message.split("\n\n").next().unwrap_or_default();
    paragraph.split_whitespace().collect::<Vec<_>>().join(" ")
}
