//! Parlor holds every stake and computes every payout of Liar's Dice, Rock-Paper-Scissors and predictions.
//!
//! Each instruction names the state it expects, so that a late or repeated one fails with `StaleState`
//! or `WrongPhase` instead of applying twice.

pub mod constants;
pub mod errors;
pub mod events;
pub mod events_v1;
pub mod instructions;
mod lamports;
pub mod state;

use anchor_lang::prelude::*;
use instructions::*;
use state::*;

declare_id!("PAR1or1111111111111111111111111111111111111");

#[program]
pub mod parlor {
    use super::*;

    /// Signer: the program's upgrade authority, who becomes the admin. Makes the House.
    /// Errors: `NotUpgradeAuthority`, `FeeTooHigh`.
    pub fn house_init(
        ctx: Context<HouseInit>,
        relayer: Pubkey,
        alias_fingerprint: [u8; 32],
        fee: FeeTerms,
    ) -> Result<()> {
        HouseInit::handle(ctx, relayer, alias_fingerprint, fee)
    }

    /// Signer: the admin. Replaces the fee terms `expected` for games created from now on.
    /// Errors: `NotAdmin`, `StaleState`, `FeeTooHigh`.
    pub fn house_set_fee(ctx: Context<HouseChange>, expected: FeeTerms, fee: FeeTerms) -> Result<()> {
        ctx.accounts.house.set_fee(expected, fee)
    }

    /// Signer: the admin. A pause refuses new games, deposits and the relayer's stakes; never a running
    /// dice game or an exit. Errors: `NotAdmin`, `StaleState`.
    pub fn house_set_paused(ctx: Context<HouseChange>, paused: bool) -> Result<()> {
        ctx.accounts.house.set_paused(paused)
    }

    /// Signer: the admin. Replaces the relayer key `expected`, for running games too.
    /// Errors: `NotAdmin`, `StaleState`.
    pub fn house_set_relayer(ctx: Context<HouseChange>, expected: Pubkey, relayer: Pubkey) -> Result<()> {
        ctx.accounts.house.set_relayer(expected, relayer)
    }

    /// Signer: the admin. Replaces the offer `expected` with one to `successor`; none withdraws it.
    /// Errors: `NotAdmin`, `StaleState`.
    pub fn house_hand_over(
        ctx: Context<HouseChange>,
        expected: Option<Pubkey>,
        successor: Option<Pubkey>,
    ) -> Result<()> {
        ctx.accounts.house.hand_over(expected, successor)
    }

    /// Signer: the successor, who becomes the admin. Errors: `NotSuccessor`.
    pub fn house_accept(ctx: Context<HouseAccept>) -> Result<()> {
        HouseAccept::handle(ctx)
    }

    /// Signer: the admin. Sends dice fees to `recipient`. `withdrawn` is the total taken before.
    /// Errors: `NotAdmin`, `StaleState`, `ZeroAmount`, `InsufficientBalance`.
    pub fn house_withdraw_fees(ctx: Context<HouseWithdrawFees>, amount: u64, withdrawn: u64) -> Result<()> {
        HouseWithdrawFees::handle(ctx, amount, withdrawn)
    }

    /// Signer: the admin. Makes SOL playable from purses. Errors: `NotAdmin`, `ZeroAmount`.
    pub fn asset_add_sol(ctx: Context<AssetAddSol>, min_stake: u64) -> Result<()> {
        AssetAddSol::handle(ctx, min_stake)
    }

    /// Signer: the admin. Makes a Token or Token-2022 mint playable, and makes its vault.
    /// Errors: `NotAdmin`, `BadSymbol`, `ZeroAmount`, `TooManyDecimals`, `UnsafeExtension`, `FreezableMint`.
    pub fn asset_add_token(
        ctx: Context<AssetAddToken>,
        symbol: String,
        min_stake: u64,
        allow_freezable: bool,
    ) -> Result<()> {
        AssetAddToken::handle(ctx, symbol, min_stake, allow_freezable)
    }

    /// Signer: the admin. Sends an asset's fees to `recipient`. `withdrawn` is the total taken before.
    /// Errors: `NotAdmin`, `StaleState`, `ZeroAmount`, `InsufficientBalance`, `WrongAccount`.
    pub fn asset_withdraw_fees(ctx: Context<AssetWithdrawFees>, amount: u64, withdrawn: u64) -> Result<()> {
        AssetWithdrawFees::handle(ctx, amount, withdrawn)
    }

