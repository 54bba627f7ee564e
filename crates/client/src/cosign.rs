//! A bet that a wallet signs first, and the relayer second.

use solana_keypair::Keypair;
use solana_signature::Signature;
use solana_signer::Signer;
use solana_transaction::Transaction;

use crate::send::{self, ComputeBudget, SendError, Signed};
use crate::{AccountMeta, Instruction, Program, Pubkey, Rpc, SignedBet};

/// The longest that the relayer's consent to a bet lasts.
pub const CONSENT_SECONDS: i64 = 180;

/// A legacy transaction that its wallet has signed and pays for, and that lacks only the relayer's signature.
pub struct HalfSigned(Transaction);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("it is not a legacy transaction")]
    Unreadable,
    #[error("its signers must be the wallet, which pays, and the relayer, which is read-only")]
    Signers,
    #[error("the wallet has not signed it")]
    Unsigned,
    #[error("the relayer must appear in one instruction only, and that must be the wallet's `bet_sign`")]
    NotABet,
}

impl HalfSigned {
    /// Also gives the last block height at which it can land. `max_price` is as for [`send::send`].
    pub async fn new(
        rpc: &Rpc,
        wallet: &Keypair,
        instructions: &[Instruction],
        max_price: u64,
    ) -> Result<(Self, u64), SendError> {
        let budget = ComputeBudget::for_now(rpc, &wallet.pubkey(), instructions, max_price).await?;
        let (mut transaction, blockhash) = (budget.unsigned(&wallet.pubkey(), instructions), rpc.blockhash().await?);
        transaction.try_partial_sign(&[wallet], blockhash.hash).map_err(|it| SendError::Unsignable(it.to_string()))?;
        Ok((Self(transaction), blockhash.last_valid_height))
    }

    pub fn wire(&self) -> Vec<u8> {
        send::to_wire(&self.0)
    }

    /// Reads a stranger's bytes, and the bet in them.
    ///
    /// A signature counts for every instruction that names its key, and pays the fee if it comes first. So the relayer's
    /// is safe to give only if it is second, and is named by nothing but the bet. What else the wallet does is its own affair.
    pub fn read(wire: &[u8], program: &Program, relayer: Pubkey) -> Result<(Self, SignedBet), Unfit> {
        let transaction: Transaction = wincode::deserialize(wire).map_err(|_| Unfit::Unreadable)?;
        let Transaction { signatures, message } = &transaction;
        let (keys, header) = (&message.account_keys, message.header);
        let is_laid_out = (header.num_required_signatures, header.num_readonly_signed_accounts) == (2, 1);
        let is_second = keys.get(1) == Some(&relayer) && keys.iter().filter(|key| **key == relayer).count() == 1;
        if !is_laid_out || !is_second || signatures.len() != 2 {
            return Err(Unfit::Signers);
        }
        if !signatures[0].verify(keys[0].as_ref(), &transaction.message_data()) {
            return Err(Unfit::Unsigned);
        }
        let mut naming = message.instructions.iter().filter(|it| it.accounts.contains(&1));
        let (Some(only), None) = (naming.next(), naming.next()) else { return Err(Unfit::NotABet) };
        let writable = keys.len().saturating_sub(header.num_readonly_unsigned_accounts.into());
        let meta = |at: &u8| {
            let at = usize::from(*at);
            Some(AccountMeta { pubkey: *keys.get(at)?, is_signer: at < 2, is_writable: at != 1 && at < writable })
        };
        let instruction = || {
            let accounts = only.accounts.iter().map(meta).collect::<Option<_>>()?;
            Some(Instruction {
                program_id: *keys.get(usize::from(only.program_id_index))?,
                accounts,
                data: only.data.clone(),
            })
        };
        let bet = instruction().and_then(|it| program.read_bet_sign(&it)).ok_or(Unfit::NotABet)?;
        Ok((Self(transaction), bet))
    }

    pub fn signature_of(&self, relayer: &Keypair) -> Signature {
        relayer.sign_message(&self.0.message_data())
    }

    pub fn complete(mut self, relayers: Signature, last_valid_height: u64) -> Signed {
        self.0.signatures[1] = relayers;
        Signed { signature: self.0.signatures[0], wire: self.wire(), last_valid_height }
    }
}

#[cfg(test)]
mod tests {
    use solana_message::Message;

    use super::*;
    use crate::state::{Seen, Wager};

    #[test]
    fn the_relayer_signs_for_a_wallets_bet_and_nothing_else() {
        let (program, wallet, key) = (Program::new(parlor::ID), Keypair::new(), Keypair::new());
        let (relayer, [question, purse]) = (key.pubkey(), [(); 2].map(|()| Pubkey::new_unique()));
        let wager = Wager { alias: [1; 16], outcome: 0, earlier: 0, amount: 5 };
        let seen = Seen { text_hash: [2; 32], edits: 0, judge: None, revision: 0, expires_at: 9 };
        let bet = SignedBet { wallet: wallet.pubkey(), relayer, question, purse, wager, seen };
        let read = |instructions: &[Instruction], payer: Pubkey, signers: &[&Keypair]| {
            let mut transaction = Transaction::new_unsigned(Message::new(instructions, Some(&payer)));
            transaction.partial_sign(signers, Default::default());
            HalfSigned::read(&send::to_wire(&transaction), &program, relayer)
        };
        let (sign, me) = (program.bet_sign(bet), wallet.pubkey());
        let (half, found) = read(&[program.purse_open(me, purse), sign.clone()], me, &[&wallet]).unwrap();
        assert_eq!(found, bet);
        let signature = half.signature_of(&key);
        assert!(wincode::deserialize::<Transaction>(&half.complete(signature, 0).wire).unwrap().verify().is_ok());

        let (close, another) = (program.question_close(relayer, question), Program::new(purse).bet_sign(bet));
        let spend = program.points_open(relayer, [0; 16]);
        for (instructions, payer, signers, unfit) in [
            (vec![sign.clone()], me, vec![], Unfit::Unsigned),
            (vec![sign.clone()], relayer, vec![&wallet], Unfit::Signers),
            (vec![sign.clone(), spend], me, vec![&wallet], Unfit::Signers),
            (vec![sign.clone(), close.clone()], me, vec![&wallet], Unfit::NotABet),
            (vec![sign.clone(), sign], me, vec![&wallet], Unfit::NotABet),
            (vec![close], me, vec![&wallet], Unfit::NotABet),
            (vec![another], me, vec![&wallet], Unfit::NotABet),
        ] {
            assert_eq!(read(&instructions, payer, &signers).err(), Some(unfit), "{instructions:?}");
        }
        assert_eq!(HalfSigned::read(&[1, 2, 3], &program, relayer).err(), Some(Unfit::Unreadable));
    }
}
