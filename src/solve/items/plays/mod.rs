//! What the plays of a level can do, whatever they cost: finish it, or enter a cell.
//!
//! `game` has the rules on the graph of regions, `search` tries the plays, and a `query` answers one question with it.

mod engine;
mod game;
mod greedy;
mod position;
mod purse;
mod query;
mod search;
mod stock;

pub use engine::start;
pub use game::Game;
pub use position::Position;
pub use query::Query;
pub use search::Objective;
pub use stock::Stock;
