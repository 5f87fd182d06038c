//! The names that a map offers to a legend, for a message to list.

use crate::input::quote::shortened;

/// No message has room for more names of one kind, or shows more of one name.
const MAX_NAMES: usize = 100;
const MAX_NAME_CHARS: usize = 40;

/// A heading and some names for each kind of name that the map has.
#[derive(Debug, Default)]
pub struct Offer(Vec<(&'static str, Vec<String>)>);

impl Offer {
    pub fn add<'a>(&mut self, heading: &'static str, names: impl Iterator<Item = &'a str>) {
        let names: Vec<String> = names.take(MAX_NAMES).map(|name| shortened(name, MAX_NAME_CHARS)).collect();
        if !names.is_empty() {
            self.0.push((heading, names));
        }
    }

    /// A sentence for each kind, in about `room` characters and no more. The kinds share the room, so that a long list
    /// hides none of the others.
    pub fn listed(&self, mut room: usize) -> String {
        if self.0.is_empty() {
            return "The map has no names, so use tile ids.".into();
        }
        let mut sentences = Vec::new();
        for (done, (heading, names)) in self.0.iter().enumerate() {
            let sentence = list(heading, names, room / (self.0.len() - done));
            room = room.saturating_sub(sentence.chars().count() + 1);
            sentences.push(sentence);
        }
        sentences.join(" ")
    }
}

fn list(heading: &str, names: &[String], max_chars: usize) -> String {
    const CUT: &str = " …";
    let mut sentence = format!("{heading}:");
    for name in names {
        let item = format!(" '{name}',");
        if sentence.chars().count() + item.chars().count() + CUT.len() >= max_chars {
            return sentence + CUT;
        }
        sentence += &item;
    }
    sentence.pop();
    sentence + "."
}
