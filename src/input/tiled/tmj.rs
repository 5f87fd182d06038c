//! A map, a tileset or a template in JSON.

use memchr::{memchr_iter, memchr2_iter};
use serde::Deserialize;

use super::map::{FORMAT, Layer, Object};
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};

/// What a member of a JSON object takes if it becomes a property.
const MEMBER_BYTES: usize = 128;

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str, budget: &Budget) -> Result<T, InputError> {
    // serde_json knows nothing of the budget, so the most that it can need is paid first. Each bracket opens at most
    // one struct, in a list that may have twice the room. Strings are copied.
    let brackets = memchr2_iter(b'{', b'[', text.as_bytes()).count();
    let members = memchr_iter(b':', text.as_bytes()).count();
    let largest_struct = size_of::<Layer>().max(size_of::<Object>());
    budget.charge(brackets * 2 * largest_struct + members * MEMBER_BYTES + 2 * text.len())?;
    budget.spend(brackets * 8 + members * 4 + text.len() / 4)?;
    serde_json::from_str(text.trim_start())
        .map_err(|error| InputError::from(Malformed::damaged(FORMAT, &error)).at_line(error.line()))
}
