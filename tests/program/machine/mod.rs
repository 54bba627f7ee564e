//! A seeded random walk through valid and invalid instructions of every game.
//!
//! The relayer is hostile: it tries whatever a stolen key could. The books are audited after every step. Every [`EPISODE`] steps, all money is taken out and a new world begins.
//! `PARLOR_TEST_STEPS` and `PARLOR_TEST_SEED` choose a longer or another walk.

mod books;
mod drain;
mod moves;
mod question_audit;
mod questions;

use std::collections::{BTreeMap, HashSet};
use std::env;

use books::Books;
use moves::Cast;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::prelude::*;

const EPISODE: u64 = 2_500;

/// These can rightly succeed again once the state that they name comes back.
const REPEATABLE: [&str; 6] =
    ["house_accept", "house_hand_over", "house_set_fee", "house_set_paused", "house_set_relayer", "referral_claim"];

/// These make the world before the walk, or change nothing.
const SET_UP: [&str; 5] = ["program_check", "house_init", "asset_add_sol", "asset_add_token", "points_open"];

/// How often each instruction was accepted, and how often refused.
type Tally = BTreeMap<&'static str, [u64; 2]>;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

#[test]
fn the_books_balance_at_every_step_and_all_money_comes_out() {
    let (steps, seed) = (setting("PARLOR_TEST_STEPS", 20_000), setting("PARLOR_TEST_SEED", 1));
    let mut tally = Tally::new();
    for episode in 0..steps.div_ceil(EPISODE) {
        let (seed, steps) = (seed.wrapping_add(episode), EPISODE.min(steps - episode * EPISODE));
        println!("PARLOR_TEST_SEED={seed} PARLOR_TEST_STEPS={steps}");
        walk(seed, steps, &mut tally);
    }
    for (name, [accepted, refused]) in &tally {
        println!("{name:<22} {accepted:>8} accepted {refused:>8} refused");
    }
    if steps >= 4 * EPISODE {
        for name in INSTRUCTIONS.values().map(String::as_str).filter(|name| !SET_UP.contains(name)) {
            assert!(
                tally.get(name).is_some_and(|counts| !counts.contains(&0)),
                "{name} was never both accepted and refused"
            );
        }
    }
}

fn walk(seed: u64, steps: u64, tally: &mut Tally) {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut world = World::with_series(seed);
    let cast = Cast::new(&mut world);
    let mut books = Books::read(&world);
    let (mut history, mut applied) = (Vec::<Instruction>::new(), HashSet::new());

    for step in 0..steps {
        world.wait(match rng.random_range(0..400) {
            0 => 3_600,
            1..=3 => 120,
            _ => rng.random_range(0..2),
        });
        let mut instruction = match history.choose(&mut rng) {
            Some(earlier) if rng.random_ratio(1, 12) => earlier.clone(),
            _ => cast.plausible(&books, world.now(), &mut rng),
        };
        if rng.random_ratio(1, 4) {
            tamper(&mut instruction, &books, &history, &mut rng);
        }

        let name = name_of(&instruction);
        let accepted = books
            .apply(&mut world, &instruction)
            .unwrap_or_else(|fault| panic!("seed {seed}, step {step}, {name}: {fault}"));
        tally.entry(name).or_default()[usize::from(!accepted)] += 1;
        if accepted && !REPEATABLE.contains(&name) {
            let accounts: Vec<_> = instruction.accounts.iter().map(|meta| meta.pubkey).collect();
            assert!(
                applied.insert((name, instruction.data.clone(), accounts)),
                "seed {seed}, step {step}: {name} applied twice"
            );
        }
        if accepted && name == "question_edit" {
            // It may have reopened the betting, which can then be closed again.
            let question = instruction.accounts[3].pubkey;
            applied.retain(|(name, _, accounts)| *name != "question_close" || !accounts.contains(&question));
        }
        history.push(instruction);
    }
    drain::take_everything_out(&mut world, &mut books, &cast);
}

/// Makes one thing wrong.
fn tamper(instruction: &mut Instruction, books: &Books, history: &[Instruction], rng: &mut StdRng) {
    let at = rng.random_range(0..instruction.accounts.len());
    let old = instruction.accounts[at].pubkey;
    match rng.random_range(0..8) {
        0..=2 => instruction.accounts[at].pubkey = books.of_same_kind(&old).choose(rng).copied().unwrap_or(old),
        3 | 4 => {
            let other =
                history.choose(rng).and_then(|earlier| earlier.accounts.choose(rng)).map_or(old, |meta| meta.pubkey);
            // Signatures are not verified here, and only a wallet can give one.
            if !instruction.accounts[at].is_signer || books.is_wallet(&other) {
                instruction.accounts[at].pubkey = other;
            }
        }
        5 => instruction.accounts.iter_mut().for_each(|meta| meta.is_signer = false),
        _ if instruction.data.len() > 8 => {
            let byte = rng.random_range(8..instruction.data.len());
            instruction.data[byte] ^= 1 << rng.random_range(0..8);
        }
        _ => instruction.accounts.push(instruction.accounts[at].clone()),
    }
}
