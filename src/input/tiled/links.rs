//! Adds the tilesets and templates that a map keeps in files of their own.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::error::MapError;
use super::map::{FORMAT, Map, Object, Template, Tileset};
use super::{tmj, tmx};
use crate::budget::Budget;
use crate::input::context::Context;
use crate::input::encoding::decode;
use crate::input::error::{InputError, Malformed};
use crate::input::number::unflipped;
use crate::input::quote::{quoted, quoted_path};

/// A tileset that only a template refers to has no global ids in the map. It gets a block of them, far above those
/// that real maps use.
const FIRST_SPARE_ID: u32 = 1 << 27;
const SPARE_BLOCK: u32 = 1 << 20;

/// A tileset that cannot be had is marked as missing, since the legend may not need it.
///
/// # Errors
///
/// If a template is missing, or a file is damaged.
pub fn resolve(map: &mut Map, context: Context) -> Result<(), InputError> {
    map.tilesets.sort_by_key(|tileset| tileset.firstgid);
    for tileset in &mut map.tilesets {
        tileset.source = tileset.source.as_deref().map(|source| path_from("", source));
    }
    let objects = map.all_layers().flat_map(|layer| &layer.objects);
    let paths: BTreeSet<String> = objects.filter_map(|object| object.template.clone()).collect();
    for path in paths {
        match load_template(&path_from("", &path), map, context)? {
            Some(object) => drop(map.templates.insert(path, object)),
            None if context.is_survey => {}
            None => return Err(MapError::MissingFile { kind: "template", path: quoted_path(&path) }.into()),
        }
    }
    map.tilesets.iter_mut().try_for_each(|tileset| load_tileset(tileset, context))
}

fn load_tileset(tileset: &mut Tileset, context: Context) -> Result<(), InputError> {
    if let Some(path) = &tileset.source {
        let loaded = load(path, tmx::parse_tileset, context)?;
        *tileset = Tileset {
            firstgid: tileset.firstgid,
            source: tileset.source.take(),
            is_missing: loaded.is_none(),
            ..loaded.unwrap_or_default()
        };
    }
    context.budget.spend(tileset.tiles.len())?;
    tileset.tiles.sort_by_key(|tile| tile.id);
    Ok(())
}

/// The template's object, with a `gid` that counts in the map's tilesets.
fn load_template(path: &str, map: &mut Map, context: Context) -> Result<Option<Object>, InputError> {
    let Some(Template { tileset, mut object }) = load(path, tmx::parse_template, context)? else {
        return Ok(None);
    };
    if let Some(gid) = &mut object.gid {
        let no_tile =
            || Malformed::damaged(FORMAT, format!("the template {} has no such tile", quoted(path)));
        let Some(Tileset { firstgid, source: Some(source), .. }) = tileset else {
            return Err(no_tile().into());
        };
        let own_id = unflipped(*gid).checked_sub(firstgid).ok_or_else(no_tile)?;
        let first_in_map = first_id_of(path_from(path, &source), map, context.budget)?;
        let id = first_in_map.checked_add(own_id).filter(|&id| id == unflipped(id)).ok_or_else(no_tile)?;
        *gid = *gid - unflipped(*gid) + id;
    }
    context.budget.charge(2 * size_of::<Object>())?;
    Ok(Some(object))
}

/// The first global id of the tileset at `path`, which is added to the map if need be.
fn first_id_of(path: String, map: &mut Map, budget: &Budget) -> Result<u32, InputError> {
    budget.spend(map.tilesets.len())?;
    if let Some(known) = map.tilesets.iter().find(|tileset| tileset.source.as_ref() == Some(&path)) {
        return Ok(known.firstgid);
    }
    let last = map.tilesets.last().map_or(0, |tileset| tileset.firstgid);
    let firstgid = last.saturating_add(SPARE_BLOCK).max(FIRST_SPARE_ID);
    budget.push(&mut map.tilesets, Tileset { firstgid, source: Some(path), ..Tileset::default() })?;
    Ok(firstgid)
}

/// A map in either format may refer to files in either.
fn load<T: DeserializeOwned>(
    path: &str,
    parse_xml: fn(&str, &Budget) -> Result<T, InputError>,
    context: Context,
) -> Result<Option<T>, InputError> {
    let Some(bytes) = context.files.open(path, context.budget)? else { return Ok(None) };
    let parsed = decode(&bytes, context.budget).and_then(|text| match text.trim_start().starts_with('<') {
        true => parse_xml(&text, context.budget),
        false => tmj::parse(&text, context.budget),
    });
    parsed.map(Some).map_err(|error| error.in_file(quoted_path(path)))
}

/// The path from the map's folder to what the file `referrer` calls `path`. Two spellings of a path become the same.
fn path_from(referrer: &str, path: &str) -> String {
    let is_absolute = path.starts_with('/') || path.get(1..2) == Some(":");
    let folder = referrer.rsplit_once('/').filter(|_| !is_absolute).map(|(folder, _)| folder);
    let mut segments: Vec<&str> = Vec::new();
    for segment in folder.into_iter().chain([path]).flat_map(|part| part.split(['/', '\\'])) {
        match segment {
            "." => {}
            ".." if segments.last().is_some_and(|&last| last != "..") => drop(segments.pop()),
            _ => segments.push(segment),
        }
    }
    segments.join("/")
}
