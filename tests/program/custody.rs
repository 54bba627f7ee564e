//! What a stolen relayer key cannot do, and that players get out without the relayer or the admin.

use anchor_lang::event::EVENT_IX_TAG_LE;
use parlor_client::AccountMeta;

use crate::prelude::*;

/// Every way that the relayer can stake `amount` for a member.
fn stakes(world: &mut World, member: Member, amount: u64) -> [Instruction; 3] {
    let host = world.member(member.asset, amount);
    let (lobby, question) = (world.seat(&[host], amount, 2, 1), world.ask(member.asset, 2));
    [
        world.open_match(member, world.match_terms(member, amount, 2, 1)),
        world.join_match(lobby, member),
        world.bet(question, member, 0, amount),
    ]
}

#[track_caller]
fn refuse_stakes(world: &mut World, member: Member, amount: u64, error: parlor_client::ParlorError) {
    for stake in stakes(world, member, amount) {
        world.refuse(&stake, error);
    }
}

#[test]
fn neither_the_relayer_nor_the_admin_can_withdraw_or_allow() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let victim = world.member(asset, 100);
        for thief in [world.relayer, world.admin] {
            let (theirs, revision) = (world.give(asset, thief, 0), world.custody(victim).revision);
            let withdraw = PARLOR.purse_withdraw(victim.wallet, asset, &world.get(asset), theirs, revision, None);
            for attempt in [withdraw, world.allow(victim, u64::MAX, DAY)] {
                world.refuse(&swap(&attempt, victim.wallet, thief), NotOwner);
                let mut unsigned = attempt;
                unsigned.accounts[0].is_signer = false;
                world.refuse(&unsigned, ErrorCode::AccountNotSigner);
            }
        }
    }
}

#[test]
fn a_purse_that_never_allowed_anything_cannot_be_staked() {
    let mut world = World::default();
    let (asset, wallet) = (world.sol, world.wallet());
    let member = Member { alias: [0; 16], asset, purse: PARLOR.wallet_purse(&asset, &wallet), wallet };
    world.ok(&PARLOR.purse_open(wallet, asset));
    world.ok(&world.deposit(member, 100));
    refuse_stakes(&mut world, member, 1, AllowanceExpired);
}

#[test]
fn rigged_games_take_the_allowance_and_no_more() {
    let mut world = World::default();
    let [victim, accomplice] = world.members(world.icy, 10_000);
    world.ok(&world.allow(victim, 100, DAY));
    refuse_stakes(&mut world, victim, 101, AllowanceExceeded);

    // A win first does not lift the ceiling.
    for (stake, picks) in [(100, "PR"), (60, "RP"), (40, "RP")] {
        let game = world.seat(&[victim, accomplice], stake, 2, 1);
        world.ok(&world.settle(game, picks));
    }
    refuse_stakes(&mut world, victim, 1, AllowanceExceeded);
    assert_eq!(world.funds(victim), (10_000 + 96 - 100, 0));
}

#[test]
fn a_payout_revives_no_revoked_or_expired_allowance() {
    for revoked in [true, false] {
        let mut world = World::default();
        let [member, other] = world.members(world.icy, 1_000);
        world.ok(&world.allow(member, 200, 60));
        let (game, question) = (world.seat(&[member, other], 100, 2, 1), world.ask(world.icy, 2));
        world.wait(59);
        world.ok(&world.bet(question, member, 0, 100));
        if revoked {
            world.ok(&world.revoke(member));
        } else {
            world.wait(1);
        }
        world.ok(&world.settle(game, "PR"));
        world.resolve(question, 0);
        world.ok(&world.pay(question, &[member]));
        assert_eq!(world.funds(member), (1_096, 0));
        refuse_stakes(&mut world, member, 1, AllowanceExpired);
    }
}

#[test]
fn adjusting_points_mints_no_tokens() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let member = world.member(asset, 100);
        world.refuse(&PARLOR.counters_open(world.relayer, asset), PointsOnly);
        world.refuse(&world.adjust(member, 900), WrongAccount);
    }
}

#[test]
fn no_stake_crosses_from_one_asset_to_another() {
    let mut world = World::default();
    let server = world.alias();
    world.ok(&PARLOR.points_open(world.relayer, server));
    let assets = [world.points, world.sol, world.icy, PARLOR.points_asset(&server)];
    for game_asset in &assets[..3] {
        for purse_asset in assets.iter().filter(|asset| *asset != game_asset) {
            let member = world.member(*purse_asset, 100);
            refuse_stakes(&mut world, Member { asset: *game_asset, ..member }, 100, WrongAccount);
        }
    }
}

