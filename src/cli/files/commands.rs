//! The commands and their flags, made from the operations and the fields of their requests.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::api::{Field, Kind, OPERATIONS, Operation};

pub const FILES: &str = "files";
pub const FORMAT: &str = "format";
pub const BATCH: &str = "batch";
pub const CHECK: &str = "check";
pub const READ: &str = "read";

/// Each command's name, what it does, and when it exits with 1.
const COMMANDS: [(&str, &str, &str); 5] = [
    ("solve", "Find a shortest route in each file", "1 if one has no route, "),
    (CHECK, "Grade the route in each file, and add up the grades", "1 if a route is not optimal, "),
    (
        "audit",
        "Find out whether a player can get stuck in each file",
        "1 if one has no route or can trap a player, ",
    ),
    ("distances", "Map the least cost for every cell of each file", ""),
    (READ, "Show how each file is read, as clean JSON or as a drawing", ""),
];

/// `limits` are the service's flags that these commands take too. As global flags, their values reach its settings.
pub fn commands(limits: &[Arg]) -> impl Iterator<Item = Command> {
    COMMANDS.into_iter().map(move |(name, about, failure)| {
        let exits = format!(
            "It exits with 0 if every maze passes, {failure}and 2 if one cannot be read or answered."
        );
        let puzzles = OPERATIONS.iter().filter(|operation| operation.name == name);
        Command::new(name)
            .about(about)
            .args(limits.iter().map(|flag| flag.clone().global(true)))
            .subcommand_required(true)
            .subcommand_value_name("PUZZLE")
            .subcommand_help_heading("Puzzles")
            .disable_help_subcommand(true)
            .subcommands(puzzles.map(|operation| puzzle_command(operation).after_help(&exits)))
    })
}

/// The operation that the arguments name, and its flags. `None` for any other command.
pub fn chosen(matches: &ArgMatches) -> Option<(&'static Operation, &ArgMatches)> {
    let (name, matches) = matches.subcommand()?;
    let (puzzle, flags) = matches.subcommand()?;
    Some((Operation::find(name, puzzle)?, flags))
}

/// The fields that have a flag.
pub fn options(operation: &Operation) -> impl Iterator<Item = &'static Field> {
    (operation.fields)().iter().filter(|field| !matches!(field.kind, Kind::Grid))
}

fn puzzle_command(operation: &Operation) -> Command {
    let about = match operation.puzzle {
        "keys" => "Keys open doors; reach the nearest exit",
        "break-wall" => "Reach the goal, breaking up to --max-breaks walls",
        _ => "A game level, whose tiles --legend describes",
    };
    const AS_SERVED: &str = "Print the answer as the service would [default: a line for a person]";
    let (formats, help): (&[&str], _) = match operation.name {
        CHECK => (&["json"], AS_SERVED),
        READ => (&["json", "text"], "Print the request as JSON, or draw its grid [default: json]"),
        _ => (&["json", "text", "svg"], AS_SERVED),
    };
    let format = Arg::new(FORMAT).long(FORMAT).value_name("FORMAT").value_parser(formats.to_vec()).help(help);
    let batch = Arg::new(BATCH)
        .long(BATCH)
        .action(ArgAction::SetTrue)
        .help("Read every FILE as a batch, whatever its name");
    let files = Arg::new(FILES)
        .value_name("FILE")
        .required(true)
        .num_args(1..)
        .value_parser(value_parser!(PathBuf))
        .help("A maze or a JSON request; - is standard input. A .jsonl file is a batch, with a request on each line");
    Command::new(operation.puzzle)
        .about(about)
        .args(options(operation).map(flag))
        .args([format, batch, files])
}

fn flag(field: &'static Field) -> Arg {
    let help = field.description.as_deref().unwrap_or_default().replace('\n', " ").replace('`', "");
    let flag = Arg::new(&field.name).long(field.name.replace('_', "-")).help(help);
    match &field.kind {
        Kind::Boolean => flag.action(ArgAction::SetTrue),
        Kind::Choice(choices) => {
            let names = choices.iter().filter_map(|choice| choice.as_str());
            flag.value_name("CHOICE").value_parser(PossibleValuesParser::new(names))
        }
        Kind::Cell => flag.value_name("ROW,COL"),
        Kind::Directions => flag.value_name("MOVES"),
        Kind::Path => flag.value_name("FILE|CELLS"),
        kind if kind.is_json() => flag.value_name("FILE|JSON"),
        _ => flag.value_name("NUMBER"),
    }
}
