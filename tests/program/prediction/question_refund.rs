use super::with_bets;
use crate::prelude::*;

#[test]
fn makes_every_bet_pay_its_stake() {
    let (mut world, question, members) = with_bets();
    let refund = PARLOR.question_refund(world.relayer, question);
    world.assert_guarded(&refund, &[]);
    let [Event::QuestionSettled(event)] = &world.ok(&refund).events[..] else { panic!("expected QuestionSettled") };
    assert_eq!((event.address, event.question.phase), (question, QuestionPhase::Refunded));
    world.refuse(&refund, WrongPhase);
    world.refuse(&world.ruling(world.relayer, question, &[0]), WrongPhase);
    world.refuse(&world.bet(question, members[0], 0, 1), BettingClosed);
    world.ok(&world.pay(question, &members));
    assert_eq!(members.map(|member| world.funds(member)), [(1_000, 0); 2]);
}

#[test]
fn is_open_to_anyone_from_the_deadline() {
    let (mut world, question, members) = with_bets();
    world.wait(2 * DAY - 1);
    for caller in [members[0].wallet, world.admin] {
        world.refuse(&PARLOR.question_refund(caller, question), TooEarly);
    }
    world.wait(1);
    world.ok(&PARLOR.question_refund(members[0].wallet, question));
    assert_eq!(world.get::<Question>(question).phase, QuestionPhase::Refunded);
}
