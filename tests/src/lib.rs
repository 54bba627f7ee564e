//! What the tests and the benchmarks share.

pub mod costs;
pub mod world;
