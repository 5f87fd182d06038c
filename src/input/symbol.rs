//! A symbol is what a person sees as one character. An emoji or an accented letter may be several code points, which
//! Unicode calls a grapheme cluster.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// These only choose between the plain and the coloured look of an emoji, and editors add and drop them at will.
const SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true).filter(|symbol| !symbol.trim_start_matches(SELECTORS).is_empty())
}

pub fn count(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { split(text).count() }
}

/// The one symbol of `text`, if it has no more.
pub fn single(text: &str) -> Option<&str> {
    let mut symbols = split(text);
    symbols.next().filter(|_| symbols.next().is_none())
}

/// The form in which symbols are compared.
pub fn without_selectors(symbol: &str) -> Cow<'_, str> {
    match symbol.trim_end_matches(SELECTORS) {
        shorter if shorter.contains(SELECTORS) => shorter.replace(SELECTORS, "").into(),
        shorter => shorter.into(),
    }
}

/// Whether a character is a symbol of its own in a row, rather than one that joins its neighbours.
pub fn stands_alone(character: char) -> bool {
    split(&format!("a{character}{character}a")).count() == 4
}
