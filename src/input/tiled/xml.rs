//! Walks an XML document, element by element, within the budget.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::map::FORMAT;
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};
use crate::input::position::Position;
use crate::input::quote::quoted;

/// Groups are read by recursion, so their depth needs a limit. serde_json has one of about this size.
const MAX_DEPTH: usize = 100;

pub type Element<'a> = BytesStart<'a>;

pub struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    depth: usize,
    pub budget: &'a Budget<'a>,
}

impl<'a> Xml<'a> {
    pub fn new(text: &'a str, budget: &'a Budget<'a>) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { text, reader, depth: 0, budget }
    }

    /// Enters the next child of the element that was entered last. At that element's end, it leaves it and gives `None`.
    pub fn child(&mut self) -> Result<Option<Element<'a>>, InputError> {
        self.child_after_text(&mut Cow::Borrowed(""), false)
    }

    /// Like [`Self::child`], and adds the text on the way to `text`.
    pub fn text_or_child(&mut self, text: &mut Cow<'a, str>) -> Result<Option<Element<'a>>, InputError> {
        self.child_after_text(text, true)
    }

    fn child_after_text(
        &mut self,
        text: &mut Cow<'a, str>,
        is_wanted: bool,
    ) -> Result<Option<Element<'a>>, InputError> {
        loop {
            let offset = self.reader.buffer_position();
            let event = self.reader.read_event().map_err(|error| self.damaged(error))?;
            self.budget.spend(4 + (self.reader.buffer_position() - offset) as usize / 16)?;
            let piece = match event {
                Event::Start(element) => return self.enter(element).map(Some),
                Event::End(_) => {
                    self.depth -= 1;
                    return Ok(None);
                }
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => return Err(self.damaged("it ends before its elements are closed")),
                _ if !is_wanted => continue,
                Event::Text(piece) => piece.into_inner(),
                Event::CData(piece) => piece.into_inner(),
                Event::GeneralRef(reference) => match reference.resolve_char_ref() {
                    Ok(Some(character)) => character.to_string().into(),
                    _ => return Err(self.damaged("a layer's data holds an entity")),
                },
                _ => continue,
            };
            if text.trim_start().is_empty() {
                *text = piece;
            } else {
                // The text is copied once it has a second piece, and the copy doubles as it grows.
                let copied = if let Cow::Borrowed(first) = text { first.len() } else { 0 };
                self.budget.charge(2 * (copied + piece.len()))?;
                *text += piece;
            }
        }
    }

    fn enter(&mut self, element: Element<'a>) -> Result<Element<'a>, InputError> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.damaged(format!("its elements are nested more than {MAX_DEPTH} deep")));
        }
        // The attributes are searched once for each that is asked for.
        self.budget.spend(element.len())?;
        Ok(element)
    }

    /// Leaves the element that was entered last, and ignores what is left of it.
    pub fn leave(&mut self) -> Result<(), InputError> {
        let depth = self.depth;
        while self.depth >= depth {
            self.child()?;
        }
        Ok(())
    }

    fn attribute<'e>(&self, element: &'e Element, name: &str) -> Result<Option<Cow<'e, str>>, InputError> {
        let attribute = element.try_get_attribute(name).map_err(|error| self.damaged(error))?;
        let value = attribute.map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0));
        value.transpose().map_err(|error| self.damaged(error))
    }

    /// An attribute that is missing is empty.
    pub fn string(&self, element: &Element, name: &str) -> Result<String, InputError> {
        let value = self.attribute(element, name)?.unwrap_or_default();
        self.budget.charge(value.len())?;
        Ok(value.into_owned())
    }

    pub fn number<T: FromStr>(&self, element: &Element, name: &str) -> Result<Option<T>, InputError> {
        let parse = |value: Cow<str>| {
            value.trim().parse().map_err(|_| self.damaged(format!("{name} cannot be {}", quoted(&value))))
        };
        self.attribute(element, name)?.map(parse).transpose()
    }

    #[cold]
    pub fn damaged(&self, reason: impl Display) -> InputError {
        let at = Position::at_byte(self.reader.buffer_position() as usize, self.text);
        InputError::from(Malformed::damaged(FORMAT, reason)).at_line(at.line)
    }
}
