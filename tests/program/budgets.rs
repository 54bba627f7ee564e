//! Costs as compiled by the upstream compiler; xtask skips these tests with Solana's.

use std::collections::{BTreeMap, BTreeSet};

use parlor_tests::costs::{Tour, BUDGETS};

use crate::prelude::*;

/// Enough series that each instruction is lucky in all its bumps at least once.
const TOURS: u64 = 32;

#[test]
fn every_instruction_stays_within_its_budget() {
    let tours: Vec<_> = (0..TOURS).map(Tour::run).collect();
    let (measured, budgets) = (Tour::least_units(&tours), BTreeMap::from(BUDGETS));
    let all: BTreeSet<_> = INSTRUCTIONS.values().map(String::as_str).collect();
    assert_eq!(measured.keys().copied().collect::<BTreeSet<_>>(), all, "the tour must run every instruction");
    assert_eq!(budgets.keys().copied().collect::<BTreeSet<_>>(), all, "every instruction needs a budget");

    let over: Vec<_> = measured.iter().filter(|(name, units)| **units > budgets[*name]).collect();
    assert!(over.is_empty(), "over the budgets in tests/src/costs.rs: {over:?}");
    assert_eq!(tours[0].rent_left(), 0);
}

#[test]
fn the_program_stays_within_its_size() {
    let bytes = std::fs::metadata(PROGRAM_FILE).unwrap().len();
    assert!(bytes <= 750_000, "the program has grown to {bytes} bytes");
}
