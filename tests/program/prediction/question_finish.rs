use super::with_bets;
use crate::prelude::*;

#[test]
fn closes_the_question_once_every_bet_is_paid() {
    let (mut world, question, members) = with_bets();
    let finish = PARLOR.question_finish(question, &world.get(question));
    world.refuse(&finish, WrongPhase);
    world.resolve(question, 0);
    for member in members {
        world.refuse(&finish, BetsUnpaid);
        world.ok(&world.pay(question, &[member]));
    }
    world.assert_guarded(&finish, &[]);
    world.refuse(&swap(&finish, world.relayer, world.admin), WrongAccount);
    let owed = world.lamports(world.relayer) + world.lamports(question);
    world.ok(&finish);
    assert_eq!((world.exists(question), world.lamports(world.relayer)), (false, owed));
    world.refuse(&finish, MISSING);
    world.refuse(&world.bet(question, members[0], 0, 1), MISSING);
}

#[test]
fn an_open_question_without_bets_is_not_finished() {
    let mut world = World::default();
    let question = world.ask(world.points, 2);
    world.refuse(&PARLOR.question_finish(question, &world.get(question)), WrongPhase);
}
