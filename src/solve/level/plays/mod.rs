//! What the plays of a level can do, whatever they cost: finish it, or enter a cell.
//!
//! `game` has the rules on the graph of regions, `search` tries the plays, and a `quest` answers one question with it.

mod engine;
mod game;
mod quest;
mod search;

pub use engine::Plays;
pub use game::{Game, Position};
pub use quest::Quest;
pub use search::Goal;
