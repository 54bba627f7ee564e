mod amount;
mod dice;
mod payouts;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { cases: 2_000, rng_seed: RngSeed::Fixed(0x7061_726c), failure_persistence: None, ..Config::default() }
}
