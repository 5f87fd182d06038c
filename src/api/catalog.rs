//! The list of operations, for those who pick one by its name: batches and the command line.

use super::call::Call;
use super::error::Error;
use super::fields::Field;
use super::level_request::{DistancesRequest, LevelCheckRequest, LevelRequest};
use super::merge::{self, Request};
use super::operations;
use super::parsed_query::ParsedQuery;
use super::requests::{BreakWallCheckRequest, BreakWallRequest, KeysCheckRequest, KeysRequest};
use crate::maze::Vocabulary;
use crate::output::Reply;

/// What `POST /{name}/{puzzle}` does.
pub struct Operation {
    pub name: &'static str,
    pub puzzle: &'static str,
    pub run: fn(&Call) -> Result<Reply, Error>,
    /// The fields of its request.
    pub fields: fn() -> &'static [Field],
    /// Looks at the query alone, and takes no `format`.
    pub parse_query: fn(&Call) -> Result<ParsedQuery, Error>,
    pub(super) vocabulary: &'static Vocabulary,
}

pub static OPERATIONS: [Operation; 11] = [
    Operation::new::<KeysRequest>("solve", "keys", operations::solve_keys),
    Operation::new::<BreakWallRequest>("solve", "break-wall", operations::solve_break_wall),
    Operation::new::<LevelRequest>("solve", "level", operations::solve_level),
    Operation::new::<KeysCheckRequest>("check", "keys", operations::check_keys),
    Operation::new::<BreakWallCheckRequest>("check", "break-wall", operations::check_break_wall),
    Operation::new::<LevelCheckRequest>("check", "level", operations::check_level),
    Operation::new::<LevelRequest>("audit", "level", operations::audit_level),
    Operation::new::<DistancesRequest>("distances", "level", operations::distances_level),
    Operation::new::<KeysRequest>("read", "keys", operations::read_keys),
    Operation::new::<BreakWallRequest>("read", "break-wall", operations::read_break_wall),
    Operation::new::<LevelRequest>("read", "level", operations::read_level),
];

impl Operation {
    const fn new<R: Request>(
        name: &'static str,
        puzzle: &'static str,
        run: fn(&Call) -> Result<Reply, Error>,
    ) -> Self {
        let parse_query = merge::parse_query::<R>;
        Self { name, puzzle, run, fields: R::fields, parse_query, vocabulary: R::VOCABULARY }
    }

    pub fn find(name: &str, puzzle: &str) -> Option<&'static Self> {
        OPERATIONS.iter().find(|operation| operation.name == name && operation.puzzle == puzzle)
    }
}
