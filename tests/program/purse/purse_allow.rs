use crate::prelude::*;

#[test]
fn replaces_the_allowance_once() {
    let mut world = World::default();
    let member = world.member(world.icy, 100);
    let (before, renamed) = (world.custody(member), Member { alias: world.alias(), ..member });
    let allow = world.allow(renamed, 40, 60);
    world.assert_guarded(&allow, &[]);
    world.ok(&allow);
    let (revision, expires_at) = (before.revision + 1, world.now() + 60);
    assert_eq!(world.custody(member), Custody { revision, limit: 40, remaining: 40, expires_at, ..before });
    world.refuse(&allow, StaleState);

    world.refuse(&world.open_match(member, world.match_terms(member, 40, 2, 1)), WrongAlias);
    world.seat(&[renamed], 40, 2, 1);
}

#[test]
fn refuses_others_and_empty_allowances() {
    let mut world = World::default();
    let (member, points) = (world.member(world.icy, 100), world.member(world.points, 100));
    let allow = world.allow(member, 40, 60);
    world.refuse(&swap(&allow, member.wallet, world.admin), NotOwner);
    world.refuse(&swap(&allow, member.purse, points.purse), NotOwner);
    world.refuse(&world.allow(member, 0, 60), ZeroAmount);
    world.refuse(&world.allow(member, 40, 0), BadDeadline);
}

/// The member allows 5 with 5 already in play. They lose the new 5, and then the earlier stake comes back.
#[test]
fn a_stake_made_under_an_old_allowance_does_not_refill_a_new_one() {
    for revoked_between in [false, true] {
        let mut world = World::default();
        let [member, other] = world.members(world.icy, 100);
        let earlier = world.seat(&[member], 5, 2, 1);
        if revoked_between {
            world.ok(&world.revoke(member));
        }
        world.ok(&world.allow(member, 5, DAY));
        let lost = world.seat(&[member, other], 5, 2, 1);
        world.ok(&world.settle(lost, "RP"));
        world.ok(&PARLOR.match_refund(world.relayer, earlier, &world.get(earlier)));

        assert_eq!((world.funds(member), world.custody(member).remaining), ((95, 0), 0));
        world.refuse(&world.open_match(member, world.match_terms(member, 1, 2, 1)), AllowanceExceeded);
    }
}

#[test]
fn payouts_refill_the_new_allowance_once_nothing_is_in_play() {
    let mut world = World::default();
    let member = world.member(world.icy, 100);
    let refund = |world: &mut World, game| {
        world.ok(&PARLOR.match_refund(world.relayer, game, &world.get(game)));
        world.custody(member).remaining
    };
    let earlier = world.seat(&[member], 5, 2, 1);
    world.ok(&world.allow(member, 50, DAY));
    let meanwhile = world.seat(&[member], 10, 2, 1);
    assert_eq!([refund(&mut world, meanwhile), refund(&mut world, earlier)], [40, 40]);

    let later = world.seat(&[member], 10, 2, 1);
    assert_eq!((world.custody(member).remaining, refund(&mut world, later)), (30, 40));
}
