//! How text and pictures show an item or a switch.

use crate::input::quoted;
use crate::maze::{Bundle, Grid, Item, Switch, SwitchSet};

/// One for each of the 64 items and 16 switches that a level may have. Each has a capital, for its doors or gates.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćčďđēĕėęěĝğġģĥħĩīĭįĵķ";

/// The item's name in quotes, with anything invisible spelled out.
pub fn name(grid: &Grid, item: Item) -> String {
    quoted(grid.item_name(item))
}

/// "'key'", or "3 'gem'".
pub fn amount(grid: &Grid, item: Item, count: u64) -> String {
    if count == 1 { name(grid, item) } else { format!("{count} {}", name(grid, item)) }
}

/// "'key'", or "3 'gem' and 'key'".
pub fn bundle(grid: &Grid, bundle: Bundle) -> String {
    let amounts = grid.amounts_by_name(bundle);
    let amounts: Vec<String> =
        amounts.iter().map(|&(item, count)| amount(grid, item, count.into())).collect();
    amounts.join(" and ")
}

/// The switch's name in quotes, with anything invisible spelled out.
pub fn switch_name(grid: &Grid, switch: Switch) -> String {
    quoted(grid.switch_name(switch))
}

/// "turn 'red' on", with the `verb` in the form that the sentence needs.
pub fn flip(grid: &Grid, switch: Switch, is_on: bool, verb: &str) -> String {
    format!("{verb} {} {}", switch_name(grid, switch), if is_on { "on" } else { "off" })
}

/// The letter of a key, which is its name.
pub fn key_letter(grid: &Grid, key: Item) -> char {
    grid.item_name(key).chars().next().expect("an item has a name")
}

/// A different letter for each item and each switch, from its name if one is free.
pub struct Letters {
    items: Vec<char>,
    /// A switch that no cell has is left out.
    switches: [char; Switch::MAX_COUNT],
}

impl Letters {
    pub fn new(grid: &Grid) -> Self {
        let mut taken = Vec::new();
        let mut take = |name: &str| {
            let own =
                name.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
            let free = own.chain(LETTERS.chars()).find(|letter| !taken.contains(letter));
            taken.extend(free);
            free.expect("there are enough letters")
        };
        let items = grid.items().map(|item| take(grid.item_name(item))).collect();
        let present: SwitchSet =
            grid.tiles().flat_map(|tile| [tile.toggles, tile.open_when, tile.shut_when]).flatten().collect();
        let mut switches = ['?'; Switch::MAX_COUNT];
        present.iter().for_each(|switch| switches[switch.index()] = take(grid.switch_name(switch)));
        Self { items, switches }
    }

    pub fn pickup(&self, item: Item) -> char {
        self.items[item.index()]
    }

    pub fn door(&self, item: Item) -> char {
        capital(self.pickup(item))
    }

    pub fn switch(&self, switch: Switch) -> char {
        self.switches[switch.index()]
    }

    pub fn gate(&self, switch: Switch) -> char {
        capital(self.switch(switch))
    }
}

fn capital(letter: char) -> char {
    letter.to_uppercase().next().expect("a letter has a capital")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_item_and_switch_can_have_a_letter_and_a_capital_of_its_own() {
        let both: BTreeSet<char> = LETTERS.chars().chain(LETTERS.to_uppercase().chars()).collect();
        assert_eq!(both.len(), 2 * (Item::MAX_COUNT + Switch::MAX_COUNT));
    }
}
