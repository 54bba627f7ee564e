mod session_bid;
mod session_challenge;
mod session_close;
mod session_fund;
mod session_open;
mod stolen_key;

use crate::prelude::*;

/// A table before its first bid, where each seat has a session with a budget of so many stakes.
fn with_sessions(stakes: [u64; 2]) -> (World, Duel) {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    for (seat, stakes) in stakes.into_iter().enumerate() {
        world.open_session(&duel, seat, stakes * STAKE);
    }
    (world, duel)
}

/// A session's budget, which its account must hold on top of the rent.
#[track_caller]
fn budget(world: &World, duel: &Duel, seat: usize) -> u64 {
    let (address, budget) = (duel.session(seat), world.session(duel, seat).budget);
    assert_eq!(world.lamports(address), budget + world.rent(address));
    budget
}

/// Asserts that a move by player 1's key is refused at every phase but the bidding.
fn only_while_bidding(instruction: impl Fn(&World, &Duel) -> Instruction) {
    use TablePhase::*;
    let mut world = World::default();
    for phase in [Open, Cutting, Revealing, Shown] {
        let duel = world.duel_at(phase);
        world.open_session(&duel, 0, 5 * STAKE);
        world.refuse(&instruction(&world, &duel), WrongPhase);
    }
}
