//! A map, a tileset or a template in XML. Each `read` function reads an element that has just been entered, and
//! leaves it.

use std::borrow::Cow;

use super::map::{Chunk, Data, Layer, Map, Object, Point, Template, Tile, Tileset};
use super::properties::{Properties, Property};
use super::xml::{Element, Xml};
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};
use crate::input::quote::quoted;

pub fn parse_map<'a>(text: &'a str, budget: &'a Budget<'a>) -> Result<Map<'a>, InputError> {
    parse(text, "map", read_map, budget)
}

pub fn parse_tileset(text: &str, budget: &Budget) -> Result<Tileset, InputError> {
    parse(text, "tileset", read_tileset, budget)
}

pub fn parse_template(text: &str, budget: &Budget) -> Result<Template, InputError> {
    parse(text, "template", |xml, _| read_template(xml), budget)
}

fn parse<'a, T>(
    text: &'a str,
    expected: &'static str,
    read_root: impl FnOnce(&mut Xml<'a>, &Element) -> Result<T, InputError>,
    budget: &'a Budget<'a>,
) -> Result<T, InputError> {
    let mut xml = Xml::new(text, budget);
    let root = xml.child()?.ok_or_else(|| xml.damaged("it has no element"))?;
    if name(&root) != expected {
        return Err(Malformed::OtherXml { root: quoted(name(&root)), expected }.into());
    }
    let parsed = read_root(&mut xml, &root)?;
    if xml.child()?.is_some() { Err(xml.damaged("another element follows its root")) } else { Ok(parsed) }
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
        source: non_empty(xml.string(element, "source")?),
        tilecount: xml.number(element, "tilecount")?,
        objectalignment: non_empty(xml.string(element, "objectalignment")?),
        tilewidth: xml.number(element, "tilewidth")?,
        tileheight: xml.number(element, "tileheight")?,
        ..Tileset::default()
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "tile" => xml.budget.push(&mut tileset.tiles, read_tile(xml, &child)?)?,
            "tileoffset" => {
                tileset.tileoffset.x = xml.number(&child, "x")?.unwrap_or_default();
                tileset.tileoffset.y = xml.number(&child, "y")?.unwrap_or_default();
                xml.leave()?;
            }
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
        width: xml.number(element, "width")?,
        height: xml.number(element, "height")?,
        ..Tile::default()
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "properties" => read_properties(xml, &mut tile.properties)?,
            "image" => {
                tile.imagewidth = xml.number(&child, "width")?;
                tile.imageheight = xml.number(&child, "height")?;
                xml.leave()?;
            }
            _ => xml.leave()?,
        }
    }
    Ok(tile)
}

fn read_properties(xml: &mut Xml, properties: &mut Properties) -> Result<(), InputError> {
    while let Some(child) = xml.child()? {
        let property = Property::new(xml.string(&child, "name")?, &xml.string(&child, "value")?);
        xml.budget.push(&mut properties.0, property)?;
        // A property whose type is a class holds its members.
        while let Some(inner) = xml.child()? {
            match name(&inner) {
                "properties" => read_properties(xml, properties)?,
                _ => xml.leave()?,
            }
        }
    }
    Ok(())
}

fn read_template(xml: &mut Xml) -> Result<Template, InputError> {
    let mut template = Template::default();
    while let Some(child) = xml.child()? {
        match name(&child) {
            "tileset" => template.tileset = Some(read_tileset(xml, &child)?),
            "object" => template.object = read_object(xml, &child)?,
            _ => xml.leave()?,
        }
    }
    Ok(template)
}

fn add_if_layer<'a>(
    xml: &mut Xml<'a>,
    element: &Element,
    layers: &mut Vec<Layer<'a>>,
) -> Result<(), InputError> {
    let kind = match name(element) {
        "layer" => Layer::TILES,
        other @ ("objectgroup" | "group" | Layer::IMAGE) => other,
        _ => return xml.leave(),
    };
    let mut layer = Layer {
        r#type: kind.into(),
        name: xml.string(element, "name")?,
        class: xml.string(element, "class")?,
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
            "properties" => read_properties(xml, &mut layer.properties)?,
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
        rotation: xml.number(element, "rotation")?,
        template: non_empty(xml.string(element, "template")?),
        ..Object::default()
    };
    while let Some(child) = xml.child()? {
        match name(&child) {
            "point" => object.point = true,
            "ellipse" => object.ellipse = true,
            "capsule" => object.capsule = true,
            "polygon" => object.polygon = Some(points(xml, &child)?),
            "polyline" => object.polyline = Some(points(xml, &child)?),
            "properties" => {
                read_properties(xml, &mut object.properties)?;
                continue;
            }
            _ => {}
        }
        xml.leave()?;
    }
    Ok(object)
}

/// The attribute `points`, such as `0,0 16,0 16,32`.
fn points(xml: &Xml, element: &Element) -> Result<Vec<Point>, InputError> {
    let parse = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let mut points = Vec::new();
    for pair in xml.string(element, "points")?.split_whitespace() {
        let point = parse(pair).ok_or_else(|| xml.damaged(format!("a point cannot be {}", quoted(pair))))?;
        xml.budget.push(&mut points, point)?;
    }
    Ok(points)
}
