//! A signed question, whose result comes from its judge's wallet: accepting one, and following what that wallet does.

use std::sync::Arc;

use parlor_client::state::{Question, QuestionPhase};
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;

use super::buttons::Accept;
use super::locked::{Locked, Logged};
use super::rows::QuestionRow;
use super::Predictions;
use crate::db::Effects;
use crate::engine::{Actor, Deed, Server};
use crate::ids::UserId;
use crate::message::{excerpt, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::say;

/// The log's line for a ruling that was seen on chain. `nth` counts the question's rulings.
pub fn logged(row: &QuestionRow, server: &Server, (judge, result): (UserId, Outcomes), nth: u16, now: i64) -> Effects {
    let kind = if result.is_empty() { "refund" } else { "result" };
    let deed = Deed { question: row.number, target: row.creator, ..Deed::new(kind, row.server, judge, now) };
    let words = say!(log_signed, by = judge, tag = row.tag(), is_refund = result.is_empty());
    server.log(row.message_id(&format!("log:signed:{nth}")), deed, words)
}

impl Predictions {
    /// `multisig` is an address that the judge typed, to sign in place of their linked wallet.
    pub async fn accept(self: &Arc<Self>, actor: &Actor, wish: Accept, multisig: Option<&str>) -> Reply {
        let locked = self.lock(actor, wish.question.into()).await?;
        let (tag, question) = (locked.row.tag(), self.undecided(&locked.row, &locked.snapshot).await?);
        match locked.details.judge {
            judge if judge != Some(actor.user) => refuse!(accept_not_judge, judge, tag),
            _ if question.phase != QuestionPhase::AwaitingJudge => refuse!(accepted_already, tag),
            _ => locked.server.require_admitted(actor.user)?,
        }
        self.require_wording(&locked.row, wish.wording, self.wording(&locked.row)).await?;
        let wallet = match multisig {
            // An address that has a private key would be somebody's wallet, and this member has not proved it theirs.
            Some(typed) => match typed.trim().parse::<Pubkey>() {
                Ok(vault) if !vault.is_on_curve() => vault,
                _ => refuse!(accept_not_multisig, typed = excerpt(typed)),
            },
            None => self.wallets.wallet_of(actor.user).await?.ok_or_else(|| say!(accept_needs_wallet))?,
        };
        let accept = self.chain.program().question_accept(self.chain.relayer(), locked.row.address, wallet);
        let words = say!(log_accepted, by = actor.user, tag);
        let effects = locked.effects(Logged { kind: "accept", words, ..Logged::default() });
        self.commit(&locked, Some(accept), effects, say!(you_accepted, tag, wallet = wallet.to_string())).await
    }

    /// What its judge is told in place of a Confirm. `None` for anyone else, and for any other question.
    pub(super) fn how_to_sign(&self, locked: &Locked, is_refund: bool) -> Result<Option<Message>, Refusal> {
        let Locked { row, details, actor, snapshot, .. } = locked;
        let question = snapshot.get::<Question>(&row.address)?.filter(|it| !it.is_decided());
        // With no bet, a refund needs no signature.
        let wallet = question.filter(|it| !is_refund || it.bets > 0).and_then(|it| it.judge);
        Ok(wallet.filter(|_| details.judge == Some(actor.user)).map(|wallet| {
            let advice = say!(sign_it, tag = row.tag(), wallet = wallet.to_string(), is_refund);
            Message::from(advice).with(self.open_button(row))
        }))
    }
}
