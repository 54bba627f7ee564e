//! Landing a transaction exactly once.
//!
//! The same signed bytes are offered until their [`Landing`] is known. Only `Expired` allows signing again.

use std::time::{Duration, Instant};

use backon::BackoffBuilder;
use solana_compute_budget_interface::ComputeBudgetInstruction;
use solana_keypair::Keypair;
use solana_message::{v1, Message, VersionedMessage};
use solana_signature::Signature;
use solana_signer::Signer;
use solana_transaction::versioned::VersionedTransaction;
use solana_transaction::Transaction;

use crate::refusal::ChainError;
use crate::rpc::{Blockhash, Status, MAX_STATUSES};
use crate::{retry, Instruction, Pubkey, Rpc, RpcError};

/// The size limit of a legacy transaction.
pub const MAX_BYTES: usize = 1232;
pub const LAMPORTS_PER_SIGNATURE: u64 = 5_000;
const MAX_UNITS: u32 = 1_400_000;
/// What a legacy transaction may load without asking. A v1 transaction has to name its limit.
const LOADED_BYTES: u32 = 64 << 20;
/// The compute limit and price come before the caller's instructions.
const BUDGET_INSTRUCTIONS: usize = 2;
pub const RESEND_AFTER: Duration = Duration::from_secs(2);
const LONGEST_POLL: Duration = Duration::from_millis(300);
const SIGNINGS: usize = 3;
/// Micro-lamports a unit: the least that is offered for priority, unless the sender's cap is lower.
pub const MIN_PRIORITY_FEE: u64 = 1_000;
/// A node without history still remembers the last 300 blocks, and a transaction can land in only 150 of them. So
/// for this many blocks after it expires, with some to spare, such a node knows whether it landed.
const REMEMBERED_BLOCKS: u64 = 120;

