//! The arguments of `stress`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};

const EXITS: &str = "It exits with 0 if it finds nothing, 1 if the program fails on an input, and 2 if the program cannot be started.";

#[derive(Debug, Subcommand)]
pub enum Puzzle {
    /// Baekjoon 1194: keys open doors
    #[command(after_help = EXITS)]
    Keys(Options),
    /// Baekjoon 2206: one wall may be broken; or with --max-breaks, Baekjoon 14442
    #[command(after_help = EXITS)]
    BreakWall {
        /// Test a solution to 14442. Each input allows from 1 to K breaks, and the judge's go up to 10
        #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..=10))]
        max_breaks: Option<u8>,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(Debug, Args)]
pub struct Options {
    /// How many inputs to try. However few they are, they grow to the judge's largest [default: as many as fit in about
    /// a minute, up to 10000]
    #[arg(long, value_name = "NUMBER", value_parser = value_parser!(u32).range(1..))]
    pub runs: Option<u32>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    pub seed: u64,
    /// How long one run may take [default: 3000, and more for a large input, so that Python has time enough]
    #[arg(long, value_name = "NUMBER", value_parser = value_parser!(u32).range(1..))]
    pub time_limit_ms: Option<u32>,
    /// Also write the input on which the program fails to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Your program and its arguments, such as: python3 main.py. It reads standard input and prints the answer
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}
