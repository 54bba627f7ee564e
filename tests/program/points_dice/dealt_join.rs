use crate::prelude::*;
use crate::wallet_dice::assert_lasts;

fn opened() -> (World, Deal) {
    let mut world = World::default();
    let deal = world.deal();
    world.ok(&world.open_deal(&deal, 200, 5));
    (world, deal)
}

#[test]
fn seats_one_guest_within_ten_minutes() {
    let (mut world, deal) = opened();
    let (guest, join) = (deal.members[1], world.join_deal(&deal, 3));
    world.assert_guarded(&join, &[]);
    assert_lasts(&world, &join, 600);
    let mut expected: DealtTable = world.get(deal.table);
    world.ok(&join);
    let commitment = deal.secrets[1].commitment(&deal.table, &guest.purse);
    expected.seats.push(DealtSeat { purse: guest.purse, alias: guest.alias, held: 3, commitment });
    assert_eq!((world.get::<DealtTable>(deal.table), world.funds(guest)), (expected, (400, 600)));

    let third = world.member(world.points, 1_000);
    world.refuse(&join, WrongPhase);
    world.refuse(&swap(&join, guest.purse, third.purse), WrongPhase);
}

#[test]
fn refuses_tokens_and_another_servers_points() {
    let (mut world, deal) = opened();
    for asset in [world.sol, world.icy, world.other_points()] {
        let outsider = world.member(asset, 1_000);
        world.refuse(&swap(&world.join_deal(&deal, 3), deal.members[1].purse, outsider.purse), WrongAccount);
    }
}

#[test]
fn refuses_the_host_a_bad_holding_others_and_a_paused_house() {
    let (mut world, deal) = opened();
    for (held, error) in [(2, BadHolding), (11, BadHolding), (6, InsufficientBalance)] {
        world.refuse(&world.join_deal(&deal, held), error);
    }
    let join = world.join_deal(&deal, 5);
    world.refuse(&swap(&join, deal.members[1].purse, deal.members[0].purse), AlreadySeated);
    world.refuse(&swap(&join, world.relayer, world.admin), NotRelayer);
    world.pause();
    world.refuse(&join, Paused);
}
