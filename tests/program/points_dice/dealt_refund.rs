use crate::prelude::*;
use crate::rps::assert_needs_its_purses;

#[test]
fn the_relayer_refunds_the_table_it_saw() {
    let mut world = World::default();
    let deal = world.deal();
    let before = world.lamports(world.relayer);
    world.ok(&world.open_deal(&deal, 30, 10));
    let stale = world.refund_deal(&deal, world.relayer);
    world.ok(&world.join_deal(&deal, 3));
    world.refuse(&stale, StaleState);

    let (table, refund) = (world.get::<DealtTable>(deal.table), world.refund_deal(&deal, world.relayer));
    world.assert_guarded(&refund, &[]);
    assert_needs_its_purses(&mut world.clone(), &refund, &deal.members);
    let [Event::DealtRefunded(event)] = &world.ok(&refund).events[..] else { panic!("expected DealtRefunded") };
    assert_eq!((event.address, &event.table, event.refunded_at), (deal.table, &table, world.now()));
    assert_eq!(deal.members.map(|member| world.funds(member)), [(1_000, 0); 2]);
    assert_eq!((world.exists(deal.table), world.lamports(world.relayer)), (false, before));
    world.refuse(&refund, MISSING);
}

#[test]
fn anyone_refunds_after_an_hour_even_in_a_pause_and_no_player_before() {
    let mut world = World::default();
    let (joined, unjoined, stranger) = (world.joined_deal(30, [10, 3]), world.deal(), world.wallet());
    world.ok(&world.open_deal(&unjoined, 30, 10));
    let first_relayer = world.rotate_relayer();
    world.pause();
    world.wait(3_599);
    for deal in [joined, unjoined] {
        let mut world = world.clone();
        for caller in [stranger, deal.members[0].wallet, world.admin, first_relayer] {
            world.refuse(&world.refund_deal(&deal, caller), TooEarly);
        }
        world.wait(1);
        let (refund, owed) =
            (world.refund_deal(&deal, stranger), world.lamports(first_relayer) + world.rent(deal.table));
        world.refuse(&swap(&refund, first_relayer, stranger), WrongAccount);
        world.ok(&refund);
        assert_eq!(deal.members.map(|member| world.funds(member)), [(1_000, 0); 2]);
        assert_eq!(world.lamports(first_relayer), owed);
    }
}
