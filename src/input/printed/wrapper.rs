//! The source code that may stand around an array.
//!
//! ```text
//! grid = np.array([[0, 1], [0, 0]], dtype=int)
//! int[][] grid = new int[][] {{0, 1}, {0, 0}};
//! Input: grid = [[0,1],[0,0]], k = 1
//! Output: 2
//! ```

use crate::input::number::parse_integer;

/// No name or type in front of an array is longer.
const MAX_PREFIX_BYTES: usize = 200;
/// These give the array that they are given. Any other function might change it.
const CONSTRUCTORS: [&str; 3] = ["array", "asarray", "tensor"];

/// The text from the array's first bracket on, if what stands before it is a name, a constructor or nothing.
pub fn find_array(text: &str) -> Option<&str> {
    let value =
        split_prefix(text, '=').filter(|(name, _)| is_declaration(name)).map_or(text, |(_, value)| value);
    let array = if let Some((function, argument)) = split_prefix(value, '(')
        && is_declaration(function)
        && function.rsplit('.').next().is_some_and(|name| CONSTRUCTORS.contains(&name))
    {
        argument
    } else if let Some((array_type, _)) = split_prefix(value, '{')
        && array_type.starts_with("new ")
    {
        &value[array_type.len()..]
    } else {
        value
    };
    (array.starts_with(['[', '{', '(']) && !is_object(array)).then_some(array)
}

/// Whether a text begins like `{"grid":` or `{grid:`, rather than like an array in curly brackets.
pub fn is_object(text: &str) -> bool {
    let Some(items) = text.trim_start().strip_prefix('{') else { return false };
    items.split([',', '{', '[', '}']).next().is_some_and(|first| first.contains(':'))
}

/// What stands before and after `mark`, if that is near the start.
fn split_prefix(text: &str, mark: char) -> Option<(&str, &str)> {
    let at = text[..text.floor_char_boundary(MAX_PREFIX_BYTES)].find(mark)?;
    Some((&text[..at], text[at + 1..].trim_start()))
}

fn is_declaration(text: &str) -> bool {
    let is_allowed = |part: char| part.is_alphanumeric() || part.is_whitespace() || "_.:[]<>".contains(part);
    text.starts_with(|first: char| first.is_alphabetic() || first == '_') && text.chars().all(is_allowed)
}

/// What follows an array, once its constructor and its statement are closed.
pub enum Tail<'a> {
    Nothing,
    /// The number in `k = 1`.
    Breaks(&'a str),
    LoneNumber(&'a str),
    Other,
}

impl<'a> Tail<'a> {
    pub fn of(text: &'a str) -> Self {
        let is_closing = |part: char| part.is_whitespace() || ",;)".contains(part);
        // LeetCode's answer and its explanation are dropped, but a second example is not.
        let text = match text.split_once("Output:") {
            Some((before, after)) if !after.contains("Input:") => before,
            _ => text,
        };
        let mut tail = text.trim_matches(is_closing);
        if let Some(data_type) =
            tail.strip_prefix("dtype").and_then(|rest| rest.trim_start().strip_prefix('='))
        {
            tail = data_type
                .trim_start()
                .trim_start_matches(|part| !is_closing(part))
                .trim_start_matches(is_closing);
        }
        match split_prefix(tail, '=') {
            Some((name, number))
                if name.trim_end().eq_ignore_ascii_case("k") && parse_integer(number).is_some() =>
            {
                Self::Breaks(number)
            }
            _ if tail.is_empty() => Self::Nothing,
            _ if parse_integer(tail).is_some() => Self::LoneNumber(tail),
            _ => Self::Other,
        }
    }
}
