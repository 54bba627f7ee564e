//! A session's key can lose its one game, and do nothing else.

use super::with_sessions;
use crate::prelude::*;

#[test]
fn it_cannot_move_at_another_table_of_the_same_wallet() {
    let (mut world, duel) = with_sessions([5, 5]);
    let other = world.duel_between(duel.wallets);
    world.play_to(&other, TablePhase::Bidding);
    world.ok(&other.bid(0, 1, 2));
    let (stolen, own) = (world.session(&duel, 1), world.open_session(&other, 1, 5 * STAKE));
    for valid in [world.session_bid(&other, 1, 2, 2), world.session_challenge(&other, 1)] {
        let signed_by_thief = swap(&valid, own.key, stolen.key);
        world.refuse(&signed_by_thief, NotSessionKey);
        world.refuse(&swap(&signed_by_thief, other.session(1), duel.session(1)), WrongAccount);
    }
}

#[test]
fn it_cannot_move_for_the_opponent_or_stand_in_for_the_wallet() {
    let (mut world, duel) = with_sessions([5, 5]);
    let [one, two] = [0, 1].map(|seat| world.session(&duel, seat));
    world.refuse(&swap(&world.session_bid(&duel, 0, 1, 2), one.key, two.key), NotSessionKey);
    world.set_lamports(one.key, SOL);
    world.refuse(&swap(&duel.bid(0, 1, 2), one.wallet, one.key), NotYourTurn);
    world.refuse(&PARLOR.session_open(one.key, duel.table, one.key, 0), NotSeated);
    world.refuse(&swap(&PARLOR.referral_claim(one.wallet), one.wallet, one.key), NotOwner);
}

#[test]
fn it_cannot_take_the_budget_the_pot_or_the_rent() {
    let (mut world, duel) = with_sessions([5, 5]);
    let session = world.session(&duel, 0);
    world.refuse(&swap(&world.session_bid(&duel, 0, 1, 2), duel.table, session.key), MISSING);
    world.ok(&world.session_bid(&duel, 0, 1, 2));
    world.wait(120);
    let collect = world.collect(&duel, Player::One);
    world.refuse(&swap(&collect, session.wallet, session.key), WrongAccount);
    world.ok(&collect);
    world.refuse(&swap(&PARLOR.session_close(&session), session.wallet, session.key), WrongAccount);
    assert_eq!(world.lamports(session.key), 0);
}

#[test]
fn it_does_not_outlive_the_game() {
    let (mut world, duel) = with_sessions([5, 5]);
    let (session, bid) = (world.session(&duel, 0), world.session_bid(&duel, 0, 1, 2));
    let reopen = PARLOR.dice_open(session.wallet, 0, STAKE, world.house().fee, duel.commitment(0), None);
    world.wait(120);
    world.refuse(&bid, TooLate);
    world.ok(&world.collect(&duel, Player::Two));
    world.refuse(&bid, MISSING);
    world.refuse(&PARLOR.session_challenge(&session, 0), MISSING);
    // No table is ever made at that address again.
    world.refuse(&reopen, StaleState);
}
