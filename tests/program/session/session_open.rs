use super::budget;
use crate::prelude::*;

#[test]
fn escrows_a_budget_in_the_transaction_that_takes_the_seat() {
    let mut world = World::default();
    let (duel, key) = (world.duel(), world.address());
    for (seat, wallet) in duel.wallets.into_iter().enumerate() {
        let sit = if seat == 0 { world.open_table(&duel, STAKE, None) } else { world.join_table(&duel) };
        let open = PARLOR.session_open(wallet, duel.table, key, 5 * STAKE);
        let mut seated = world.clone();
        seated.ok(&sit);
        seated.assert_guarded(&open, &[]);

        world.send(&[sit, open.clone()]).unwrap();
        let expected = Session { version: 1, wallet, table: duel.table, key, budget: 5 * STAKE, funded: 5 * STAKE };
        assert_eq!(world.session(&duel, seat), expected);
        let escrow = budget(&world, &duel, seat) + world.rent(duel.session(seat));
        assert_eq!(world.lamports(wallet), seated.lamports(wallet) - escrow);
        world.refuse(&open, ALREADY_EXISTS);
    }
}

#[test]
fn player_two_must_set_aside_a_challenge() {
    let mut world = World::default();
    let (duel, key) = (world.duel_at(TablePhase::Cutting), world.address());
    world.refuse(&PARLOR.session_open(duel.wallets[1], duel.table, key, STAKE - 1), OutOfStakes);
    world.open_session(&duel, 1, STAKE);
    world.open_session(&duel, 0, 0);
}

#[test]
fn refuses_a_stranger_a_short_wallet_and_a_closed_table() {
    let mut world = World::default();
    let (duel, key) = (world.duel_at(TablePhase::Open), world.address());
    let [host, stranger] = duel.wallets;
    world.refuse(&PARLOR.session_open(stranger, duel.table, key, STAKE), NotSeated);
    let open = PARLOR.session_open(host, duel.table, key, STAKE);
    world.refuse(&swap(&open, host, stranger), ErrorCode::ConstraintSeeds);
    world.refuse(&PARLOR.session_open(host, duel.table, key, world.lamports(host)), NOT_ENOUGH);
    world.ok(&PARLOR.dice_leave(host, duel.table, &world.table(&duel)));
    world.refuse(&open, MISSING);
}
