use anchor_spl::token_2022::spl_token_2022::error::TokenError;
use anchor_spl::token_2022::spl_token_2022::extension::memo_transfer::instruction::enable_required_transfer_memos;
use anchor_spl::token_2022::spl_token_2022::extension::ExtensionType;
use anchor_spl::token_2022::spl_token_2022::instruction::reallocate;

use crate::prelude::*;

#[test]
fn pays_a_part_once_and_then_the_rest() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let member = world.member(asset, 100);
        let (withdraw, held) = (world.withdraw(member, Some(30)), world.held(asset, member.wallet));
        let wallet = world.wallet();
        let recipient = world.give(asset, wallet, 0);
        let revision = world.custody(member).revision;
        let elsewhere = PARLOR.purse_withdraw(member.wallet, asset, &world.get(asset), recipient, revision, Some(30));
        world.assert_guarded(&elsewhere, &[recipient]);

        world.ok(&withdraw);
        assert_eq!((world.funds(member), world.held(asset, member.wallet)), ((70, 0), held + 30));
        world.refuse(&withdraw, StaleState);
        world.ok(&world.withdraw(member, None));
        assert_eq!((world.funds(member), world.held(asset, member.wallet)), ((0, 0), held + 100));
        assert_eq!((world.get::<Asset>(asset).owed, world.in_vault(asset)), (0, 0));
        world.refuse(&world.withdraw(member, None), ZeroAmount);
    }
}

#[test]
fn reaches_neither_stakes_in_play_nor_other_purses() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let [member, other] = world.members(asset, 100);
        world.seat(&[member], 60, 2, 1);
        world.refuse(&world.withdraw(member, Some(41)), InsufficientBalance);
        world.refuse(&world.withdraw(member, Some(0)), ZeroAmount);
        world.refuse(&swap(&world.withdraw(member, None), member.purse, other.purse), NotOwner);
        world.ok(&world.withdraw(member, None));
        assert_eq!((world.funds(member), world.in_vault(asset)), ((0, 60), 160));
    }
}

#[test]
fn refuses_another_assets_vault_and_its_own_as_the_recipient() {
    let mut world = World::default();
    let (icy, sol, cheap) = (world.icy, world.sol, world.token_asset(TOKEN));
    let [member, _, in_sol] = [cheap, icy, sol].map(|asset| world.member(asset, 100));
    let (revision, own) = (world.custody(member).revision, world.give(cheap, member.wallet, 0));
    for asset in [icy, sol] {
        let recipient = world.give(asset, member.wallet, 0);
        let withdraw = PARLOR.purse_withdraw(member.wallet, asset, &world.get(asset), recipient, revision, None);
        world.refuse(&swap(&withdraw, PARLOR.wallet_purse(&asset, &member.wallet), member.purse), WrongAccount);
    }
    world.refuse(&swap(&world.withdraw(member, None), PARLOR.vault(&cheap), PARLOR.vault(&icy)), WrongAccount);
    world.refuse(&swap(&world.withdraw(member, None), own, PARLOR.vault(&cheap)), WrongAccount);
    world.refuse(&PARLOR.purse_withdraw(in_sol.wallet, sol, &world.get(sol), sol, revision, None), WrongAccount);
}

#[test]
fn points_never_leave() {
    let mut world = World::default();
    let (points, member) = (world.points, world.member(world.points, 100));
    for wallet in [member.wallet, world.relayer] {
        let withdraw = PARLOR.purse_withdraw(wallet, points, &world.get(points), wallet, 0, None);
        world.refuse(&swap(&withdraw, PARLOR.wallet_purse(&points, &wallet), member.purse), NotOwner);
    }
}

#[test]
fn a_recipient_that_demands_memos_strands_nothing() {
    let mut world = World::default();
    let asset = world.token_asset(TOKEN_2022);
    let (member, friend) = (world.member(asset, 100), world.wallet());
    let (wallet, own, other) = (&member.wallet, world.give(asset, member.wallet, 0), world.give(asset, friend, 0));
    world.ok(&reallocate(&TOKEN_2022, &own, wallet, wallet, &[], &[ExtensionType::MemoTransfer]).unwrap());
    world.ok(&enable_required_transfer_memos(&TOKEN_2022, &own, wallet, &[]).unwrap());

    world.refuse(&world.withdraw(member, None), TokenError::NoMemo as u32);
    world.ok(&swap(&world.withdraw(member, None), own, other));
    assert_eq!(world.held(asset, friend), 100);
}

#[test]
fn a_vault_that_is_short_pays_nobody() {
    let mut world = World::default();
    let [member, _] = world.members(world.icy, 100);
    let address = PARLOR.vault(&world.icy);
    let mut vault = world.svm.get_account(&address).unwrap();
    vault.data[64..72].copy_from_slice(&199u64.to_le_bytes());
    world.put(address, vault);
    world.refuse(&world.withdraw(member, None), Insolvent);
}
