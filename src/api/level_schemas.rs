//! The schemas of the two fields of a level that are objects with keys of the client's own, and of a legend's tiles.

use serde_json::json;
use utoipa::ToSchema;
use utoipa::openapi::schema::{AdditionalProperties, AnyOfBuilder, ObjectBuilder, Schema, Type};
use utoipa::openapi::{KnownFormat, Ref, SchemaFormat};

use super::named_schema::named_schema;

named_schema!(Legend(TileWord, Tile) = legend());
named_schema!(TileWord() = tile_word());
named_schema!(Tile(ItemCounts, OneWay) = tile());
named_schema!(ItemCounts() = item_counts());
named_schema!(OneWay() = one_way());
named_schema!(Inventory() = inventory());

fn of_type(schema_type: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(schema_type)
}

fn integer(minimum: u32, maximum: u32) -> ObjectBuilder {
    of_type(Type::Integer).minimum(Some(minimum)).maximum(Some(maximum))
}

fn name() -> ObjectBuilder {
    of_type(Type::String).min_length(Some(1)).max_length(Some(64))
}

fn reference<T: ToSchema>() -> Ref {
    Ref::from_schema_name(T::name())
}

fn legend() -> ObjectBuilder {
    let value = AnyOfBuilder::new().item(reference::<TileWord>()).item(reference::<Tile>());
    ObjectBuilder::new()
        .additional_properties(Some(Schema::from(value)))
        .description(Some(
            "Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as \
             `1-40`, `other`, or `\"\"` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as \
             `#ff0000`. It may name up to 64 items and 16 switches.",
        ))
        .examples([json!({"k": {"gives": "key"}, "D": {"spends": "key"}})])
}

fn tile_word() -> ObjectBuilder {
    let words = ["floor", "wall", "start", "exit", "target", "ice", "cost"];
    of_type(Type::String).enum_values(Some(words)).description(Some(
        "A tile with at most one rule. `cost` is for numbers up to 65,535: floor that costs its number.",
    ))
}

fn tile() -> ObjectBuilder {
    let flag = |text: &str| of_type(Type::Boolean).description(Some(text));
    let named = |text: &str| name().description(Some(text));
    let items =
        |text: &str| AnyOfBuilder::new().item(name()).item(reference::<ItemCounts>()).description(Some(text));
    let cost = integer(0, u16::MAX.into()).description(Some("What entering it costs. Default: 1."));
    let walls = of_type(Type::String).pattern(Some("^[UDLR]*$")).description(Some(
        "The sides that have a thin wall, such as `UL`. No move crosses one, in either direction.",
    ));
    of_type(Type::Object)
        .description(Some(
            "One or more rules, which hold together. It has at most one of `one_way`, `portal`, `warps_to` and `landing`. \
             On entering it, its locks are tested first. Then it is paid for, it gives, and it toggles.",
        ))
        .min_properties(Some(1))
        .property("cost", cost)
        .property("start", flag("It is the start."))
        .property("exit", flag("It is an exit."))
        .property("target", flag("It must be visited before the level ends."))
        .property("gives", items("Adds this item, or these, the first time that it is entered."))
        .property("needs", items("May be entered only while holding this item, or these, which are kept."))
        .property("spends", items("Takes this item, or these, the first time that it is entered, and then stays open."))
        .property(
            "joined",
            flag(
                "Cells of this key that touch side by side are one door, which is paid for once. It goes with `spends`, \
                 and with neither `gives` nor `target`.",
            ),
        )
        .property("part_of", named("With `joined`: keys with this same name count as one, so that a door's cells may differ. They spend the same."))
        .property("walls", walls)
        .property("one_way", reference::<OneWay>())
        .property("ice", flag("A player who walks onto it must make the same move again, if that is legal."))
        .property("portal", named("One of the two ends of this portal. A jump to the other is an optional move."))
        .property("warps_to", named("The player must jump to the one cell with this `landing`. There is no way back."))
        .property("landing", named("Warps to this name arrive here."))
        .property("toggles", named("Flips this switch each time that it is entered. Switches begin off."))
        .property("open_when", named("May be entered only while this switch is on. Some tile must toggle it."))
        .property("shut_when", named("May be entered only while this switch is off. Some tile must toggle it."))
        .additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

fn item_counts() -> ObjectBuilder {
    ObjectBuilder::new()
        .additional_properties(Some(integer(1, u16::MAX.into())))
        .min_properties(Some(1))
        .description(Some("The names of items, each with a count."))
        .examples([json!({"gem": 3})])
}

fn one_way() -> ObjectBuilder {
    of_type(Type::String)
        .enum_values(Some(["U", "D", "L", "R"]))
        .description(Some("The only move by which the tile may be entered and left."))
}

fn inventory() -> ObjectBuilder {
    let count = integer(0, u32::MAX).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
    ObjectBuilder::new()
        .additional_properties(Some(count))
        .description(Some("How many of each item the player starts with. The legend must name the item."))
        .examples([json!({"bomb": 3})])
}
