//! Gathers the options of one struct from several sources, which may repeat each other but not disagree.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;
use thiserror::Error;

use super::fields::{Field, Fields, GRID, Kind};
use crate::input::quoted;

#[derive(Clone, Copy, Debug)]
pub enum Source {
    Query,
    Body,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Query => "query parameter",
            Self::Body => "field",
        })
    }
}

#[derive(Debug, Error)]
pub enum OptionError {
    #[error("There is no {place} {} here. The valid ones are {valid}.{}", quoted(.name), hint(*.place, .name))]
    Unknown { place: Source, name: String, valid: String },
    #[error("The {place} \"{}\" is given twice. Keep one.", field.name)]
    Repeated { place: Source, field: &'static Field },
    #[error("\"{}\" must be {}, but is {}.", field.name, field.kind, quoted(.value))]
    Invalid { field: &'static Field, value: String },
    #[error("The query, the JSON or the grid's text give \"{}\" different values. Give it once.", field.name)]
    Conflict { field: &'static Field },
    /// `name` is that of an option.
    #[error("The body is a Tiled map, which cannot hold \"{name}\". Give options in the query.")]
    BesideLayers { name: String },
    #[error("The request has no \"grid\". Send one such as {example}.")]
    MissingGrid { example: &'static str },
}

fn hint(place: Source, name: &str) -> &'static str {
    match (name, place) {
        ("format", Source::Body) => " \"format\" goes in the query.",
        ("format", Source::Query) => " This route answers only in JSON.",
        (GRID, _) => " The grid goes in the body.",
        _ => "",
    }
}

impl OptionError {
    pub fn field_name(&self) -> &str {
        match self {
            Self::Unknown { name, .. } | Self::BesideLayers { name } => name,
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

/// The options of a `T` that have been given so far. Each value is known to be valid.
pub struct Options<T> {
    values: Vec<(&'static Field, Box<RawValue>)>,
    target: PhantomData<T>,
}

impl<T: Fields> Options<T> {
    pub fn new() -> Self {
        Self { values: Vec::new(), target: PhantomData }
    }

    pub fn field(name: &str) -> Option<&'static Field> {
        T::fields().iter().find(|field| field.name == name)
    }

    pub fn add_from_query(&mut self, field: &'static Field, text: &str) -> Result<(), OptionError> {
        let json = field.kind.query_to_json(text);
        let added = json.and_then(|json| self.add(field, &json).ok());
        // The message quotes what the client wrote, not its translation.
        added.ok_or_else(|| OptionError::Invalid { field, value: text.into() })
    }

    /// Takes a value in JSON. `null` counts as absent.
    pub fn add(&mut self, field: &'static Field, json: &str) -> Result<(), OptionError> {
        if json == "null" {
            return Ok(());
        }
        let invalid = || OptionError::Invalid { field, value: json.into() };
        let value = RawValue::from_string(json.into()).map_err(|_| invalid())?;
        let alone =
            deserialize::<T>([(field, &*value)]).filter(|_| field.kind.allows(json)).ok_or_else(invalid)?;
        if let Some((_, earlier)) = self.values.iter().find(|(given, _)| given.name == field.name) {
            if !deserialize::<T>([(field, &**earlier)]).is_some_and(|earlier| agree(field, &earlier, &alone))
            {
                return Err(OptionError::Conflict { field });
            }
        } else {
            self.values.push((field, value));
        }
        Ok(())
    }

    pub fn build(&self) -> T {
        let values = self.values.iter().map(|(field, value)| (*field, &**value));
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
