//! Asserting that the program refuses, and that the refusal changed nothing.

use anchor_lang::error::ErrorCode;
use parlor_client::{Instruction, Pubkey, DECLARED_ID};
use solana_account::Account;

use super::{name_of, Failure, World};

/// The System program's refusal to create an account twice.
pub const ALREADY_EXISTS: u32 = 0;
/// The System program's and the token programs' code for too small a balance.
pub const NOT_ENOUGH: u32 = 1;
/// The account was never made, or has been closed.
pub const MISSING: ErrorCode = ErrorCode::AccountNotInitialized;

/// The instruction with another account wherever it names `from`.
#[track_caller]
pub fn swap(instruction: &Instruction, from: Pubkey, to: Pubkey) -> Instruction {
    let mut swapped = instruction.clone();
    swapped.accounts.iter_mut().filter(|meta| meta.pubkey == from).for_each(|meta| meta.pubkey = to);
    assert_ne!(swapped, *instruction, "there was nothing to swap");
    swapped
}

impl World {
    #[track_caller]
    pub fn refuse(&mut self, instruction: &Instruction, expected: impl Into<u32>) {
        let failure = self.failure(instruction);
        assert_eq!(failure.code(), Some(expected.into()), "refused for another reason: {failure:#?}");
    }

    #[track_caller]
    pub fn failure(&mut self, instruction: &Instruction) -> Failure {
        self.failure_of(instruction, "as given")
    }

    #[track_caller]
    fn failure_of(&mut self, instruction: &Instruction, variant: &str) -> Failure {
        let mut before = self.svm.accounts_db().inner.clone();
        let Err(failure) = self.send(std::slice::from_ref(instruction)) else {
            panic!("{} was accepted {variant}", name_of(instruction))
        };
        before.insert(self.fee_payer, self.svm.accounts_db().inner[&self.fee_payer].clone());
        assert!(before == self.svm.accounts_db().inner, "a refusal changed an account");
        failure
    }

    /// Asserts that a valid instruction, which is not applied, fails with any one thing wrong: a signature missing,
    /// a written account read-only, the data cut short, or an account replaced by a stranger's wallet or by a copy
    /// that another program owns. The accounts in `free` are the caller's choice.
    #[track_caller]
    pub fn assert_guarded(&self, instruction: &Instruction, free: &[Pubkey]) {
        self.clone().ok(instruction);
        let mut world = self.clone();
        let mut short = instruction.clone();
        short.data.pop();
        world.failure_of(&short, "with its data cut short");

        for (at, meta) in instruction.accounts.iter().enumerate() {
            // The program's own id also stands for an absent account.
            if meta.pubkey == DECLARED_ID {
                continue;
            }
            // A transaction merges the privileges of an account that it names twice.
            let (mut unsigned, mut read_only) = (instruction.clone(), instruction.clone());
            for (other, same) in instruction.accounts.iter().enumerate() {
                unsigned.accounts[other].is_signer &= same.pubkey != meta.pubkey;
                read_only.accounts[other].is_writable &= same.pubkey != meta.pubkey;
            }
            if meta.is_signer {
                world.failure_of(&unsigned, &format!("without the signature of account {at}"));
            }
            if meta.is_writable {
                world.failure_of(&read_only, &format!("with account {at} read-only"));
            }
            if free.contains(&meta.pubkey) {
                continue;
            }
            let (stranger, copy, owner) = (world.wallet(), world.address(), world.address());
            let original = world.svm.get_account(&meta.pubkey).unwrap_or_default();
            world.put(copy, Account { owner, executable: false, ..original });
            for (substitute, what) in [(stranger, "a stranger"), (copy, "a forged copy")] {
                let mut swapped = instruction.clone();
                swapped.accounts[at].pubkey = substitute;
                world.failure_of(&swapped, &format!("with {what} as account {at}"));
            }
        }
    }
}