#[test]
fn nobody_can_forge_an_event() {
    let mut world = World::default();
    for (authority, refusal) in [
        (AccountMeta::new_readonly(world.relayer, true), anchor_lang::error::ErrorCode::ConstraintSeeds),
        (AccountMeta::new_readonly(PARLOR.event_authority(), false), anchor_lang::error::ErrorCode::ConstraintSigner),
    ] {
        let data = [EVENT_IX_TAG_LE, &[0; 64]].concat();
        world.refuse(&Instruction { program_id: PARLOR.id(), accounts: vec![authority], data }, refusal);
    }
}

#[test]
fn every_exit_works_while_paused_with_the_relayer_gone() {
    let mut world = World::default();
    let (referrer, stranger) = (world.player(None), world.wallet());
    let wallets = [world.player(None), world.player(Some(referrer))];
    let (running, open, stalled) =
        (world.duel_between(wallets), world.duel_at(TablePhase::Open), world.duel_at(TablePhase::Cutting));
    world.play_to(&running, TablePhase::Cutting);
    let mut members = Vec::new();
    for asset in world.token_assets() {
        let players = world.members::<2>(asset, 1_000);
        let (undecided, resolved) = (world.ask(asset, 2), world.ask(asset, 2));
        for (question, player) in
            [undecided, resolved].into_iter().flat_map(|question| players.map(|player| (question, player)))
        {
            world.ok(&world.bet(question, player, 0, 100));
        }
        world.resolve(resolved, 0);
        world.seat(&players, 100, 2, 1);
        world.seat(&players, 100, 3, 1);
        members.extend(players);
    }
    world.pause();
    world.set_lamports(world.relayer, 0);
    let absent = [world.relayer, world.admin];
    let exit = |world: &mut World, instruction: Instruction| {
        assert!(!instruction.accounts.iter().any(|meta| meta.is_signer && absent.contains(&meta.pubkey)));
        world.ok(&instruction);
    };
    let world = &mut world;

    for step in [running.cut(), running.bid(0, 10, 1), running.challenge(1), running.reveal(0), running.reveal(1)] {
        exit(world, step);
    }
    exit(world, world.collect(&running, Player::Two));
    exit(world, PARLOR.referral_claim(referrer));
    exit(world, PARLOR.dice_leave(open.wallets[0], open.table, &world.table(&open)));
    world.wait(2 * DAY);
    exit(world, world.collect(&stalled, Player::One));
    for (address, game) in world.all::<Match>() {
        exit(world, PARLOR.match_refund(stranger, address, &game));
    }
    for (address, question) in world.all::<Question>() {
        if !question.is_decided() {
            exit(world, PARLOR.question_refund(stranger, address));
        }
        let bets = world.all::<Bet>().into_iter().filter(|(_, bet)| bet.question == address).collect();
        PARLOR.question_pay_all(address, bets).into_iter().for_each(|batch| exit(world, batch));
        exit(world, PARLOR.question_finish(address, &question));
    }
    for member in members {
        let held = world.held(member.asset, member.wallet);
        exit(world, world.revoke(member));
        exit(world, world.withdraw(member, None));
        assert_eq!((world.held(member.asset, member.wallet), world.funds(member)), (held + 1_000, (0, 0)));
    }
}

#[test]
fn the_relayer_and_the_admin_can_wind_down_while_paused() {
    let mut world = World::default();
    let (players, duel) = (world.members::<3>(world.sol, 1_000), world.duel_at(TablePhase::Shown));
    let (game, question) = (world.seat(&players, 100, 4, 1), world.ask(world.sol, 2));
    let (relayer, admin) = (world.relayer, world.admin);
    world.pause();
    world.ok(&PARLOR.match_leave(relayer, game, &world.get(game), players[2].purse));
    world.ok(&PARLOR.match_start(relayer, game, &world.get(game)));
    world.ok(&world.settle(game, "PR"));
    world.ok(&PARLOR.question_close(relayer, question));
    world.resolve(question, 0);
    world.ok(&world.collect(&duel, Player::Two));
    let before = world.lamports(admin);
    world.ok(&PARLOR.asset_withdraw_fees(admin, world.sol, &world.get(world.sol), admin, 4));
    world.ok(&PARLOR.house_withdraw_fees(&world.house(), admin, 5));
    assert_eq!(world.lamports(admin), before + 9);
}