    /// Signer: the relayer. Makes the points asset of the server with this alias. Errors: `NotRelayer`.
    pub fn points_open(ctx: Context<PointsOpen>, server: [u8; 16]) -> Result<()> {
        PointsOpen::handle(ctx, server)
    }

    /// Signer: the relayer. Makes a member's points purse, once.
    /// Errors: `NotRelayer`, `PointsOnly`, `TooManyPoints`.
    pub fn points_register(ctx: Context<PointsRegister>, alias: [u8; 16], balance: u64) -> Result<()> {
        PointsRegister::handle(ctx, alias, balance)
    }

    /// Signer: the relayer. Makes the Counters of a server's points. Errors: `NotRelayer`, `PointsOnly`.
    pub fn counters_open(ctx: Context<CountersOpen>) -> Result<()> {
        CountersOpen::handle(ctx)
    }

    /// Signer: the relayer. Adds each amount to a points balance. Remaining accounts: a purse for each amount.
    /// Errors: `NotRelayer`, `StaleState`, `WrongAccount`, `ZeroAmount`, `InsufficientBalance`, `TooManyPoints`.
    pub fn points_adjust(ctx: Context<PointsChange>, ticket: Ticket, amounts: Vec<i64>) -> Result<()> {
        PointsChange::adjust(ctx, ticket, amounts)
    }

    /// Signer: the relayer. Grants the points of `day`, which must be today: `base`, and a tenth more for each of the
    /// `days_before` in a row, up to double. Remaining account: the purse.
    /// Errors: `NotRelayer`, `StaleState`, `WrongAccount`, `ZeroAmount`, `TooManyPoints`, `Overflow`.
    pub fn points_claim(
        ctx: Context<PointsChange>,
        ticket: Ticket,
        day: u32,
        base: u64,
        days_before: u32,
    ) -> Result<()> {
        PointsChange::claim(ctx, ticket, day, base, days_before)
    }

    /// Signer: the relayer. Moves points between members, leaving the giver at least `keep`.
    /// Remaining accounts: the giver's purse, then the receiver's.
    /// Errors: `NotRelayer`, `StaleState`, `WrongAccount`, `ZeroAmount`, `GiftTooLarge`, `TooManyPoints`.
    pub fn points_give(ctx: Context<PointsChange>, ticket: Ticket, amount: u64, keep: u64) -> Result<()> {
        PointsChange::give(ctx, ticket, amount, keep)
    }

    /// Signer: the wallet. Makes its empty purse for a token. Errors: `TokensOnly`.
    pub fn purse_open(ctx: Context<PurseOpen>) -> Result<()> {
        PurseOpen::handle(ctx)
    }

    /// Signer: the purse's wallet. Moves tokens into the vault and credits the purse.
    /// Errors: `NotOwner`, `Paused`, `StaleState`, `ZeroAmount`, `WrongAccount`.
    pub fn purse_deposit(ctx: Context<PurseDeposit>, revision: u32, amount: u64) -> Result<()> {
        PurseDeposit::handle(ctx, revision, amount)
    }

    /// Signer: the purse's wallet. Lets the relayer stake up to `limit` for `alias` until `expires_at`.
    /// If it has stakes in play, payouts don't refill this allowance until it has none.
    /// Errors: `NotOwner`, `StaleState`, `ZeroAmount`, `BadDeadline`.
    pub fn purse_allow(
        ctx: Context<PurseChange>,
        revision: u32,
        alias: [u8; 16],
        limit: u64,
        expires_at: i64,
    ) -> Result<()> {
        ctx.accounts.purse.allow(revision, alias, limit, expires_at, now()?)
    }

    /// Signer: the purse's wallet. Ends the allowance; stakes in play are still paid to the purse.
    /// Errors: `NotOwner`, `StaleState`.
    pub fn purse_revoke(ctx: Context<PurseChange>, revision: u32) -> Result<()> {
        ctx.accounts.purse.revoke(revision)
    }

    /// Signer: the purse's wallet. Sends `amount`, or with none the whole balance, to `recipient`.
    /// Errors: `NotOwner`, `StaleState`, `ZeroAmount`, `InsufficientBalance`, `WrongAccount`.
    pub fn purse_withdraw(ctx: Context<PurseWithdraw>, revision: u32, amount: Option<u64>) -> Result<()> {
        PurseWithdraw::handle(ctx, revision, amount)
    }

