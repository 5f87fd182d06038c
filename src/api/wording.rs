//! The message for each error. The layers below state the facts, and the cure is added here, in the caller's terms: the
//! service has fields and curl, and the command line has flags and folders.

use std::fmt::Display;

use super::call::Limits;
use super::caller::Caller;
use super::error::Error;
use crate::budget::Stop;
use crate::input::{Foreign, InputError, Malformed, MapError, Misfit, PictureError};
use crate::maze::{Coordinates, MazeError, Preset};
use crate::output::svg;

/// Every message is shorter than this, in characters. A list of names takes the room that is left, less a margin.
const MAX_CHARS: usize = 600;
const MARGIN: usize = 20;

pub fn detail(error: &Error, caller: Caller, limits: Limits) -> String {
    let option = |name| caller.option(name);
    match error {
        Error::Option(error) => error.message(caller),
        Error::Form(error) => error.to_string(),
        Error::Directions(error) => format!("The route {error}"),
        Error::Path(error) => format!("The path {error}"),
        Error::Input(InputError::Stopped(stop)) => of_stop(*stop, Stage::reading(), limits),
        Error::Input(error) => of_input(error, caller),
        Error::Maze(error) => join(error, maze_cure(error, caller)),
        Error::Stopped { stop, search } => of_stop(*stop, Stage::answering(*search, caller), limits),
        Error::GoalWithAllKeys => {
            format!(
                "\"all_keys\" ends on the last key, so it takes no {}. Drop one of the two.",
                option("goal")
            )
        }
        Error::GoalAmongExits => format!(
            "The grid has no start but several exits, which {} would turn into floor. Here 1 is an exit; if it is a wall, \
             put \"1\": \"#\" in the legend, and otherwise \"1\": \".\".",
            option("goal")
        ),
        Error::KeyInWall(cell) => format!(
            "The key at {cell} is in a wall that stays shut, so no route collects every key. Move it, or give {}.",
            caller.setting("in_walls", "open")
        ),
        Error::PictureTooLarge => {
            format!("An SVG shows at most {} cells. Ask for json or text.", svg::MAX_CELLS)
        }
        Error::NoRouteGiven => format!(
            "There is no route to check. Give {}, such as RRD; {}, a list of cells; or {}, the claim that there is none.",
            option("directions"),
            option("path"),
            option("no_route")
        ),
        Error::TwoRoutesGiven(first, second) => {
            format!("Both {} and {} are given. Keep one.", option(first), option(second))
        }
        Error::PathFromElsewhere { start } => {
            format!(
                "The path must begin with the start, {start}. A cell is {}, counted from 0.",
                start.notation.coordinates()
            )
        }
        Error::RepeatedId => "The field \"id\" is given twice. Keep one.".into(),
        Error::BatchTooLong { max } => format!("The batch has more than {max} requests. Send it in parts."),
        Error::WithSymbols { error, .. } => detail(error, caller, limits),
    }
}

fn join(fact: &impl Display, cure: Option<String>) -> String {
    match cure {
        Some(cure) => format!("{fact} {cure}"),
        None => fact.to_string(),
    }
}

fn maze_cure(error: &MazeError, caller: Caller) -> Option<String> {
    let mark = |how: &str, option, coordinates| {
        format!("Mark a cell with {how}, or give {}.", caller.cell_option(option, coordinates))
    };
    Some(match *error {
        MazeError::MissingStart(Preset::Level, coordinates) => {
            mark("S or the legend's \"start\"", "start", coordinates)
        }
        MazeError::MissingStart(_, coordinates) => {
            format!("Mark one cell with 0 or @, or give {}.", caller.cell_option("start", coordinates))
        }
        MazeError::MultipleStarts { preset: Preset::Level, .. } => {
            format!("Keep one, or give {}.", caller.option("start"))
        }
        MazeError::MultipleStarts { is_binary: true, .. } => format!(
            "Here 0 is the start and . is floor; a grid of 0 and 1 belongs to {}.",
            caller.operation("solve", "break-wall")
        ),
        MazeError::MultipleStarts { .. } => {
            "Keep one. Here both 0 and @ are the start; if they mean something else, say so in the legend."
                .into()
        }
        MazeError::MissingExit(Preset::Level, coordinates) => {
            mark("E or the legend's \"exit\" or \"target\"", "goal", coordinates)
        }
        MazeError::NoExitToMap(coordinates) => mark("E or the legend's \"exit\"", "goal", coordinates),
        MazeError::MissingExit(_, coordinates) => format!(
            "Mark one with 1, give {}, or set {} to \"all_keys\" to collect every key instead.",
            caller.cell_option("goal", coordinates),
            caller.option("objective")
        ),
        MazeError::StartOnWall(_) => format!("Clear that cell, or give another {}.", caller.option("start")),
        MazeError::OutOfBounds { cell, rows, cols, .. }
            if cell.notation.coordinates() == Coordinates::RowCol && cell.cell.is_within(cols, rows) =>
        {
            format!("For that order, give {}.", caller.setting("coordinates", "xy"))
        }
        MazeError::OutOfBounds { .. } | MazeError::IceInMap(_) => return None,
    })
}

