use anchor_lang::prelude::*;
use parlor_rules::prediction::{MAX_ANSWERS, MAX_HOLD_SECONDS, MAX_QUESTION_SECONDS, MIN_ANSWERS};

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
#[instruction(terms: QuestionTerms, options: QuestionOptions)]
pub struct QuestionOpen<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    /// The server's points, which number its questions.
    #[account(mut)]
    pub points: Box<Account<'info, Asset>>,
    /// What is staked: `points` again, or a token.
    pub asset: Box<Account<'info, Asset>>,
    #[account(
        init,
        payer = relayer,
        space = Question::bytes(terms.answers, options.prize > 0, options.signed),
        seeds = [Question::SEED, points.key().as_ref(), &terms.number.to_le_bytes()],
        bump,
    )]
    pub question: Box<Account<'info, Question>>,
    /// The purse that stakes the prize. With none, a prize in points is the server's.
    #[account(mut, constraint = sponsor.asset == asset.key() @ ParlorError::WrongAccount)]
    pub sponsor: Option<Box<Account<'info, Purse>>>,
    pub system_program: Program<'info, System>,
}

impl QuestionOpen<'_> {
    fn validate(&self, server: &[u8; 16], terms: &QuestionTerms, now: i64) -> Result<()> {
        self.house.require_running()?;
        ensure!(self.asset.is_playable_in(server), ParlorError::WrongAccount);
        ensure!((MIN_ANSWERS..=MAX_ANSWERS).contains(&terms.answers), ParlorError::BadAnswers);
        ensure!(terms.min_bet >= self.asset.min_stake, ParlorError::StakeTooSmall);
        ensure!(terms.min_bet <= terms.max_bet, ParlorError::BadLimits);
        let in_order = now < terms.closes_at && terms.closes_at <= terms.deadline;
        ensure!(in_order && terms.deadline <= now + MAX_QUESTION_SECONDS, ParlorError::BadDeadline);
        Ok(())
    }

    fn stake_prize(&mut self, options: &QuestionOptions, now: i64) -> Result<Option<Prize>> {
        let amount = options.prize;
        match &mut self.sponsor {
            None if amount == 0 => return Ok(None),
            None => {
                ensure!(self.asset.is_points(), ParlorError::PointsOnly);
                ensure!(amount <= MAX_POINTS, ParlorError::TooManyPoints);
            }
            Some(purse) => {
                ensure!(amount > 0, ParlorError::ZeroAmount);
                purse.stake(&options.sponsor_alias, amount, now)?;
            }
        }
        Ok(Some(Prize { amount, sponsor: self.sponsor.as_ref().map(|purse| purse.key()) }))
    }

    pub fn handle(ctx: Context<QuestionOpen>, terms: QuestionTerms, options: QuestionOptions) -> Result<()> {
        let (accounts, now) = (ctx.accounts, now()?);
        let server = accounts.points.number_question(terms.number)?;
        accounts.validate(&server, &terms, now)?;
        ensure!(options.hold <= MAX_HOLD_SECONDS, ParlorError::BadHold);
        ensure!(!accounts.asset.is_points() || (options.hold == 0 && !options.signed), ParlorError::TokensOnly);
        let prize = accounts.stake_prize(&options, now)?;
        accounts.question.set_inner(Question {
            version: Question::VERSION,
            asset: accounts.asset.key(),
            rent_payer: accounts.relayer.key(),
            server,
            terms,
            created_at: now,
            phase: if options.signed { QuestionPhase::AwaitingJudge } else { QuestionPhase::Open },
            pools: vec![0; terms.answers.into()],
            payout: options.payout,
            changes: options.changes,
            hold: options.hold,
            prize,
            ..Question::default()
        });
        Ok(())
    }
}