    /// Signer: the wallet. Makes its Referral and Profile, once, and records its referrer for good.
    /// Fails if the referrer is not registered yet, and so if it is this wallet.
    pub fn player_register(ctx: Context<PlayerRegister>) -> Result<()> {
        PlayerRegister::handle(ctx)
    }

    /// Signer: the wallet. Pays it all its referral rewards. Errors: `NotOwner`, `NothingToClaim`.
    pub fn referral_claim(ctx: Context<ReferralClaim>) -> Result<()> {
        ReferralClaim::handle(ctx)
    }

    /// Signer: player 1, who pays one stake and the rent. `number` is their profile's count of tables.
    /// Errors: `Paused`, `StaleState`, `BadStake`, `OwnTable`.
    pub fn dice_open(
        ctx: Context<DiceOpen>,
        number: u64,
        stake: u64,
        fee: FeeTerms,
        commitment: [u8; 32],
        invited: Option<Pubkey>,
    ) -> Result<()> {
        DiceOpen::handle(ctx, number, stake, fee, commitment, invited)
    }

    /// Signer: player 2, who pays one stake.
    /// Errors: `Paused`, `WrongPhase`, `TooLate`, `OwnTable`, `NotInvited`, `StaleState`.
    pub fn dice_join(
        ctx: Context<DiceJoin>,
        stake: u64,
        fee: FeeTerms,
        opponent_commitment: [u8; 32],
        commitment: [u8; 32],
    ) -> Result<()> {
        DiceJoin::handle(ctx, stake, fee, opponent_commitment, commitment)
    }

    /// Signer: player 1; after 10 minutes, anyone. Refunds and closes a table that nobody joined.
    /// Errors: `WrongPhase`, `TooEarly`, `WrongAccount`.
    pub fn dice_leave(ctx: Context<DiceLeave>) -> Result<()> {
        DiceLeave::handle(ctx)
    }

    /// Signer: none. Publishes player 2's cut, which fixes player 1's hand.
    /// Errors: `WrongPhase`, `TooLate`, `WrongCut`.
    pub fn dice_cut(ctx: Context<DiceDisclose>, cut: [u8; 32]) -> Result<()> {
        DiceDisclose::cut(ctx, cut)
    }

    /// Signer: the player in turn, who pays one stake. `bids` counts the bids before this one. The first bid,
    /// and no other, carries player 1's cut.
    /// Errors: `WrongPhase`, `TooLate`, `StaleState`, `NotYourTurn`, `BadBid`, `BidTooLow`, `WrongCut`.
    pub fn dice_bid(ctx: Context<DiceMove>, bids: u8, bid: Bid, cut: Option<[u8; 32]>) -> Result<()> {
        DiceMove::bid(ctx, bids, bid, cut)
    }

    /// Signer: the player in turn. Disputes the last of `bids` bids; player 2 pays one stake.
    /// Errors: `WrongPhase`, `TooLate`, `StaleState`, `NotYourTurn`, `NoBidYet`.
    pub fn dice_challenge(ctx: Context<DiceMove>, bids: u8) -> Result<()> {
        DiceMove::challenge(ctx, bids)
    }

    /// Signer: none. Publishes either player's secret.
    /// Errors: `WrongPhase`, `TooLate`, `WrongSecret`, `AlreadyRevealed`.
    pub fn dice_reveal(ctx: Context<DiceDisclose>, secret: [u8; 32]) -> Result<()> {
        DiceDisclose::reveal(ctx, secret)
    }

    /// Signer: none. Pays the winner, the House and the winner's referrer, and closes the table.
    /// Errors: `TooEarly`, `WrongAccount`.
    pub fn dice_collect(ctx: Context<DiceCollect>) -> Result<()> {
        DiceCollect::handle(ctx)
    }

    /// Signer: a seated wallet, which pays `budget` and the rent. Lets `key` move for it at this table.
    /// Errors: `NotSeated`, `OutOfStakes` if player 2's budget could not pay for a challenge.
    pub fn session_open(ctx: Context<SessionOpen>, key: Pubkey, budget: u64) -> Result<()> {
        SessionOpen::handle(ctx, key, budget)
    }

    /// Signer: the session's wallet. Adds to the budget. `funded` is the total put in before.
    /// Errors: `NotOwner`, `StaleState`, `ZeroAmount`.
    pub fn session_fund(ctx: Context<SessionFund>, funded: u64, amount: u64) -> Result<()> {
        SessionFund::handle(ctx, funded, amount)
    }

