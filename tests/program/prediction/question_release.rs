use parlor_rules::prediction::{Outcomes, MAX_HOLD_SECONDS};

use crate::prelude::*;

/// In tokens and unsigned, with a hold, and with 100 of their 1,000 from a member on each of two answers.
fn with_hold() -> (World, Pubkey, [Member; 2]) {
    let mut world = World::default();
    let question = world.ask_as(world.icy, 2, QuestionOptions { hold: HOLD, ..Default::default() });
    let members = world.members(world.icy, 1_000);
    for (outcome, member) in (0..).zip(members) {
        world.ok(&world.bet(question, member, outcome, 100));
    }
    (world, question, members)
}

#[test]
fn nothing_is_paid_before_the_hold_is_over_and_then_anyone_can() {
    let (mut world, question, members) = with_hold();
    let (release, ruled_at) = (PARLOR.question_release(world.admin, question), world.now());
    world.refuse(&release, WrongPhase);
    assert!(world.ok(&world.ruling(world.relayer, question, &[0])).events.is_empty());
    world.refuse(&world.bet(question, members[0], 0, 1), BettingClosed);
    world.refuse(&world.undo(world.relayer, question, members[1]), BettingClosed);
    world.wait(i64::from(HOLD) - 1);
    world.refuse(&PARLOR.question_release(world.relayer, question), TooEarly);
    world.refuse(&world.pay(question, &members), WrongPhase);

    world.wait(1);
    world.assert_guarded(&release, &[world.admin]);
    let [Event::QuestionSettled(event)] = &world.ok(&release).events[..] else { panic!("expected QuestionSettled") };
    assert_eq!((event.ruled_at, event.decided_at), (Some(ruled_at), world.now()));
    world.refuse(&release, WrongPhase);
    world.finish(question);
    assert_eq!(members.map(|member| world.funds(member)), [(1_100, 0), (900, 0)]);
}

#[test]
fn a_ruling_made_in_time_is_paid_although_its_hold_passes_the_deadline() {
    let (mut world, question, members) = with_hold();
    world.wait(2 * DAY - 1);
    world.resolve(question, 1);
    for wait in [1, 400 * DAY] {
        world.wait(wait);
        world.refuse(&PARLOR.question_refund(members[0].wallet, question), WrongPhase);
    }
    world.ok(&PARLOR.question_release(members[1].wallet, question));
    world.finish(question);
    assert_eq!(members.map(|member| world.funds(member)), [(900, 0), (1_100, 0)]);
}

#[test]
fn a_refund_is_held_too_and_a_replacement_is_held_afresh() {
    let (mut world, question, members) = with_hold();
    let release = PARLOR.question_release(world.relayer, question);
    world.refuse(&PARLOR.question_refund(world.relayer, question), TooEarly);
    let first = world.ruling(world.relayer, question, &[0]);
    world.ok(&first);
    world.wait(i64::from(HOLD) - 1);
    world.ok(&world.ruling(world.relayer, question, &[]));
    world.refuse(&first, StaleState);
    world.wait(i64::from(HOLD) - 1);
    world.refuse(&release, TooEarly);
    world.wait(1);
    world.ok(&release);
    world.finish(question);
    assert_eq!(members.map(|member| world.funds(member)), [(1_000, 0); 2]);
}

#[test]
fn the_relayer_can_put_a_payout_off_but_not_bring_it_forward_or_keep_it_for_ever() {
    let (mut world, question, _) = with_hold();
    let again = |world: &World, hold| {
        PARLOR.question_rule(world.relayer, (question, &world.get(question)), Outcomes::one(0), hold)
    };
    let ruled_at = world.now();
    world.refuse(&again(&world, MAX_HOLD_SECONDS + 1), BadHold);
    for (hold, waits) in [(1, 600), (900, 900), (5, 900)] {
        world.ok(&again(&world, hold));
        let expected = QuestionPhase::Held { right: 1, ruled_at, payable_at: ruled_at + waits };
        assert_eq!(world.get::<Question>(question).phase, expected);
    }
    world.wait(366 * DAY);
    world.refuse(&again(&world, 900), TooLate);
}

#[test]
fn with_no_bet_there_is_nothing_to_hold() {
    let mut world = World::default();
    let options = QuestionOptions { hold: HOLD, ..Default::default() };
    let [ruled, refunded] = [(); 2].map(|()| world.ask_as(world.icy, 2, options));
    world.resolve(ruled, 1);
    world.ok(&PARLOR.question_refund(world.relayer, refunded));
    let phases = [ruled, refunded].map(|question| world.get::<Question>(question).phase);
    assert_eq!(phases, [QuestionPhase::Resolved { right: 0b10 }, QuestionPhase::Refunded]);
}
