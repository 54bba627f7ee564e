use crate::prelude::*;

#[test]
fn makes_room_once_and_keeps_the_points() {
    let mut world = World::default();
    let member = world.member(world.points, 100);
    let (before, open) = (world.purse(member), PARLOR.debt_open(world.relayer, member.purse));
    world.assert_guarded(&open, &[]);
    world.ok(&open);
    assert_eq!(world.purse(member), Purse { version: 3, ..before });
    let account = world.svm.get_account(&member.purse).unwrap();
    assert_eq!((account.data.len(), account.lamports), (90, world.svm.minimum_balance_for_rent_exemption(90)));
    world.refuse(&open, StaleState);
}

#[test]
fn refuses_others_and_tokens() {
    let mut world = World::default();
    let member = world.member(world.points, 100);
    world.refuse(&PARLOR.debt_open(world.admin, member.purse), NotRelayer);
    for token in world.token_assets() {
        let holder = world.member(token, 100);
        world.refuse(&PARLOR.debt_open(world.relayer, holder.purse), PointsOnly);
    }
}
