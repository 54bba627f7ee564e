use crate::prelude::*;

fn invited() -> (World, Pubkey, Member) {
    let mut world = World::default();
    let question = world.ask_as(world.icy, 2, QuestionOptions { signed: true, ..Default::default() });
    let member = world.member(world.icy, 100);
    (world, question, member)
}

#[test]
fn opens_the_betting_and_names_the_judge_for_good() {
    let (mut world, question, member) = invited();
    world.refuse(&world.bet(question, member, 0, 5), BettingClosed);
    world.refuse(&world.sign_bet(question, member, 0, 5), BettingClosed);
    let accept = PARLOR.question_accept(world.relayer, question, world.admin);
    world.assert_guarded(&accept, &[]);
    world.ok(&accept);
    let Question { phase, judge, .. } = world.get(question);
    assert_eq!((phase, judge), (QuestionPhase::Open, Some(world.admin)));
    world.refuse(&PARLOR.question_accept(world.relayer, question, member.wallet), WrongPhase);
    world.ok(&world.bet(question, member, 0, 5));
}

#[test]
fn refuses_others_the_relayers_own_key_an_unsigned_question_and_a_late_judge() {
    let (mut world, question, member) = invited();
    let (relayer, unsigned) = (world.relayer, world.ask(world.icy, 2));
    world.refuse(&PARLOR.question_accept(member.wallet, question, member.wallet), NotRelayer);
    world.refuse(&PARLOR.question_accept(relayer, question, relayer), RelayerCannotJudge);
    world.refuse(&PARLOR.question_accept(relayer, unsigned, member.wallet), WrongPhase);
    world.wait(DAY);
    world.refuse(&PARLOR.question_accept(relayer, question, member.wallet), TooLate);
}

#[test]
fn new_times_do_not_open_it_without_a_judge() {
    let (mut world, question, member) = invited();
    let schedule = Some(Schedule { closes_at: world.now() + 60, deadline: world.now() + 60 });
    let edit = Edit { text_hash: [1; 32], answers: 2, schedule, before_bets: false };
    world.ok(&PARLOR.question_edit(world.change(), question, edit));
    world.refuse(&PARLOR.question_close(world.relayer, question), WrongPhase);
    world.refuse(&world.bet(question, member, 0, 5), BettingClosed);
}
