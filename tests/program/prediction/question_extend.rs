use super::with_bets;
use crate::prelude::*;

/// Its betting has ended. Also gives its deadline.
fn closed() -> (World, Pubkey, [Member; 2], i64) {
    let (mut world, question, members) = with_bets();
    world.ok(&PARLOR.question_close(world.relayer, question));
    let deadline = world.get::<Question>(question).terms.deadline;
    (world, question, members, deadline)
}

#[test]
fn leaves_time_for_a_result_and_then_anyone_can_refund() {
    let (mut world, question, members, deadline) = closed();
    let extend = PARLOR.question_extend(world.relayer, question, deadline + 600);
    world.assert_guarded(&extend, &[]);
    world.ok(&extend);
    world.refuse(&extend, StaleState);
    world.wait(deadline + 599 - world.now());
    world.refuse(&PARLOR.question_refund(world.admin, question), TooEarly);

    let mut abandoned = world.clone();
    abandoned.wait(1);
    abandoned.ok(&PARLOR.question_refund(world.admin, question));
    world.resolve(question, 0);
    world.ok(&world.pay(question, &members));
    assert_eq!(members.map(|member| world.purse(member).balance), [1_100, 900]);
}

#[test]
fn refuses_others_an_earlier_time_and_more_than_a_year() {
    let (mut world, question, _, deadline) = closed();
    let (relayer, last) = (world.relayer, world.get::<Question>(question).created_at + 366 * DAY);
    world.refuse(&PARLOR.question_extend(world.admin, question, last), NotRelayer);
    world.refuse(&PARLOR.question_extend(relayer, question, deadline - 1), StaleState);
    world.refuse(&PARLOR.question_extend(relayer, question, last + 1), BadDeadline);
    world.ok(&PARLOR.question_extend(relayer, question, last));
}

#[test]
fn refuses_a_question_that_is_open_decided_or_overdue() {
    let (mut world, question, _, deadline) = closed();
    let (relayer, open) = (world.relayer, world.ask(world.points, 2));
    world.refuse(&PARLOR.question_extend(relayer, open, deadline + DAY), WrongPhase);
    let (mut decided, extend) = (world.clone(), PARLOR.question_extend(relayer, question, deadline + DAY));
    decided.resolve(question, 0);
    decided.refuse(&extend, WrongPhase);
    world.wait(deadline - world.now());
    world.refuse(&extend, TooLate);
}
