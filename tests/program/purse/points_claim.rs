use parlor_client::DailyClaim;

use crate::prelude::*;

fn today(world: &World, member: Member) -> DailyClaim {
    DailyClaim { purse: member.purse, day: (world.now() / DAY) as u32, base: 500, days_before: 0 }
}

#[test]
fn grants_a_tenth_more_for_each_day_in_a_row_up_to_double() {
    let mut world = World::default();
    let member = world.member(world.points, 0);
    world.assert_guarded(&PARLOR.points_claim(world.change(), today(&world, member)), &[]);
    let mut total = 0;
    for (days_before, grant) in [(0, 500), (1, 550), (9, 950), (10, 1_000), (11, 1_000), (u32::MAX, 1_000)] {
        world.ok(&PARLOR.points_claim(world.change(), DailyClaim { days_before, ..today(&world, member) }));
        total += grant;
        assert_eq!((world.funds(member), world.owed(world.points)), ((total, 0), total));
    }
}

#[test]
fn is_for_today_by_the_chains_clock() {
    let mut world = World::default();
    let member = world.member(world.points, 0);
    let claim = today(&world, member);
    world.refuse(&PARLOR.points_claim(world.change(), DailyClaim { day: claim.day + 1, ..claim }), StaleState);
    world.set_time(i64::from(claim.day + 1) * DAY - 1);
    world.clone().ok(&PARLOR.points_claim(world.change(), claim));
    world.wait(1);
    world.refuse(&PARLOR.points_claim(world.change(), claim), StaleState);
}

#[test]
fn refuses_nothing_too_much_and_a_second_purse() {
    let mut world = World::default();
    let member = world.member(world.points, 1);
    let claim = DailyClaim { days_before: 2, ..today(&world, member) };
    for (base, error) in [(0, ZeroAmount), (MAX_POINTS, TooManyPoints), (u64::MAX, Overflow)] {
        world.refuse(&PARLOR.points_claim(world.change(), DailyClaim { base, ..claim }), error);
    }
    let mut twice = PARLOR.points_claim(world.change(), claim);
    twice.accounts.extend(twice.accounts.last().cloned());
    world.refuse(&twice, WrongAccount);
}
