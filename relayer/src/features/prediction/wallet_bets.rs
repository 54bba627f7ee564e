//! Consenting to a bet that a wallet has signed. The program checks the money; this checks the server's rules.

use parlor_client::cosign::{HalfSigned, CONSENT_SECONDS};
use solana_signature::Signature;

use super::rows::QuestionRow;
use super::Predictions;
use crate::db::{Effects, Entry};
use crate::engine::{Actor, Deed, Wish};
use crate::ids::UserId;
use crate::outbox::Membership;
use crate::refusal::{refuse, Refusal};
use crate::text::say;

fn consent_given(row: &QuestionRow, user: UserId, now: i64) -> Deed {
    Deed { question: row.number, ..Deed::new("consent", row.server, user, now) }
}

impl Predictions {
    /// Until when a moderator's or the creator's wallet could still land a bet that the relayer has signed. Were they to rule
    /// meanwhile, they could slip it in ahead of their own ruling.
    pub(super) async fn consent_lasts(
        &self,
        row: &QuestionRow,
        user: UserId,
        now: i64,
    ) -> Result<Option<i64>, Refusal> {
        let given = consent_given(row, user, now).last_since(&self.db, now - CONSENT_SECONDS + 1).await?;
        Ok(given.map(|at| at + CONSENT_SECONDS))
    }

    pub(super) async fn consent(&self, row: &QuestionRow, transaction: &[u8]) -> Result<Signature, Refusal> {
        let (chain, unit) = (&*self.chain, self.assets.unit(row.asset).await?);
        if unit.is_points() {
            refuse!(consent_in_points);
        }
        let read = HalfSigned::read(transaction, chain.program(), chain.relayer());
        let (transaction, bet) = read.map_err(|unfit| say!(consent_unfit, why = unfit.to_string()))?;
        let Some(user) = self.wallets.user_of(bet.wallet).await? else { refuse!(consent_unlinked) };
        let (Some(channel), Some(Membership { roles, manages_server, is_administrator, .. })) =
            (row.channel, self.channels.membership(row.server, user).await?)
        else {
            refuse!(consent_not_member)
        };
        let actor = Actor { roles, manages_server, is_administrator, ..Actor::new(user, Some(row.server), channel) };
        if !self.is_visible_from_elsewhere(&actor, row).await? {
            refuse!(consent_not_member);
        }
        let _guard = self.users.lock(user).await;
        let staker = self.stakes.staker(&actor, row.server, &unit, Wish::default()).await?;
        let snapshot = chain.read(&[chain.program().house(), row.address]).await?;
        staker.server.require_player(user, snapshot.now)?;
        self.open_to(&staker, (row, &unit), &snapshot).await?;
        if (bet.question, bet.purse, bet.wager.alias) != (row.address, staker.purse, staker.alias) {
            refuse!(consent_other_bet);
        }
        if bet.seen.expires_at > snapshot.now + CONSENT_SECONDS {
            refuse!(consent_too_long, seconds = CONSENT_SECONDS);
        }
        if actor.is_moderator(&staker.server.games) || row.creator == Some(user) {
            let effects = Effects::of(consent_given(row, user, snapshot.now));
            self.journal.write(Entry { name: format!("request:{}", actor.request), effects }).await;
        }
        chain.cosign(&transaction).ok_or_else(|| say!(consent_other_bet).into())
    }
}