fn of_input(error: &InputError, caller: Caller) -> String {
    let message = match error.cause() {
        InputError::Malformed(malformed) => join(error, malformed_cure(malformed, caller).map(String::from)),
        InputError::Map(map_error) => join(error, map_cure(map_error, caller)),
        InputError::Picture(picture_error) => join(error, picture_cure(picture_error, caller)),
        _ => error.to_string(),
    };
    match error.cause() {
        InputError::Map(MapError::Misfit { offer, .. }) => {
            let names = offer.listed((MAX_CHARS - MARGIN).saturating_sub(message.chars().count()));
            join(&message, Some(names))
        }
        _ => message,
    }
}

fn malformed_cure(error: &Malformed, caller: Caller) -> Option<&'static str> {
    Some(match (error, caller) {
        (Malformed::Foreign(Foreign::Tileset | Foreign::Template), Caller::CommandLine) => {
            "Give the map; its tilesets and templates are opened for it."
        }
        (_, Caller::CommandLine) => return None,
        (Malformed::Foreign(Foreign::Tileset | Foreign::Template), _) => {
            "Send it with its map in one form: curl -F file=@town.tmx -F file=@tiles.tsx."
        }
        (Malformed::Damaged { .. }, _) => "With curl, send a file as --data-binary @file.",
        (Malformed::FlatList | Malformed::BrokenJson { .. } | Malformed::SourceCode { .. }, _) => {
            "If your shell eats quotes, as Windows does, save it to a file, and send that with curl --data-binary @file."
        }
        (Malformed::AfterArray(_), _) => "Give options in the query.",
        (Malformed::Form { .. }, _) => {
            "Send the file as it is, with curl --data-binary @file. A multipart form needs its Content-Type."
        }
        (Malformed::NoLineBreak, _) => {
            "curl -d @file strips them. Send the file as it is, with curl --data-binary @file, and end a maze of one row \
             with a line break."
        }
        _ => return None,
    })
}

fn map_cure(error: &MapError, caller: Caller) -> Option<String> {
    Some(match (error, caller) {
        (MapError::MissingFile { .. }, Caller::Http) => {
            "Send it with the map in one form: curl -F file=@town.tmx -F file=@tiles.tsx.".into()
        }
        (MapError::MissingFile { .. }, Caller::CommandLine) => {
            "Put a readable copy at that path, which counts from the map's folder.".into()
        }
        (MapError::Misfit { misfit: Misfit::UnusedKeys { .. }, .. }, _) => unused_key_cure(caller),
        (MapError::InWall { .. }, _) => format!(
            "If that is no slip, give {} to clear such walls, or {} to keep them.",
            caller.setting("in_walls", "open"),
            caller.setting("in_walls", "shut")
        ),
        _ => return None,
    })
}

fn unused_key_cure(caller: Caller) -> String {
    format!(
        "Mend the legend, or give {} if it serves other files too.",
        caller.setting("allow_unused", "true")
    )
}

fn picture_cure(error: &PictureError, caller: Caller) -> Option<String> {
    let [pixels, cells] = ["pixels", "cells"].map(|way| caller.setting("read_as", way));
    Some(match error {
        PictureError::UnknownColours { .. } => return None,
        PictureError::UnusedKey { .. } => unused_key_cure(caller),
        PictureError::SmallSquares { .. } | PictureError::AmbiguousCells { .. } => {
            format!("Give {cells} or {pixels}.")
        }
        PictureError::NoSquares => format!("To make each pixel a cell, give {pixels}."),
        PictureError::Rooms
        | PictureError::UnclearWall { .. }
        | PictureError::UnevenSquares
        | PictureError::Irregular
        | PictureError::LostMark { .. } => {
            format!("Or, to make each pixel a cell, give {pixels}.")
        }
    })
}

/// How a message names the work that was stopped, and what would make that smaller.
struct Stage {
    slow_work: &'static str,
    large_work: &'static str,
    smaller: String,
}

impl Stage {
    fn reading() -> Self {
        Self {
            slow_work: "Reading the maze",
            large_work: "The maze, once it is unpacked,",
            smaller: "fewer cells, layers or objects".into(),
        }
    }

    fn answering(search: Option<Preset>, caller: Caller) -> Self {
        let easier = match search {
            Some(Preset::Keys) => "fewer keys".into(),
            Some(Preset::BreakWall) => format!("a lower {}", caller.option("max_breaks")),
            Some(Preset::Level) => "fewer pickups, doors or targets".into(),
            None => "no path or drawing".to_owned(),
        };
        let (slow_work, large_work) = match search {
            Some(_) => ("The search", "The search"),
            None => ("The work", "The request or its answer"),
        };
        Self { slow_work, large_work, smaller: format!("{easier}, or a smaller grid") }
    }
}

/// Names the limit that was met.
fn of_stop(stop: Stop, stage: Stage, Limits { solve_timeout_ms, memory_mib, .. }: Limits) -> String {
    let Stage { slow_work, large_work, smaller } = stage;
    match stop {
        Stop::Timeout => format!(
            "{slow_work} did not end within {solve_timeout_ms} ms, the limit set by --solve-timeout-ms. Raise that, or try \
             {smaller}."
        ),
        Stop::TooComplex => {
            format!(
                "{large_work} does not fit in the --memory-mib of {memory_mib}. Raise that, or try {smaller}."
            )
        }
        Stop::NoMemoryFree => "Other requests hold the memory. Try again in a moment.".into(),
        Stop::Cancelled | Stop::NeedsWorker => "The service is stopping. Try again in a moment.".into(),
    }
}
