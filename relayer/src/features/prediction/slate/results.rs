//! Giving a slate's results: a press for each question that has none, and one **Confirm**.

use std::future::ready;
use std::sync::Arc;

use futures::future::join_all;

use super::buttons::{Choice, Choices, ConfirmResults, GiveResults};
use super::cards::fitted;
use super::rows::{Confirmed, Slate, Stage};
use super::sheet::{Entry, Sheet};
use super::Slates;
use crate::db::Effects;
use crate::engine::{Actor, Tag};
use crate::features::prediction::buttons::Wording;
use crate::features::prediction::cards::answer_button;
use crate::features::prediction::details::Ruling;
use crate::features::prediction::rights::Right;
use crate::message::{colour, escape, Button, Message, Style};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, joined, say, when};

fn right_to(ruling: Ruling) -> Right {
    if ruling == Ruling::Refund {
        Right::Refund
    } else {
        Right::Settle
    }
}

impl Slates {
    /// For how many seconds the actor's ruling would be held, if they may give it.
    async fn hold_for(&self, actor: &Actor, entry: &Entry, right: Right) -> Result<i64, Refusal> {
        let locked = self.lock(actor, entry.row.number.into()).await?;
        self.permit(&locked, right).await.map(|_| locked.hold())
    }

    /// Refuses choices that were made on another wording. The card's own button has none of either.
    async fn sheet_as_seen(&self, actor: &Actor, wish: GiveResults) -> Result<Sheet, Refusal> {
        let sheet = self.sheet_for(actor, wish.slate).await?;
        if wish.choices.count() > 0 && wish.wording != self.whole_wording(&sheet) {
            refuse!(slate_reworded);
        }
        Ok(sheet)
    }

    /// Asks for the next result that the actor may give, or after the last, for a Confirm.
    pub async fn results_step(&self, actor: &Actor, wish @ GiveResults { slate, choices, .. }: GiveResults) -> Reply {
        let (sheet, mut refused) = (self.sheet_as_seen(actor, wish).await?, None);
        let (wording, name) = (self.whole_wording(&sheet), escape(&sheet.slate.name));
        let button = |label, choices| Button::press(label, Style::Secondary, GiveResults { slate, choices, wording });
        let back = choices.back().map(|choices| button(say!(back), choices));
        for (position, entry) in
            sheet.entries.iter().enumerate().skip(choices.count()).filter(|(_, it)| it.awaits_ruling())
        {
            let Some(view) = entry.view(&sheet.unit) else { continue };
            match self.hold_for(actor, entry, Right::Settle).await {
                Err(refusal @ Refusal::Said(_)) => {
                    refused = refused.or(Some(refusal));
                    continue;
                }
                allowed => allowed?,
            };
            let may_refund = self.hold_for(actor, entry, Right::Refund).await.is_ok();
            let choose = |(outcome, text): (u8, &String)| {
                answer_button(
                    text,
                    Style::Primary,
                    GiveResults { slate, choices: choices.with(position, Choice::Answer(outcome)), wording },
                )
            };
            let body = join!("\n"; view.heading(), say!(slate_which_won), entry.takes_bets(sheet.now).then(|| say!(slate_still_open)));
            return Ok(Message::card(
                say!(slate_results_step, name, step = position + 1, steps = sheet.entries.len()),
                body,
                colour::PLAYING,
            )
            .with((0..).zip(&entry.row.answers).map(choose))
            .with([button(say!(skip), choices.with(position, Choice::Skipped))])
            .with(may_refund.then(|| button(say!(refund_it), choices.with(position, Choice::Refund))))
            .with(back));
        }
        match choices.rulings().next() {
            Some(_) => Ok(self.ask_to_confirm(actor, &sheet, choices).await?.with(back)),
            None if back.is_some() => Ok(Message::from(say!(slate_all_skipped)).with(back)),
            None => Err(refused.unwrap_or_else(|| say!(slate_all_ruled, name).into())),
        }
    }

