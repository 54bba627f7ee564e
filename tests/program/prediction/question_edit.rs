use super::with_bets;
use crate::prelude::*;

const TEXT: Edit = Edit { text_hash: [1; 32], answers: 2, schedule: None, before_bets: false };

fn times(closes_at: i64, deadline: i64) -> Edit {
    Edit { schedule: Some(Schedule { closes_at, deadline }), ..TEXT }
}

fn edit(world: &World, question: Pubkey, edit: Edit) -> Instruction {
    PARLOR.question_edit(world.change(), question, edit)
}

#[test]
fn new_text_changes_nothing_else() {
    let (mut world, question, _) = with_bets();
    world.ok(&PARLOR.question_close(world.relayer, question));
    let mut expected: Question = world.get(question);
    (expected.terms.text_hash, expected.edits) = (TEXT.text_hash, 1);
    world.assert_guarded(&edit(&world, question, TEXT), &[]);
    world.ok(&edit(&world, question, TEXT));
    assert_eq!(world.get::<Question>(question), expected);
}

#[test]
fn answers_are_added_but_never_taken_away_and_a_bet_on_the_old_words_is_refused() {
    let (mut world, question, [member, _]) = with_bets();
    let (newcomer, on_old_words) = (world.member(world.points, 10), world.bet(question, member, 0, 10));
    world.refuse(&edit(&world, question, Edit { answers: 65, ..TEXT }), BadAnswers);
    world.ok(&edit(&world, question, Edit { answers: 64, ..TEXT }));
    world.refuse(&edit(&world, question, Edit { answers: 63, ..TEXT }), BadAnswers);
    world.refuse(&on_old_words, Reworded);
    world.ok(&world.bet(question, newcomer, 63, 10));
    assert_eq!(world.get::<Question>(question).pools, [&[100, 300][..], &[0; 61], &[10]].concat());
}

#[test]
fn new_times_reopen_the_betting_and_move_the_deadline() {
    let (mut world, question, [member, _]) = with_bets();
    world.wait(DAY);
    world.ok(&PARLOR.question_close(world.relayer, question));
    world.refuse(&world.bet(question, member, 0, 10), BettingClosed);
    world.ok(&edit(&world, question, times(world.now() + 60, world.now() + 5 * DAY)));
    world.ok(&world.bet(question, member, 0, 10));
    world.wait(60);
    world.refuse(&world.bet(question, member, 0, 10), BettingClosed);

    world.wait(5 * DAY - 61);
    world.refuse(&PARLOR.question_refund(member.wallet, question), TooEarly);
    world.wait(1);
    world.ok(&PARLOR.question_refund(member.wallet, question));
}

#[test]
fn no_edit_holds_a_stake_past_366_days_from_the_opening() {
    let (mut world, question, _) = with_bets();
    let longest = world.now() + 366 * DAY;
    world.wait(DAY);
    let now = world.now();
    for (closes_at, deadline) in [(now, now + 1), (now + 2, now + 1), (now + 1, longest + 1), (now + 1, i64::MAX)] {
        world.refuse(&edit(&world, question, times(closes_at, deadline)), BadDeadline);
    }
    world.ok(&edit(&world, question, times(longest, longest)));
}

#[test]
fn a_first_bet_fixes_a_question_in_tokens_and_stops_an_edit_meant_for_before_it() {
    let mut world = World::default();
    let early = Edit { before_bets: true, ..TEXT };
    for asset in [world.points, world.sol, world.icy] {
        let (question, member) = (world.ask(asset, 2), world.member(asset, 100));
        world.ok(&edit(&world, question, early));
        world.ok(&world.bet(question, member, 0, 1));
        if asset == world.points {
            world.refuse(&edit(&world, question, early), StaleState);
            continue;
        }
        for late in [TEXT, early, times(world.now() + 1, world.now() + 1)] {
            world.refuse(&edit(&world, question, late), HasBets);
        }
    }
}

#[test]
fn a_decided_or_overdue_question_is_never_reopened() {
    let (mut world, question, _) = with_bets();
    let reopen = edit(&world, question, times(world.now() + 9 * DAY, world.now() + 9 * DAY));
    for decide in [world.ruling(world.relayer, question, &[0]), PARLOR.question_refund(world.relayer, question)] {
        let mut world = world.clone();
        world.ok(&decide);
        world.refuse(&reopen, WrongPhase);
        world.finish(question);
        world.refuse(&reopen, MISSING);
    }
    world.wait(2 * DAY - 1);
    world.clone().ok(&reopen);
    world.wait(1);
    world.refuse(&reopen, TooLate);
}
