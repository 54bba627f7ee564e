use crate::prelude::*;
use anchor_spl::token_2022::spl_token_2022::error::TokenError;

#[test]
fn moves_tokens_into_the_vault_once_and_allows_nothing_more() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let member = world.member(asset, 100);
        world.give(asset, member.wallet, 500);
        let (deposit, held) = (world.deposit(member, 50), world.held(asset, member.wallet));
        world.assert_guarded(&deposit, &[]);
        world.ok(&deposit);
        assert_eq!((world.funds(member), world.custody(member).remaining), ((150, 0), 100));
        assert_eq!((world.get::<Asset>(asset).owed, world.in_vault(asset)), (150, 150));
        assert_eq!(world.held(asset, member.wallet), held - 50);
        world.refuse(&deposit, StaleState);
    }
}

#[test]
fn refuses_bad_amounts() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let member = world.member(asset, 100);
        world.refuse(&world.deposit(member, 0), ZeroAmount);
        world.refuse(&world.deposit(member, world.held(asset, member.wallet) + 1), NOT_ENOUGH);
        world.refuse(&world.deposit(member, u64::MAX), Overflow);
    }
}

#[test]
fn refuses_swapped_accounts() {
    let mut world = World::default();
    let ([member, other], cheap) = (world.members(world.icy, 100), world.token_asset(TOKEN));
    let (vault, source) = (PARLOR.vault(&world.icy), world.give(world.icy, member.wallet, 50));
    let (theirs, cheap_source) = (world.give(world.icy, other.wallet, 50), world.give(cheap, member.wallet, 50));
    world.ok(&PARLOR.purse_open(member.wallet, cheap));
    let deposit = world.deposit(member, 50);

    world.refuse(&swap(&deposit, member.purse, other.purse), NotOwner);
    world.refuse(&swap(&deposit, vault, theirs), WrongAccount);
    world.refuse(&swap(&deposit, source, vault), WrongAccount);
    world.refuse(&swap(&deposit, TOKEN, TOKEN_2022), WrongAccount);
    world.refuse(&swap(&deposit, vault, PARLOR.id()), WrongAccount);
    world.refuse(&swap(&deposit, source, theirs), TokenError::OwnerMismatch as u32);
    world.refuse(&swap(&deposit, source, cheap_source), TokenError::MintMismatch as u32);

    let pay_cheap = PARLOR.purse_deposit(member.wallet, cheap, &world.get(cheap), 0, 50);
    world.refuse(&swap(&pay_cheap, PARLOR.wallet_purse(&cheap, &member.wallet), member.purse), WrongAccount);
}
