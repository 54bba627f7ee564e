//! Asking for a result or a refund. Unless a refund in points is paid at once, nothing changes until it is confirmed.

use std::sync::Arc;

use super::buttons::{Confirm, ConfirmCallOff, ResultCode};
use super::cards::result;
use super::details::Ruling;
use super::find::Named;
use super::locked::Locked;
use super::rights::Right;
use super::Predictions;
use crate::engine::Actor;
use crate::message::Message;
use crate::refusal::Reply;
use crate::text::say;

impl Predictions {
    pub async fn preview_result(&self, actor: &Actor, number: i64, outcome: String) -> Reply {
        let locked @ Locked { row, unit, .. } = &self.lock(actor, number).await?;
        if let Some(advice) = self.how_to_sign(locked, false)? {
            return Named::Typed(outcome).result(row).map(|_| advice);
        }
        let (question, right) = (self.permit(locked, Right::Settle).await?, Named::Typed(outcome).result(row)?);
        let (view, effect) = (locked.view(&question), self.preview(locked, &question, Ruling::Result(right)).await?);
        let (backed, total) = (unit.show(question.pool(right).map_or(0, |pool| pool.winners)), unit.show(view.total()));
        let body = say!(settle_preview, heading = view.heading(), answer = result(row, right), backed, total, effect);
        Ok(Message::confirmation(
            say!(settle_title, tag = row.tag()),
            body,
            Confirm { question: row.number, result: ResultCode(right), wording: self.wording(row) },
        ))
    }

    pub async fn settle(self: &Arc<Self>, actor: &Actor, wish: Confirm) -> Reply {
        let locked = self.lock(actor, wish.question.into()).await?;
        let question = self.permit(&locked, Right::Settle).await?;
        self.require_wording(&locked.row, wish.wording, self.wording(&locked.row)).await?;
        let right = Named::Pressed(wish.result.0).result(&locked.row)?;
        self.rule(locked, &question, Ruling::Result(right)).await
    }

    pub async fn refund(self: &Arc<Self>, actor: &Actor, number: i64) -> Reply {
        let locked = self.lock(actor, number).await?;
        if locked.details.finished.is_some() && locked.by_moderator() {
            return locked.preview_late_refund();
        }
        if let Some(advice) = self.how_to_sign(&locked, true)? {
            return Ok(advice);
        }
        let question = self.permit(&locked, Right::Refund).await?;
        if locked.unit.is_points() && locked.hold() == 0 {
            return self.rule(locked, &question, Ruling::Refund).await;
        }
        let (view, effect) = (locked.view(&question), self.preview(&locked, &question, Ruling::Refund).await?);
        let body = say!(refund_preview, heading = view.heading(), total = view.unit.show(view.total()), effect);
        let id = ConfirmCallOff { question: view.row.number, wording: self.wording(view.row) };
        Ok(Message::confirmation(say!(refund_title, tag = view.row.tag()), body, id))
    }

    pub async fn call_off(self: &Arc<Self>, actor: &Actor, wish: ConfirmCallOff) -> Reply {
        let locked = self.lock(actor, wish.question.into()).await?;
        let question = self.permit(&locked, Right::Refund).await?;
        self.require_wording(&locked.row, wish.wording, self.wording(&locked.row)).await?;
        self.rule(locked, &question, Ruling::Refund).await
    }
}
