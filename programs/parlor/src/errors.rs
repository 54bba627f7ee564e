//! Why the program refuses. An error's position is its code: add new ones at the end.

use anchor_lang::prelude::*;

#[error_code]
#[derive(AnchorDeserialize, PartialEq, Eq)]
pub enum ParlorError {
    #[msg("Only the program's upgrade authority can set up the House")]
    NotUpgradeAuthority,
    #[msg("Only the admin can do this")]
    NotAdmin,
    #[msg("The House has not been offered to this wallet")]
    NotSuccessor,
    #[msg("Only the House's current relayer can do this")]
    NotRelayer,
    #[msg("Only the owner's wallet can do this")]
    NotOwner,
    #[msg("An account is missing, or is not the one this belongs to")]
    WrongAccount,
    #[msg("The House is paused: no new games, deposits or stakes for now")]
    Paused,
    #[msg("Things changed before this arrived, or it was already done; look again and retry")]
    StaleState,
    #[msg("The game is not at that stage")]
    WrongPhase,
    #[msg("Too late: the deadline has passed")]
    TooLate,
    #[msg("Too early: the game is still running")]
    TooEarly,
    #[msg("The amount is too large to count")]
    Overflow,
    #[msg("An account would hold less than it owes")]
    Insolvent,
    #[msg("The amount must be above zero")]
    ZeroAmount,
    #[msg("The balance is too low")]
    InsufficientBalance,
    #[msg("The fee can be at most 10%, and the referral share at most 100% of it")]
    FeeTooHigh,
    #[msg("A symbol is 1 to 10 capital letters or digits, and not SOL or POINTS")]
    BadSymbol,
    #[msg("A mint can have at most 18 decimals")]
    TooManyDecimals,
    #[msg("The mint has an extension that is unsafe in escrow, or unknown")]
    UnsafeExtension,
    #[msg("The mint has a freeze authority, which could strand its vault")]
    FreezableMint,
    #[msg("This works for points only")]
    PointsOnly,
    #[msg("This works for tokens only")]
    TokensOnly,
    #[msg("A balance can be set to at most 10^15 points")]
    TooManyPoints,
    #[msg("The purse does not allow stakes for this user")]
    WrongAlias,
    #[msg("The allowance has expired or was revoked")]
    AllowanceExpired,
    #[msg("The stake is more than the allowance has left")]
    AllowanceExceeded,
    #[msg("The deadline is in the past or too far away")]
    BadDeadline,
    #[msg("A wallet cannot refer itself")]
    SelfReferral,
    #[msg("There are no rewards to claim")]
    NothingToClaim,
    #[msg("The stake must be 0.02, 0.04, 0.08, 0.16 or 0.32 SOL")]
    BadStake,
    #[msg("A player cannot play against themselves")]
    OwnTable,
    #[msg("This table is reserved for another wallet")]
    NotInvited,
    #[msg("It is not this wallet's turn")]
    NotYourTurn,
    #[msg("A bid is 1 to 10 dice of a face from 1 to 6")]
    BadBid,
    #[msg("A bid must name more dice, or as many of a higher face (2 3 4 5 6 1)")]
    BidTooLow,
    #[msg("There is no bid to challenge yet")]
    NoBidYet,
    #[msg("The cut does not match the commitment")]
    WrongCut,
    #[msg("The secret matches neither player's cut")]
    WrongSecret,
    #[msg("This secret is already revealed")]
    AlreadyRevealed,
    #[msg("A match has 2 to 16 seats")]
    BadSeats,
    #[msg("A match has 1 to 10 rounds")]
    BadRounds,
    #[msg("The stake is below the minimum")]
    StakeTooSmall,
    #[msg("The total is above the maximum bet")]
    StakeTooLarge,
    #[msg("This player already has a seat")]
    AlreadySeated,
    #[msg("This player has no seat")]
    NotSeated,
    #[msg("The host can only leave by cancelling the match")]
    HostCannotLeave,
    #[msg("A match needs at least two players")]
    TooFewPlayers,
    #[msg("There must be one pick, from 0 to 3, for each player in each round")]
    BadPicks,
    #[msg("A question has 2 to 64 answers, and never loses one")]
    BadAnswers,
    #[msg("The minimum bet is above the maximum")]
    BadLimits,
    #[msg("The question has no such outcome")]
    BadOutcome,
    #[msg("Betting on this question has closed")]
    BettingClosed,
    #[msg("A user can bet on only one outcome of a question")]
    SecondOutcome,
    #[msg("Some bets are not paid yet")]
    BetsUnpaid,
    #[msg("A question in tokens can't change after its first bet")]
    HasBets,
    #[msg("The gift would leave its giver with less than they must keep")]
    GiftTooLarge,
    #[msg("A seat holds 3 to 10 stakes")]
    BadHolding,
    #[msg("What is set aside can't pay for this move, and for a challenge after it")]
    OutOfStakes,
    #[msg("Only the session's key can do this")]
    NotSessionKey,
    #[msg("Only the judge's wallet can rule on a signed question that has a bet")]
    NotJudge,
    #[msg("The judge's wallet can't bet on its question")]
    JudgeCannotBet,
    #[msg("The relayer's key can't be a question's judge")]
    RelayerCannotJudge,
    #[msg("The question was edited before this arrived; read it again")]
    Reworded,
    #[msg("A bet is added to as it was made: by its wallet's signature, or from the allowance")]
    OtherSigner,
    #[msg("The hold is longer than this question allows")]
    BadHold,
    #[msg("This question was opened by an earlier version, which has no room for that")]
    OldLayout,
    #[msg("The program is older than this client")]
    ProgramTooOld,
    #[msg("The program is newer than this client")]
    ProgramTooNew,
}

impl ParlorError {
    /// The error behind a failed instruction's custom code.
    pub fn from_code(code: u32) -> Option<Self> {
        let position = u8::try_from(code.checked_sub(ERROR_CODE_OFFSET)?).ok()?;
        Self::try_from_slice(&[position]).ok()
    }
}

/// As Anchor's `require!`, which would repeat the code that builds an error in every check.
macro_rules! ensure {
    ($condition:expr, $error:expr $(,)?) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::errors::raised_at($error, file!(), line!()));
        }
    }};
}
pub(crate) use ensure;

#[cold]
#[inline(never)]
pub(crate) fn raised_at(error: ParlorError, filename: &'static str, line: u32) -> Error {
    Error::from(error).with_source(anchor_lang::error::Source { filename, line })
}
