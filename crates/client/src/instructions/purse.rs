use anchor_spl::associated_token::get_associated_token_address_with_program_id;
use anchor_spl::associated_token::spl_associated_token_account::instruction::create_associated_token_account_idempotent;
use parlor::{accounts, instruction};

use super::SYSTEM;
use crate::alias::Alias;
use crate::state::{Asset, AssetKind};
use crate::{Instruction, Program, Pubkey};

/// Where `wallet` keeps this asset outside Parlor: its associated token account, or for SOL itself.
pub fn associated_account(asset: &Asset, wallet: &Pubkey) -> Pubkey {
    match &asset.kind {
        AssetKind::Token { mint, token_program, .. } => {
            get_associated_token_address_with_program_id(wallet, mint, token_program)
        }
        _ => *wallet,
    }
}

/// Makes [`associated_account`] unless it exists. `None` for SOL.
pub fn create_associated_account(asset: &Asset, payer: &Pubkey, wallet: &Pubkey) -> Option<Instruction> {
    let AssetKind::Token { mint, token_program, .. } = &asset.kind else { return None };
    Some(create_associated_token_account_idempotent(payer, wallet, mint, token_program))
}

pub(super) fn token_vault(asset: &Asset) -> accounts::TokenVault {
    match asset.kind {
        AssetKind::Token { mint, vault, token_program } => {
            accounts::TokenVault { mint: Some(mint), vault: Some(vault), token_program: Some(token_program) }
        }
        _ => accounts::TokenVault { mint: None, vault: None, token_program: None },
    }
}

impl Program {
    pub fn points_open(&self, relayer: Pubkey, server: Alias) -> Instruction {
        self.instruction(
            accounts::PointsOpen {
                relayer,
                house: self.house(),
                asset: self.points_asset(&server),
                system_program: SYSTEM,
            },
            instruction::PointsOpen { server },
        )
    }

    pub fn points_register(&self, relayer: Pubkey, asset: Pubkey, alias: Alias, balance: u64) -> Instruction {
        let purse = self.points_purse(&asset, &alias);
        self.instruction(
            accounts::PointsRegister { relayer, house: self.house(), asset, purse, system_program: SYSTEM },
            instruction::PointsRegister { alias, balance },
        )
    }

    pub fn purse_open(&self, wallet: Pubkey, asset: Pubkey) -> Instruction {
        let purse = self.wallet_purse(&asset, &wallet);
        self.instruction(
            accounts::PurseOpen { wallet, asset, purse, system_program: SYSTEM },
            instruction::PurseOpen {},
        )
    }

    /// Takes from the wallet's [`associated_account`]. Each of a wallet's purse instructions raises `revision` by one.
    pub fn purse_deposit(
        &self,
        wallet: Pubkey,
        address: Pubkey,
        asset: &Asset,
        revision: u32,
        amount: u64,
    ) -> Instruction {
        let accounts = accounts::PurseDeposit {
            wallet,
            house: self.house(),
            asset: address,
            purse: self.wallet_purse(&address, &wallet),
            source: associated_account(asset, &wallet),
            token: token_vault(asset),
            system_program: SYSTEM,
        };
        self.instruction(accounts, instruction::PurseDeposit { revision, amount })
    }

    pub fn purse_allow(
        &self,
        wallet: Pubkey,
        asset: Pubkey,
        revision: u32,
        alias: Alias,
        limit: u64,
        expires_at: i64,
    ) -> Instruction {
        self.instruction(
            accounts::PurseChange { wallet, purse: self.wallet_purse(&asset, &wallet) },
            instruction::PurseAllow { revision, alias, limit, expires_at },
        )
    }

    pub fn purse_revoke(&self, wallet: Pubkey, asset: Pubkey, revision: u32) -> Instruction {
        self.instruction(
            accounts::PurseChange { wallet, purse: self.wallet_purse(&asset, &wallet) },
            instruction::PurseRevoke { revision },
        )
    }

    /// `None` takes the whole balance. `recipient` is a wallet for SOL, a token account for a token.
    pub fn purse_withdraw(
        &self,
        wallet: Pubkey,
        address: Pubkey,
        asset: &Asset,
        recipient: Pubkey,
        revision: u32,
        amount: Option<u64>,
    ) -> Instruction {
        let purse = self.wallet_purse(&address, &wallet);
        self.instruction(
            accounts::PurseWithdraw { wallet, asset: address, purse, recipient, token: token_vault(asset) },
            instruction::PurseWithdraw { revision, amount },
        )
    }
}
