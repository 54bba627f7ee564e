use super::with_bets;
use crate::prelude::*;

#[test]
fn returns_the_whole_bet_and_its_rent_and_nothing_replays() {
    let mut world = World::default();
    let (question, member) = (world.ask(world.icy, 2), world.member(world.icy, 1_000));
    let (before, lamports) = (world.get::<Question>(question), world.lamports(world.relayer));
    let first = world.bet(question, member, 0, 100);
    world.ok(&first);
    world.ok(&world.bet(question, member, 0, 50));
    let undo = world.undo(world.relayer, question, member);
    world.assert_guarded(&undo, &[]);
    world.refuse(&world.undo(member.wallet, question, member), NotRelayer);
    world.ok(&undo);
    assert_eq!((world.get::<Question>(question), world.lamports(world.relayer)), (before, lamports));
    assert_eq!((world.funds(member), world.custody(member).remaining), ((1_000, 0), 1_000));
    world.refuse(&undo, MISSING);
    world.refuse(&first, StaleState);

    world.ok(&world.bet(question, member, 1, 70));
    world.refuse(&undo, StaleState);
    assert_eq!(world.get::<Question>(question).pools, [0, 70]);
}

#[test]
fn lasts_five_minutes_from_the_first_stake_even_in_a_pause() {
    let (mut world, question, [member, _]) = with_bets();
    world.wait(299);
    world.ok(&world.bet(question, member, 0, 1));
    let (mut paused, undo) = (world.clone(), world.undo(world.relayer, question, member));
    paused.pause();
    paused.ok(&undo);
    world.wait(1);
    world.refuse(&undo, TooLate);
}

#[test]
fn an_edit_frees_only_the_bets_before_it() {
    let (mut world, question, [early, _]) = with_bets();
    let edit = Edit { text_hash: [1; 32], answers: 3, schedule: None, before_bets: false };
    world.ok(&PARLOR.question_edit(world.change(), question, edit));
    let late = world.member(world.points, 1_000);
    world.ok(&world.bet(question, late, 2, 10));
    world.wait(3_600);
    world.refuse(&world.undo(world.relayer, question, late), TooLate);
    world.ok(&world.undo(world.relayer, question, early));
    assert_eq!((world.funds(early), world.get::<Question>(question).pools), ((1_000, 0), vec![0, 300, 10]));
}

#[test]
fn with_changes_it_lasts_as_long_as_the_betting() {
    let mut world = World::default();
    let question = world.ask_as(world.points, 2, QuestionOptions { changes: true, ..Default::default() });
    let member = world.member(world.points, 1_000);
    world.ok(&world.bet(question, member, 0, 10));
    let undo = world.undo(world.relayer, question, member);
    world.wait(DAY - 1);
    world.clone().ok(&undo);
    for end in [PARLOR.question_close(world.relayer, question), world.ruling(world.relayer, question, &[1])] {
        let mut world = world.clone();
        world.ok(&end);
        world.refuse(&undo, BettingClosed);
    }
    world.wait(1);
    world.refuse(&undo, BettingClosed);
}

#[test]
fn refuses_another_question_purse_or_rent_payer() {
    let (mut world, question, [member, other]) = with_bets();
    let (undo, second) = (world.undo(world.relayer, question, member), world.ask(world.points, 2));
    world.refuse(&swap(&undo, question, second), WrongAccount);
    world.refuse(&swap(&undo, member.purse, other.purse), WrongAccount);
    let mut elsewhere = undo.clone();
    elsewhere.accounts[5].pubkey = world.admin;
    world.refuse(&elsewhere, WrongAccount);
}
