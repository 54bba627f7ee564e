use anchor_lang::prelude::*;
use anchor_spl::token_interface::spl_token_2022::extension::{
    BaseStateWithExtensions, ExtensionType, StateWithExtensions,
};
use anchor_spl::token_interface::{spl_token_2022, Mint, TokenAccount, TokenInterface};

use crate::errors::{ensure, ParlorError};
use crate::state::*;

/// These only describe a mint. Every other extension can change or block a transfer, or is unknown.
const HARMLESS: [ExtensionType; 6] = [
    ExtensionType::MetadataPointer,
    ExtensionType::TokenMetadata,
    ExtensionType::GroupPointer,
    ExtensionType::TokenGroup,
    ExtensionType::GroupMemberPointer,
    ExtensionType::TokenGroupMember,
];

fn is_harmless(mint: &[u8]) -> bool {
    StateWithExtensions::<spl_token_2022::state::Mint>::unpack(mint)
        .and_then(|mint| mint.get_extension_types())
        .is_ok_and(|extensions| extensions.iter().all(|extension| HARMLESS.contains(extension)))
}

#[derive(Accounts)]
pub struct AssetAddToken<'info> {
    #[account(mut)]
    pub admin: Signer<'info>,
    #[account(has_one = admin @ ParlorError::NotAdmin)]
    pub house: Box<Account<'info, House>>,
    #[account(mint::token_program = token_program)]
    pub mint: Box<InterfaceAccount<'info, Mint>>,
    // The extensions are checked here because making the vault, which comes next, fails obscurely on some of them.
    #[account(
        init,
        payer = admin,
        space = 8 + Asset::INIT_SPACE,
        seeds = [Asset::TOKEN_SEED, mint.key().as_ref()],
        bump,
        constraint = is_harmless(&mint.to_account_info().try_borrow_data()?) @ ParlorError::UnsafeExtension,
    )]
    pub asset: Box<Account<'info, Asset>>,
    #[account(
        init,
        payer = admin,
        seeds = [Asset::VAULT_SEED, asset.key().as_ref()],
        bump,
        token::mint = mint,
        token::authority = asset,
        token::token_program = token_program,
    )]
    pub vault: Box<InterfaceAccount<'info, TokenAccount>>,
    pub token_program: Interface<'info, TokenInterface>,
    pub system_program: Program<'info, System>,
}

impl AssetAddToken<'_> {
    fn validate(&self, symbol: &str, allow_freezable: bool) -> Result<()> {
        let well_formed = (1..=MAX_SYMBOL_LEN).contains(&symbol.len())
            && symbol.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        ensure!(well_formed && symbol != SOL_SYMBOL && symbol != POINTS_SYMBOL, ParlorError::BadSymbol);
        ensure!(allow_freezable || self.mint.freeze_authority.is_none(), ParlorError::FreezableMint);
        Ok(())
    }

    pub fn handle(ctx: Context<AssetAddToken>, symbol: String, min_stake: u64, allow_freezable: bool) -> Result<()> {
        ctx.accounts.validate(&symbol, allow_freezable)?;
        let AssetAddToken { asset, mint, vault, token_program, .. } = ctx.accounts;
        let kind = AssetKind::Token { mint: mint.key(), vault: vault.key(), token_program: token_program.key() };
        asset.set_inner(Asset::new(ctx.bumps.asset, kind, symbol, mint.decimals, min_stake)?);
        Ok(())
    }
}
