//! Gathers the options of one struct from several sources, which may repeat each other but not disagree.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;

use super::caller::Caller;
use super::fields::{Field, Fields, GRID, Kind, LEGEND};
use crate::input::quoted;

#[derive(Clone, Copy, Debug)]
pub enum Source {
    Query,
    Form,
    Body,
    /// The body is a line of a batch.
    Line,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Query => "query parameter",
            Self::Form => "part",
            Self::Body | Self::Line => "field",
        })
    }
}

#[derive(Debug)]
pub enum OptionError {
    Unknown {
        place: Source,
        name: String,
        valid: String,
    },
    Repeated {
        place: Source,
        field: &'static Field,
    },
    /// `is_json` is false for a value that came as text, from a query, a form or a flag.
    Invalid {
        field: &'static Field,
        value: String,
        is_json: bool,
    },
    Conflict {
        field: &'static Field,
    },
    /// An option stands among the fields of a file that is a maze by itself.
    InFile {
        name: String,
        format: &'static str,
    },
    MissingGrid {
        example: &'static str,
    },
}

fn hint(place: Source, name: &str, caller: Caller) -> &'static str {
    match (name, place, caller) {
        ("format", Source::Body, Caller::Http) => " \"format\" goes in the query.",
        ("format", Source::Body | Source::Line, Caller::CommandLine) => " Use --format instead.",
        ("format", Source::Query, _) => " This route answers only in JSON.",
        (GRID, ..) => " The grid goes in the body.",
        (_, Source::Line, _) => " Data of your own may go in \"id\", which takes any JSON.",
        _ => "",
    }
}

impl OptionError {
    pub fn message(&self, caller: Caller) -> String {
        match self {
            Self::Unknown { place, name, valid } => {
                let hint = hint(*place, name, caller);
                format!("There is no {place} {} here. The valid ones are {valid}.{hint}", quoted(name))
            }
            Self::Repeated { place, field } => {
                format!("The {place} \"{}\" is given twice. Keep one.", field.name)
            }
            Self::Invalid { field, value, is_json } => {
                let name = if *is_json { format!("\"{}\"", field.name) } else { caller.option(&field.name) };
                let example = match (&field.kind, is_json) {
                    (Kind::Cell, true) => ", such as [2, 5]",
                    (Kind::Cell, false) => ", such as 2,5",
                    _ => "",
                };
                format!("{name} must be {}{example}, but is {}.", field.kind, quoted(value))
            }
            Self::Conflict { field } => {
                let sources = match caller {
                    Caller::Http => "The query, a form, the JSON or the grid's text",
                    Caller::CommandLine => "The flags, the file's JSON or its grid's text",
                };
                format!("{sources} give {} different values. Give it once.", caller.option(&field.name))
            }
            Self::InFile { name, format } => {
                let instead = match caller {
                    Caller::Http => "Give it in the query".into(),
                    Caller::CommandLine => format!("Give it as {}", caller.option(name)),
                };
                format!("The JSON is {format}, which cannot hold \"{name}\". {instead}.")
            }
            Self::MissingGrid { example } => {
                format!("The request has no \"grid\". Write one such as {example}.")
            }
        }
    }

    pub fn field_name(&self) -> &str {
        match self {
            Self::Unknown { name, .. } | Self::InFile { name, .. } => name,
            Self::Repeated { field, .. } | Self::Invalid { field, .. } | Self::Conflict { field } => {
                &field.name
            }
            Self::MissingGrid { .. } => GRID,
        }
    }
}

/// The names that one source may give, each at most once.
pub struct Names {
    place: Source,
    valid: Vec<&'static Field>,
    given: Vec<bool>,
}

impl Names {
    pub fn new(place: Source, valid: impl Iterator<Item = &'static Field>) -> Self {
        let valid: Vec<_> = valid.collect();
        Self { place, given: vec![false; valid.len()], valid }
    }

    pub fn claim(&mut self, name: &str) -> Result<&'static Field, OptionError> {
        let place = self.place;
        let Some(position) = self.valid.iter().position(|field| field.name == name) else {
            let valid: Vec<&str> = self.valid.iter().map(|field| field.name.as_str()).collect();
            return Err(OptionError::Unknown { place, name: name.into(), valid: valid.join(", ") });
        };
        let field = self.valid[position];
        if std::mem::replace(&mut self.given[position], true) {
            return Err(OptionError::Repeated { place, field });
        }
        Ok(field)
    }
}

