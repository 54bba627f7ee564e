use crate::prelude::*;

#[test]
fn ends_the_allowance_and_keeps_the_balance() {
    let mut world = World::default();
    let member = world.member(world.icy, 100);
    let (before, revoke, delayed_allow) = (world.custody(member), world.revoke(member), world.allow(member, 100, DAY));
    world.assert_guarded(&revoke, &[]);
    world.refuse(&swap(&revoke, member.wallet, world.relayer), NotOwner);
    world.ok(&revoke);
    let revision = before.revision + 1;
    assert_eq!(world.custody(member), Custody { revision, limit: 0, remaining: 0, expires_at: 0, ..before });
    assert_eq!(world.funds(member), (100, 0));
    world.refuse(&revoke, StaleState);
    world.refuse(&delayed_allow, StaleState);
    world.refuse(&world.open_match(member, world.match_terms(member, 1, 2, 1)), AllowanceExpired);
}
