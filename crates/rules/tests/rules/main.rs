mod bad_input;
mod delivery;
mod dialects;
mod headers;
mod limits;
mod patterns;
mod project;
mod roots;
mod skills;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}
