use super::with_bets;
use crate::prelude::*;

#[test]
fn stakes_a_bet_and_adds_to_it() {
    let mut world = World::default();
    let (question, member, created_at) = (world.ask(world.icy, 3), world.member(world.icy, 1_000), world.now());
    for total in [100, 200] {
        let bet = world.bet(question, member, 2, 100);
        world.assert_guarded(&bet, &[]);
        world.refuse(&swap(&bet, world.relayer, member.wallet), NotRelayer);
        world.ok(&bet);

        let (purse, alias, rent_payer) = (member.purse, member.alias, world.relayer);
        let expected =
            Bet { version: 2, question, purse, rent_payer, alias, outcome: 2, total, created_at, ..Bet::default() };
        assert_eq!(world.get::<Bet>(PARLOR.bet(&question, &alias)), expected);
        let state: Question = world.get(question);
        assert_eq!((state.bets, state.pools), (1, vec![0, 0, total]));
        assert_eq!((world.funds(member), world.custody(member).remaining), ((1_000 - total, total), 1_000 - total));
        world.refuse(&bet, StaleState);
        world.wait(1);
    }
}

#[test]
fn keeps_each_total_within_the_limits() {
    let mut world = World::default();
    let question =
        world.ask_with(world.points, QuestionTerms { min_bet: 100, max_bet: 250, ..world.question_terms(2) });
    let member = world.member(world.points, 1_000);
    for (amount, error) in [(0, ZeroAmount), (99, StakeTooSmall), (251, StakeTooLarge)] {
        world.refuse(&world.bet(question, member, 0, amount), error);
    }
    world.ok(&world.bet(question, member, 0, 100));
    for (amount, error) in [(0, ZeroAmount), (151, StakeTooLarge), (u64::MAX, Overflow)] {
        world.refuse(&world.bet(question, member, 0, amount), error);
    }
    world.ok(&world.bet(question, member, 0, 1));
    world.ok(&world.bet(question, member, 0, 149));
}

#[test]
fn refuses_a_second_or_unknown_outcome_and_the_closing_second() {
    let (mut world, question, [member, _]) = with_bets();
    let newcomer = world.member(world.points, 1_000);
    world.refuse(&world.bet(question, member, 1, 100), SecondOutcome);
    world.refuse(&world.bet(question, newcomer, 2, 100), BadOutcome);
    world.wait(DAY - 1);
    world.ok(&world.bet(question, member, 0, 100));
    world.wait(1);
    for bettor in [member, newcomer] {
        world.refuse(&world.bet(question, bettor, 0, 100), BettingClosed);
    }
}

#[test]
fn a_balance_is_staked_only_once() {
    let mut world = World::default();
    let member = world.member(world.points, 1_000);
    let [first, second] =
        [world.ask(world.points, 2), world.ask(world.points, 2)].map(|question| world.bet(question, member, 0, 1_000));
    world.ok(&first);
    world.refuse(&second, InsufficientBalance);
}

#[test]
fn a_bet_belongs_to_one_user_and_one_purse() {
    let mut world = World::default();
    let (question, [member, other]) = (world.ask(world.icy, 2), world.members(world.icy, 1_000));
    let new_wallet = Member { alias: member.alias, ..other };
    world.refuse(&world.bet(question, new_wallet, 0, 100), WrongAlias);
    world.ok(&world.bet(question, member, 0, 100));
    world.ok(&world.allow(new_wallet, 1_000, DAY));
    world.refuse(&world.bet(question, new_wallet, 0, 100), WrongAccount);
}

#[test]
fn a_paid_bet_cannot_be_placed_again() {
    let (mut world, question, [winner, _]) = with_bets();
    world.resolve(question, 0);
    world.ok(&world.pay(question, &[winner]));
    world.refuse(&world.bet(question, winner, 0, 100), BettingClosed);
}
