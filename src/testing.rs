//! What the property tests share.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};

/// Property tests use a fixed seed, so that a run can be repeated. `PROPTEST_RNG_SEED` picks another.
pub fn seeded(cases: u32) -> Config {
    // Inputs are made from a seed, and a smaller seed makes no smaller input, so shrinking would not help.
    let mut config = Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1194);
    }
    config
}

pub fn pick<T: Copy, const N: usize>(rng: &mut Rng, choices: [T; N]) -> T {
    choices[rng.usize(..N)]
}
