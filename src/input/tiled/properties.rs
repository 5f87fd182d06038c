//! The custom properties of a tile, an object or a layer. Only whether each is true matters.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// A property whose type is a class has members, which count as properties too, down to this depth.
const MAX_DEPTH: usize = 8;

#[derive(Default)]
pub struct Properties(pub Vec<Property>);

pub struct Property {
    pub name: String,
    /// One that is not true still hides a property that would be inherited.
    pub is_true: bool,
}

impl Property {
    /// A new property is text until its author picks another type, so the text `true` counts.
    pub fn new(name: String, value: &str) -> Self {
        Self { name, is_true: value.trim().eq_ignore_ascii_case("true") }
    }
}

impl Properties {
    pub fn true_names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|property| property.is_true).map(|property| property.name.as_str())
    }

    fn add_json(&mut self, name: String, value: &RawValue, depth: usize) -> serde_json::Result<()> {
        if value.get().starts_with('{') && depth < MAX_DEPTH {
            return self.add_members(value, depth + 1);
        }
        self.0.push(Property::new(name, value.get().trim_matches('"')));
        Ok(())
    }

    fn add_members(&mut self, object: &RawValue, depth: usize) -> serde_json::Result<()> {
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(object.get())?;
        members.into_iter().try_for_each(|(name, value)| self.add_json(name, value, depth))
    }

    fn from_json(json: &RawValue) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Entry<'a> {
            name: String,
            #[serde(borrow)]
            value: Option<&'a RawValue>,
        }

        let mut properties = Self::default();
        // Before version 1.2, Tiled wrote an object instead of a list.
        if json.get().starts_with('{') {
            properties.add_members(json, 0)?;
            return Ok(properties);
        }
        for Entry { name, value } in serde_json::from_str::<Option<Vec<_>>>(json.get())?.unwrap_or_default() {
            properties.add_json(name, value.unwrap_or(RawValue::NULL), 0)?;
        }
        Ok(properties)
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Deserialize::deserialize(deserializer)?)
            .map_err(|_| D::Error::custom("properties are no list of names and values"))
    }
}
