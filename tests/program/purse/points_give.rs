use parlor_client::Gift;

use crate::prelude::*;

fn give(world: &World, [from, to]: [Member; 2], amount: u64, keep: u64) -> Instruction {
    PARLOR.points_give(world.change(), Gift { from: from.purse, to: to.purse, amount, keep })
}

#[test]
fn moves_what_is_above_the_amount_to_keep() {
    let mut world = World::default();
    let members = world.members(world.points, 100);
    world.refuse(&give(&world, members, 41, 60), GiftTooLarge);
    let gift = give(&world, members, 40, 60);
    world.assert_guarded(&gift, &[]);
    world.ok(&gift);
    assert_eq!((members.map(|member| world.funds(member)), world.owed(world.points)), ([(60, 0), (140, 0)], 200));
}

#[test]
fn stakes_in_play_cannot_be_given_or_count_as_kept() {
    let mut world = World::default();
    let members = world.members(world.points, 100);
    world.seat(&members[..1], 30, 2, 1);
    world.refuse(&give(&world, members, 71, 0), GiftTooLarge);
    world.refuse(&give(&world, members, 11, 60), GiftTooLarge);
}

#[test]
fn refuses_nothing_oneself_a_full_purse_and_a_missing_one() {
    let mut world = World::default();
    let ([giver, other], full) = (world.members(world.points, 100), world.member(world.points, MAX_POINTS));
    world.refuse(&give(&world, [giver, other], 0, 0), ZeroAmount);
    world.refuse(&give(&world, [giver, other], 1, u64::MAX), GiftTooLarge);
    world.refuse(&give(&world, [giver, giver], 1, 0), WrongAccount);
    world.refuse(&give(&world, [giver, full], 1, 0), TooManyPoints);
    let mut alone = give(&world, [giver, other], 1, 0);
    alone.accounts.pop();
    world.refuse(&alone, WrongAccount);
}
