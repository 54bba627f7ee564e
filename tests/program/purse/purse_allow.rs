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
