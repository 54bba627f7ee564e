use super::{budget, with_sessions};
use crate::prelude::*;

#[test]
fn adds_once_whatever_the_key_has_spent_meanwhile() {
    let (mut world, duel) = with_sessions([1, 1]);
    let (fund, before) = (PARLOR.session_fund(&world.session(&duel, 0), STAKE), world.lamports(duel.wallets[0]));
    world.assert_guarded(&fund, &[]);
    world.ok(&world.session_bid(&duel, 0, 1, 2));
    world.ok(&fund);
    assert_eq!((budget(&world, &duel, 0), world.session(&duel, 0).funded), (STAKE, 2 * STAKE));
    assert_eq!(world.lamports(duel.wallets[0]), before - STAKE);
    // The budget is back at what it was when this was built.
    world.refuse(&fund, StaleState);
}

#[test]
fn refuses_others_nothing_and_more_than_the_wallet_has() {
    let (mut world, duel) = with_sessions([1, 1]);
    let session = world.session(&duel, 0);
    for other in [duel.wallets[1], session.key] {
        world.refuse(&swap(&PARLOR.session_fund(&session, STAKE), session.wallet, other), NotOwner);
    }
    world.refuse(&PARLOR.session_fund(&session, 0), ZeroAmount);
    world.refuse(&PARLOR.session_fund(&session, world.lamports(session.wallet) + 1), NOT_ENOUGH);
    world.refuse(&PARLOR.session_fund(&session, u64::MAX), Overflow);
}
