//! What a client sends and gets: typed requests, answers and errors, and the operations that join them.
//!
//! An operation goes from bytes to bytes, and does not depend on how they travel.

mod answers;
pub mod batch;
mod call;
mod caller;
mod catalog;
mod check_answer;
mod error;
mod fields;
mod form;
mod grid_field;
#[cfg(test)]
pub mod harness;
mod level_answer;
mod level_grid;
mod level_request;
mod level_schemas;
mod merge;
mod named_schema;
mod operations;
mod options;
mod parsed_query;
mod problem;
mod reading_options;
mod report;
mod requests;
mod route_fields;
mod source_position;
mod symbols;
#[cfg(test)]
mod tests;
mod view;
mod wording;

pub use answers::{BreakWallAnswer, KeysAnswer};
pub use call::{Call, Limits};
pub use caller::Caller;
pub use catalog::{OPERATIONS, Operation};
pub use check_answer::CheckAnswer;
pub use error::Error;
pub use fields::{Field, Kind, Query};
pub use level_answer::{AuditAnswer, DistancesAnswer, LevelAnswer};
pub use level_request::{DistancesRequest, LevelCheckRequest, LevelRequest};
pub use operations::*;
pub use parsed_query::ParsedQuery;
pub use problem::{Code, Problem};
pub use requests::{BreakWallCheckRequest, BreakWallRequest, KeysCheckRequest, KeysRequest};
pub use symbols::run_listing_symbols;
pub use view::{Format, View};
