//! The ways to write the number of a tile.

/// The integer at the start of `bytes`, and its length. It has up to ten digits and no leading zeros.
#[inline]
pub fn leading_integer(bytes: &[u8]) -> Option<(i64, usize)> {
    let sign_len = usize::from(bytes.first() == Some(&b'-'));
    let mut len = sign_len;
    let mut value = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(len).filter(|_| len < sign_len + 10) {
        value = value * 10 + i64::from(digit - b'0');
        len += 1;
    }
    let is_plain = len > sign_len && (len == 1 || bytes[sign_len] != b'0');
    is_plain.then_some((if sign_len == 1 { -value } else { value }, len))
}

#[inline]
pub fn parse_integer(text: &str) -> Option<i64> {
    leading_integer(text.as_bytes()).and_then(|(integer, len)| (len == text.len()).then_some(integer))
}

/// The integer that a cell stands for. Programs also print one as `1.0`, `1.00e+00` or `True`.
#[inline]
pub fn parse_cell(text: &str) -> Option<i64> {
    parse_integer(text).or_else(|| parse_whole_float(text)).or_else(|| parse_boolean(text))
}

fn parse_whole_float(text: &str) -> Option<i64> {
    let (whole_part, _) = text.split_once(['.', 'e', 'E'])?;
    parse_integer(whole_part.strip_prefix('-').unwrap_or(whole_part))?;
    let float: f64 = text.parse().ok()?;
    (float.fract() == 0.0 && float.abs() <= u32::MAX.into()).then_some(float as i64)
}

fn parse_boolean(text: &str) -> Option<i64> {
    (0..)
        .zip(["false", "true"])
        .find_map(|(integer, word)| text.eq_ignore_ascii_case(word).then_some(integer))
}

/// The 32 bits of a tile number, if it fits. Tiled writes the same tile as a signed or an unsigned number.
#[inline]
pub fn tile_number(integer: i64) -> Option<u32> {
    u32::try_from(integer).ok().or_else(|| i32::try_from(integer).ok().map(i32::cast_unsigned))
}

pub fn parse_tile_number(text: &str) -> Option<u32> {
    parse_integer(text).and_then(tile_number)
}

/// Tiled marks a flipped tile in the top four bits of its number.
#[inline]
pub fn unflipped(number: u32) -> u32 {
    number & 0x0FFF_FFFF
}

/// The greatest common divisor.
pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
