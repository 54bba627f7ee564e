use anchor_lang::prelude::*;
use parlor_rules::prediction::{MAX_ANSWERS, MAX_QUESTION_SECONDS, MIN_ANSWERS};

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
#[instruction(terms: QuestionTerms)]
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
        space = 8 + Question::INIT_SPACE,
        seeds = [Question::SEED, points.key().as_ref(), &terms.number.to_le_bytes()],
        bump,
    )]
    pub question: Box<Account<'info, Question>>,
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

    pub fn handle(ctx: Context<QuestionOpen>, terms: QuestionTerms) -> Result<()> {
        Self::open(ctx, terms, VERSION)
    }

    pub fn open(ctx: Context<QuestionOpen>, terms: QuestionTerms, version: u8) -> Result<()> {
        let now = now()?;
        let server = ctx.accounts.points.number_question(terms.number)?;
        ctx.accounts.validate(&server, &terms, now)?;
        ctx.accounts.question.set_inner(Question {
            version,
            asset: ctx.accounts.asset.key(),
            rent_payer: ctx.accounts.relayer.key(),
            server,
            terms,
            created_at: now,
            bets: 0,
            bets_paid: 0,
            winners_paid: 0,
            losers_paid: 0,
            phase: QuestionPhase::Open,
            pools: vec![0; terms.answers.into()],
        });
        Ok(())
    }
}
