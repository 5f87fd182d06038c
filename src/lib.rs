//! An HTTP service that finds exact shortest routes through grid mazes.
//!
//! The interface is HTTP: see the README and `openapi.yaml`. Data moves one way:
//!
//! ```text
//! bytes ─▶ http (admit) ─▶ pipeline: input (read) ─▶ maze (solve) ─▶ output (render) ─▶ bytes
//! ```

mod http;
mod input;
mod logging;
mod maze;
#[cfg(test)]
mod openapi;
mod output;
mod pipeline;
mod problem;
mod process;
mod settings;
mod web;

pub use process::run;

/// For this repository's benchmark and fuzz target only. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    use crate::maze::{Budget, MOST_CELLS};
    use crate::pipeline::Operation;
    use crate::problem::Failure;

    /// The body of the answer to a POST, with no limit on time or memory, or else the error's `detail`.
    pub fn post(target: &str, body: &[u8]) -> Result<Vec<u8>, String> {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let (_, operation) =
            Operation::ROUTES.into_iter().find(|route| route.0 == path).ok_or("no such route")?;
        match operation.run(query, body, MOST_CELLS, &Budget::unlimited()) {
            Ok(reply) => Ok(reply.body),
            Err(Failure::Problem(problem)) => Err(problem.detail),
            Err(Failure::Stop(stop)) => Err(format!("{stop:?}")),
        }
    }
}

/// Property tests use a fixed seed, so that a run can be repeated; `PROPTEST_RNG_SEED` picks another.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    let mut config = Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1194);
    }
    config
}
