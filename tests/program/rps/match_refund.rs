use super::assert_needs_its_purses;
use crate::prelude::*;

#[test]
fn the_relayer_refunds_the_lobby_it_saw() {
    let mut world = World::default();
    let (players, before) = (world.members::<2>(world.icy, 100), world.lamports(world.relayer));
    let game = world.seat(&players[..1], 30, 3, 1);
    let stale = PARLOR.match_refund(world.relayer, game, &world.get(game));
    world.ok(&world.join_match(game, players[1]));
    world.refuse(&stale, StaleState);

    let state = world.get(game);
    let refund = PARLOR.match_refund(world.relayer, game, &state);
    world.assert_guarded(&refund, &[]);
    assert_needs_its_purses(&mut world, &refund, &players);
    let [Event::MatchRefunded(event)] = &world.ok(&refund).events[..] else { panic!("expected MatchRefunded") };
    assert_eq!((event.address, &event.game, event.refunded_at), (game, &state, world.now()));
    assert_eq!(players.map(|player| (world.funds(player), world.custody(player).remaining)), [((100, 0), 100); 2]);
    assert_eq!((world.exists(game), world.lamports(world.relayer)), (false, before));
    assert_eq!(world.get::<Asset>(world.icy).fees.available, 0);
    world.refuse(&refund, MISSING);
}

#[test]
fn anyone_refunds_after_the_deadline_and_no_player_before() {
    for (seats, seconds) in [(3, 600), (2, 3_600)] {
        let mut world = World::default();
        let (players, stranger) = (world.members::<2>(world.icy, 100), world.wallet());
        let game = world.seat(&players, 30, seats, 1);
        world.wait(seconds - 1);
        for caller in [stranger, players[0].wallet, world.admin] {
            world.refuse(&PARLOR.match_refund(caller, game, &world.get(game)), TooEarly);
        }
        world.wait(1);
        let refund = PARLOR.match_refund(stranger, game, &world.get(game));
        world.refuse(&swap(&refund, world.relayer, stranger), WrongAccount);
        world.ok(&refund);
        assert_eq!(players.map(|player| world.funds(player)), [(100, 0); 2]);
    }
}
