//! Standard error, which may be closed or full.

use std::io::{self, Write};

use crate::input::escaped;

/// Prints one line, with anything invisible spelled out. If that fails there is nobody to tell, and the exit status
/// still says what happened.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{}", escaped(message));
}
