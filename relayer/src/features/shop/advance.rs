//! The next step of a server's purchases, one at a time, so that giving a role never crosses with taking it back.

use std::sync::Arc;

use anyhow::Result;
use parlor_client::Pubkey;

use super::rows::{Purchase, Refund, Stage, NEVER};
use super::{address, cards, Shop};
use crate::db::{Effects, Entry};
use crate::engine::{id_behind, Game, Next, Observation, Server};
use crate::ids::{RoleId, ServerId, UserId};
use crate::outbox::{ApiError, RoleFault};
use crate::refusal::Refusal;
use crate::text::say;
use crate::wall_clock::DAY;

const HOUR: i64 = 3_600;
/// For so long the bot tries to take back a role that Discord will not let it.
const TAKE_BACK_WITHIN: i64 = 30 * DAY;
/// For Discord to answer again, or for a season's points to be reset. Other purchases go on meanwhile.
const WAIT_SECONDS: i64 = 10;

#[async_trait::async_trait]
impl Game for Shop {
    fn name(&self) -> &'static str {
        "purchase"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> Result<Next> {
        self.journal.recovered().await;
        let (server, now) = (self.servers.get(id_behind(seen.address)).await?, seen.now);
        let Some(purchase) = Purchase::next(&self.db, server.id).await? else { return Ok(Next::Never) };
        match (purchase.stage, purchase.item.role) {
            _ if now < purchase.due_at => return Ok(Next::At(purchase.due_at)),
            (Stage::Paid, Some(role)) => self.give(&server, &purchase, role, now).await?,
            (Stage::Held(until), Some(role)) => self.take_back(&server, &purchase, role, (until, now)).await,
            (Stage::Ordered(_), _) if purchase.resets != server.seasons_over() => {
                let kept = purchase.at(Stage::Ordered(NEVER), NEVER);
                self.outbox.revise(server.id, &kept.message_id("order"), cards::order(&kept)).await?;
                Purchase::rest(&self.db, &kept).await?;
            }
            (Stage::Ordered(_), _) => self.give_refund(&server, &purchase, Refund::Overdue, now).await?,
            _ => {
                self.outbox.revise(server.id, &purchase.message_id("order"), cards::order(&purchase)).await?;
                // A buyer who is being forgotten may have lost this row meanwhile, and must not get it back.
                Purchase::rest(&self.db, &purchase.at(purchase.stage, NEVER)).await?;
            }
        }
        Ok(Next::Now)
    }

    async fn unfinished(&self) -> Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(Purchase::servers_with_work(&self.db).await?.into_iter().map(|it| (address(it), Some(it))).collect())
    }

    async fn involves(&self, user: UserId, server: ServerId) -> Result<bool, Refusal> {
        Ok(Purchase::open(&self.db, server, user).await?.iter().any(|it| it.stage == Stage::Paid))
    }
}

impl Shop {
    async fn save(&self, effects: Effects) {
        self.journal.write(Entry { name: format!("purchase:{}", rand::random::<u128>()), effects }).await;
    }

    async fn put_off(&self, purchase: &Purchase, now: i64) {
        self.save(Effects::of(purchase.at(purchase.stage, now + WAIT_SECONDS))).await;
    }

    async fn give_refund(&self, server: &Server, purchase: &Purchase, why: Refund, now: i64) -> Result<()> {
        if server.is_season_ending() {
            self.put_off(purchase, now).await;
        } else if server.is_erased(purchase.buyer) {
            // They have given up their points.
            Purchase::rest(&self.db, &purchase.at(Stage::Over, NEVER)).await?;
        } else {
            let lane = self.purses.lane(server.id).await?;
            let (intent, effects) = self.refund(server, purchase, why, &lane);
            self.journal.step(intent, effects).await?;
        }
        Ok(())
    }

    /// `None` once the buyer has the role.
    async fn try_giving(&self, server: &Server, buyer: UserId, role: RoleId) -> Result<Option<RoleFault>, ApiError> {
        // It may have been given just before a stop, and must then not be refunded.
        match self.channels.roles_of(server.id, buyer).await? {
            None => Ok(Some(RoleFault::MemberLeft)),
            Some(held) if held.contains(&role) => Ok(None),
            Some(_) => match self.role_fault(server, role, None).await? {
                None => self.channels.set_role(server.id, buyer, role, true).await,
                fault => Ok(fault),
            },
        }
    }

    async fn give(&self, server: &Server, purchase: &Purchase, role: RoleId, now: i64) -> Result<()> {
        let fault = match self.try_giving(server, purchase.buyer, role).await {
            Ok(fault) => fault,
            Err(error) if !error.may_yet_be_sent() => Some(RoleFault::Refused),
            Err(error) => {
                tracing::warn!(%error, "cannot give a role yet");
                self.put_off(purchase, now).await;
                return Ok(());
            }
        };
        if let Some(fault) = fault {
            return self.give_refund(server, purchase, Refund::Role(fault), now).await;
        }
        // They had lost the role of any earlier purchase, whose end must not take this one's.
        let mut earlier = Purchase::open(&self.db, server.id, purchase.buyer).await?;
        earlier.retain(|it| it.id != purchase.id && it.item.role == Some(role));
        let until = purchase.item.lasts.map(|lasts| now + lasts.0.as_secs() as i64);
        let given = until.map_or(purchase.at(Stage::Over, NEVER), |until| purchase.at(Stage::Held(until), until));
        self.save(Effects::of(given).with_all(earlier.iter().map(|it| it.at(Stage::Over, NEVER)))).await;
        Ok(())
    }

    async fn take_back(&self, server: &Server, purchase: &Purchase, role: RoleId, (until, now): (i64, i64)) {
        let over = Effects::of(purchase.at(Stage::Over, NEVER));
        match self.channels.set_role(server.id, purchase.buyer, role, false).await {
            Ok(None | Some(RoleFault::Deleted | RoleFault::MemberLeft)) => self.save(over).await,
            Ok(Some(_)) if now >= until + TAKE_BACK_WITHIN => self.save(over).await,
            Ok(Some(fault)) => {
                let words =
                    say!(log_role_stuck, buyer = purchase.buyer, role, fault = self.channels.explain(server.id, fault));
                let channel = server.games.log_channel.map_or(purchase.channel, |channel| channel.typed());
                let told = server.post(purchase.message_id("stuck"), channel, words);
                self.save(Effects::of(purchase.at(purchase.stage, now + HOUR)).with(told)).await
            }
            Err(error) => {
                tracing::warn!(%error, "cannot take a role back yet");
                self.put_off(purchase, now).await
            }
        }
    }
}
