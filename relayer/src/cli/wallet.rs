//! A key that signs and pays, and the node it sends through.

use anyhow::{Context, Result};
use parlor_client::refusal::Cause;
use parlor_client::send::{self, SendError};
use parlor_client::{Client, Instruction, Pubkey};
use solana_keypair::Keypair;
use solana_signature::Signature;
use solana_signer::Signer;

use super::terminal::say;

/// Kept back for network fees, so that a wallet can always send its cut, its reveal and a withdrawal.
pub const FEE_RESERVE: u64 = 200_000;

pub struct Wallet {
    pub client: Client,
    pub keypair: Keypair,
    pub max_priority_fee: u64,
}

impl Wallet {
    pub fn address(&self) -> Pubkey {
        self.keypair.pubkey()
    }

    pub async fn land(&self, instructions: &[Instruction]) -> Result<Signature, SendError> {
        send::send(&self.client.rpc, &self.keypair, &[], instructions, self.max_priority_fee).await
    }

    /// Lands one transaction, then prints what it did and its signature.
    pub async fn send(&self, instructions: &[Instruction], done: &str) -> Result<()> {
        self.send_with(&[], instructions, done).await
    }

    /// As [`Wallet::send`], with `others` signing too.
    pub async fn send_with(&self, others: &[&Keypair], instructions: &[Instruction], done: &str) -> Result<()> {
        let signature =
            send::send(&self.client.rpc, &self.keypair, others, instructions, self.max_priority_fee).await?;
        say!("{done}\n  Signature: {signature}");
        Ok(())
    }

    /// The wallet's lamports, and how many of them it must keep for its own rent and for network fees.
    pub async fn funds(&self) -> Result<(u64, u64)> {
        let (rpc, address) = (&self.client.rpc, self.address());
        let (held, rent) = tokio::try_join!(rpc.lamports(&address), rpc.rent(0)).context("cannot read the wallet")?;
        Ok((held, rent + FEE_RESERVE))
    }
}

/// Why the network refused a transaction, if that is what `error` is.
pub fn refusal(error: &anyhow::Error) -> Option<&Cause> {
    match error.downcast_ref()? {
        SendError::Refused(refusal) => Some(&refusal.cause),
        _ => None,
    }
}
