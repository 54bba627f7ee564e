use crate::prelude::*;

#[test]
fn seats_the_host_and_holds_their_stakes() {
    let mut world = World::default();
    let deal = world.deal();
    let (host, open) = (deal.members[0], world.open_deal(&deal, 30, 10));
    world.assert_guarded(&open, &[]);
    world.ok(&open);
    let commitment = deal.secrets[0].commitment(&deal.table, &host.purse);
    let expected = DealtTable {
        version: 1,
        asset: world.points,
        rent_payer: world.relayer,
        server: SERVER,
        stake: 30,
        created_at: world.now(),
        deadline: world.now() + 3_600,
        seats: vec![DealtSeat { purse: host.purse, alias: host.alias, held: 10, commitment }],
    };
    assert_eq!(world.get::<DealtTable>(deal.table), expected);
    assert_eq!((world.funds(host), world.purse(host).next_game()), ((700, 300), 1));

    world.refuse(&open, ALREADY_EXISTS);
    world.ok(&world.refund_deal(&deal, world.relayer));
    world.refuse(&open, StaleState);
}

#[test]
fn refuses_tokens() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let members = world.members(asset, 1_000);
        let deal = world.deal_between(members);
        let open = world.open_deal(&deal, 10, 3);
        world.refuse(&open, PointsOnly);
        world.refuse(&swap(&open, asset, world.points), WrongAccount);
    }
}

#[test]
fn refuses_bad_terms_others_and_a_paused_house() {
    let mut world = World::default();
    let (deal, other) = (world.deal(), world.other_points());
    for (stake, held, error) in
        [(10, 2, BadHolding), (10, 11, BadHolding), (334, 3, InsufficientBalance), (u64::MAX, 3, Overflow)]
    {
        world.refuse(&world.open_deal(&deal, stake, held), error);
    }
    let open = world.open_deal(&deal, 333, 3);
    world.refuse(&swap(&open, world.relayer, world.admin), NotRelayer);
    world.refuse(&swap(&open, world.points, other), WrongAccount);
    world.clone().ok(&open);
    world.pause();
    world.refuse(&open, Paused);
}
