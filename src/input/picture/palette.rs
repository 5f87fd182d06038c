//! What each colour of a picture means: what the legend says, or else what is plain to see.

use super::colour::Colour;
use super::error::PictureError;
use super::names::Names;
use super::shades::are_near;
use crate::input::context::Context;
use crate::input::error::InputError;
use crate::input::quote::quoted;
use crate::input::raw_grid::Meaning;

/// No channel of a near-black colour is over this, and none of a near-white one is under that.
const NEAR_BLACK: u8 = 64;
const NEAR_WHITE: u8 = 224;
/// Of two colours whose brightness differs by no more than this, neither is plainly the wall.
const ALIKE_BRIGHTNESS: u32 = 64;
/// Two colours whose channels differ by no more than this look the same.
const SAME_SHADE: u8 = 16;

pub struct Palette<'a> {
    pub names: &'a Names<'a>,
    /// The colours are those of rooms, which are floor unless they are named.
    is_for_rooms: bool,
    other: Option<Meaning>,
    /// What an unnamed colour means if it is near-black, and if it is near-white or transparent.
    dark: Option<Meaning>,
    light: Option<Meaning>,
    /// Meanings for a picture that those rules would get wrong. `None` is a colour in doubt.
    exceptions: Vec<(Colour, Option<Meaning>)>,
}

impl<'a> Palette<'a> {
    /// `colours` are those of the cells.
    ///
    /// # Errors
    ///
    /// If a key of the legend is probably a slip.
    pub fn new(
        names: &'a Names,
        colours: &[Colour],
        is_for_rooms: bool,
        context: Context,
    ) -> Result<Self, InputError> {
        let (legend, named) = (names.legend, &names.meanings);
        let effect = |meaning| legend.piece(meaning, context.vocabulary).effect;
        // A legend that names its own walls, and makes the rest something else, may or may not mean black as a wall too.
        // The same goes for floor and white.
        let usual = |meaning: Meaning| match legend.other() {
            Some(other) if effect(other) == effect(meaning) => Some(other),
            Some(_) if named.values().any(|&named| effect(named) == effect(meaning)) => None,
            _ => Some(meaning),
        };
        let (dark, light) = (usual(Meaning::WALL), usual(Meaning::FLOOR));
        let names_a_wall =
            colours.iter().any(|colour| named.get(colour).is_some_and(|&named| effect(named).is_wall));
        let mut palette =
            Self { names, is_for_rooms, other: legend.other(), dark, light, exceptions: Vec::new() };
        palette.exceptions = palette.exceptions_for(colours, names_a_wall);
        palette.expect_no_slip(colours, context)?;
        Ok(palette)
    }

    fn exceptions_for(&self, colours: &[Colour], names_a_wall: bool) -> Vec<(Colour, Option<Meaning>)> {
        let unnamed: Vec<Colour> =
            colours.iter().copied().filter(|colour| !self.names.meanings.contains_key(colour)).collect();
        match unnamed[..] {
            [one, other] if colours.len() == 2 => match wall_and_floor(one, other) {
                Some([wall, floor]) => vec![(wall, self.dark), (floor, self.light)],
                None => vec![(one, self.other), (other, self.other)],
            },
            // White on nothing may be the walls, whatever marks there are.
            _ if unnamed.contains(&Colour::Transparent)
                && !names_a_wall
                && !unnamed.iter().copied().any(is_dark) =>
            {
                let is_white = |&colour: &Colour| colour != Colour::Transparent && is_light(colour);
                unnamed.into_iter().filter(is_white).map(|white| (white, self.other)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// An unnamed colour is an error, unless a rule covers it. Then a key that just misses it would go unnoticed.
    fn expect_no_slip(&self, colours: &[Colour], context: Context) -> Result<(), InputError> {
        let is_covered =
            |&colour: &Colour| !self.names.meanings.contains_key(&colour) && self.meaning(colour).is_some();
        for (&named, &meaning) in &self.names.meanings {
            context.budget.spend(colours.len())?;
            let is_missed = |colour: &Colour| {
                are_near(named, *colour, SAME_SHADE) && self.meaning(*colour) != Some(meaning)
            };
            if !colours.contains(&named)
                && let Some(lookalike) = colours.iter().copied().filter(is_missed).find(is_covered)
                && context.hints.unused_keys.minds(&named.to_string())
            {
                let key = quoted(&named.to_string());
                return Err(PictureError::UnusedKey { key, lookalike: Some(lookalike) }.into());
            }
        }
        Ok(())
    }

    pub fn meaning(&self, colour: Colour) -> Option<Meaning> {
        if let Some(&meaning) = self.names.meanings.get(&colour) {
            return Some(meaning);
        }
        if self.is_for_rooms {
            return Some(Meaning::FLOOR).filter(|_| !self.names.is_near_mark(colour));
        }
        match self.exceptions.iter().find(|(excepted, _)| *excepted == colour) {
            Some(&(_, meaning)) => meaning,
            None if is_dark(colour) => self.dark,
            None if is_light(colour) => self.light,
            None => self.other,
        }
    }
}

/// Of a picture's only two colours, the darker or the opaque one is the wall.
pub fn wall_and_floor(one: Colour, other: Colour) -> Option<[Colour; 2]> {
    match (one.brightness(), other.brightness()) {
        (_, None) => Some([one, other]),
        (None, _) => Some([other, one]),
        (Some(a), Some(b)) if a.abs_diff(b) <= ALIKE_BRIGHTNESS => None,
        (Some(a), Some(b)) if a < b => Some([one, other]),
        _ => Some([other, one]),
    }
}

fn is_dark(colour: Colour) -> bool {
    matches!(colour, Colour::Opaque(channels) if channels.iter().all(|&channel| channel <= NEAR_BLACK))
}

fn is_light(colour: Colour) -> bool {
    let Colour::Opaque(channels) = colour else { return true };
    channels.iter().all(|&channel| channel >= NEAR_WHITE)
}
