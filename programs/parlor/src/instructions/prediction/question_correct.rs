use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, CorrectedBet, QuestionCorrected};
use crate::instructions::purse::*;
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct QuestionCorrect<'info> {
    pub points: PointsChange<'info>,
    /// CHECK: the closed question, named so that the correction is found in its history.
    pub question: UncheckedAccount<'info>,
}

impl QuestionCorrect<'_> {
    fn validate(&self, number: u32) -> Result<()> {
        let asset = &self.points.counters.asset;
        let (address, _) =
            Pubkey::find_program_address(&[Question::SEED, asset.as_ref(), &number.to_le_bytes()], &crate::ID);
        ensure!(address == self.question.key(), ParlorError::WrongAccount);
        let AssetKind::Points { last_question, .. } = self.points.asset.kind else {
            return err!(ParlorError::PointsOnly);
        };
        ensure!((1..=last_question).contains(&number) && self.question.data_is_empty(), ParlorError::WrongPhase);
        Ok(())
    }

    pub fn handle(ctx: Context<QuestionCorrect>, ticket: Ticket, correction: Correction) -> Result<()> {
        ctx.accounts.validate(correction.number)?;
        let (points, purses) = (&mut ctx.accounts.points, ctx.remaining_accounts);
        points.counters.spend(ticket)?;
        let repayments = correction.repayments()?;
        ensure!(!purses.is_empty() && purses.len() == repayments.len(), ParlorError::WrongAccount);

        let mut bets = Vec::with_capacity(purses.len());
        for (purse, Repayment { before, due, after }) in purses.iter().zip(repayments) {
            let alias = points.change(purse, |purse| purse.credit(after).and_then(|()| purse.take_back(before)))?.alias;
            bets.push(CorrectedBet { alias, due, held: after });
        }
        let (address, asset) = (ctx.accounts.question.key(), points.counters.asset);
        emit(&ctx.accounts.event_authority, QuestionCorrected { address, asset, correction, bets })
    }
}