    /// Each chosen ruling with its question, and the longest hold, if the actor may give them all.
    async fn permitted<'a>(
        &self,
        actor: &Actor,
        sheet: &'a Sheet,
        choices: Choices,
    ) -> Result<(Vec<(&'a Entry, Ruling)>, i64), Refusal> {
        let (mut rulings, mut hold) = (Vec::new(), 0);
        for (position, ruling) in choices.rulings() {
            let has_answer = |entry: &&Entry| ruling.result().are_among(entry.row.answers.len() as u8);
            let Some(entry) = sheet.entries.get(position).filter(has_answer) else { refuse!(dead_button) };
            if !entry.awaits_ruling() {
                refuse!(slate_ruled_meanwhile, tag = entry.row.tag());
            }
            hold = hold.max(self.hold_for(actor, entry, right_to(ruling)).await?);
            rulings.push((entry, ruling));
        }
        Ok((rulings, hold))
    }

    async fn ask_to_confirm(&self, actor: &Actor, sheet: &Sheet, choices: Choices) -> Reply {
        let (rulings, hold) = self.permitted(actor, sheet, choices).await?;
        let effect = match hold {
            0 if sheet.unit.is_points() => say!(would_pay_correctably),
            0 => say!(would_pay_finally),
            _ => say!(slate_would_hold, due = when(sheet.now + hold)),
        };
        let line = |&(entry, ruling): &(&Entry, Ruling), room| join!(" → "; entry.heading(room), entry.result(ruling.result(), room));
        let body = fitted(|room| join!("\n\n"; joined(rulings.iter().map(|it| line(it, room)), "\n"), effect.clone()));
        let id = ConfirmResults { slate: sheet.slate.id, choices, wording: self.whole_wording(sheet) };
        Ok(Message::confirmation(
            say!(slate_confirm_title, name = escape(&sheet.slate.name), count = rulings.len()),
            body,
            id,
        ))
    }

    /// Saves the rulings in one step. The slate's `advance` gives them, so that a restart leaves none out.
    pub async fn confirm(
        self: &Arc<Self>,
        actor: &Actor,
        ConfirmResults { slate, choices, wording }: ConfirmResults,
    ) -> Reply {
        let _guard = self.lock_slate(slate).await;
        let sheet = self.sheet_as_seen(actor, GiveResults { slate, choices, wording }).await?;
        let Stage::Posted { confirmed: None, summaries } = sheet.slate.stage.clone() else {
            refuse!(slate_results_under_way)
        };
        let (rulings, hold) = self.permitted(actor, &sheet, choices).await?;
        let done = say!(slate_confirmed, count = rulings.len(), is_held = hold > 0);
        let rulings =
            rulings.iter().map(|(entry, ruling)| (entry.row.number, *ruling, self.wording(&entry.row))).collect();
        let stage = Stage::Posted { confirmed: Some(Confirmed::new(actor, rulings)), summaries };
        let done = self.journal.save(actor, Effects::of(Slate { stage, ..sheet.slate.clone() }), done).await;
        self.touch(slate, sheet.slate.server);
        Ok(done)
    }

    /// All at once, since each ends a question's betting. One that is refused after all is told of in the channel.
    pub(super) async fn give_results(&self, sheet: &Sheet, confirmed: &Confirmed) -> anyhow::Result<()> {
        let _guard = self.users.lock(confirmed.by).await;
        let give = async |&(number, ruling, wording): &(u32, Ruling, Wording)| {
            let actor = confirmed.actor(sheet.slate.server);
            let locked = self.lock_with(&actor, number.into(), ready(None)).await?;
            let question = self.permit(&locked, right_to(ruling)).await?;
            self.require_wording(&locked.row, wording, self.wording(&locked.row)).await?;
            self.rule(locked, &question, ruling).await
        };
        // After a restart, some have been given.
        let is_given = |&&(number, ruling, _): &&(u32, Ruling, Wording)| {
            let entry = sheet.entries.iter().find(|entry| entry.row.number == number);
            entry.is_none_or(|it| {
                it.details.ruled_by() == Some(confirmed.by)
                    || it.details.held().is_some_and(|held| held.ruling == ruling)
            })
        };
        let left: Vec<_> = confirmed.rulings.iter().filter(|ruling| !is_given(ruling)).collect();
        let mut giving = Vec::new();
        for ruling in &left {
            giving.push(give(ruling));
        }
        for (&(number, _, wording), given) in left.iter().copied().zip(join_all(giving).await) {
            match given {
                Err(Refusal::Said(why)) => {
                    let notice = say!(slate_result_refused, tag = Tag(number.into()), why = why.content);
                    let part = format!("refused:{number}:{wording}:{}", confirmed.by);
                    self.announce(&sheet.slate, &part, Message::from(notice).pinging(&[confirmed.by])).await?;
                }
                given => drop(given?),
            }
        }
        Ok(())
    }
}
