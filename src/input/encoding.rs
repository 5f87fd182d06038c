//! Bytes to text: UTF-8, or UTF-16 with a byte-order mark.

use std::borrow::Cow;

use crate::maze::Budget;
use crate::problem::{Code, Failure};

pub fn decode<'a>(body: &'a [u8], budget: &Budget) -> Result<Cow<'a, str>, Failure> {
    let text = match body {
        [0xFF, 0xFE, rest @ ..] => Cow::Owned(utf16(rest, u16::from_le_bytes, budget)?),
        [0xFE, 0xFF, rest @ ..] => Cow::Owned(utf16(rest, u16::from_be_bytes, budget)?),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => Cow::Borrowed(str::from_utf8(rest).map_err(|_| not_text())?),
    };
    budget.spend(text.len() / 32)?;
    // UTF-16 without its mark is valid UTF-8, full of zero bytes.
    if memchr::memchr(0, text.as_bytes()).is_some() { Err(not_text()) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16, budget: &Budget) -> Result<String, Failure> {
    const BATCH: usize = 4096;
    let (mut pairs, []) = bytes.as_chunks::<2>() else { return Err(not_text()) };
    let mut text = Vec::new();
    budget.reserve(&mut text, pairs.len())?;
    while !pairs.is_empty() {
        // Never cut between the halves of a surrogate pair.
        let cut_is_inside = pairs.get(BATCH).is_some_and(|&pair| (0xDC00..0xE000).contains(&unit(pair)));
        let (batch, rest) = pairs.split_at(pairs.len().min(BATCH + usize::from(cut_is_inside)));
        let units = batch.iter().map(|&pair| unit(pair));
        if units.clone().fold(0, |all, unit| all | unit) < 0x80 {
            budget.reserve(&mut text, batch.len())?;
            text.extend(units.map(|unit| unit as u8));
        } else {
            let piece: String =
                char::decode_utf16(units).collect::<Result<_, _>>().map_err(|_| not_text())?;
            budget.reserve(&mut text, piece.len())?;
            text.extend_from_slice(piece.as_bytes());
        }
        budget.spend(batch.len() / 2)?;
        pairs = rest;
    }
    String::from_utf8(text).map_err(|_| not_text())
}

fn not_text() -> Failure {
    let detail = "The body is compressed, binary or in an old encoding. Send plain text or JSON in UTF-8, or in \
                  UTF-16 with a byte-order mark. Save a spreadsheet as CSV.";
    Code::MalformedBody.because(detail).into()
}
