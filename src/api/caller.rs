//! Who has asked, and so how a message should name an option.

use crate::maze::Coordinates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Http,
    CommandLine,
}

impl Caller {
    /// `"max_breaks"`, or `--max-breaks`.
    pub fn option(self, name: &str) -> String {
        match self {
            Self::Http => format!("\"{name}\""),
            Self::CommandLine => format!("--{}", name.replace('_', "-")),
        }
    }

    /// `in_walls=open`, or `--in-walls open`. A flag that is true needs no value.
    pub fn setting(self, name: &str, value: &str) -> String {
        match self {
            Self::Http => format!("{name}={value}"),
            Self::CommandLine if value == "true" => self.option(name),
            Self::CommandLine => format!("{} {value}", self.option(name)),
        }
    }

    /// `"start": [row, col]`, or `--start ROW,COL`.
    pub fn cell_option(self, name: &str, coordinates: Coordinates) -> String {
        match (self, coordinates) {
            (Self::Http, _) => format!("{}: {coordinates}", self.option(name)),
            (Self::CommandLine, Coordinates::RowCol) => format!("{} ROW,COL", self.option(name)),
            (Self::CommandLine, Coordinates::Xy) => format!("{} X,Y", self.option(name)),
        }
    }

    /// `/solve/break-wall`, or `solve break-wall`.
    pub fn operation(self, name: &str, puzzle: &str) -> String {
        match self {
            Self::Http => format!("/{name}/{puzzle}"),
            Self::CommandLine => format!("\"{name} {puzzle}\""),
        }
    }
}
