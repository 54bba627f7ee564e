use super::with_bets;
use crate::prelude::*;

#[test]
fn ends_the_betting_and_both_endings_still_pay() {
    let (mut world, question, members) = with_bets();
    let close = PARLOR.question_close(world.relayer, question);
    world.assert_guarded(&close, &[]);
    world.refuse(&PARLOR.question_close(world.admin, question), NotRelayer);
    world.ok(&close);
    assert_eq!(world.get::<Question>(question).phase, QuestionPhase::Closed);
    world.refuse(&close, WrongPhase);
    world.refuse(&world.bet(question, members[0], 0, 1), BettingClosed);

    for (ending, balances) in [
        (world.ruling(world.relayer, question, &[0]), [1_100, 900]),
        (PARLOR.question_refund(world.relayer, question), [1_000, 1_000]),
    ] {
        let mut world = world.clone();
        world.ok(&ending);
        world.refuse(&close, WrongPhase);
        world.ok(&world.pay(question, &members));
        assert_eq!(members.map(|member| world.purse(member).balance), balances);
    }
}
