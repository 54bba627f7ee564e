//! What a signed question promises: once it has a bet, its players trust the judge and not the operator.

use parlor_rules::prediction::Outcomes;

use crate::prelude::*;

/// Its judge, and two members of 1,000 whose wallets have signed 100 on outcome 0 and 300 on outcome 1. Their allowances
/// are untouched, so that what stops the relayer is not the lack of one.
fn signed() -> (World, Pubkey, Pubkey, [Member; 2]) {
    let mut world = World::default();
    let ((question, judge), members) = (world.ask_signed(world.icy, 2), world.members(world.icy, 1_000));
    world.ok(&world.sign_bet(question, members[0], 0, 100));
    world.ok(&world.sign_bet(question, members[1], 1, 300));
    (world, question, judge, members)
}

#[test]
fn the_relayers_key_cannot_rule_refund_edit_or_prolong_it() {
    let (mut world, question, _, _) = signed();
    for _ in 0..2 {
        let relayer = world.relayer;
        for right in [&[0][..], &[]] {
            world.refuse(&world.ruling(relayer, question, right), NotJudge);
        }
        world.refuse(&PARLOR.question_refund(relayer, question), NotJudge);
        let edit = Edit { text_hash: [1; 32], answers: 2, schedule: None, before_bets: false };
        world.refuse(&PARLOR.question_edit(world.change(), question, edit), HasBets);
        world.refuse(&PARLOR.question_accept(relayer, question, world.admin), WrongPhase);
        // Nor can the admin, by naming another.
        world.rotate_relayer();
    }
    world.ok(&PARLOR.question_close(world.relayer, question));
    world.refuse(&PARLOR.question_extend(world.relayer, question, world.now() + 9 * DAY), HasBets);
}

#[test]
fn the_relayers_key_cannot_pay_early_or_touch_a_held_ruling() {
    let (mut world, question, judge, members) = signed();
    let relayer = world.relayer;
    world.refuse(&PARLOR.question_release(relayer, question), WrongPhase);
    world.ok(&world.ruling(judge, question, &[1]));
    world.wait(i64::from(HOLD) - 1);
    world.refuse(&PARLOR.question_release(relayer, question), TooEarly);
    world.refuse(&world.pay(question, &members[1..]), WrongPhase);
    world.refuse(&PARLOR.question_finish(question, &world.get(question)), WrongPhase);
    world.refuse(&PARLOR.question_refund(relayer, question), WrongPhase);
    for right in [0, 1] {
        world.refuse(&world.ruling(relayer, question, &[right]), NotJudge);
    }
}

#[test]
fn the_relayers_key_cannot_make_add_to_or_undo_a_wallets_bet() {
    let (mut world, question, _, [member, _]) = signed();
    let (relayer, newcomer) = (world.relayer, world.member(world.icy, 1_000));
    world.ok(&world.revoke(newcomer));
    let mut forged = world.sign_bet(question, newcomer, 0, 100);
    world.refuse(&swap(&forged, newcomer.wallet, relayer), NotOwner);
    forged.accounts[0].is_signer = false;
    world.refuse(&forged, ErrorCode::AccountNotSigner);
    world.refuse(&world.bet(question, newcomer, 0, 100), AllowanceExpired);

    world.refuse(&world.bet(question, member, 0, 100), OtherSigner);
    world.refuse(&world.undo(relayer, question, member), NotOwner);
    world.ok(&world.undo(member.wallet, question, member));
    assert_eq!(world.funds(member), (1_000, 0));
}

/// None of these names the relayer as a signer, and the House is paused.
fn end_without_the_relayer(world: &mut World, question: Pubkey, decide: Instruction) {
    assert!(decide.accounts.iter().all(|meta| meta.pubkey != world.relayer));
    world.pause();
    world.ok(&decide);
    world.finish(question);
}

#[test]
fn everyone_is_paid_with_the_relayer_gone() {
    let (mut world, question, judge, members) = signed();
    world.ok(&world.ruling(judge, question, &[1]));
    world.wait(HOLD.into());
    end_without_the_relayer(&mut world, question, PARLOR.question_release(members[1].wallet, question));
    world.ok(&world.withdraw(members[1], None));
    assert_eq!((world.funds(members[0]), world.held(world.icy, members[1].wallet)), ((900, 0), 1_100));
}

#[test]
fn with_the_judge_gone_too_anyone_refunds_it_at_its_deadline() {
    let (mut world, question, judge, members) = signed();
    let refund = PARLOR.question_refund(members[0].wallet, question);
    world.wait(2 * DAY - 1);
    world.refuse(&refund, TooEarly);
    world.wait(1);
    world.refuse(&world.ruling(judge, question, &[0]), TooLate);
    end_without_the_relayer(&mut world, question, refund);
    assert_eq!(members.map(|member| world.funds(member)), [(1_000, 0); 2]);
}

#[test]
fn the_judge_replaces_a_ruling_only_during_its_hold_and_not_for_ever() {
    let (mut world, question, judge, _) = signed();
    let longer = PARLOR.question_rule(judge, (question, &world.get(question)), Outcomes::one(0), HOLD + 1);
    world.refuse(&longer, BadHold);
    world.wait(2 * DAY - 1);
    world.ok(&world.ruling(judge, question, &[0]));
    let mut late = world.clone();
    late.wait(HOLD.into());
    late.refuse(&late.ruling(judge, question, &[1]), TooLate);

    world.wait(i64::from(HOLD) - 1);
    world.ok(&world.ruling(judge, question, &[1]));
    world.wait(2);
    world.refuse(&world.ruling(judge, question, &[0]), TooLate);
}

#[test]
fn the_judges_wallet_cannot_bet() {
    let mut world = World::default();
    let question = world.ask_as(world.icy, 2, QuestionOptions { signed: true, ..Default::default() });
    let judge = world.member(world.icy, 100);
    world.ok(&PARLOR.question_accept(world.relayer, question, judge.wallet));
    for bet in [world.bet(question, judge, 0, 5), world.sign_bet(question, judge, 0, 5)] {
        world.refuse(&bet, JudgeCannotBet);
    }
}
