use parlor_rules::prediction::Outcomes;

use super::with_bets;
use crate::prelude::*;

#[test]
fn fixes_the_outcome_for_good() {
    let (mut world, question, members) = with_bets();
    let resolve = world.ruling(world.relayer, question, &[1]);
    world.assert_guarded(&resolve, &[]);
    let [Event::QuestionSettled(event)] = &world.ok(&resolve).events[..] else { panic!("expected QuestionSettled") };
    assert_eq!((event.address, &event.question, event.decided_at), (question, &world.get(question), world.now()));
    assert_eq!(event.question.phase, QuestionPhase::Resolved { right: 0b10 });

    world.refuse(&resolve, WrongPhase);
    world.refuse(&world.ruling(world.relayer, question, &[0]), WrongPhase);
    world.refuse(&world.bet(question, members[1], 1, 1), BettingClosed);
    world.wait(3 * DAY);
    for caller in [world.relayer, members[0].wallet] {
        world.refuse(&PARLOR.question_refund(caller, question), WrongPhase);
    }
}

#[test]
fn refuses_others_unknown_outcomes_and_an_overdue_question() {
    let (mut world, question, _) = with_bets();
    world.refuse(&world.ruling(world.admin, question, &[0]), NotRelayer);
    for outcome in [2, 63] {
        world.refuse(&world.ruling(world.relayer, question, &[outcome]), BadOutcome);
    }
    let mut other_words: Question = world.get(question);
    other_words.terms.text_hash[31] ^= 1;
    world.refuse(&PARLOR.question_rule(world.relayer, (question, &other_words), Outcomes::one(0), 0), Reworded);
    world.refuse(&PARLOR.question_rule(world.relayer, (question, &world.get(question)), Outcomes::one(0), 1), BadHold);
    world.wait(2 * DAY - 1);
    world.clone().resolve(question, 0);
    world.wait(1);
    world.refuse(&world.ruling(world.relayer, question, &[0]), TooLate);
    world.refuse(&world.ruling(world.admin, question, &[0]), NotRelayer);
}

#[test]
fn pays_by_its_rule_whoever_backed_a_right_answer() {
    let bets = [(0, 500), (1, 9_000), (63, 100)];
    for (pool, right, paid) in [
        (true, &[0][..], [9_600, 0, 0]),
        (true, &[2], [500, 9_000, 100]),
        (true, &[0, 63], [8_000, 0, 1_600]),
        (false, &[63], [168, 3_032, 6_400]),
        // Half of the answers are right, so the winners double their stakes.
        (false, &Vec::from_iter(32..64), [494, 8_906, 200]),
    ] {
        let mut world = World::default();
        let question = if pool { world.ask_pool(world.points, 64) } else { world.ask(world.points, 64) };
        let members = bets.map(|(outcome, stake)| {
            let member = world.member(world.points, stake);
            world.ok(&world.bet(question, member, outcome, stake));
            member
        });
        world.ok(&world.ruling(world.relayer, question, right));
        world.ok(&world.pay(question, &members));
        assert_eq!(members.map(|member| world.purse(member).balance), paid, "{right:?}");
    }
}
