use parlor_client::events::TableCollected;

use crate::prelude::*;

/// Collects, and asserts that `winner` alone gained: the pot less 2%. Player 1 gets the rent back.
#[track_caller]
fn assert_wins(world: &mut World, duel: &Duel, winner: Player, stakes: u64) -> TableCollected {
    let (pot, mut expected) = (stakes * STAKE, duel.wallets.map(|wallet| world.lamports(wallet)));
    expected[0] += world.rent(duel.table);
    expected[winner.index()] += pot - pot / 50;
    world.refuse(&world.collect(duel, winner.other()), WrongAccount);
    let collect = world.collect(duel, winner);
    let [Event::TableCollected(event)] = &world.ok(&collect).events[..] else { panic!("expected TableCollected") };
    assert_eq!(duel.wallets.map(|wallet| world.lamports(wallet)), expected);
    assert_eq!((event.address, event.winner, event.payout), (duel.table, winner.number(), pot - pot / 50));
    assert!(!world.exists(duel.table));
    world.refuse(&collect, MISSING);
    event.clone()
}

#[test]
fn pays_the_winner_and_the_house_and_keeps_the_record() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Shown);
    world.assert_guarded(&world.collect(&duel, Player::Two), &[]);
    // A showdown's result never lapses.
    world.wait(365 * DAY);
    let table = world.table(&duel);
    let event = assert_wins(&mut world, &duel, Player::Two, 4);

    assert_eq!((event.table, event.house_fee, event.referrer, event.reward), (table, 1_600_000, None, 0));
    assert_eq!(event.hands, Some(parlor_rules::dice::roll_both([&duel.secrets[0].0, &duel.secrets[1].0])));
    assert_eq!(world.house().dice_fees.available, 1_600_000);
    assert_eq!(world.lamports(PARLOR.house()), 1_600_000 + world.rent(PARLOR.house()));
    let records = duel.wallets.map(|wallet| {
        let profile: Profile = world.get(PARLOR.profile(&wallet));
        (profile.games, profile.wins, profile.wagered, profile.net)
    });
    assert_eq!(records, [(1, 0, 40_000_000, -40_000_000), (1, 1, 40_000_000, 38_400_000)]);
}

#[test]
fn whoever_is_late_loses_and_nobody_can_end_the_game_sooner() {
    type Moves = fn(&Duel) -> Vec<Instruction>;
    let cases: [(Moves, Player, u64); 9] = [
        (|_| vec![], Player::One, 2),
        (|duel| vec![duel.cut()], Player::Two, 2),
        (|duel| vec![duel.cut(), duel.bid(0, 1, 2)], Player::One, 3),
        (|duel| vec![duel.cut(), duel.bid(0, 1, 2), duel.bid(1, 2, 2)], Player::Two, 4),
        // With no secret shown, the challenger loses.
        (|duel| vec![duel.cut(), duel.bid(0, 10, 1), duel.challenge(1)], Player::One, 4),
        (|duel| vec![duel.cut(), duel.bid(0, 1, 2), duel.bid(1, 10, 1), duel.challenge(2)], Player::Two, 4),
        // A lone revealer wins, whatever the dice would have said.
        (|duel| vec![duel.cut(), duel.bid(0, 10, 1), duel.challenge(1), duel.reveal(0)], Player::One, 4),
        (|duel| vec![duel.cut(), duel.bid(0, 1, 2), duel.challenge(1), duel.reveal(1)], Player::Two, 4),
        (
            |duel| vec![duel.cut(), duel.bid(0, 1, 2), duel.bid(1, 10, 1), duel.challenge(2), duel.reveal(1)],
            Player::Two,
            4,
        ),
    ];
    let mut world = World::default();
    for (moves, winner, stakes) in cases {
        let duel = world.duel_at(TablePhase::Cutting);
        world.send(&moves(&duel)).unwrap();
        world.wait(119);
        for claimed in [winner, winner.other()] {
            world.refuse(&world.collect(&duel, claimed), TooEarly);
        }
        world.wait(1);
        assert_eq!(assert_wins(&mut world, &duel, winner, stakes).hands, None);
    }
}

#[test]
fn an_unjoined_table_has_no_winner() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Open);
    world.wait(DAY);
    world.refuse(&world.collect(&duel, Player::One), MISSING);
}

#[test]
fn the_winners_referrer_cannot_be_left_out_or_replaced() {
    let mut world = World::default();
    let [of_loser, of_winner] = [world.player(None), world.player(None)];
    let wallets = [world.player(Some(of_loser)), world.player(Some(of_winner))];
    let duel = world.duel_between(wallets);
    world.play_to(&duel, TablePhase::Shown);
    let (collect, referral) = (world.collect(&duel, Player::Two), PARLOR.referral(&of_winner));
    world.assert_guarded(&collect, &[]);
    world.refuse(&swap(&collect, referral, PARLOR.id()), WrongAccount);
    world.refuse(&swap(&collect, referral, PARLOR.referral(&of_loser)), WrongAccount);
    world.refuse(&swap(&collect, referral, PARLOR.referral(&wallets[1])), WrongAccount);

    let event = assert_wins(&mut world, &duel, Player::Two, 4);
    assert_eq!((event.house_fee, event.referrer, event.reward), (1_280_000, Some(of_winner), 320_000));
    assert_eq!(world.get::<Referral>(referral).rewards, 320_000);
    assert_eq!(world.lamports(referral), 320_000 + world.rent(referral));
    assert_eq!(world.get::<Referral>(PARLOR.referral(&of_loser)).rewards, 0);
    assert_eq!(world.house().dice_fees.available, 1_280_000);
}

#[test]
fn the_loser_may_be_the_winners_referrer() {
    let mut world = World::default();
    let loser = world.player(None);
    let wallets = [loser, world.player(Some(loser))];
    let duel = world.duel_between(wallets);
    world.play_to(&duel, TablePhase::Shown);
    assert_wins(&mut world, &duel, Player::Two, 4);
    assert_eq!(world.get::<Referral>(PARLOR.referral(&loser)).rewards, 320_000);
}

#[test]
fn refuses_a_referrer_that_is_not_owed_and_swapped_players() {
    let mut world = World::default();
    let (duel, stranger) = (world.duel_at(TablePhase::Shown), world.player(None));
    let invented = Referral { referrer: Some(stranger), ..world.get(PARLOR.referral(&duel.wallets[1])) };
    world.refuse(&PARLOR.dice_collect(duel.table, &world.table(&duel), &invented), WrongAccount);
    let collect = world.collect(&duel, Player::Two);
    for wallet in duel.wallets {
        let other_profile = swap(&collect, PARLOR.profile(&wallet), PARLOR.profile(&stranger));
        world.refuse(&other_profile, WrongAccount);
        world.refuse(&swap(&other_profile, wallet, stranger), WrongAccount);
    }
}
