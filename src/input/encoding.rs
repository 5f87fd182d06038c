//! Bytes to text: UTF-8, or UTF-16 with a byte-order mark.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::error::{InputError, Malformed};
use crate::budget::Budget;

/// # Errors
///
/// If the body is not text in one of those encodings.
pub fn decode<'a>(body: &'a [u8], budget: &Budget) -> Result<Cow<'a, str>, InputError> {
    let (encoding, mark_len) = Encoding::for_bom(body).unwrap_or((UTF_8, 0));
    if encoding != UTF_8 {
        // Two bytes of UTF-16 become up to three of UTF-8.
        budget.charge(body.len() / 2 * 3)?;
        budget.spend(body.len() / 4)?;
    }
    budget.spend(body.len() / 32)?;
    let text = encoding.decode_without_bom_handling_and_without_replacement(&body[mark_len..]);
    // UTF-16 without its mark is valid UTF-8, but full of zero bytes.
    let text = text.filter(|text| memchr::memchr(0, text.as_bytes()).is_none());
    Ok(text.ok_or(Malformed::NotText)?)
}

/// A body in UTF-16 as UTF-8. Any other gives `None`, so that its lines can be decoded one by one.
///
/// # Errors
///
/// If the body has the byte-order mark of UTF-16, but is no such text.
pub fn transcode(body: &[u8], budget: &Budget) -> Result<Option<String>, InputError> {
    let is_wide = Encoding::for_bom(body).is_some_and(|(encoding, _)| encoding != UTF_8);
    is_wide.then(|| decode(body, budget).map(Cow::into_owned)).transpose()
}
