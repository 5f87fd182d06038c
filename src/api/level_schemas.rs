//! The schemas of the two fields of a level that are objects with keys of the client's own.

use serde_json::json;
use utoipa::openapi::schema::{AdditionalProperties, AnyOfBuilder, ObjectBuilder, Schema, Type};
use utoipa::openapi::{KnownFormat, SchemaFormat};

fn of_type(schema_type: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(schema_type)
}

fn integer_up_to(maximum: u32) -> ObjectBuilder {
    of_type(Type::Integer).minimum(Some(0)).maximum(Some(maximum))
}

pub fn legend_schema() -> Schema {
    let name =
        |text: &str| of_type(Type::String).min_length(Some(1)).max_length(Some(64)).description(Some(text));
    let flag = |text: &str| of_type(Type::Boolean).description(Some(text));
    let word = of_type(Type::String).enum_values(Some(["floor", "wall", "start", "exit", "target", "cost"])).description(Some(
        "A `target` must be visited before the level ends. `cost` is for numbers up to 65,535: floor that costs its number.",
    ));
    let one_way = of_type(Type::String).enum_values(Some(["U", "D", "L", "R"]));
    let object = of_type(Type::Object)
        .description(Some("It has `cost`, one of the other fields, or both."))
        .property(
            "cost",
            integer_up_to(u16::MAX.into()).description(Some("What entering it costs. Default: 1.")),
        )
        .property("start", flag("It is the start."))
        .property("exit", flag("It is an exit."))
        .property("target", flag("It must be visited before the level ends."))
        .property("gives", name("Adds one of this item, the first time that it is entered."))
        .property("needs", name("May be entered only while holding this item, which is kept."))
        .property(
            "spends",
            name("Takes one of this item the first time that it is entered, and then stays open."),
        )
        .property("one_way", one_way.description(Some("May be entered and left only by this move.")))
        .property(
            "portal",
            name("One of the two ends of this portal. A jump to the other is an optional move."),
        )
        .additional_properties(Some(AdditionalProperties::FreeForm(false)));
    ObjectBuilder::new()
        .additional_properties(Some(Schema::from(AnyOfBuilder::new().item(word).item(object))))
        .description(Some(
            "Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as \
             `1-40`, `other`, or `\"\"` for an empty cell. For a Tiled map it may be a name, and for a PNG a colour such as `#ff0000`. \
             It may name up to 64 items, and none may be both needed and spent.",
        ))
        .examples([json!({"k": {"gives": "key"}, "D": {"spends": "key"}})])
        .into()
}

pub fn inventory_schema() -> Schema {
    let count = integer_up_to(u32::MAX).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
    ObjectBuilder::new()
        .additional_properties(Some(count))
        .description(Some("How many of each item the player starts with. The legend must name the item."))
        .examples([json!({"bomb": 3})])
        .into()
}
