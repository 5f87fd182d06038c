//! A map in JSON.

use super::map::{FORMAT, Layer, Map};
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};

pub fn parse<'a>(text: &'a str, budget: &Budget) -> Result<Map<'a>, InputError> {
    // serde_json knows nothing of the budget, so the most that it can need is paid first. Each bracket opens at most
    // one struct, of which a layer is the largest, in a list that may have twice the room. Strings are copied.
    let brackets = memchr::memchr2_iter(b'{', b'[', text.as_bytes()).count();
    budget.charge(brackets * 2 * size_of::<Layer>() + 2 * text.len())?;
    budget.spend(brackets * 8 + text.len() / 4)?;
    serde_json::from_str(text.trim_start())
        .map_err(|error| InputError::from(Malformed::damaged(FORMAT, &error)).at_line(error.line()))
}
