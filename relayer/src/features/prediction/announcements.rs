//! The messages about a held ruling. Nothing here does I/O.

use super::buttons::{Agree, Dispute};
use super::cards::{answer, QuestionView};
use super::message_id;
use crate::message::colour::{OVER, PLAYING};
use crate::message::{count, limits, mention, when, Button, Message, Style};
use crate::settings::GameSettings;
use crate::store::{HeldRuling, QuestionRow, Ruling, Wait};

/// The outbox's id for the announcement of a question's `nth` held ruling.
pub fn id(row: &QuestionRow, nth: u32) -> String {
    message_id(row, &format!("proposal:{nth}"))
}

pub fn held(view: &QuestionView, held: &HeldRuling) -> Message {
    let (heading, by, question, ruling) =
        (view.heading(), mention(held.by), view.row.number, view.details.rulings_held);
    let (title, said) = match held.ruling {
        Ruling::Result(outcome) => {
            ("has a result", format!("{heading}\n{by} says that the result is **{}**.", answer(view.row, outcome)))
        }
        Ruling::Refund => ("is called off", format!("{heading}\n{by} says that every bet should be refunded.")),
        Ruling::Removal => {
            ("is being removed", format!("{by} says that it should be removed, and every bet refunded."))
        }
    };
    let agree = Button::press("Agree", Style::Success, Agree { question, ruling });
    let dispute = Button::press("Dispute", Style::Danger, Dispute { question, ruling });
    let (agreeing, disputing) = (
        "a moderator, or everyone who loses by it, presses **Agree**",
        "If you have a bet and it is wrong, press **Dispute**, and a moderator decides.",
    );
    let (next, buttons) = match held.wait {
        Wait::Until(due) if !view.unit.is_points() => {
            let replacing = "If it is wrong, tell a moderator now: one with no bet can replace it with `/result`.";
            (format!("It is paid {}. {replacing}", when(due)), Vec::new())
        }
        Wait::Until(due) => {
            (format!("It is paid {}, or sooner if {agreeing}. {disputing}", when(due)), vec![agree, dispute])
        }
        Wait::Agreement => (format!("It is paid when {agreeing}. {disputing}"), vec![agree, dispute]),
        Wait::Disputed { disputed_by } => {
            let (disputer, deadline) = (mention(disputed_by), when(view.question.terms.deadline));
            let waits = format!(
                "{disputer} disputes it, so it waits for a moderator, who can press **Agree** or give another `/result`. \
                 If none does, every bet is refunded {deadline}."
            );
            (waits, vec![agree])
        }
    };
    let mut body = format!("{said} {next}");
    let is_disputed = matches!(held.wait, Wait::Disputed { .. });
    if !held.agreed.is_empty() && !is_disputed {
        body += &format!("\n\nAgreed so far: {}.", count(held.agreed.len() as u64, "bettor"));
    }
    let losers = held.pinged.as_deref().filter(|_| !is_disputed).unwrap_or_default();
    Message::card(format!("⏳ Prediction #{question} {title}"), body, PLAYING).pinging(losers).with(buttons)
}

/// For losers who don't fit the announcement.
pub fn ping(row: &QuestionRow, losers: &[u64]) -> Message {
    let mut message = Message::default().pinging(losers);
    message.content += &format!(" You lose by the ruling on #{}. Press **Agree** or **Dispute** on it.", row.number);
    message
}

pub fn disputed(row: &QuestionRow, by: u64, games: &GameSettings) -> Message {
    let listed: Vec<_> = games.moderators.iter().map(|id| id.0).take(limits::PINGS).collect();
    let mut message = Message::default().pinging(&listed);
    if let Some(role) = games.moderator_role {
        message.content += &format!(" <@&{role}>");
        message.pings.push(role.0);
    }
    message.content +=
        &format!(" ⚖️ {} disputes the ruling on #{}, so a moderator has to decide it.", mention(by), row.number);
    message
}

/// What an announcement becomes once its ruling is paid or replaced.
pub fn retired(row: &QuestionRow) -> Message {
    let body = "The ruling that was announced here is no longer waiting. The prediction's card says how it stands.";
    Message::card(format!("Prediction #{}", row.number), body, OVER)
}
