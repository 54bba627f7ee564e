use super::with_sessions;
use crate::prelude::*;

#[test]
fn once_the_table_has_closed_every_lamport_returns() {
    let mut world = World::default();
    let duel = world.duel();
    let ([one, two], house) = (duel.wallets.map(|wallet| world.lamports(wallet)), world.lamports(PARLOR.house()));
    world.play_to(&duel, TablePhase::Bidding);
    let sessions = [0, 1].map(|seat| world.open_session(&duel, seat, 5 * STAKE));
    world.ok(&PARLOR.session_fund(&sessions[0], 7));
    world.ok(&world.session_bid(&duel, 0, 10, 1));
    world.ok(&world.session_challenge(&duel, 1));
    world.ok(&duel.reveal(0));
    world.ok(&duel.reveal(1));
    world.refuse(&PARLOR.session_close(&sessions[0]), TooEarly);
    world.ok(&world.collect(&duel, Player::Two));

    world.pause();
    for (seat, session) in sessions.iter().enumerate() {
        let close = PARLOR.session_close(session);
        assert!(close.accounts.iter().all(|meta| !meta.is_signer));
        world.assert_guarded(&close, &[]);
        world.ok(&close);
        assert!(!world.exists(duel.session(seat)) && !world.exists(session.key));
        world.refuse(&close, MISSING);
    }
    let fee = 4 * STAKE / 50;
    assert_eq!(duel.wallets.map(|wallet| world.lamports(wallet)), [one - 2 * STAKE, two + 2 * STAKE - fee]);
    assert_eq!(world.lamports(PARLOR.house()), house + fee);
}

#[test]
fn a_table_that_nobody_joined_costs_nothing() {
    let mut world = World::default();
    let (duel, stranger) = (world.duel(), world.wallet());
    let before = world.lamports(duel.wallets[0]);
    world.play_to(&duel, TablePhase::Open);
    let session = world.open_session(&duel, 0, 5 * STAKE);
    world.wait(600);
    world
        .send(&[PARLOR.dice_leave(stranger, duel.table, &world.table(&duel)), PARLOR.session_close(&session)])
        .unwrap();
    assert_eq!(world.lamports(duel.wallets[0]), before);
}

#[test]
fn an_opponent_cannot_take_the_budget_away_in_mid_game() {
    let (mut world, duel) = with_sessions([5, 5]);
    let (close, closed_table) = (PARLOR.session_close(&world.session(&duel, 0)), world.address());
    world.refuse(&close, TooEarly);
    world.refuse(&swap(&close, duel.table, closed_table), WrongAccount);
}
