//! Paying for a cut or a reveal, so that a player's wallet need not ask.
//!
//! The relayer builds the instruction itself and pays only for one that the table would accept, so a whole
//! game can cost it three network fees and no more.

use parlor_client::state::Table;
use parlor_client::Pubkey;
use solana_signature::Signature;

use super::WalletDice;
use crate::chain::Intent;
use crate::refusal::{refuse, Refusal};

pub enum Disclosure {
    Cut([u8; 32]),
    Secret([u8; 32]),
}

impl WalletDice {
    pub(super) async fn sponsor(&self, address: Pubkey, disclosure: Disclosure) -> Result<Signature, Refusal> {
        self.budget.require()?;
        let _guard = self.follower.locks.lock(address).await;
        let snapshot = self.chain.read(&[address]).await?;
        let Some(mut table) = snapshot.get::<Table>(&address)? else { refuse!(table_missing) };
        let (accepted, instruction) = match disclosure {
            Disclosure::Cut(cut) => {
                (table.cut(&address, cut, snapshot.now), self.chain.program().dice_cut(address, cut))
            }
            Disclosure::Secret(secret) => {
                (table.reveal(secret, snapshot.now), self.chain.program().dice_reveal(address, secret))
            }
        };
        if let Err(error) = accepted {
            refuse!(program_refused, error = parlor_client::refusal::Cause::from(error).to_string());
        }
        Ok(self.chain.send(Intent::on(address, instruction)).await.result?)
    }
}
