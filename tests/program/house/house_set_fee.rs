use crate::prelude::*;

#[test]
fn replaces_the_terms_it_saw() {
    let mut world = World::default();
    let (before, fee) = (world.house(), FeeTerms { fee_bps: 1_000, referral_bps: 10_000 });
    let set = PARLOR.house_set_fee(&before, fee);
    world.assert_guarded(&set, &[]);
    world.refuse(&swap(&set, world.admin, world.relayer), NotAdmin);
    world.ok(&set);
    assert_eq!(world.house(), House { fee, ..before });
    world.refuse(&set, StaleState);
}

#[test]
fn refuses_fees_past_the_limits() {
    let mut world = World::default();
    for (fee_bps, referral_bps) in [(1_001, 0), (0, 10_001), (u16::MAX, u16::MAX)] {
        world.refuse(&PARLOR.house_set_fee(&world.house(), FeeTerms { fee_bps, referral_bps }), FeeTooHigh);
    }
}

#[test]
fn running_games_keep_their_terms() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Shown);
    let players = world.members::<2>(world.icy, 1_000);
    let game = world.seat(&players, 1_000, 2, 1);
    world.set_fee(1_000, 0);

    world.ok(&world.collect(&duel, Player::Two));
    assert_eq!(world.house().dice_fees.available, 4 * STAKE / 50);
    world.ok(&world.settle(game, "PR"));
    assert_eq!(world.funds(players[0]), (1_960, 0));
}