    /// Signer: the session's key. As `dice_bid`, paid from the budget, in which it must leave the price of a challenge.
    /// Errors: `NotSessionKey`, `WrongAccount`, `OutOfStakes`, and those of `dice_bid`.
    pub fn session_bid(ctx: Context<SessionMove>, bids: u8, bid: Bid, cut: Option<[u8; 32]>) -> Result<()> {
        SessionMove::bid(ctx, bids, bid, cut)
    }

    /// Signer: the session's key. As `dice_challenge`, paid from the budget.
    /// Errors: `NotSessionKey`, `WrongAccount`, and those of `dice_challenge`.
    pub fn session_challenge(ctx: Context<SessionMove>, bids: u8) -> Result<()> {
        SessionMove::challenge(ctx, bids)
    }

    /// Signer: none. Once the table has closed, returns the rest of the budget and the rent to the wallet.
    /// Errors: `TooEarly`, `WrongAccount`.
    pub fn session_close(_ctx: Context<SessionClose>) -> Result<()> {
        Ok(())
    }

    /// Signer: the relayer, who pays the rent. Opens a table of dice for points, and takes `held` stakes from its host.
    /// `number` is their purse's count of matches, which counts these tables too. The stake may be zero.
    /// Errors: `NotRelayer`, `Paused`, `PointsOnly`, `WrongAccount`, `StaleState`, `BadHolding`,
    /// `Overflow`, `InsufficientBalance`.
    pub fn dealt_open(ctx: Context<DealtOpen>, number: u64, stake: u64, held: u8, commitment: [u8; 32]) -> Result<()> {
        DealtOpen::handle(ctx, number, stake, held, commitment)
    }

    /// Signer: the relayer. Seats player 2, and takes `held` stakes from them.
    /// Errors: `NotRelayer`, `Paused`, `WrongAccount`, `WrongPhase`, `TooLate`, `AlreadySeated`, `BadHolding`,
    /// `InsufficientBalance`.
    pub fn dealt_join(ctx: Context<DealtJoin>, held: u8, commitment: [u8; 32]) -> Result<()> {
        DealtJoin::handle(ctx, held, commitment)
    }

    /// Signer: the relayer. Rolls both hands, checks the moves, pays and closes. Unless the last bid was `challenged`,
    /// the player in turn ran out of time, and loses. Remaining accounts: the purses, in seat order.
    /// Errors: `NotRelayer`, `TooLate`, `WrongPhase`, `WrongSecret`, `BadBid`, `BidTooLow`, `OutOfStakes`, `NoBidYet`,
    /// `WrongAccount`.
    pub fn dealt_settle(
        ctx: Context<DealtEnd>,
        secrets: [[u8; 32]; 2],
        bids: Vec<Bid>,
        challenged: bool,
    ) -> Result<()> {
        DealtEnd::settle(ctx, secrets, bids, challenged)
    }

    /// Signer: the relayer; an hour after the table opened, anyone. Refunds its `seats` players and closes.
    /// Remaining accounts: the purses, in seat order. Errors: `TooEarly`, `StaleState`, `WrongAccount`.
    pub fn dealt_refund(ctx: Context<DealtEnd>, seats: u8) -> Result<()> {
        DealtEnd::refund(ctx, seats)
    }

    /// Signer: the relayer, who pays the rent. Opens a lobby and stakes its host. In points, the stake may be zero.
    /// Errors: `NotRelayer`, `Paused`, `StaleState`, `BadSeats`, `BadRounds`, `StakeTooSmall`, and those of staking.
    pub fn match_open(ctx: Context<MatchOpen>, terms: MatchTerms, alias: [u8; 16]) -> Result<()> {
        MatchOpen::handle(ctx, terms, alias)
    }

    /// Signer: the relayer. Stakes a player; the last seat starts the match.
    /// Errors: `NotRelayer`, `Paused`, `WrongPhase`, `TooLate`, `StaleState`, `AlreadySeated`, and those of staking:
    /// `WrongAccount`, `WrongAlias`, `AllowanceExpired`, `AllowanceExceeded`, `InsufficientBalance`.
    pub fn match_join(ctx: Context<MatchSeat>, revision: u32, alias: [u8; 16]) -> Result<()> {
        MatchSeat::join(ctx, revision, alias)
    }

