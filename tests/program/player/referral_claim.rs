use crate::prelude::*;

#[test]
fn pays_the_owner_all_their_rewards_once() {
    let mut world = World::default();
    let referrer = world.player(None);
    let (claim, referral) = (PARLOR.referral_claim(referrer), PARLOR.referral(&referrer));
    world.refuse(&claim, NothingToClaim);
    let wallets = [world.player(None), world.player(Some(referrer))];
    for _ in 0..2 {
        let duel = world.duel_between(wallets);
        world.play_to(&duel, TablePhase::Shown);
        world.ok(&world.collect(&duel, Player::Two));
    }

    world.assert_guarded(&claim, &[]);
    world.refuse(&swap(&claim, referrer, wallets[1]), NotOwner);
    let before = world.lamports(referrer);
    world.ok(&claim);
    assert_eq!(world.lamports(referrer), before + 2 * 320_000);
    assert_eq!((world.get::<Referral>(referral).rewards, world.lamports(referral)), (0, world.rent(referral)));
    world.refuse(&claim, NothingToClaim);
}
