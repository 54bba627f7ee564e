//! Mints and token accounts, made by the real token programs.

use anchor_spl::token_2022::spl_token_2022::extension::ExtensionType;
use anchor_spl::token_2022::spl_token_2022::{instruction as token, state};
use anchor_spl::token_interface::TokenAccount;
use parlor_client::state::{Asset, AssetKind};
use parlor_client::{associated_account, create_associated_account, Instruction, Pubkey};
use solana_system_interface::instruction::create_account;

use super::{World, PARLOR};

pub const TOKEN: Pubkey = anchor_spl::token::ID;
pub const TOKEN_2022: Pubkey = anchor_spl::token_2022::ID;

impl World {
    /// A mint whose authority is the admin.
    pub fn mint(&mut self, program: Pubkey, decimals: u8, freezable: bool) -> Pubkey {
        let mint = self.address();
        self.make_mint(mint, program, &[], decimals, freezable);
        mint
    }

    /// Each extension comes with the instruction that sets it up.
    pub fn make_mint(
        &mut self,
        mint: Pubkey,
        program: Pubkey,
        extensions: &[(ExtensionType, Instruction)],
        decimals: u8,
        freezable: bool,
    ) {
        let (kinds, set_up): (Vec<_>, Vec<_>) = extensions.iter().cloned().unzip();
        let space = ExtensionType::try_calculate_account_len::<state::Mint>(&kinds).unwrap();
        let rent = self.svm.minimum_balance_for_rent_exemption(space);
        let create = create_account(&self.admin, &mint, rent, space as u64, &program);
        let freezer = freezable.then_some(&self.admin);
        let initialize = token::initialize_mint2(&program, &mint, &self.admin, freezer, decimals).unwrap();
        self.send(&[vec![create], set_up, vec![initialize]].concat()).unwrap();
    }

    /// A new mint, added as an asset.
    pub fn token_asset(&mut self, program: Pubkey) -> Pubkey {
        let mint = self.mint(program, 9, false);
        self.ok(&PARLOR.asset_add_token(self.admin, mint, program, "ICY", 1, false));
        PARLOR.token_asset(&mint)
    }

    /// SOL, a Token mint and a Token-2022 mint.
    pub fn token_assets(&mut self) -> [Pubkey; 3] {
        [self.sol, self.icy, self.token_asset(TOKEN_2022)]
    }

    /// Adds to what `wallet` holds outside Parlor, and returns the account that holds it.
    pub fn give(&mut self, asset: Pubkey, wallet: Pubkey, amount: u64) -> Pubkey {
        let asset: Asset = self.get(asset);
        let account = associated_account(&asset, &wallet);
        if let AssetKind::Token { mint, token_program, .. } = &asset.kind {
            let create = create_associated_account(&asset, &self.admin, &wallet).unwrap();
            self.send(&[create, token::mint_to(token_program, mint, &account, &self.admin, &[], amount).unwrap()])
                .unwrap();
        } else {
            self.set_lamports(wallet, self.lamports(wallet) + amount);
        }
        account
    }

    /// What `wallet` holds outside Parlor.
    pub fn held(&self, asset: Pubkey, wallet: Pubkey) -> u64 {
        let asset: Asset = self.get(asset);
        match asset.kind {
            AssetKind::Token { .. } => self.get::<TokenAccount>(associated_account(&asset, &wallet)).amount,
            _ => self.lamports(wallet),
        }
    }

    /// What the asset's vault holds, rent aside.
    pub fn in_vault(&self, asset: Pubkey) -> u64 {
        match self.get::<Asset>(asset).kind {
            AssetKind::Token { vault, .. } => self.get::<TokenAccount>(vault).amount,
            _ => self.lamports(asset) - self.rent(asset),
        }
    }
}