    /// Signer: the relayer. Refunds a player other than the host from a lobby.
    /// Errors: `NotRelayer`, `WrongPhase`, `TooLate`, `StaleState`, `NotSeated`, `HostCannotLeave`.
    pub fn match_leave(ctx: Context<MatchSeat>, revision: u32) -> Result<()> {
        MatchSeat::leave(ctx, revision)
    }

    /// Signer: the relayer. Starts a match with seats still free.
    /// Errors: `NotRelayer`, `WrongPhase`, `TooLate`, `StaleState`, `TooFewPlayers`.
    pub fn match_start(ctx: Context<MatchStart>, revision: u32) -> Result<()> {
        MatchStart::handle(ctx, revision)
    }

    /// Signer: the relayer. Scores `picks` (round by round, in seat order: 0 missed, 1 rock, 2 paper, 3 scissors),
    /// pays and closes. Remaining accounts: the purses, in seat order.
    /// Errors: `NotRelayer`, `WrongPhase`, `TooLate`, `BadPicks`, `WrongAccount`.
    pub fn match_settle<'info>(ctx: Context<'info, MatchSettle<'info>>, picks: Vec<u8>) -> Result<()> {
        MatchSettle::handle(ctx, picks)
    }

    /// Signer: the relayer; after the deadline, anyone. Refunds everyone and closes.
    /// Remaining accounts: the purses, in seat order. Errors: `TooEarly`, `StaleState`, `WrongAccount`.
    pub fn match_refund<'info>(ctx: Context<'info, MatchRefund<'info>>, revision: u32) -> Result<()> {
        MatchRefund::handle(ctx, revision)
    }

    /// Signer: the relayer, who pays the rent. Opens a server's next question, and stakes its prize.
    /// Errors: `NotRelayer`, `Paused`, `PointsOnly`, `TokensOnly`, `WrongAccount`, `StaleState`, `BadAnswers`, `BadLimits`,
    /// `BadDeadline`, `BadHold`, `ZeroAmount`, `TooManyPoints`, and those of staking.
    pub fn question_open(ctx: Context<QuestionOpen>, terms: QuestionTerms, options: QuestionOptions) -> Result<()> {
        QuestionOpen::handle(ctx, terms, options)
    }

    /// Signer: the relayer. Names a signed question's judge for good, and opens its betting.
    /// Errors: `NotRelayer`, `RelayerCannotJudge`, `WrongPhase`, `TooLate`.
    pub fn question_accept(ctx: Context<QuestionClose>, judge: Pubkey) -> Result<()> {
        QuestionClose::accept(ctx, judge)
    }

    /// Signer: the relayer, who pays the rent of new answers. Replaces an undecided question's text, and perhaps adds
    /// answers or moves its times.
    /// Errors: `NotRelayer`, `WrongAccount`, `StaleState`, `WrongPhase`, `TooLate`, `HasBets`, `BadAnswers`, `OldLayout`,
    /// `BadDeadline`.
    pub fn question_edit(ctx: Context<QuestionChange>, ticket: Ticket, edit: Edit) -> Result<()> {
        QuestionChange::edit(ctx, ticket, edit)
    }

    /// Signer: the relayer, who pays the rent. Gives a purse of points room for a debt.
    /// Errors: `NotRelayer`, `PointsOnly`, `StaleState`.
    pub fn debt_open(ctx: Context<DebtOpen>) -> Result<()> {
        DebtOpen::handle(ctx)
    }

    /// Signer: the relayer. Moves bettors on a finished question in points to what another result pays.
    /// What a balance lacks becomes a debt, which takes `debt_open` first. Remaining accounts: a purse for each bet,
    /// and then the sponsor's.
    /// Errors: `NotRelayer`, `WrongAccount`, `WrongPhase`, `StaleState`, `BadOutcome`, `StakeTooLarge`,
    /// `InsufficientBalance`.
    pub fn question_correct(ctx: Context<QuestionCorrect>, ticket: Ticket, correction: Correction) -> Result<()> {
        QuestionCorrect::handle(ctx, ticket, correction)
    }

    /// Signer: the relayer. Raises a server's last question number, to carry on from another bot's.
    /// Errors: `NotRelayer`, `PointsOnly`, `StaleState`, `Overflow`.
    pub fn question_skip_to(ctx: Context<QuestionSkipTo>, last: u32) -> Result<()> {
        ctx.accounts.points.skip_questions_to(last)
    }

    /// Signer: the relayer. Ends the betting. Errors: `NotRelayer`, `WrongPhase`.
    pub fn question_close(ctx: Context<QuestionClose>) -> Result<()> {
        ctx.accounts.question.stop_betting()
    }

    /// Signer: the relayer. Moves a closed question's deadline later, so that a held ruling is not refunded instead.
    /// Errors: `NotRelayer`, `WrongPhase`, `HasBets`, `TooLate`, `StaleState`, `BadDeadline`.
    pub fn question_extend(ctx: Context<QuestionClose>, deadline: i64) -> Result<()> {
        ctx.accounts.question.extend(deadline, now()?)
    }

    /// Signer: the relayer; on a signed question with a bet, only its judge. Gives a result or a refund, or replaces one
    /// that is held. It stands at once if the question has no hold or no bet.
    /// Errors: `NotJudge`, `NotRelayer`, `WrongPhase`, `TooLate`, `Reworded`, `StaleState`, `BadOutcome`, `BadHold`,
    /// `OldLayout`.
    pub fn question_rule(ctx: Context<QuestionDecide>, ruling: Ruling) -> Result<()> {
        QuestionDecide::rule(ctx, ruling)
    }

    /// Signer: anyone. Makes a ruling stand once its hold is over, even past the deadline.
    /// Errors: `WrongPhase`, `TooEarly`.
    pub fn question_release(ctx: Context<QuestionDecide>) -> Result<()> {
        QuestionDecide::release(ctx)
    }

    /// Signer: after the deadline, anyone; before it the relayer, unless a bet is under a hold or a judge's wallet.
    /// Makes every bet on a question with no ruling pay its stake. Errors: `TooEarly`, `WrongPhase`, `NotJudge`.
    pub fn question_refund(ctx: Context<QuestionDecide>) -> Result<()> {
        QuestionDecide::refund(ctx)
    }

    /// Signer: none. Pays and closes bets on a decided question, in any order.
    /// Remaining accounts: each bet, then its purse. Errors: `WrongPhase`, `WrongAccount`.
    pub fn question_pay<'info>(ctx: Context<'info, QuestionPay<'info>>) -> Result<()> {
        QuestionPay::handle(ctx)
    }

    /// Signer: none. Closes a decided question whose bets are all paid, and returns a prize that nobody won.
    /// Remaining account, if it has a prize: the sponsor's purse, or else the server's points.
    /// Errors: `WrongPhase`, `BetsUnpaid`, `WrongAccount`.
    pub fn question_finish<'info>(ctx: Context<'info, QuestionFinish<'info>>) -> Result<()> {
        QuestionFinish::handle(ctx)
    }

    /// Signer: the relayer, who pays the rent. Makes a bet, or adds to one. `wording` is the start of the question's hash,
    /// and `bets_undone` the purse's count.
    /// Errors: `NotRelayer`, `Paused`, `Reworded`, `StaleState`, `OtherSigner`, `SecondOutcome`, `JudgeCannotBet`,
    /// `BettingClosed`, `BadOutcome`, `ZeroAmount`, `StakeTooSmall`, `StakeTooLarge`, and those of staking.
    pub fn bet_place(ctx: Context<BetPlace>, wager: Wager, wording: [u8; 8], bets_undone: u16) -> Result<()> {
        BetPlace::handle(ctx, wager, wording, bets_undone)
    }

    /// Signers: the purse's wallet, which pays the rent, and the relayer. As `bet_place`, with no allowance.
    /// Errors: `NotOwner`, `OldLayout`, `TooLate`, `InsufficientBalance`, and those of `bet_place`.
    pub fn bet_sign(ctx: Context<BetSign>, wager: Wager, seen: Seen) -> Result<()> {
        BetSign::handle(ctx, wager, seen)
    }

    /// Signer: the wallet, for a bet that it signed; otherwise the relayer. Returns the whole bet while betting is open:
    /// within five minutes of its making, after a later edit, or if the question allows changes.
    /// Errors: `NotOwner`, `NotRelayer`, `WrongAccount`, `StaleState`, `BettingClosed`, `TooLate`.
    pub fn bet_undo(ctx: Context<BetUndo>, bets_undone: u16) -> Result<()> {
        BetUndo::handle(ctx, bets_undone)
    }

    /// Signer: none. Changes nothing: a relayer simulates it, to learn whether it and this program have the same
    /// `INTERFACE`. Errors: `ProgramTooOld`, `ProgramTooNew`.
    pub fn program_check(_ctx: Context<ProgramCheck>, interface: u16) -> Result<()> {
        ProgramCheck::handle(interface)
    }
}
