//! Recognises files that people may well send, but that are no maze that can be read.

use memchr::memmem;
use quick_xml::Reader;
use quick_xml::events::Event;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::error::Foreign;
use crate::budget::{Budget, Stop};

/// How TIFF and WebP files begin.
const PICTURES: [&[u8]; 3] = [b"II*\0", b"MM\0*", b"RIFF"];
const OLD_EXCEL: &[u8] = b"\xD0\xCF\x11\xE0";
/// Newer workbooks are ZIP archives, which list their files at the end. Only Excel's and OpenDocument's have these.
const IN_WORKBOOKS: [&[u8]; 2] = [b"xl/workbook", b"opendocument.spreadsheet"];

/// For bytes that are no text.
pub fn of_binary(bytes: &[u8]) -> Option<Foreign> {
    let is_zipped_workbook =
        || bytes.starts_with(b"PK") && IN_WORKBOOKS.iter().any(|sign| memmem::find(bytes, sign).is_some());
    if PICTURES.iter().any(|signature| bytes.starts_with(signature)) {
        Some(Foreign::Picture)
    } else {
        (bytes.starts_with(OLD_EXCEL) || is_zipped_workbook()).then_some(Foreign::Workbook)
    }
}

/// `head` is the beginning of a text that is no JSON object.
pub fn of_text(head: &str) -> Option<Foreign> {
    match xml_root(head).as_deref() {
        Some("tileset") => Some(Foreign::Tileset),
        Some("template") => Some(Foreign::Template),
        _ if head.starts_with("[gd_scene") || head.starts_with("[gd_resource") => Some(Foreign::Godot),
        _ if is_scenario(head) => Some(Foreign::Scenario),
        _ => is_netpbm(head.as_bytes()).then_some(Foreign::Picture),
    }
}

/// For a JSON object.
pub fn of_json(text: &str, budget: &Budget) -> Result<Option<Foreign>, Stop> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Signs<'a> {
        r#type: Option<&'a str>,
        /// Old tilesets have this, and no type.
        tilecount: Option<IgnoredAny>,
        json_version: Option<IgnoredAny>,
        layer_instances: Option<IgnoredAny>,
    }

    budget.spend(text.len() / 4)?;
    Ok(serde_json::from_str(text).ok().and_then(|signs: Signs| match signs.r#type {
        Some("tileset") => Some(Foreign::Tileset),
        Some("template") => Some(Foreign::Template),
        Some("world") => Some(Foreign::World),
        _ if signs.tilecount.is_some() => Some(Foreign::Tileset),
        _ => signs.json_version.or(signs.layer_instances).map(|_| Foreign::Ldtk),
    }))
}

fn xml_root(head: &str) -> Option<String> {
    let mut reader = Reader::from_str(head.starts_with('<').then_some(head)?);
    loop {
        match reader.read_event().ok()? {
            Event::Start(root) | Event::Empty(root) => return Some(root.name().0.into()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// A line with the version, and then lines of nine fields.
fn is_scenario(head: &str) -> bool {
    let mut lines = head.lines();
    lines.next().is_some_and(|first| first.starts_with("version 1"))
        && lines.next().is_some_and(|second| second.split_whitespace().count() >= 9)
}

/// A PGM file or one of its kin: `P1` to `P6`, perhaps comments, and then the width and the height.
pub fn is_netpbm(bytes: &[u8]) -> bool {
    let [b'P', b'1'..=b'6', b'\n' | b'\r' | b' ', rest @ ..] = bytes else { return false };
    let lines =
        rest[..rest.len().min(512)].split(|&byte| byte == b'\n').filter(|line| !line.starts_with(b"#"));
    let words = lines.flat_map(|line| line.split(u8::is_ascii_whitespace)).filter(|word| !word.is_empty());
    let is_size = |word: &&[u8]| word[0] != b'0' && word.iter().all(u8::is_ascii_digit);
    // A grid whose first row is `P1` has no cell that is a space.
    rest.iter().take(512).any(|&byte| byte == b' ') && words.take(2).filter(is_size).count() == 2
}
