mod dice_bid;
mod dice_challenge;
mod dice_collect;
mod dice_cut;
mod dice_join;
mod dice_leave;
mod dice_open;
mod dice_reveal;
mod vectors;

use crate::prelude::*;

/// Asserts that the instruction is refused at every phase but `allowed`.
fn only_in(allowed: TablePhase, instruction: impl Fn(&World, &Duel) -> Instruction) {
    use TablePhase::*;
    let mut world = World::default();
    for phase in [Open, Cutting, Bidding, Revealing, Shown].into_iter().filter(|phase| *phase != allowed) {
        let duel = world.duel_at(phase);
        world.refuse(&instruction(&world, &duel), WrongPhase);
    }
}

/// Asserts that the instruction is in time until `seconds` have passed, and no longer.
#[track_caller]
pub fn assert_lasts(world: &World, instruction: &Instruction, seconds: i64) {
    let mut world = world.clone();
    world.wait(seconds - 1);
    world.clone().ok(instruction);
    world.wait(1);
    world.refuse(instruction, TooLate);
}
