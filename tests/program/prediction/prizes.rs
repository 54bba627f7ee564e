use parlor_client::NewQuestion;

use crate::prelude::*;

/// Of three answers, with a prize of 90. Of 1,000 each, two members have 100 and 200 on outcome 0, and one 50 on outcome 1.
fn with_prize(world: &mut World, asset: Pubkey, sponsor: Option<Member>) -> (Pubkey, [Member; 3]) {
    let new = world.with_prize(world.new_question(asset, world.question_terms(3)), 90, sponsor);
    world.assert_guarded(&PARLOR.question_open(new), &[]);
    let (question, members) = (world.open(new), world.members(asset, 1_000));
    for (member, (outcome, stake)) in members.into_iter().zip([(0, 100), (0, 200), (1, 50)]) {
        world.ok(&world.bet(question, member, outcome, stake));
    }
    (question, members)
}

#[test]
fn the_winners_share_it_outside_the_cap_and_with_no_winner_it_goes_back() {
    // On outcome 1, the cap is 100 of the losers' 300.
    for (right, balances, left) in [(&[1][..], [966, 934, 1_190], 10), (&[2], [1_000; 3], 100), (&[], [1_000; 3], 100)]
    {
        let mut world = World::default();
        let (icy, sponsor) = (world.icy, world.member(world.icy, 100));
        let (question, members) = with_prize(&mut world, icy, Some(sponsor));
        assert_eq!((world.funds(sponsor), world.custody(sponsor).remaining), ((10, 90), 10));
        world.ok(&world.ruling(world.relayer, question, right));
        world.ok(&world.pay(question, &members));
        let finish = PARLOR.question_finish(question, &world.get(question));
        world.assert_guarded(&finish, &[]);
        world.refuse(&swap(&finish, sponsor.purse, members[0].purse), WrongAccount);
        world.refuse(&Instruction { accounts: finish.accounts[..2].into(), ..finish.clone() }, WrongAccount);
        world.ok(&finish);
        assert_eq!((members.map(|member| world.purse(member).balance), world.funds(sponsor)), (balances, (left, 0)));
    }
}

#[test]
fn the_servers_prize_is_made_only_if_it_is_won() {
    for (outcome, total) in [(0, 3_090), (2, 3_000)] {
        let mut world = World::default();
        let (points, other) = (world.points, world.other_points());
        let (question, members) = with_prize(&mut world, points, None);
        world.resolve(question, outcome);
        world.ok(&world.pay(question, &members));
        let finish = PARLOR.question_finish(question, &world.get(question));
        world.refuse(&swap(&finish, points, other), WrongAccount);
        world.ok(&finish);
        assert_eq!(
            (members.iter().map(|it| world.purse(*it).balance).sum::<u64>(), world.owed(points)),
            (total, total)
        );
    }
}

#[test]
fn a_correction_moves_the_prize_between_its_sponsor_and_the_winners() {
    let mut world = World::default();
    let (points, sponsor) = (world.points, world.member(world.points, 100));
    let (question, [a, b, c]) = with_prize(&mut world, points, Some(sponsor));
    world.resolve(question, 2);
    let question = world.finish(question);
    let bets = world.correction(&question, Some(1), &[(a, 0, 100, 100), (b, 0, 200, 200), (c, 1, 50, 50)]);
    world.ok(&world.correct(&Correction { sponsor_held: Some(90), ..bets }, &[a, b, c, sponsor]));
    assert_eq!(
        ([a, b, c, sponsor].map(|it| world.purse(it).balance), world.owed(points)),
        ([966, 934, 1_190, 10], 3_100)
    );
}

#[test]
fn refuses_a_prize_that_nobody_can_pay() {
    let mut world = World::default();
    let (icy, terms) = (world.icy, world.question_terms(2));
    let [sponsor, in_points] = [icy, world.points].map(|asset| world.member(asset, 100));
    world.ok(&world.allow(sponsor, 50, DAY));
    let prize = |asset, amount, sponsor| world.with_prize(world.new_question(asset, terms), amount, sponsor);
    let cases: [(NewQuestion, _); 7] = [
        (prize(icy, 5, None), PointsOnly),
        (prize(world.points, MAX_POINTS + 1, None), TooManyPoints),
        (prize(icy, 0, Some(sponsor)), ZeroAmount),
        (prize(icy, 51, Some(sponsor)), AllowanceExceeded),
        (prize(icy, 5, Some(Member { alias: in_points.alias, ..sponsor })), WrongAlias),
        (prize(icy, 5, Some(in_points)), WrongAccount),
        (prize(world.points, 101, Some(in_points)), InsufficientBalance),
    ];
    for (new, error) in cases {
        world.refuse(&PARLOR.question_open(new), error);
    }
}
