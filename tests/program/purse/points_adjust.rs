use crate::prelude::*;

#[test]
fn adds_and_subtracts_whatever_was_staked_meanwhile() {
    let mut world = World::default();
    let members = world.members::<2>(world.points, 100);
    let adjust = PARLOR.points_adjust(world.change(), &[(members[0].purse, 25), (members[1].purse, -70)]);
    world.seat(&members, 30, 2, 1);
    world.assert_guarded(&adjust, &[]);
    world.ok(&adjust);
    assert_eq!((members.map(|member| world.funds(member)), world.owed(world.points)), ([(95, 30), (0, 30)], 155));
}

#[test]
fn a_purse_listed_twice_gets_both_amounts() {
    let mut world = World::default();
    let member = world.member(world.points, 100);
    world.ok(&PARLOR.points_adjust(world.change(), &[(member.purse, 25), (member.purse, -5)]));
    assert_eq!((world.funds(member), world.owed(world.points)), ((120, 0), 120));
}

#[test]
fn refuses_all_if_one_amount_is_out_of_range() {
    let mut world = World::default();
    let [first, member] = world.members(world.points, 100);
    let room = MAX_POINTS as i64 - 100;
    for (amount, error) in [
        (0, ZeroAmount),
        (-101, InsufficientBalance),
        (i64::MIN, InsufficientBalance),
        (room + 1, TooManyPoints),
        (i64::MAX, TooManyPoints),
    ] {
        world.refuse(&PARLOR.points_adjust(world.change(), &[(first.purse, 1), (member.purse, amount)]), error);
    }
    world.ok(&world.adjust(member, room));
    assert_eq!(world.funds(member), (MAX_POINTS, 0));
}

#[test]
fn needs_one_purse_for_each_amount() {
    let mut world = World::default();
    let member = world.member(world.points, 100);
    world.refuse(&PARLOR.points_adjust(world.change(), &[]), WrongAccount);
    let (mut fewer, mut more) = (world.adjust(member, 1), world.adjust(member, 1));
    more.accounts.extend(fewer.accounts.pop());
    world.refuse(&fewer, WrongAccount);
    world.refuse(&more, WrongAccount);
    let not_a_purse = swap(&world.adjust(member, 1), member.purse, world.points);
    world.refuse(&not_a_purse, ErrorCode::AccountDiscriminatorMismatch);
}
