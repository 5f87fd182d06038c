//! A maze that is drawn with lines between its rooms. Lines of posts and lines of rooms take turns.
//!
//! ```text
//! +--+--+      ┌───┬───┐
//!    |  |        S │   │
//! +  +  +      ╷   ╵   │
//! |            │     E │
//! +--+--+      └───────┘
//! ```

use std::iter;
use std::ops::Range;

use super::lines::Lines;
use crate::budget::Stop;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{CellFault, DrawingFault, InputError};
use crate::input::number::gcd;
use crate::input::raw_grid::Meaning;
use crate::input::thin_walls::ThinWalls;
use crate::maze::Preset;

/// Short lines are filled up, so a small text with wider rooms could take very long.
const MAX_PITCH: usize = 32;

fn is_box(character: char) -> bool {
    ('\u{2500}'..='\u{257F}').contains(&character)
}

fn is_across(character: char) -> bool {
    "-─━═".contains(character)
}

fn is_down(character: char) -> bool {
    "|│┃║".contains(character)
}

/// Where lines are drawn with box characters, one that runs straight through is a post too.
fn is_post(character: char) -> bool {
    "+o".contains(character) || is_box(character)
}

/// A tab may stand for any number of columns.
fn is_space(character: char) -> bool {
    character.is_whitespace() && character != '\t'
}

/// A legend that names a line's character, or has `other`, asks for a cell for each character.
pub fn is_drawing(lines: &Lines) -> Result<bool, Stop> {
    let top = lines.clone().next()?.unwrap_or_default().trim();
    let is_wall = |character| (is_post(character) || is_across(character)) && !lines.legend.names(character);
    Ok(!lines.legend.has_other()
        && !lines.legend.names('|')
        && top.starts_with(is_post)
        && top.contains(|character| character == '-' || is_box(character))
        && top.chars().all(|character| is_space(character) || is_wall(character)))
}

pub fn read(lines: &Lines, context: Context) -> Result<Parsed, InputError> {
    if context.vocabulary.preset != Preset::Level && !context.is_survey {
        let [floor, wall] = [context.vocabulary.floor_name, context.vocabulary.wall_name];
        return Err(InputError::DrawingIsLevel { floor, wall });
    }
    let scope = context.budget.scope();
    let drawing = Drawing::new(lines, context.within(&scope))?;
    let cell_count = context.cell_count(drawing.texts.len() / 2, drawing.cols)?;
    scope.charge(4 * (cell_count + drawing.cols))?;

    let mut walls = ThinWalls::new(drawing.cols);
    let mut builder = Builder::new(lines.legend, cell_count, context.within(&scope))?;
    for (number, &text) in drawing.texts.iter().enumerate() {
        let width = drawing.cols * drawing.pitch + 1;
        context.budget.spend(width + text.len())?;
        let mut characters: Vec<char> = columns(text).skip(drawing.indent).collect();
        characters.resize(width, ' ');
        let line = Line { characters, pitch: drawing.pitch, indent: drawing.indent };
        let read = if number % 2 == 0 {
            line.read_posts(&mut walls)
        } else {
            line.read_rooms(&mut walls, &mut builder)
        };
        read.map_err(|error| lines.locate(error, text))?;
    }
    // Blank lines between all the others would be taken for rooms.
    if !walls.down.contains(&true) && drawing.texts.len() > 3 {
        return Err(InputError::Drawing(DrawingFault::NoRooms));
    }
    let rooms = builder.finish()?;
    Ok(if context.is_survey { rooms } else { walls.added_to(rooms, lines.legend, context)? }.into())
}

/// Returns the characters that take up a column each.
fn columns(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|character| !matches!(character, '\u{FE0E}' | '\u{FE0F}'))
}

struct Drawing<'a> {
    /// The lines from the first that is not blank to the last, without the spaces at their ends.
    texts: Vec<&'a str>,
    indent: usize,
    /// The columns from one post to the next.
    pitch: usize,
    cols: usize,
}

