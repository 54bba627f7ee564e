//! Rent and stray lamports: nobody can use them to block someone else.

use solana_account::Account;
use solana_transaction::TransactionError;

use crate::prelude::*;

const RENT: Pubkey = Pubkey::from_str_const("SysvarRent111111111111111111111111111111111");

#[track_caller]
fn refuse_for_rent(world: &mut World, instruction: &Instruction) {
    let failure = world.failure(instruction);
    assert!(matches!(failure.error, TransactionError::InsufficientFundsForRent { .. }), "{failure:#?}");
}

#[test]
fn a_reward_too_small_for_an_empty_wallet_waits_in_the_referral() {
    let mut world = World::default();
    let referrer = world.player(None);
    let wallets = [world.player(None), world.player(Some(referrer))];
    let duel = world.duel_between(wallets);
    world.play_to(&duel, TablePhase::Shown);
    for wallet in [referrer, wallets[0], wallets[1]] {
        world.set_lamports(wallet, 0);
    }
    let table_rent = world.rent(duel.table);
    world.ok(&world.collect(&duel, Player::Two));
    assert_eq!(wallets.map(|wallet| world.lamports(wallet)), [table_rent, 78_400_000]);

    refuse_for_rent(&mut world, &PARLOR.referral_claim(referrer));
    world.set_lamports(referrer, SOL);
    world.ok(&PARLOR.referral_claim(referrer));
    assert_eq!(world.lamports(referrer), SOL + 320_000);
}

#[test]
fn a_payout_too_small_for_an_empty_wallet_waits_in_the_purse() {
    let mut world = World::default();
    let players = world.members::<2>(world.sol, 100);
    let (game, question) = (world.seat(&players, 50, 2, 1), world.ask(world.sol, 2));
    for (outcome, player) in (0..).zip(players) {
        world.ok(&world.bet(question, player, outcome, 50));
    }
    world.set_lamports(players[0].wallet, 0);
    world.ok(&world.settle(game, "RR"));
    world.resolve(question, 0);
    world.ok(&world.pay(question, &players));

    let withdraw = world.withdraw(players[0], None);
    refuse_for_rent(&mut world, &withdraw);
    world.ok(&world.withdraw(players[1], None));
    world.set_lamports(players[0].wallet, SOL);
    world.ok(&withdraw);
    assert_eq!((world.lamports(players[0].wallet), world.in_vault(world.sol)), (SOL + 149, 2));
}

#[test]
fn a_loser_cannot_block_the_payout_by_turning_their_wallet_into_something_else() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Shown);
    let (loser, collect) = (duel.wallets[0], world.collect(&duel, Player::Two));
    let foreign = Account { lamports: SOL, data: vec![1; 1_000], owner: TOKEN, ..Account::default() };
    let program = world.svm.get_account(&anchor_spl::associated_token::ID).unwrap();
    for disguise in [foreign, program] {
        let mut world = world.clone();
        let owed = disguise.lamports + world.rent(duel.table);
        world.put(loser, disguise);
        world.ok(&collect);
        assert_eq!(world.lamports(loser), owed);
    }
}

