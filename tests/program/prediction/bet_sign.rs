use parlor_client::SignedBet;

use crate::prelude::*;

/// A member with 1,000 in their purse and no allowance.
fn without_allowance() -> (World, Pubkey, Member) {
    let mut world = World::default();
    let (question, member) = (world.ask(world.icy, 2), world.member(world.icy, 1_000));
    world.ok(&world.revoke(member));
    (world, question, member)
}

#[test]
fn stakes_without_an_allowance_and_costs_the_relayer_nothing() {
    let (mut world, question, member) = without_allowance();
    let lamports = [world.relayer, member.wallet].map(|key| world.lamports(key));
    for total in [100, 200] {
        let bet = world.sign_bet(question, member, 1, 100);
        world.assert_guarded(&bet, &[]);
        world.ok(&bet);
        let Bet { by_wallet, rent_payer, total: stored, .. } = world.get(PARLOR.bet(&question, &member.alias));
        assert_eq!((by_wallet, rent_payer, stored), (true, member.wallet, total));
        assert_eq!((world.funds(member), world.lamports(world.relayer)), ((1_000 - total, total), lamports[0]));
        world.refuse(&bet, StaleState);
    }
    world.resolve(question, 1);
    world.finish(question);
    assert_eq!((world.funds(member), world.lamports(member.wallet)), ((1_000, 0), lamports[1]));
}

#[test]
fn one_transaction_opens_a_purse_deposits_and_bets() {
    let (mut world, question, funded) = without_allowance();
    let (wallet, icy) = (world.wallet(), world.icy);
    let newcomer = Member { wallet, alias: world.alias(), purse: PARLOR.wallet_purse(&icy, &wallet), asset: icy };
    world.give(icy, wallet, 70);
    let like = world.signed_bet(question, funded, 0, 70);
    let (wager, seen) = (Wager { alias: newcomer.alias, ..like.wager }, Seen { revision: 1, ..like.seen });
    let bet = PARLOR.bet_sign(SignedBet { wallet, purse: newcomer.purse, wager, seen, ..like });
    world
        .send(&[PARLOR.purse_open(wallet, icy), PARLOR.purse_deposit(wallet, icy, &world.get(icy), 0, 70), bet])
        .unwrap();
    assert_eq!((world.funds(newcomer), world.custody(newcomer).limit), ((0, 70), 0));
}

#[test]
fn refuses_whatever_the_wallet_did_not_see() {
    let (mut world, question, member) = without_allowance();
    let bet = world.signed_bet(question, member, 0, 100);
    for (seen, error) in [
        (Seen { text_hash: [1; 32], ..bet.seen }, Reworded),
        (Seen { judge: Some(world.admin), ..bet.seen }, StaleState),
        (Seen { revision: 0, ..bet.seen }, StaleState),
        (Seen { expires_at: world.now(), ..bet.seen }, TooLate),
    ] {
        world.refuse(&PARLOR.bet_sign(SignedBet { seen, ..bet }), error);
    }
    // The words stay, and the stake would be kept for a year.
    let schedule = Some(Schedule { closes_at: world.now() + DAY, deadline: world.now() + 365 * DAY });
    let edit = Edit { text_hash: bet.seen.text_hash, answers: 2, schedule, before_bets: false };
    world.ok(&PARLOR.question_edit(world.change(), question, edit));
    world.refuse(&PARLOR.bet_sign(bet), Reworded);
}

#[test]
fn refuses_without_the_relayer_and_from_another_purse_or_too_little() {
    let (mut world, question, member) = without_allowance();
    let (bet, [other, in_sol]) =
        (world.signed_bet(question, member, 0, 100), [world.icy, world.sol].map(|asset| world.member(asset, 1_000)));
    world.refuse(&PARLOR.bet_sign(SignedBet { relayer: world.admin, ..bet }), NotRelayer);
    world.refuse(&PARLOR.bet_sign(SignedBet { purse: other.purse, ..bet }), NotOwner);
    world.refuse(&world.sign_bet(question, in_sol, 0, 100), WrongAccount);
    world.refuse(&world.sign_bet(question, member, 0, 1_001), InsufficientBalance);
    world.ok(&world.bet(question, other, 0, 5));
    world.refuse(&world.sign_bet(question, other, 0, 5), OtherSigner);
    world.pause();
    world.refuse(&PARLOR.bet_sign(bet), Paused);
}

#[test]
fn its_payout_does_not_refill_an_allowance() {
    let mut world = World::default();
    let (question, [member, other]) = (world.ask(world.icy, 2), world.members(world.icy, 100));
    world.ok(&world.allow(member, 5, DAY));
    let lost = world.seat(&[member, other], 5, 2, 1);
    world.ok(&world.settle(lost, "RP"));
    world.ok(&world.sign_bet(question, member, 0, 50));
    world.resolve(question, 0);
    world.finish(question);
    assert_eq!((world.funds(member), world.custody(member).remaining), ((95, 0), 0));
}
