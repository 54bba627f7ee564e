use parlor::{accounts, instruction};

use super::purse::token_vault;
use super::SYSTEM;
use crate::state::{Asset, FeeTerms, House};
use crate::{Instruction, Program, Pubkey};

impl Program {
    /// It succeeds only if the program has this [`crate::INTERFACE`].
    pub fn program_check(&self, interface: u16) -> Instruction {
        self.instruction(accounts::ProgramCheck {}, instruction::ProgramCheck { interface })
    }

    pub fn house_init(
        &self,
        authority: Pubkey,
        relayer: Pubkey,
        alias_fingerprint: [u8; 32],
        fee: FeeTerms,
    ) -> Instruction {
        self.instruction(
            accounts::HouseInit {
                authority,
                program_data: self.program_data(),
                house: self.house(),
                system_program: SYSTEM,
            },
            instruction::HouseInit { relayer, alias_fingerprint, fee },
        )
    }

    fn house_change(&self, house: &House) -> accounts::HouseChange {
        accounts::HouseChange { admin: house.admin, house: self.house() }
    }

    pub fn house_set_fee(&self, house: &House, fee: FeeTerms) -> Instruction {
        self.instruction(self.house_change(house), instruction::HouseSetFee { expected: house.fee, fee })
    }

    pub fn house_set_paused(&self, house: &House, paused: bool) -> Instruction {
        self.instruction(self.house_change(house), instruction::HouseSetPaused { paused })
    }

    pub fn house_set_relayer(&self, house: &House, relayer: Pubkey) -> Instruction {
        self.instruction(self.house_change(house), instruction::HouseSetRelayer { expected: house.relayer, relayer })
    }

    pub fn house_hand_over(&self, house: &House, successor: Option<Pubkey>) -> Instruction {
        self.instruction(self.house_change(house), instruction::HouseHandOver { expected: house.successor, successor })
    }

    pub fn house_accept(&self, successor: Pubkey) -> Instruction {
        self.instruction(accounts::HouseAccept { successor, house: self.house() }, instruction::HouseAccept {})
    }

    pub fn house_withdraw_fees(&self, house: &House, recipient: Pubkey, amount: u64) -> Instruction {
        self.instruction(
            accounts::HouseWithdrawFees { admin: house.admin, house: self.house(), recipient },
            instruction::HouseWithdrawFees { amount, withdrawn: house.dice_fees.withdrawn },
        )
    }

    pub fn asset_add_sol(&self, admin: Pubkey, min_stake: u64) -> Instruction {
        self.instruction(
            accounts::AssetAddSol { admin, house: self.house(), asset: self.sol_asset(), system_program: SYSTEM },
            instruction::AssetAddSol { min_stake },
        )
    }

    pub fn asset_add_token(
        &self,
        admin: Pubkey,
        mint: Pubkey,
        token_program: Pubkey,
        symbol: &str,
        min_stake: u64,
        allow_freezable: bool,
    ) -> Instruction {
        let asset = self.token_asset(&mint);
        let vault = self.vault(&asset);
        self.instruction(
            accounts::AssetAddToken {
                admin,
                house: self.house(),
                mint,
                asset,
                vault,
                token_program,
                system_program: SYSTEM,
            },
            instruction::AssetAddToken { symbol: symbol.to_owned(), min_stake, allow_freezable },
        )
    }

    /// `recipient` is a wallet for SOL, a token account for a token: see [`crate::associated_account`].
    pub fn asset_withdraw_fees(
        &self,
        admin: Pubkey,
        address: Pubkey,
        asset: &Asset,
        recipient: Pubkey,
        amount: u64,
    ) -> Instruction {
        self.instruction(
            accounts::AssetWithdrawFees {
                admin,
                house: self.house(),
                asset: address,
                recipient,
                token: token_vault(asset),
            },
            instruction::AssetWithdrawFees { amount, withdrawn: asset.fees.withdrawn },
        )
    }
}
