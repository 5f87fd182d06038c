//! The options of a request, gathered from its query, its JSON and its size line.

use serde::{Deserialize, Serialize};

use super::legend::Legend;
use super::{Context, Puzzle};
use crate::maze::Cell;
use crate::problem::{Code, Failure, Problem, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    Exit,
    AllKeys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
    Svg,
}

#[derive(Debug, Default)]
pub struct Options {
    pub include_path: Option<bool>,
    pub objective: Option<Objective>,
    pub max_breaks: Option<u32>,
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
    pub format: Option<Format>,
    pub(super) legend: Option<Legend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Grid,
    IncludePath,
    Objective,
    MaxBreaks,
    Start,
    Goal,
    Legend,
    Format,
}

impl Field {
    pub fn name(self) -> &'static str {
        ["grid", "include_path", "objective", "max_breaks", "start", "goal", "legend", "format"]
            [self as usize]
    }

    pub fn in_body(puzzle: Puzzle) -> [Self; 6] {
        let own = if puzzle == Puzzle::Keys { Self::Objective } else { Self::MaxBreaks };
        [Self::Grid, Self::IncludePath, own, Self::Start, Self::Goal, Self::Legend]
    }

    pub fn in_query(puzzle: Puzzle) -> [Self; 6] {
        let [_grid, a, b, c, d, e] = Self::in_body(puzzle);
        [a, b, c, d, e, Self::Format]
    }

    pub(super) fn refuse(self, value: &str) -> Box<Problem> {
        let wanted = match self {
            Self::Grid => "an array of row strings, an array of arrays of characters or integers, or text",
            Self::IncludePath => "true or false",
            Self::Objective => "\"exit\" or \"all_keys\"",
            Self::MaxBreaks => "an integer from 0 to 4294967295",
            Self::Start | Self::Goal => {
                "a row and a column counted from 0: [2, 5] in JSON, or 2,5 in the query"
            }
            Self::Legend => "a JSON object of strings such as {\"X\": \"#\", \"other\": \".\"}",
            Self::Format => "json, text or svg",
        };
        let detail = format!("\"{}\" must be {wanted}, but is {}.", self.name(), quoted(value));
        Code::InvalidField.because(detail).field(self.name())
    }
}

/// The fields that one source may give, each at most once.
pub(super) struct Names {
    valid: [Field; 6],
    seen: [bool; 6],
    kind: &'static str,
}

impl Names {
    pub fn new(valid: [Field; 6], kind: &'static str) -> Self {
        Self { valid, seen: [false; 6], kind }
    }

    pub fn claim(&mut self, name: &str) -> Result<Field, Box<Problem>> {
        let detail = match self.valid.iter().position(|field| field.name() == name) {
            Some(place) if !std::mem::replace(&mut self.seen[place], true) => return Ok(self.valid[place]),
            Some(_) => format!("The {} \"{name}\" is given twice. Keep one.", self.kind),
            None => {
                let hint = match name {
                    "format" => " \"format\" goes in the query.",
                    "grid" => " The grid goes in the body.",
                    _ => "",
                };
                let valid = self.valid.map(Field::name).join(", ");
                format!("There is no {} {} here. The valid ones are {valid}.{hint}", self.kind, quoted(name))
            }
        };
        Err(Code::InvalidField.because(detail).field(name))
    }
}

impl Options {
    pub(super) fn from_query(query: &str, context: Context) -> Result<Self, Failure> {
        let mut options = Self::default();
        let mut names = Names::new(Field::in_query(context.puzzle), "query parameter");
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let field = names.claim(&name)?;
            let refuse = || Failure::from(field.refuse(&value));
            match (field, &*value) {
                (Field::IncludePath, _) => match &*value.to_ascii_lowercase() {
                    "true" | "1" | "" => options.include_path = Some(true),
                    "false" | "0" => options.include_path = Some(false),
                    _ => return Err(refuse()),
                },
                (Field::Objective, "exit") => options.objective = Some(Objective::Exit),
                (Field::Objective, "all_keys") => options.objective = Some(Objective::AllKeys),
                (Field::Format, "json") => options.format = Some(Format::Json),
                (Field::Format, "text") => options.format = Some(Format::Text),
                (Field::Format, "svg") => options.format = Some(Format::Svg),
                (Field::MaxBreaks, _) => options.max_breaks = Some(value.parse().map_err(|_| refuse())?),
                (Field::Start | Field::Goal, _) => {
                    let pair = if value.starts_with('[') { value.to_string() } else { format!("[{value}]") };
                    options.set(field, &pair, context).map_err(|_| refuse())?;
                }
                (Field::Legend, _) => options.set(field, value.trim_start_matches('\u{FEFF}'), context)?,
                _ => return Err(refuse()),
            }
        }
        Ok(options)
    }

    /// Takes one option's value, written as JSON.
    pub(super) fn set(&mut self, field: Field, json: &str, context: Context) -> Result<(), Failure> {
        fn parse<'a, T: Deserialize<'a>>(field: Field, json: &'a str) -> Result<T, Box<Problem>> {
            serde_json::from_str(json).map_err(|_| field.refuse(json))
        }
        let cell = || parse(field, json).map(|[row, col]: [usize; 2]| Cell { row, col });
        Ok(match field {
            _ if json == "null" => Ok(()),
            Field::IncludePath => agree(field, &mut self.include_path, parse(field, json)?),
            // serde would also take an enum written as an object.
            Field::Objective if json.starts_with('"') => {
                agree(field, &mut self.objective, parse(field, json)?)
            }
            Field::MaxBreaks => agree(field, &mut self.max_breaks, parse(field, json)?),
            Field::Start => agree(field, &mut self.start, cell()?),
            Field::Goal => agree(field, &mut self.goal, cell()?),
            Field::Legend => agree(field, &mut self.legend, Legend::parse(json, context)?),
            _ => Err(field.refuse(json)),
        }?)
    }
}

fn agree<T: PartialEq>(field: Field, option: &mut Option<T>, value: T) -> Result<(), Box<Problem>> {
    if option.as_ref().is_some_and(|earlier| *earlier != value) {
        let name = field.name();
        let detail =
            format!("The query, the JSON or the size line give \"{name}\" different values. Give it once.");
        return Err(Code::ConflictingOptions.because(detail).field(name));
    }
    *option = Some(value);
    Ok(())
}