#[test]
fn an_address_funded_in_advance_can_still_be_made() {
    // Less than any account's rent, and more.
    for lamports in [890_880, SOL] {
        let mut world = World::deployed(0);
        let (admin, relayer, points, wallet, alias) =
            (world.admin, world.relayer, world.points, world.wallet(), world.alias());
        let mints = [TOKEN, TOKEN_2022].map(|program| (world.mint(program, 6, false), program));
        let create = |world: &mut World, instruction: Instruction| {
            let new: Vec<_> =
                instruction.accounts.iter().filter(|meta| meta.is_writable && !world.exists(meta.pubkey)).collect();
            assert!(!new.is_empty());
            new.iter().for_each(|meta| world.set_lamports(meta.pubkey, lamports));
            world.ok(&instruction);
            for meta in new {
                assert!(!world.svm.get_account(&meta.pubkey).unwrap().data.is_empty());
                assert!(world.lamports(meta.pubkey) >= world.rent(meta.pubkey));
            }
        };
        let world = &mut world;
        create(world, PARLOR.house_init(admin, relayer, [7; 32], FeeTerms::default()));
        create(world, PARLOR.asset_add_sol(admin, 1));
        for (mint, program) in mints {
            create(world, PARLOR.asset_add_token(admin, mint, program, "ICY", 1, false));
        }
        create(world, PARLOR.purse_open(wallet, world.sol));
        create(world, PARLOR.player_register(wallet, None));
        create(world, PARLOR.dice_open(wallet, 0, STAKE, FeeTerms::default(), [0; 32], None));
        create(world, PARLOR.points_open(relayer, SERVER));
        create(world, PARLOR.points_register(relayer, points, alias, 100));
        let member = Member { alias, asset: points, purse: PARLOR.points_purse(&points, &alias), wallet };
        create(world, world.open_match(member, world.match_terms(member, 10, 2, 1)));
        create(world, PARLOR.question_open(world.new_question(points, world.question_terms(2))));
        create(world, world.bet(PARLOR.question(&points, 1), member, 0, 10));
        create(world, PARLOR.session_open(wallet, PARLOR.table(&wallet, 0), admin, STAKE));
        create(world, PARLOR.counters_open(relayer, points));
        let deal = world.deal_between([member; 2]);
        create(world, world.open_deal(&deal, 10, 3));
        assert_eq!(world.funds(member), (50, 50));
    }
}

#[test]
fn gifts_to_a_table_or_a_vault_change_no_payout() {
    let mut world = World::default();
    let (duel, member) = (world.duel_at(TablePhase::Shown), world.member(world.sol, 100));
    for address in [duel.table, world.sol] {
        world.set_lamports(address, world.lamports(address) + SOL);
    }
    let before = [duel.wallets[1], member.wallet].map(|wallet| world.lamports(wallet));
    world.ok(&world.collect(&duel, Player::Two));
    world.ok(&world.withdraw(member, None));
    assert_eq!(
        [duel.wallets[1], member.wallet].map(|wallet| world.lamports(wallet)),
        [before[0] + 78_400_000, before[1] + 100]
    );
}

#[test]
fn exits_work_after_the_rent_falls() {
    let mut world = World::default();
    let (duel, member) = (world.duel_at(TablePhase::Shown), world.member(world.sol, 100));
    let mut rent = world.svm.get_account(&RENT).unwrap();
    rent.data[..8].copy_from_slice(&696u64.to_le_bytes());
    world.put(RENT, rent);
    let owed = world.lamports(duel.wallets[0]) + world.lamports(duel.table) - 4 * STAKE;
    world.ok(&world.collect(&duel, Player::Two));
    world.ok(&world.withdraw(member, None));
    assert_eq!(world.lamports(duel.wallets[0]), owed);

    let cheaper = world.duel_at(TablePhase::Open);
    assert_eq!(world.lamports(cheaper.table), STAKE + world.rent(cheaper.table));
}

#[test]
fn a_session_returns_to_an_empty_wallet_whatever_was_sent_to_it_or_to_its_closed_table() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Open);
    let session = world.open_session(&duel, 0, 0);
    world.ok(&PARLOR.dice_leave(session.wallet, duel.table, &world.table(&duel)));
    let held = world.lamports(duel.session(0)) + 1;
    for (address, lamports) in [(duel.table, SOL), (duel.session(0), held), (session.wallet, 0)] {
        world.set_lamports(address, lamports);
    }
    world.ok(&PARLOR.session_close(&session));
    assert_eq!(world.lamports(session.wallet), held);
}

#[test]
fn lamports_sent_to_a_finished_question_do_not_block_its_correction() {
    let mut world = World::default();
    let (address, member) = (world.ask(world.points, 2), world.member(world.points, 100));
    world.ok(&world.bet(address, member, 0, 100));
    world.resolve(address, 0);
    let question = world.finish(address);
    world.set_lamports(address, SOL);
    world.ok(&world.correct(&world.correction(&question, None, &[(member, 0, 100, 100)]), &[member]));
}
