//! Who signs an admin's or a judge's transaction: a keypair here, or a multisig elsewhere.

use anyhow::{ensure, Result};
use parlor_client::refusal::{Cause, ChainError};
use parlor_client::send::{self, SendError};
use parlor_client::{Instruction, Pubkey, Rpc};

use crate::cli::options::Options;
use crate::cli::terminal::{remark, say};
use crate::cli::wallet::Wallet;

pub enum Signer {
    Here(Box<Wallet>),
    Elsewhere { address: Pubkey, rpc: Rpc },
}

impl Signer {
    /// `address` is the only key that the program will take, and `role` says why.
    pub fn new(options: &Options, print: bool, address: Pubkey, role: &str) -> Result<Self> {
        if print {
            return Ok(Self::Elsewhere { address, rpc: options.client()?.rpc });
        }
        let wallet = options.wallet()?;
        ensure!(
            wallet.address() == address,
            "only {role}, {address}, can do this, and the keypair is {}; for a multisig, add --print",
            wallet.address()
        );
        Ok(Self::Here(Box::new(wallet)))
    }

    pub fn address(&self) -> Pubkey {
        match self {
            Self::Here(wallet) => wallet.address(),
            Self::Elsewhere { address, .. } => *address,
        }
    }

    /// `done` describes the state after the transaction.
    pub async fn submit(&self, instructions: &[Instruction], done: &str) -> Result<()> {
        let (address, rpc) = match self {
            Self::Here(wallet) => return wallet.send(instructions, done).await,
            Self::Elsewhere { address, rpc } => (address, rpc),
        };
        // Approvals take people's time, so what would be refused is refused now. A multisig's vault may be empty.
        match send::simulate(rpc, address, instructions).await {
            Err(SendError::Refused(ChainError { cause: Cause::InsufficientFunds, .. })) => {
                remark!("Warning: {address} holds too little SOL for this to be tried out.")
            }
            simulated => drop(simulated?),
        }
        let wire = send::unsigned(address, instructions, rpc.blockhash().await?);
        remark!("Nothing was sent. Once {address} signs and sends the transaction below: {done}");
        say!("{}", bs58::encode(wire).into_string());
        Ok(())
    }
}
