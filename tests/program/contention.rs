use crate::prelude::*;

#[test]
fn no_stake_writes_to_an_account_that_all_games_share() {
    let mut world = World::default();
    let (unopened, open, bidding) = (world.duel(), world.duel_at(TablePhase::Open), world.duel_at(TablePhase::Bidding));
    let [host, guest] = world.members(world.icy, 100);
    let (lobby, question) = (world.seat(&[host], 10, 2, 1), world.ask(world.icy, 2));
    let (new_deal, open_deal, with_session) = (world.deal(), world.deal(), world.duel_at(TablePhase::Bidding));
    world.ok(&world.open_deal(&open_deal, 10, 3));
    world.open_session(&with_session, 0, STAKE);
    for stake in [
        world.open_deal(&new_deal, 10, 3),
        world.join_deal(&open_deal, 3),
        world.session_bid(&with_session, 0, 1, 2),
        world.open_table(&unopened, STAKE, None),
        world.join_table(&open),
        bidding.bid(0, 1, 2),
        world.open_match(host, world.match_terms(host, 10, 2, 1)),
        world.join_match(lobby, guest),
        world.bet(question, guest, 0, 10),
    ] {
        let shared = [PARLOR.house(), world.icy, world.points];
        assert!(!stake.accounts.iter().any(|meta| meta.is_writable && shared.contains(&meta.pubkey)));
        world.ok(&stake);
    }
}
