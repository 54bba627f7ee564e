//! What the tests and the benchmarks share.

pub mod baselines;
pub mod costs;
pub mod world;
