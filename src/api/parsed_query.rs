//! What is kept of a batch's query, so that its lines need not parse it again.

use super::options::GivenValue;
use crate::input::{Legend, Tileset};

pub struct ParsedQuery {
    pub(super) options: Vec<GivenValue<'static>>,
    /// `None` leaves each line free to have a legend of its own.
    pub(super) legend: Option<ParsedLegend>,
}

pub struct ParsedLegend {
    /// What the readers apply to the grid's symbols.
    pub legend: Legend,
    /// The tiles that it describes. Only a level has any.
    pub tileset: Tileset,
}
