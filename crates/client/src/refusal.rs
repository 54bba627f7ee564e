//! Why a node or the program refused a transaction.

use serde_json::Value;

use crate::ParlorError;

/// The System program's codes, which surface through the instruction that called it.
const ALREADY_IN_USE: u64 = 0;
const NOT_ENOUGH: u64 = 1;
/// Anchor's codes for an instruction that the program lacks, and an account that does not exist.
const NO_SUCH_INSTRUCTION: u64 = 101;
const NOT_INITIALIZED: u64 = 3012;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ChainError {
    /// The position of the instruction that failed, if the fault lies in one.
    pub instruction: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Program(ParlorError),
    #[error("That was already done: its account exists")]
    AlreadyExists,
    #[error("An account it needs does not exist; the game may be over")]
    Missing,
    #[error("The paying wallet does not hold enough for the amount, the rent and the network fee")]
    InsufficientFunds,
    #[error("It would leave a wallet with less SOL than Solana's rent minimum")]
    BelowRent,
    #[error("The network refused it: {0}")]
    Other(String),
}

/// For the program's state methods, when they are called off chain to see what it would say.
impl From<anchor_lang::error::Error> for Cause {
    fn from(error: anchor_lang::error::Error) -> Self {
        let known = match &error {
            anchor_lang::error::Error::AnchorError(error) => ParlorError::from_code(error.error_code_number),
            anchor_lang::error::Error::ProgramError(_) => None,
        };
        known.map_or_else(|| Self::Other(error.to_string()), Self::Program)
    }
}

impl ChainError {
    /// Reads the `err` of a status or a simulation.
    pub fn from_json(error: &Value) -> Self {
        let failed = &error["InstructionError"];
        let cause = match (failed[1]["Custom"].as_u64(), error.as_str()) {
            (Some(ALREADY_IN_USE), _) => Cause::AlreadyExists,
            (Some(NO_SUCH_INSTRUCTION), _) => Cause::Program(ParlorError::ProgramTooOld),
            (Some(NOT_INITIALIZED), _) => Cause::Missing,
            (Some(NOT_ENOUGH), _) | (_, Some("AccountNotFound" | "InsufficientFundsForFee")) => {
                Cause::InsufficientFunds
            }
            _ if error.get("InsufficientFundsForRent").is_some() => Cause::BelowRent,
            (code, _) => code
                .and_then(|code| ParlorError::from_code(code.try_into().ok()?))
                .map_or_else(|| Cause::Other(error.to_string()), Cause::Program),
        };
        Self { instruction: failed[0].as_u64().map(|index| index as usize), cause }
    }

    pub fn is(&self, error: ParlorError) -> bool {
        self.cause == Cause::Program(error)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn codes_become_their_causes() {
        let custom = |code: u32| ChainError::from_json(&json!({"InstructionError": [2, {"Custom": code}]}));
        for error in [ParlorError::NotUpgradeAuthority, ParlorError::BidTooLow, ParlorError::BetsUnpaid] {
            assert_eq!(custom(error.into()), ChainError { instruction: Some(2), cause: Cause::Program(error) });
        }
        assert_eq!(custom(0).cause, Cause::AlreadyExists);
        assert!(matches!(custom(6250).cause, Cause::Other(_)));
        let unfunded = ChainError::from_json(&json!("AccountNotFound"));
        assert_eq!(unfunded, ChainError { instruction: None, cause: Cause::InsufficientFunds });
    }
}
