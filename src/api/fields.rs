//! The fields of a request, learnt from the schema that its struct derives.
//!
//! A field's [`Kind`] says how a query string writes its value, and how an error message describes it.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::{RefOr, Required, Schema};
use utoipa::{IntoParams, ToSchema};

/// The one field that the query cannot give.
pub const GRID: &str = "grid";
/// The field that says what the grid's symbols mean.
pub const LEGEND: &str = "legend";

/// A struct of options.
pub trait Fields: DeserializeOwned + Serialize {
    fn fields() -> &'static [Field];
}

/// A static cannot be generic, so each type needs its own to keep its fields in.
macro_rules! impl_fields {
    ($($type:ty),*) => {$(
        impl $crate::api::fields::Fields for $type {
            fn fields() -> &'static [$crate::api::fields::Field] {
                use std::sync::LazyLock;
                use $crate::api::fields::Field;
                static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(Field::all_of::<$type>);
                &FIELDS
            }
        }
    )*};
}

pub(super) use impl_fields;

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
    pub description: Option<String>,
    /// The schema of its value, without the description.
    schema: Value,
}

#[derive(Debug)]
pub enum Kind {
    Grid,
    Boolean,
    /// From 0 to `max`.
    Integer {
        max: u64,
    },
    /// The end is infinite if the schema has no maximum.
    Number(RangeInclusive<f64>),
    /// One of these strings.
    Choice(Vec<Value>),
    Cell,
    /// A route as moves. It may be long.
    Directions,
    /// A route as cells. It may be long.
    Path,
    Object {
        example: Value,
    },
}

impl Field {
    /// # Panics
    ///
    /// If a field is of a type that has no [`Kind`]. The test of `openapi.yaml` calls this for every request.
    pub fn all_of<T: ToSchema>() -> Vec<Self> {
        let mut named = Vec::new();
        T::schemas(&mut named);
        let RefOr::T(Schema::Object(object)) = T::schema() else { panic!("options are a struct") };
        object.properties.into_iter().map(|(name, schema)| Self::new(name, json!(schema), &named)).collect()
    }

    /// `declared` may refer to one of the `named` schemas.
    fn new(name: String, mut declared: Value, named: &[(String, RefOr<Schema>)]) -> Self {
        let type_name = declared["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        let referred = named.iter().find(|(name, _)| Some(name.as_str()) == type_name);
        let schema = referred.map_or_else(|| declared.clone(), |(_, schema)| json!(schema));
        let description =
            declared["description"].as_str().or(schema["description"].as_str()).map(String::from);
        let kind = match schema["type"].as_str() {
            _ if name == GRID => Kind::Grid,
            _ if type_name == Some("Cell") => Kind::Cell,
            _ if type_name == Some("GivenDirections") => Kind::Directions,
            _ if type_name == Some("GivenPath") => Kind::Path,
            Some("boolean") => Kind::Boolean,
            Some("integer") => {
                Kind::Integer { max: schema["maximum"].as_u64().expect("an integer has a maximum") }
            }
            Some("number") => {
                let min = schema["minimum"].as_f64().expect("a number has a minimum");
                Kind::Number(min..=schema["maximum"].as_f64().unwrap_or(f64::INFINITY))
            }
            Some("string") if let Value::Array(choices) = &schema["enum"] => Kind::Choice(choices.clone()),
            Some("object") => Kind::Object { example: schema["examples"][0].clone() },
            _ => panic!("the option {name} is of no known kind: {schema}"),
        };
        declared.as_object_mut().map(|keywords| keywords.remove("description"));
        Self { name, kind, description, schema: declared }
    }

    fn parameter(&self) -> Parameter {
        // JSON is declared as a string, so that tools neither spread it over the query nor fill in a sample.
        let is_text = self.kind.is_json() || matches!(self.kind, Kind::Directions);
        let schema = if is_text { json!({"type": "string"}) } else { self.schema.clone() };
        let schema: RefOr<Schema> = serde_json::from_value(schema).expect("it was made from a schema");
        ParameterBuilder::new()
            .name(&self.name)
            .parameter_in(ParameterIn::Query)
            .required(Required::False)
            .description(self.description.as_ref())
            .explode(matches!(self.kind, Kind::Cell).then_some(false))
            .schema(Some(schema))
            .build()
    }
}

impl Kind {
    /// Whether the query, too, may have it in JSON.
    pub fn is_json(&self) -> bool {
        matches!(self, Self::Object { .. } | Self::Path)
    }

    /// The JSON for a value from the query. Whether that is valid is checked afterwards, as for the body.
    pub fn query_to_json(&self, text: &str) -> Option<String> {
        // `curl --url-query legend@file` sends a file's byte-order mark too.
        let content = text.trim_start_matches('\u{FEFF}');
        let is_array = |text| serde_json::from_str::<Vec<IgnoredAny>>(text).is_ok();
        match self {
            Self::Grid => None,
            Self::Boolean => match text.to_ascii_lowercase().as_str() {
                "true" | "1" | "" => Some("true".into()),
                "false" | "0" => Some("false".into()),
                _ => None,
            },
            Self::Integer { .. } => text.parse::<u64>().ok().map(|number| number.to_string()),
            Self::Number(_) => text.parse::<f64>().ok().map(|number| number.to_string()),
            Self::Choice(_) => Some(json!(text).to_string()),
            Self::Cell if text.starts_with('[') => Some(text.into()),
            Self::Cell => Some(format!("[{text}]")),
            Self::Object { .. } => Some(content.into()),
            Self::Path if is_array(content) => Some(content.into()),
            Self::Directions | Self::Path => Some(json!(content).to_string()),
        }
    }

    /// Refuses what serde would take, though the schema does not.
    pub fn allows(&self, json: &str) -> bool {
        match self {
            Self::Integer { max } => json.parse().is_ok_and(|number: u64| number <= *max),
            Self::Number(range) => json.parse().is_ok_and(|number| range.contains(&number)),
            Self::Choice(_) => json.starts_with('"'),
            // A grid of a valid type goes to `input` instead.
            Self::Grid => false,
            _ => true,
        }
    }
}

/// What a value must be, in the words of an error message.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Grid => {
                write!(f, "an array of row strings, an array of arrays of characters or integers, or text")
            }
            Self::Boolean => write!(f, "true or false"),
            Self::Integer { max } => write!(f, "an integer from 0 to {max}"),
            Self::Number(range) if range.end().is_infinite() => write!(f, "a number from {}", range.start()),
            Self::Number(range) => write!(f, "a number from {} to {}", range.start(), range.end()),
            Self::Choice(choices) => {
                let choices: Vec<String> = choices.iter().map(Value::to_string).collect();
                write!(f, "one of {}", choices.join(", "))
            }
            Self::Cell => write!(f, "a cell of two integers from 0"),
            Self::Directions => write!(f, "a string of moves, such as \"RRD\", or a list of such strings"),
            Self::Path => write!(
                f,
                "an array of cells that begins with the start, such as [[0, 0], [0, 1]], or the same as text"
            ),
            Self::Object { example } => write!(f, "a JSON object such as {example}"),
        }
    }
}

/// The options of `T` as the query parameters of a `#[utoipa::path]`.
pub struct Query<T>(PhantomData<T>);

impl<T: Fields> IntoParams for Query<T> {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        T::fields().iter().filter(|field| field.name != GRID).map(Field::parameter).collect()
    }
}
