//! A map in XML. Each function reads an element that has just been entered, and leaves it.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::map::{Chunk, Data, Layer, Map, Object, Property, Tile, Tileset};
use super::xml::{Element, Xml};
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};
use crate::input::quote::quoted;

pub fn parse<'a>(text: &'a str, budget: &'a Budget<'a>) -> Result<Map<'a>, InputError> {
    let mut xml = Xml::new(text, budget);
    let root = xml.child()?.ok_or_else(|| xml.damaged("it has no element"))?;
    if name(&root) != "map" {
        return Err(Malformed::OtherXml(quoted(name(&root))).into());
    }
    let map = read_map(&mut xml, &root)?;
    if xml.child()?.is_some() { Err(xml.damaged("another element follows the map")) } else { Ok(map) }
}

fn name<'e>(element: &'e Element) -> &'e str {
    element.name().0
}

fn non_empty(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}

fn read_map<'a>(xml: &mut Xml<'a>, element: &Element) -> Result<Map<'a>, InputError> {
    let mut map = Map {
        orientation: non_empty(xml.string(element, "orientation")?),
        infinite: xml.number(element, "infinite")? == Some(1),
        width: xml.number(element, "width")?.unwrap_or_default(),
        height: xml.number(element, "height")?.unwrap_or_default(),
        tilewidth: xml.number(element, "tilewidth")?.unwrap_or_default(),
        tileheight: xml.number(element, "tileheight")?.unwrap_or_default(),
        ..Map::default()
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "tileset" => xml.budget.push(&mut map.tilesets, read_tileset(xml, &child)?)?,
            _ => add_if_layer(xml, &child, &mut map.layers)?,
        }
    }
    Ok(map)
}

fn read_tileset(xml: &mut Xml, element: &Element) -> Result<Tileset, InputError> {
    let mut tileset = Tileset {
        firstgid: xml.number(element, "firstgid")?.unwrap_or_default(),
        source: non_empty(xml.string(element, "source")?).map(|_| IgnoredAny),
        objectalignment: non_empty(xml.string(element, "objectalignment")?),
        tilewidth: xml.number(element, "tilewidth")?,
        tileheight: xml.number(element, "tileheight")?,
        tiles: Vec::new(),
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "tile" => xml.budget.push(&mut tileset.tiles, read_tile(xml, &child)?)?,
            _ => xml.leave()?,
        }
    }
    Ok(tileset)
}

fn read_tile(xml: &mut Xml, element: &Element) -> Result<Tile, InputError> {
    let mut tile = Tile {
        id: xml.number(element, "id")?.unwrap_or_default(),
        r#type: xml.string(element, "type")?,
        class: xml.string(element, "class")?,
        properties: Vec::new(),
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "properties" => read_true_properties(xml, &mut tile.properties)?,
            _ => xml.leave()?,
        }
    }
    Ok(tile)
}

fn read_true_properties(xml: &mut Xml, properties: &mut Vec<Property>) -> Result<(), InputError> {
    while let Some(child) = xml.child()? {
        if xml.string(&child, "type")? == "bool" && xml.string(&child, "value")? == "true" {
            xml.budget.push(properties, Property { name: xml.string(&child, "name")?, is_true: true })?;
        }
        xml.leave()?;
    }
    Ok(())
}

fn add_if_layer<'a>(
    xml: &mut Xml<'a>,
    element: &Element,
    layers: &mut Vec<Layer<'a>>,
) -> Result<(), InputError> {
    let kind = match name(element) {
        "layer" => Layer::TILES,
        other @ ("objectgroup" | "group" | "imagelayer") => other,
        _ => return xml.leave(),
    };
    let mut layer = Layer {
        r#type: kind.into(),
        name: xml.string(element, "name")?,
        offsetx: xml.number(element, "offsetx")?.unwrap_or_default(),
        offsety: xml.number(element, "offsety")?.unwrap_or_default(),
        width: xml.number(element, "width")?,
        height: xml.number(element, "height")?,
        ..Layer::default()
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "data" => {
                layer.compression = xml.string(&child, "compression")?;
                layer.data = read_data(xml, &xml.string(&child, "encoding")?, &mut layer.chunks)?;
            }
            "object" => xml.budget.push(&mut layer.objects, read_object(xml, &child)?)?,
            _ => add_if_layer(xml, &child, &mut layer.layers)?,
        }
    }
    Ok(xml.budget.push(layers, layer)?)
}

/// Reads a `<data>` element, or a `<chunk>` in one.
fn read_data<'a>(
    xml: &mut Xml<'a>,
    encoding: &str,
    chunks: &mut Vec<Chunk<'a>>,
) -> Result<Data<'a>, InputError> {
    let mut text = Cow::Borrowed("");
    let mut ids = Vec::new();
    while let Some(child) = xml.text_or_child(&mut text)? {
        match name(&child) {
            "tile" => {
                let gid: u32 = xml.number(&child, "gid")?.unwrap_or_default();
                xml.budget.push(&mut ids, gid.to_le_bytes())?;
                xml.leave()?;
            }
            "chunk" => {
                let chunk = Chunk {
                    x: xml.number(&child, "x")?.unwrap_or_default(),
                    y: xml.number(&child, "y")?.unwrap_or_default(),
                    width: xml.number(&child, "width")?.unwrap_or_default(),
                    height: xml.number(&child, "height")?.unwrap_or_default(),
                    data: read_data(xml, encoding, chunks)?,
                };
                xml.budget.push(chunks, chunk)?;
            }
            _ => xml.leave()?,
        }
    }
    match encoding {
        _ if text.trim_start().is_empty() && ids.is_empty() => Ok(Data::None),
        "" => Ok(Data::Elements(ids)),
        "csv" => Ok(Data::Csv(text)),
        "base64" => Ok(Data::Base64(text)),
        _ => Err(xml.damaged(format!("a layer has the unknown encoding {}", quoted(encoding)))),
    }
}

fn read_object(xml: &mut Xml, element: &Element) -> Result<Object, InputError> {
    let mut object = Object {
        name: xml.string(element, "name")?,
        r#type: xml.string(element, "type")?,
        class: xml.string(element, "class")?,
        gid: xml.number(element, "gid")?,
        x: xml.number(element, "x")?.unwrap_or_default(),
        y: xml.number(element, "y")?.unwrap_or_default(),
        width: xml.number(element, "width")?,
        height: xml.number(element, "height")?,
        rotation: xml.number(element, "rotation")?.unwrap_or_default(),
        template: non_empty(xml.string(element, "template")?).map(|_| IgnoredAny),
        ..Object::default()
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "point" => object.point = true,
            "ellipse" => object.ellipse = true,
            "capsule" => object.capsule = true,
            "polygon" => object.polygon = Some(IgnoredAny),
            "polyline" => object.polyline = Some(IgnoredAny),
            "text" => object.text = Some(IgnoredAny),
            _ => {}
        }
        xml.leave()?;
    }
    Ok(object)
}
