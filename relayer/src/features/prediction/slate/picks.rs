//! Making picks: one amount, and then a press for each open question.

use parlor_client::state::Bet;
use parlor_rules::amount;

use super::buttons::{Pick, PickFrom};
use super::sheet::{Entry, Sheet};
use super::Slates;
use crate::engine::{bad_amount, bare_amount, Actor, Wish};
use crate::features::prediction::cards::{answer, answer_button, QuestionView};
use crate::features::prediction::rows::SlateId;
use crate::features::prediction::undoing;
use crate::message::{colour, escape, Button, Message, Style};
use crate::refusal::{refuse, Reply};
use crate::text::{join, joined, say, when};

impl Sheet {
    /// The questions that take bets, each with its position.
    fn open(&self) -> impl DoubleEndedIterator<Item = (usize, &Entry)> {
        self.entries.iter().enumerate().filter(|(_, entry)| entry.takes_bets(self.now))
    }
}

impl Slates {
    pub async fn begin_picks(&self, actor: &Actor, slate: SlateId, typed: &str) -> Reply {
        let sheet = self.sheet_for(actor, slate).await?;
        let (unit, open) = (&sheet.unit, sheet.open().count());
        let Some((position, first)) = sheet.open().next() else {
            refuse!(slate_closed, name = escape(&sheet.slate.name))
        };
        let bare = bare_amount(typed, unit, &actor.typist()).map_err(|cause| bad_amount(typed, cause))?;
        let amount = amount::parse(&bare, unit.decimals(), None).map_err(|error| match error {
            amount::AmountError::NoBalance | amount::AmountError::NotAnAmount => {
                bad_amount(typed, say!(slate_amount_is_for_each))
            }
            error => bad_amount(typed, error),
        })?;
        let (wish, _guard) = (Wish::exactly(amount.saturating_mul(open as u64)), self.users.lock(actor.user).await);
        let bettor = self.bettor(actor, (&first.row, unit), None, wish).await?;
        bettor.require_allowed_afresh(amount).await?;
        let (all, balance) = (unit.show(amount.saturating_mul(open as u64)), unit.show(bettor.purse.balance));
        let content = say!(slate_picks_begun, amount = unit.show(amount), open, all, balance);
        Ok(Message { content, ..self.pick_step(actor, &sheet, position, amount).await? })
    }

    pub async fn pick_from(&self, actor: &Actor, PickFrom { slate, position, amount }: PickFrom) -> Reply {
        self.pick_step(actor, &self.sheet_for(actor, slate).await?, position, amount).await
    }

    /// A refusal is shown above the same question, or the next if that has closed, so that the walk goes on.
    pub async fn pick(&self, actor: &Actor, Pick { slate, position, outcome, amount, wording }: Pick) -> Reply {
        let sheet = self.sheet_for(actor, slate).await?;
        let is_answer = |entry: &&Entry| usize::from(outcome) < entry.row.answers.len();
        let Some(Entry { row, .. }) = sheet.entries.get(position).filter(is_answer) else { refuse!(dead_button) };
        let done = say!(bet_placed, amount = sheet.unit.show(amount), answer = answer(row, outcome), tag = row.tag());
        // This is what a restart would reply.
        let done = Message::from(done).with([Button::press(
            say!(next),
            Style::Primary,
            PickFrom { slate, position: position + 1, amount },
        )]);
        match self.replace_bet(actor, (row, wording), (outcome, amount), done).await {
            Ok(done) => match self.pick_step(actor, &sheet, position + 1, amount).await {
                Ok(step) => Ok(Message { content: done.content, ..step }),
                Err(_) => Ok(done),
            },
            Err(refusal) => {
                Err(refusal.over(self.pick_step(actor, &sheet, position, amount).await.unwrap_or_default()))
            }
        }
    }

    /// The first open question from this position, or after the last, all the actor's picks.
    async fn pick_step(&self, actor: &Actor, sheet: &Sheet, from: usize, amount: u64) -> Reply {
        let slate = sheet.slate.id;
        let next =
            sheet.open().find(|(position, _)| *position >= from).and_then(|(at, it)| Some((at, it.view(&sheet.unit)?)));
        let Some((position, view @ QuestionView { row, question, unit, .. })) = next else {
            return self.own_picks(actor, sheet, 0).await;
        };
        let own = self.chain.get::<Bet>(self.bet_address(row, unit, actor.user)).await?;
        let closes = (question.terms.closes_at < question.terms.deadline)
            .then(|| say!(betting_closes, when = when(question.terms.closes_at)));
        let picked = own
            .as_ref()
            .map(|bet| say!(slate_your_pick, stake = unit.show(bet.total), answer = answer(row, bet.outcome)));
        let body = join!("\n"; view.heading(), joined(view.pools(sheet.now), "\n"), join!(" "; closes, picked));
        let title =
            say!(slate_step, name = escape(&sheet.slate.name), step = position + 1, steps = sheet.entries.len());

        let wording = self.wording(row);
        let choose = |(outcome, text): (u8, &String)| {
            let style =
                if own.as_ref().is_some_and(|bet| bet.outcome == outcome) { Style::Success } else { Style::Primary };
            answer_button(text, style, Pick { slate, position, outcome, amount, wording })
        };
        let go = |label, position| Button::press(label, Style::Secondary, PickFrom { slate, position, amount });
        let undo = own.as_ref().and_then(|bet| undoing::button_id(row, question, bet, sheet.now));
        Ok(Message::card(title, body, colour::OPEN)
            .with((0..).zip(&row.answers).map(choose))
            .with([go(say!(skip), position + 1)])
            .with(sheet.open().rfind(|(earlier, _)| *earlier < position).map(|(earlier, _)| go(say!(back), earlier)))
            .with(undo.map(|id| undoing::button(say!(undo), id))))
    }
}
