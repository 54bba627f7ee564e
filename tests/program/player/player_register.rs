use crate::prelude::*;

#[test]
fn makes_both_accounts_once_and_records_the_referrer_for_good() {
    let mut world = World::default();
    let (referrer, other, wallet) = (world.player(None), world.player(None), world.wallet());
    let register = PARLOR.player_register(wallet, Some(referrer));
    world.assert_guarded(&register, &[]);
    world.ok(&register);

    let referral = |wallet, invitees, referrer| Referral { version: 1, wallet, invitees, rewards: 0, referrer };
    assert_eq!(world.get::<Referral>(PARLOR.referral(&wallet)), referral(wallet, 0, Some(referrer)));
    assert_eq!(world.get::<Referral>(PARLOR.referral(&referrer)), referral(referrer, 1, None));
    assert_eq!(world.get::<Profile>(PARLOR.profile(&wallet)), Profile { version: 1, wallet, ..Profile::default() });
    for referrer in [Some(referrer), Some(other), None] {
        world.refuse(&PARLOR.player_register(wallet, referrer), ALREADY_EXISTS);
    }
}

#[test]
fn the_referrer_is_someone_else_who_is_registered() {
    let mut world = World::default();
    let (wallet, unregistered, registered) = (world.wallet(), world.wallet(), world.player(None));
    world.refuse(&PARLOR.player_register(wallet, Some(unregistered)), MISSING);
    world.refuse(&PARLOR.player_register(wallet, Some(wallet)), MISSING);
    world.refuse(&PARLOR.player_register(registered, Some(registered)), ALREADY_EXISTS);
    let register = PARLOR.player_register(wallet, Some(registered));
    let by_profile = swap(&register, PARLOR.referral(&registered), PARLOR.profile(&registered));
    world.refuse(&by_profile, ErrorCode::AccountDiscriminatorMismatch);
}
