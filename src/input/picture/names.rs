//! The colours that a legend names.

use std::collections::BTreeMap;

use super::colour::Colour;
use super::error::PictureError;
use super::shades::{NOISE, are_near};
use crate::input::context::Context;
use crate::input::error::{InputError, LegendError};
use crate::input::legend::{Key, Legend};
use crate::input::quote::quoted;
use crate::input::raw_grid::Meaning;
use crate::maze::{Tile, Vocabulary};

pub struct Names<'a> {
    pub legend: &'a Legend,
    vocabulary: &'static Vocabulary,
    pub meanings: BTreeMap<Colour, Meaning>,
    /// The opaque ones that mean more than floor or a wall, sorted.
    pub marks: Vec<Colour>,
}

impl<'a> Names<'a> {
    /// # Errors
    ///
    /// If a key of the legend is no colour.
    pub fn new(legend: &'a Legend, context: Context) -> Result<Self, InputError> {
        let (vocabulary, meanings) = (context.vocabulary, named_colours(legend, context)?);
        let is_mark = |&(&colour, &meaning): &(&Colour, &Meaning)| {
            colour != Colour::Transparent
                && ![Tile::FLOOR, Tile::WALL].contains(&legend.piece(meaning, vocabulary).tile())
        };
        let marks = meanings.iter().filter(is_mark).map(|(&colour, _)| colour).collect();
        Ok(Self { legend, vocabulary, meanings, marks })
    }

    /// Returns `None` if the colour is not named.
    pub fn is_wall(&self, colour: Colour) -> Option<bool> {
        self.meanings.get(&colour).map(|&meaning| self.legend.piece(meaning, self.vocabulary).effect.is_wall)
    }

    pub fn is_mark(&self, colour: Colour) -> bool {
        self.marks.binary_search(&colour).is_ok()
    }

    /// Whether the colour may be a mark that smoothing or JPEG has changed.
    pub fn is_near_mark(&self, colour: Colour) -> bool {
        self.marks.iter().any(|&mark| are_near(mark, colour, NOISE))
    }
}

fn named_colours(legend: &Legend, context: Context) -> Result<BTreeMap<Colour, Meaning>, InputError> {
    if let Some(name) = legend.long_names().find(|name| Colour::parse(name).is_none()) {
        return Err(LegendError::NoColour(quoted(name)).into());
    }
    // A picture has no characters and no tile numbers.
    let is_unused = |&(text, key): &(&str, Key)| {
        !matches!(key, Key::Other) && !text.is_empty() && Colour::parse(text).is_none()
    };
    if let Some((text, _)) =
        legend.keys().filter(is_unused).find(|(text, _)| context.hints.unused_keys.minds(text))
    {
        return Err(PictureError::UnusedKey { key: quoted(text), lookalike: None }.into());
    }
    let mut named = BTreeMap::from_iter(legend.blank().map(|meaning| (Colour::Transparent, meaning)));
    for (name, meaning) in legend.all_names() {
        if let Some(colour) = Colour::parse(name)
            && named.insert(colour, meaning).is_some()
        {
            return Err(LegendError::Repeated(quoted(name)).into());
        }
    }
    Ok(named)
}
