use super::with_bets;
use crate::prelude::*;

#[test]
fn fixes_the_outcome_for_good() {
    let (mut world, question, members) = with_bets();
    let resolve = PARLOR.question_resolve(world.relayer, question, 1);
    world.assert_guarded(&resolve, &[]);
    let [Event::QuestionDecided(event)] = &world.ok(&resolve).events[..] else { panic!("expected QuestionDecided") };
    assert_eq!((event.address, &event.question, event.decided_at), (question, &world.get(question), world.now()));
    assert_eq!(event.question.phase, QuestionPhase::Resolved { outcome: 1 });

    world.refuse(&resolve, WrongPhase);
    world.refuse(&PARLOR.question_resolve(world.relayer, question, 0), WrongPhase);
    world.refuse(&world.bet(question, members[1], 1, 1), BettingClosed);
    world.wait(3 * DAY);
    for caller in [world.relayer, members[0].wallet] {
        world.refuse(&PARLOR.question_refund(caller, question), WrongPhase);
    }
}

#[test]
fn refuses_others_unknown_outcomes_and_an_overdue_question() {
    let (mut world, question, _) = with_bets();
    world.refuse(&PARLOR.question_resolve(world.admin, question, 0), NotRelayer);
    for outcome in [2, 255] {
        world.refuse(&PARLOR.question_resolve(world.relayer, question, outcome), BadOutcome);
    }
    world.wait(2 * DAY - 1);
    world.clone().resolve(question, 0);
    world.wait(1);
    world.refuse(&PARLOR.question_resolve(world.relayer, question, 0), TooLate);
    world.refuse(&PARLOR.question_resolve(world.admin, question, 0), NotRelayer);
}