#[derive(Clone, Debug, thiserror::Error)]
pub enum SendError {
    #[error(transparent)]
    Refused(#[from] ChainError),
    /// Nothing was sent, or all that was sent has expired.
    #[error(transparent)]
    Rpc(#[from] RpcError),
    #[error("the network did not take the transaction; nothing changed, so try again")]
    NotLanded,
    #[error("lost touch with the node after sending transaction {signature}, which may still land: {cause}")]
    Unknown { signature: Signature, cause: RpcError },
    #[error("the transaction cannot be signed: {0}")]
    Unsignable(String),
}

#[derive(Clone, Copy, Debug)]
pub struct ComputeBudget {
    pub units: u32,
    /// Micro-lamports a unit.
    pub price: u64,
}

impl ComputeBudget {
    const MAX: Self = Self { units: MAX_UNITS, price: 0 };

    /// Leaves room for the state to change before it lands. The random part makes the same instructions, sent
    /// twice on purpose under one blockhash, two transactions and not one.
    pub fn covering(simulated_units: u32, price: u64) -> Self {
        let units = simulated_units.saturating_add(simulated_units / 5 + 5_000 + rand::random_range(0..4_096));
        Self { units: units.min(MAX_UNITS), price }
    }

    /// By a simulation and the going price, of which it pays at most `max_price`.
    pub(crate) async fn for_now(
        rpc: &Rpc,
        payer: &Pubkey,
        instructions: &[Instruction],
        max_price: u64,
    ) -> Result<Self, SendError> {
        let units = simulate(rpc, payer, instructions).await?;
        let price = if max_price == 0 { 0 } else { rpc.priority_fee(&writable(instructions)).await.unwrap_or(0) };
        Ok(Self::covering(units, price.max(MIN_PRIORITY_FEE).min(max_price)))
    }

    /// The network fee with one signature.
    pub fn fee(&self) -> u64 {
        LAMPORTS_PER_SIGNATURE + u64::from(self.units).saturating_mul(self.price).div_ceil(1_000_000)
    }

    pub(crate) fn unsigned(&self, payer: &Pubkey, instructions: &[Instruction]) -> Transaction {
        let mut all = vec![
            ComputeBudgetInstruction::set_compute_unit_limit(self.units),
            ComputeBudgetInstruction::set_compute_unit_price(self.price),
        ];
        all.extend_from_slice(instructions);
        Transaction::new_unsigned(Message::new(&all, Some(payer)))
    }

    /// A legacy message, unless that is too small. Its blockhash is still to be set.
    fn message(&self, payer: &Pubkey, instructions: &[Instruction]) -> Result<VersionedMessage, SendError> {
        if !needs_v1(payer, instructions) {
            return Ok(VersionedMessage::Legacy(self.unsigned(payer, instructions).message));
        }
        let config = v1::TransactionConfig::empty()
            .with_priority_fee(self.fee() - LAMPORTS_PER_SIGNATURE)
            .with_compute_unit_limit(self.units)
            .with_loaded_accounts_data_size_limit(LOADED_BYTES);
        let message = v1::Message::try_compile_with_config(payer, instructions, Default::default(), config);
        message.map(VersionedMessage::V1).map_err(|error| SendError::Unsignable(error.to_string()))
    }
}

pub fn to_wire(transaction: &Transaction) -> Vec<u8> {
    wincode::serialize(transaction).expect("a transaction in memory serializes")
}

/// A transaction for someone else to sign. It has no compute budget, since a multisig sets its own.
pub fn unsigned(payer: &Pubkey, instructions: &[Instruction], blockhash: Blockhash) -> Vec<u8> {
    to_wire(&Transaction::new_unsigned(Message::new_with_blockhash(instructions, Some(payer), &blockhash.hash)))
}

fn versioned_wire(transaction: &VersionedTransaction) -> Result<Vec<u8>, SendError> {
    wincode::serialize(transaction).map_err(|error| SendError::Unsignable(error.to_string()))
}

/// Whether this is one instruction that is too large for a legacy transaction, and so is sent in a v1 transaction.
pub fn needs_v1(payer: &Pubkey, instructions: &[Instruction]) -> bool {
    instructions.len() == 1 && !fits(payer, instructions)
}

/// Whether these instructions fit one legacy transaction.
pub fn fits(payer: &Pubkey, instructions: &[Instruction]) -> bool {
    to_wire(&ComputeBudget::MAX.unsigned(payer, instructions)).len() <= MAX_BYTES
}

/// Makes a refusal count from the caller's first instruction.
fn past_budget(refusal: ChainError) -> ChainError {
    ChainError { instruction: refusal.instruction.and_then(|at| at.checked_sub(BUDGET_INSTRUCTIONS)), ..refusal }
}

/// The compute units that these instructions would use now.
pub async fn simulate(rpc: &Rpc, payer: &Pubkey, instructions: &[Instruction]) -> Result<u32, SendError> {
    let message = ComputeBudget::MAX.message(payer, instructions)?;
    let signatures = vec![Signature::default(); message.header().num_required_signatures.into()];
    Ok(rpc.simulate(&versioned_wire(&VersionedTransaction { signatures, message })?).await?.map_err(past_budget)?)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signed {
    pub signature: Signature,
    pub wire: Vec<u8>,
    pub last_valid_height: u64,
}

impl Signed {
    pub fn new(
        payer: &Keypair,
        others: &[&Keypair],
        instructions: &[Instruction],
        budget: ComputeBudget,
        blockhash: Blockhash,
    ) -> Result<Self, SendError> {
        let mut message = budget.message(&payer.pubkey(), instructions)?;
        message.set_recent_blockhash(blockhash.hash);
        // A key that is given twice signs once.
        let mut signers: Vec<_> = [payer].into_iter().chain(others.iter().copied()).collect();
        signers.sort_by_key(|signer| signer.pubkey());
        signers.dedup_by_key(|signer| signer.pubkey());
        let transaction = VersionedTransaction::try_new(message, &signers)
            .map_err(|error| SendError::Unsignable(error.to_string()))?;
        Ok(Self {
            signature: transaction.signatures[0],
            wire: versioned_wire(&transaction)?,
            last_valid_height: blockhash.last_valid_height,
        })
    }
}

/// What is known of a transaction that was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landing {
    Pending,
    Landed,
    Failed(ChainError),
    /// Its blockhash is too old, and the node shows that it never landed.
    Expired,
    /// It can no longer land, but the node keeps no history and has forgotten whether it did.
    Forgotten,
}

/// What became of each transaction, given as its signature and last valid height. Finding that one has expired costs
/// another call, so it is looked for only if `check_expiry`.
pub async fn landings(rpc: &Rpc, sent: &[(Signature, u64)], check_expiry: bool) -> Result<Vec<Landing>, RpcError> {
    // Read first: whatever landed did so by this height, so the search below must find it.
    let tip = if check_expiry { Some(rpc.tip().await?) } else { None };
    let too_old = |last_valid: u64| tip.is_some_and(|tip| tip.height > last_valid);
    let mut landings = Vec::with_capacity(sent.len());
    for page in sent.chunks(MAX_STATUSES) {
        let signatures: Vec<_> = page.iter().map(|(signature, _)| *signature).collect();
        let search = page.iter().any(|(_, last_valid)| too_old(*last_valid));
        let (has_history, (slot, statuses)) = match rpc.statuses(&signatures, search).await {
            Err(error) if search && !error.is_transient() => (false, rpc.statuses(&signatures, false).await?),
            answer => (true, answer?),
        };
        // No more blocks than slots have passed since the tip was read.
        let height = tip.filter(|tip| slot >= tip.slot).map(|tip| tip.height + (slot - tip.slot));
        landings.extend(statuses.into_iter().zip(page).map(|(status, &(_, last_valid))| match (status, height) {
            (Status::Final(Ok(())), _) => Landing::Landed,
            (Status::Final(Err(refusal)), _) => Landing::Failed(past_budget(refusal)),
            (Status::Unknown, Some(height)) if too_old(last_valid) => {
                if has_history || height <= last_valid + REMEMBERED_BLOCKS {
                    Landing::Expired
                } else {
                    Landing::Forgotten
                }
            }
            (Status::Unknown | Status::Seen, _) => Landing::Pending,
        }));
    }
    Ok(landings)
}

/// Offers `signed` until it has landed, failed or expired.
pub async fn follow(rpc: &Rpc, signed: &Signed) -> Result<Landing, RpcError> {
    let mut offered: Option<Instant> = None;
    let mut pauses = retry::forever().with_max_delay(LONGEST_POLL).build();
    loop {
        let overdue = offered.is_some_and(|at| at.elapsed() >= RESEND_AFTER);
        if overdue || offered.is_none() {
            // A refusal here may only mean that the node has it already.
            let _ = rpc.submit(&signed.wire).await;
            offered = Some(Instant::now());
        }
        tokio::time::sleep(pauses.next().unwrap_or(LONGEST_POLL)).await;
        match landings(rpc, &[(signed.signature, signed.last_valid_height)], overdue).await?.pop() {
            Some(Landing::Pending) | None => {}
            Some(Landing::Forgotten) => return Err(RpcError::malformed("it keeps no history, and has forgotten")),
            Some(landing) => return Ok(landing),
        }
    }
}

/// Simulates, signs and lands one transaction, paying at most `max_price` micro-lamports a unit for priority.
pub async fn send(
    rpc: &Rpc,
    payer: &Keypair,
    others: &[&Keypair],
    instructions: &[Instruction],
    max_price: u64,
) -> Result<Signature, SendError> {
    for _ in 0..SIGNINGS {
        let budget = ComputeBudget::for_now(rpc, &payer.pubkey(), instructions, max_price).await?;
        let signed = Signed::new(payer, others, instructions, budget, rpc.blockhash().await?)?;
        match follow(rpc, &signed).await.map_err(|cause| SendError::Unknown { signature: signed.signature, cause })? {
            Landing::Landed => return Ok(signed.signature),
            Landing::Failed(refusal) => return Err(refusal.into()),
            Landing::Expired | Landing::Pending | Landing::Forgotten => {}
        }
    }
    Err(SendError::NotLanded)
}

fn writable(instructions: &[Instruction]) -> Vec<Pubkey> {
    instructions.iter().flat_map(|one| &one.accounts).filter(|meta| meta.is_writable).map(|meta| meta.pubkey).collect()
}

/// As many instructions in each transaction as fit.
pub fn pack(payer: &Pubkey, instructions: Vec<Instruction>) -> Vec<Vec<Instruction>> {
    let (mut batches, mut batch) = (Vec::new(), Vec::new());
    for instruction in instructions {
        batch.push(instruction);
        if !fits(payer, &batch) {
            let last = batch.split_off(batch.len() - 1);
            batches.push(std::mem::replace(&mut batch, last));
        }
    }
    batches.extend((!batch.is_empty()).then_some(batch));
    batches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Bet;
    use crate::{Program, BETS_PER_BATCH, BETS_PER_V1_BATCH};

    #[test]
    fn a_full_batch_fits_when_a_stranger_pays_and_one_more_bet_does_not() {
        let [question, rent_payer, payer] = [(); 3].map(|()| Pubkey::new_unique());
        let bet = || Bet { question, purse: Pubkey::new_unique(), rent_payer, ..Bet::default() };
        let bets: Vec<_> = (0..=BETS_PER_BATCH).map(|_| (Pubkey::new_unique(), bet())).collect();
        let program = Program::new(parlor::ID);
        assert!(fits(&payer, &[program.question_pay(question, rent_payer, &bets[1..])]));
        assert!(!fits(&payer, &[program.question_pay(question, rent_payer, &bets)]));

        let bets: Vec<_> = (0..=BETS_PER_V1_BATCH).map(|_| (Pubkey::new_unique(), bet())).collect();
        let is_valid = |bets| {
            let message = ComputeBudget::MAX.message(&payer, &[program.question_pay(question, rent_payer, bets)]);
            matches!(message, Ok(VersionedMessage::V1(message)) if message.validate().is_ok())
        };
        assert!(is_valid(&bets[1..]) && !is_valid(&bets));
    }
}