/// An option with its value in JSON, which is known to be valid.
pub type GivenValue<'a> = (&'static Field, Cow<'a, RawValue>);

/// The options of a `T` that have been given so far.
pub struct Options<'a, T> {
    values: Vec<GivenValue<'a>>,
    target: PhantomData<T>,
}

impl<'a, T: Fields> Options<'a, T> {
    pub fn new() -> Self {
        Self::starting_with(&[])
    }

    /// Borrows the values that other options of a `T` have gathered.
    pub fn starting_with(values: &'a [GivenValue]) -> Self {
        let values = values.iter().map(|(field, value)| (*field, Cow::Borrowed(&**value))).collect();
        Self { values, target: PhantomData }
    }

    pub fn into_values(self) -> Vec<GivenValue<'a>> {
        self.values
    }

    pub fn field(name: &str) -> Option<&'static Field> {
        T::fields().iter().find(|field| field.name == name)
    }

    /// Whether an option of such a kind has been given.
    pub fn has_any(&self, is_wanted: impl Fn(&Kind) -> bool) -> bool {
        self.values.iter().any(|(field, _)| is_wanted(&field.kind))
    }

    /// Takes a value as a query writes it.
    pub fn add_text(&mut self, field: &'static Field, text: &str) -> Result<(), OptionError> {
        match field.kind.query_to_json(text).map(|json| self.add(field, &json)) {
            // The message quotes what the client wrote, not its translation.
            None | Some(Err(OptionError::Invalid { .. })) => {
                Err(OptionError::Invalid { field, value: text.into(), is_json: false })
            }
            Some(result) => result,
        }
    }

    /// Takes a value in JSON. `null` counts as absent.
    pub fn add(&mut self, field: &'static Field, json: &str) -> Result<(), OptionError> {
        if json == "null" {
            return Ok(());
        }
        let invalid = || OptionError::Invalid { field, value: json.into(), is_json: true };
        let value = RawValue::from_string(json.into()).map_err(|_| invalid())?;
        let alone =
            deserialize::<T>([(field, &*value)]).filter(|_| field.kind.allows(json)).ok_or_else(invalid)?;
        if let Some((_, earlier)) = self.values.iter().find(|(given, _)| given.name == field.name) {
            if !deserialize::<T>([(field, &**earlier)]).is_some_and(|earlier| agree(field, &earlier, &alone))
            {
                return Err(OptionError::Conflict { field });
            }
        } else {
            self.values.push((field, Cow::Owned(value)));
        }
        Ok(())
    }

    /// The legend, in the type of its field.
    pub fn legend<L: DeserializeOwned>(&self) -> Option<L> {
        let (_, value) = self.values.iter().find(|(field, _)| field.name == LEGEND)?;
        Some(L::deserialize(&**value).expect("each value was checked when it was added"))
    }

    /// Leaves the legend out, since that is applied to the grid.
    pub fn build(&self) -> T {
        let values = self.values.iter().filter(|(field, _)| field.name != LEGEND);
        let values = values.map(|(field, value)| (*field, &**value));
        deserialize(values).expect("each value was checked when it was added")
    }
}

/// Typed values are compared, so that spacing and the order of an object's keys do not count. A route is compared as
/// text, since a tree of its cells would take far more memory.
fn agree<T: Fields>(field: &Field, one: &T, other: &T) -> bool {
    match field.kind {
        Kind::Path => serde_json::to_vec(one).ok() == serde_json::to_vec(other).ok(),
        _ => serde_json::to_value(one).ok() == serde_json::to_value(other).ok(),
    }
}

fn deserialize<'a, T: Fields>(values: impl IntoIterator<Item = (&'static Field, &'a RawValue)>) -> Option<T> {
    let grid = Options::<T>::field(GRID).map(|field| (field, RawValue::NULL));
    let entries = values.into_iter().chain(grid).map(|(field, value)| (field.name.as_str(), value));
    T::deserialize(MapDeserializer::<_, serde_json::Error>::new(entries)).ok()
}
