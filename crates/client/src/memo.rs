//! How a wallet that signs only transactions, as some hardware wallets do, signs a text.

use solana_hash::Hash;
use solana_transaction::Transaction;

use crate::Pubkey;

const MEMO_PROGRAM: Pubkey = Pubkey::from_str_const("MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr");

/// Whether `wire` is a legacy transaction that `wallet` has signed, with `text` as a memo and a blockhash of zeros.
///
/// No block has that hash, so the transaction can never land, and none that has landed will pass. Wallets add
/// instructions of their own, so any others are ignored.
pub fn is_signed(wire: &[u8], wallet: &Pubkey, text: &str) -> bool {
    let Ok(transaction) = wincode::deserialize::<Transaction>(wire) else { return false };
    let Transaction { signatures, message } = &transaction;
    let has_memo = message.instructions.iter().any(|it| {
        message.account_keys.get(usize::from(it.program_id_index)) == Some(&MEMO_PROGRAM) && it.data == text.as_bytes()
    });
    has_memo
        && message.recent_blockhash == Hash::default()
        && signatures.first().is_some_and(|it| it.verify(wallet.as_ref(), &transaction.message_data()))
}

#[cfg(test)]
mod tests {
    use solana_keypair::Keypair;
    use solana_signer::Signer;

    use super::*;
    use crate::send::to_wire;
    use crate::Instruction;

    #[test]
    fn only_the_wallets_own_memo_that_cannot_land_counts() {
        let (wallet, stranger, never) = (Keypair::new(), Keypair::new(), Hash::default());
        let passes = |signer: &Keypair, program, text: &str, blockhash| {
            let added = Instruction::new_with_bytes(Pubkey::new_unique(), &[1], Vec::new());
            let all = [added, Instruction::new_with_bytes(program, text.as_bytes(), Vec::new())];
            let signed = Transaction::new_signed_with_payer(&all, Some(&signer.pubkey()), &[signer], blockhash);
            is_signed(&to_wire(&signed), &wallet.pubkey(), "link me")
        };
        assert!(passes(&wallet, MEMO_PROGRAM, "link me", never));
        assert!(!passes(&stranger, MEMO_PROGRAM, "link me", never));
        assert!(!passes(&wallet, Pubkey::new_unique(), "link me", never));
        assert!(!passes(&wallet, MEMO_PROGRAM, "link me too", never));
        assert!(!passes(&wallet, MEMO_PROGRAM, "link me", Hash::new_from_array([1; 32])));
        assert!(!is_signed(&[1, 2, 3], &wallet.pubkey(), "link me"));
    }
}