impl<'a> Drawing<'a> {
    fn new(lines: &Lines<'a>, context: Context) -> Result<Self, InputError> {
        let mut texts = Vec::new();
        let mut rest = lines.clone();
        while let Some(line) = rest.next_or_blank()? {
            if !texts.is_empty() || !line.raw.trim().is_empty() {
                context.budget.push(&mut texts, line.raw.trim_end())?;
            }
        }
        texts.truncate(texts.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1));
        context.budget.spend(lines.len())?;
        if texts.len() < 3 || texts.len() % 2 == 0 {
            return Err(InputError::Drawing(DrawingFault::NoRooms));
        }

        let indents =
            texts.iter().filter_map(|text| columns(text).position(|character| !character.is_whitespace()));
        let indent = indents.min().unwrap_or(0);
        let width = texts.iter().map(|text| columns(text).count()).max().unwrap_or(0) - indent;
        context.budget.charge(width * size_of::<char>())?;
        let mut has_post = context.budget.vec(false, width)?;
        for text in texts.iter().step_by(2) {
            let shows_post =
                columns(text).skip(indent).map(|character| is_post(character) && !is_across(character));
            iter::zip(&mut has_post, shows_post).for_each(|(has_post, shows_post)| *has_post |= shows_post);
        }
        let posts = || (0..width).filter(|&column| has_post[column]);
        let pitch = posts().fold(0, gcd);
        // With box characters, a post shows only where a wall ends or turns.
        let is_even = (2..=MAX_PITCH).contains(&pitch)
            && (width - 1) % pitch == 0
            && (texts[0].contains(is_box) || posts().count() > (width - 1) / pitch);
        if !is_even {
            return Err(InputError::Drawing(DrawingFault::UnevenPosts));
        }
        Ok(Self { texts, indent, pitch, cols: (width - 1) / pitch })
    }
}

/// One line of a drawing, from its first post to its last.
struct Line {
    characters: Vec<char>,
    pitch: usize,
    indent: usize,
}

impl Line {
    fn posts(&self) -> impl Iterator<Item = usize> {
        (0..self.characters.len()).step_by(self.pitch)
    }

    fn between_posts(&self) -> impl Iterator<Item = Range<usize>> {
        self.posts().skip(1).map(|post| post + 1 - self.pitch..post)
    }

    fn fault(&self, column: usize, expected: &'static str) -> InputError {
        InputError::Drawing(DrawingFault::Character { column: self.indent + column + 1, expected })
    }

    fn read_posts(&self, walls: &mut ThinWalls) -> Result<(), InputError> {
        let may_be_post = |character| is_post(character) || is_across(character) || is_space(character);
        if let Some(column) = self.posts().find(|&column| !may_be_post(self.characters[column])) {
            return Err(self.fault(column, "a post"));
        }
        for mut piece in self.between_posts() {
            let is_wall = is_across(self.characters[piece.start]);
            let fits = if is_wall { is_across } else { is_space };
            if let Some(column) = piece.find(|&column| !fits(self.characters[column])) {
                return Err(self.fault(column, "a wall from post to post, or only spaces"));
            }
            walls.across.push(is_wall);
        }
        Ok(())
    }

    fn read_rooms(&self, walls: &mut ThinWalls, builder: &mut Builder) -> Result<(), InputError> {
        for column in self.posts() {
            let character = self.characters[column];
            if !is_down(character) && !is_space(character) {
                return Err(self.fault(column, "a wall such as |, or a space"));
            }
            walls.down.push(is_down(character));
        }
        for room in self.between_posts() {
            let characters = &self.characters[room];
            if characters.iter().copied().all(is_space) {
                builder.meaning(Meaning::FLOOR)?;
            } else {
                builder.symbol(String::from_iter(characters).trim_matches(is_space), CellFault::NoCell)?;
            }
        }
        builder.end_row()
    }
}
