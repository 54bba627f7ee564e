//! Reading mints, token accounts and vaults, of either token program.

use anchor_lang::{AccountDeserialize, Owners};
use anchor_spl::token_interface;

use crate::rpc::RawAccount;
use crate::state::{Asset, AssetKind};
use crate::{associated_account, Client, Pubkey, RpcError};

#[derive(Clone, Copy, Debug)]
pub struct Mint {
    pub token_program: Pubkey,
    pub decimals: u8,
    pub freeze_authority: Option<Pubkey>,
}

fn decode<T: AccountDeserialize + Owners>(account: &RawAccount) -> Option<T> {
    T::owners().contains(&account.owner).then(|| T::try_deserialize(&mut &account.data[..]).ok())?
}

/// How much of `asset` an account holds: lamports for SOL, else its tokens.
pub fn amount_in(asset: &Asset, account: Option<&RawAccount>) -> u64 {
    account.map_or(0, |account| match asset.kind {
        AssetKind::Token { .. } => decode::<token_interface::TokenAccount>(account).map_or(0, |held| held.amount),
        _ => account.lamports,
    })
}

pub fn is_frozen(account: &RawAccount) -> bool {
    decode::<token_interface::TokenAccount>(account).is_some_and(|held| held.is_frozen())
}

impl Client {
    /// `None` if there is no mint at this address.
    pub async fn mint(&self, address: &Pubkey) -> Result<Option<Mint>, RpcError> {
        Ok(self.rpc.account(address).await?.and_then(|account| {
            let mint = decode::<token_interface::Mint>(&account)?;
            let freeze_authority = mint.freeze_authority.into();
            Some(Mint { token_program: account.owner, decimals: mint.decimals, freeze_authority })
        }))
    }

    /// What `wallet` has of an asset outside Parlor, in its [`associated_account`].
    pub async fn holding(&self, asset: &Asset, wallet: &Pubkey) -> Result<u64, RpcError> {
        Ok(amount_in(asset, self.rpc.account(&associated_account(asset, wallet)).await?.as_ref()))
    }
}
