use crate::prelude::*;

#[test]
fn stakes_the_host_in_a_new_lobby() {
    let mut world = World::default();
    for (asset, fee_bps) in [(world.points, 0), (world.icy, 200)] {
        let host = world.member(asset, 100);
        let terms = MatchTerms { server: SERVER, number: 0, stake: 30, fee_bps, seats: 16, rounds: 10 };
        let (open, game) = (world.open_match(host, terms), PARLOR.rps_match(&host.purse, 0));
        world.assert_guarded(&open, &[]);
        world.ok(&open);

        let expected = Match {
            version: 1,
            phase: MatchPhase::Lobby,
            asset,
            rent_payer: world.relayer,
            terms,
            revision: 0,
            created_at: world.now(),
            deadline: world.now() + 600,
            players: vec![MatchPlayer { purse: host.purse, alias: host.alias }],
        };
        assert_eq!(world.get::<Match>(game), expected);
        assert_eq!((world.funds(host), world.purse(host).next_game()), ((70, 30), 1));
        world.refuse(&open, ALREADY_EXISTS);
        world.ok(&PARLOR.match_refund(world.relayer, game, &expected));
        world.refuse(&open, StaleState);
    }
}

#[test]
fn refuses_bad_terms() {
    let mut world = World::default();
    let (host, token_host) = (world.member(world.points, 100), world.member(world.icy, 100));
    let terms = world.match_terms(host, 30, 2, 1);
    for (terms, error) in [
        (MatchTerms { seats: 1, ..terms }, BadSeats),
        (MatchTerms { seats: 17, ..terms }, BadSeats),
        (MatchTerms { rounds: 0, ..terms }, BadRounds),
        (MatchTerms { rounds: 11, ..terms }, BadRounds),
        (MatchTerms { stake: 101, ..terms }, InsufficientBalance),
        (MatchTerms { number: 1, ..terms }, StaleState),
        (MatchTerms { fee_bps: 200, ..terms }, StaleState),
        (MatchTerms { server: [2; 16], ..terms }, WrongAccount),
    ] {
        world.refuse(&world.open_match(host, terms), error);
    }
    for fee_bps in [0, 201] {
        world.refuse(&world.open_match(token_host, MatchTerms { fee_bps, ..terms }), StaleState);
    }
}

#[test]
fn keeps_to_the_assets_minimum_stake() {
    let mut world = World::deployed(0);
    world.init_house();
    world.ok(&PARLOR.asset_add_sol(world.admin, 50));
    let host = world.member(world.sol, 100);
    for stake in [0, 49] {
        world.refuse(&world.open_match(host, world.match_terms(host, stake, 2, 1)), StakeTooSmall);
    }
    world.seat(&[host], 50, 2, 1);
}

#[test]
fn refuses_others_and_another_members_alias() {
    let mut world = World::default();
    let [host, other] = world.members(world.points, 100);
    let terms = world.match_terms(host, 30, 2, 1);
    world.refuse(&swap(&world.open_match(host, terms), world.relayer, world.admin), NotRelayer);
    world.refuse(&world.open_match(Member { alias: other.alias, ..host }, terms), WrongAlias);
}
