use super::with_bets;
use crate::prelude::*;

#[test]
fn anyone_pays_a_bet_once_and_its_rent_goes_back() {
    let (mut world, question, members) = with_bets();
    let pay = world.pay(question, &members);
    assert!(pay.accounts.iter().all(|meta| !meta.is_signer));
    world.refuse(&pay, WrongPhase);
    world.resolve(question, 0);
    world.assert_guarded(&pay, &[]);

    let (before, bets) = (world.get::<Question>(question), members.map(|member| PARLOR.bet(&question, &member.alias)));
    let owed = world.lamports(world.relayer) + world.lamports(bets[0]) + world.lamports(bets[1]);
    let [Event::QuestionPaid(event)] = &world.ok(&pay).events[..] else { panic!("expected QuestionPaid") };
    assert_eq!((event.address, &event.question), (question, &before));
    let paid: Vec<_> = event.bets.iter().map(|bet| (bet.alias, bet.outcome, bet.stake, bet.payout)).collect();
    assert_eq!(paid, [(members[0].alias, 0, 100, 200), (members[1].alias, 1, 300, 200)]);
    assert_eq!(members.map(|member| world.funds(member)), [(1_100, 0), (900, 0)]);
    assert_eq!((bets.map(|bet| world.exists(bet)), world.lamports(world.relayer)), ([false; 2], owed));
    world.refuse(&pay, MISSING);
}

#[test]
fn a_bet_is_not_paid_twice_in_one_transaction() {
    let (mut world, question, [winner, _]) = with_bets();
    world.resolve(question, 0);
    world.refuse(&world.pay(question, &[winner, winner]), MISSING);

    // Nor after funding its closed address again.
    let pay = world.pay(question, &[winner]);
    let revive =
        solana_system_interface::instruction::transfer(&world.admin, &PARLOR.bet(&question, &winner.alias), SOL);
    let failure = world.send(&[pay.clone(), revive, pay]).unwrap_err();
    assert_eq!(failure.code(), Some(ErrorCode::AccountOwnedByWrongProgram.into()));
    assert_eq!(world.funds(winner), (900, 100));
}

#[test]
fn refuses_other_bets_other_purses_and_ragged_lists() {
    let (mut world, question, [winner, loser]) = with_bets();
    let other = world.ask(world.points, 2);
    world.ok(&world.bet(other, loser, 0, 100));
    world.resolve(question, 0);
    let pay = world.pay(question, &[winner]);
    world.refuse(&swap(&world.pay(other, &[loser]), other, question), WrongAccount);
    world.refuse(&swap(&pay, winner.purse, loser.purse), WrongAccount);
    world.refuse(&swap(&pay, world.relayer, world.admin), WrongAccount);
    for dropped in [1, 2] {
        let mut ragged = pay.clone();
        ragged.accounts.truncate(pay.accounts.len() - dropped);
        world.refuse(&ragged, WrongAccount);
    }
}

#[test]
fn each_relayer_gets_back_the_rent_that_it_paid() {
    let (mut world, question, [first, second]) = with_bets();
    let (third, old) = (world.member(world.points, 1_000), world.rotate_relayer());
    let before = world.lamports(world.relayer);
    world.ok(&world.bet(question, third, 0, 100));
    world.ok(&world.bet(question, first, 0, 100));
    world.resolve(question, 0);
    world.refuse(&world.pay(question, &[first, third]), WrongAccount);

    let owed = world.lamports(old) + 2 * world.lamports(PARLOR.bet(&question, &first.alias));
    for batch in PARLOR.question_pay_all(question, world.all()) {
        world.ok(&batch);
    }
    assert_eq!((world.lamports(old), world.lamports(world.relayer)), (owed, before));
    assert_eq!([first, second, third].map(|member| world.funds(member)), [(1_200, 0), (700, 0), (1_100, 0)]);
}
