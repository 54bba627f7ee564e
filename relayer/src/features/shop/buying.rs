//! Looking at the shop, and buying from it.

use std::sync::Arc;

use parlor_client::state::Purse;

use super::buttons::Buy;
use super::rows::{Item, Purchase, Stage, Stocking};
use super::{cards, Bought, Shop};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{points, Actor, Line, Server};
use crate::ids::{ChannelId, RequestId};
use crate::message::markup::plain;
use crate::message::Message;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, when};

/// A purchase that could be made at this moment.
struct Offer {
    item: Item,
    /// What the buyer would have left.
    left: u64,
    now: i64,
}

impl Shop {
    /// A newcomer's is the one that they would be registered with.
    async fn purse(&self, actor: &Actor, server: &Server) -> Result<Purse, Refusal> {
        let purse = self.chain.get(self.purses.address(actor.user, server.id)).await?;
        Ok(purse.unwrap_or_else(|| self.purses.first_purse(actor.user, server)))
    }

    pub async fn show(&self, actor: &Actor) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        Ok(cards::list(&Item::on_sale(&self.db, server.id).await?, self.purse(actor, &server).await?.balance))
    }

    async fn item(&self, server: &Server, id: RequestId) -> Result<Item, Refusal> {
        Item::on_sale(&self.db, server.id)
            .await?
            .into_iter()
            .find(|it| it.id == id)
            .ok_or_else(|| say!(item_gone).into())
    }

    async fn offer(&self, actor: &Actor, server: &Server, item: RequestId) -> Result<Offer, Refusal> {
        let (item, now) = (self.item(server, item).await?, self.chain.now().await?);
        server.require_player(actor.user, now)?;
        server.require_points_free()?;
        if let Some(role) = item.role {
            // In this order, so that a role which is given between the two is seen by one of them.
            let open = Purchase::open(&self.db, server.id, actor.user).await?;
            if open.iter().any(|it| it.item.role == Some(role) && it.stage == Stage::Paid) {
                refuse!(role_on_its_way, role);
            }
            if self.channels.roles_of(server.id, actor.user).await?.is_some_and(|held| held.contains(&role)) {
                refuse!(role_held_already, role);
            }
            if let Some(fault) = self.role_fault(server, role, None).await? {
                refuse!(buy_role_unfit, role, fault = self.channels.explain(server.id, fault));
            }
        }
        if item.stock == Some(0) {
            refuse!(item_sold_out, item = item.shown());
        }
        let lack = match self.purse(actor, server).await? {
            Purse { balance, .. } if balance >= item.price => {
                return Ok(Offer { left: balance - item.price, item, now })
            }
            Purse { debt: debt @ 1.., .. } => say!(in_debt, debt = points(debt)),
            Purse { balance, .. } => say!(too_few_points, needed = points(item.price), balance = points(balance)),
        };
        Err(self.claims.with_advice(actor.user, server, lack).await)
    }

    pub async fn preview(&self, actor: &Actor, item: RequestId) -> Reply {
        let Offer { item, left, .. } = self.offer(actor, &*self.servers.get(actor.server()?).await?, item).await?;
        let gives = item.gives().map_or(say!(buy_is_order), |what| say!(buy_gives, what));
        let body = join!(" "; say!(buy_preview, price = points(item.price), left = points(left)), gives);
        Ok(Message::confirmation(
            say!(buy_title, item = plain(&item.name)),
            body,
            Buy { item: item.id, purchase: actor.request },
        ))
    }

    /// Where moderators will see an order: in the log channel, or failing that where it is made.
    async fn counter(&self, actor: &Actor, server: &Server) -> Result<ChannelId, Refusal> {
        match server.games.log_channel.map(|channel| channel.typed()) {
            Some(channel) if self.channels.obstacle(server.id, channel).await?.is_none() => Ok(channel),
            _ => actor.require_card(&self.channels).await.map(|()| actor.channel),
        }
    }

    pub async fn buy(self: &Arc<Self>, actor: &Actor, Buy { item, purchase: id }: Buy) -> Reply {
        let _guard = self.users.lock(actor.user).await;
        // A purchase from before a restart may still be on its way.
        self.journal.recovered().await;
        let server = self.servers.get(actor.server()?).await?;
        if Purchase::find(&self.db, server.id, id).await?.is_some() {
            refuse!(bought_already);
        }
        let has_stock = self.item(&server, item).await?.stock.is_some();
        let _shelf = if has_stock { Some(self.items.lock(item).await) } else { None };
        let Offer { item, left, now } = self.offer(actor, &server, item).await?;
        self.budget.require_share(server.id).await?;
        let until = now + server.games.refund_after.0.as_secs() as i64;
        let (stage, due_at, next, counter) = match item.gives() {
            Some(what) => (Stage::Paid, now, say!(bought_role, what), None),
            None => (
                Stage::Ordered(until),
                until,
                say!(bought_order, when = when(until)),
                Some(self.counter(actor, &server).await?),
            ),
        };
        let welcome = self.purses.register(actor.user, &server).await?.then(|| server.welcome());
        let done = join!(" "; say!(bought, item = item.shown(), price = points(item.price), left = points(left)), next, welcome);
        let cost = -(item.price as i64);
        let effects = Effects::of(Line::new(server.id, actor.user, now, Bought::Shop(plain(&item.name)), cost));
        let purchase = Purchase {
            id,
            buyer: actor.user,
            item,
            channel: actor.channel,
            resets: server.seasons_over(),
            stage,
            due_at,
        };
        let order = counter.map(|channel| server.post(purchase.message_id("order"), channel, cards::order(&purchase)));
        let effects = effects.with(Stocking::Sell(purchase.item.id, 1)).with_all(order).with(purchase);
        let lane = self.purses.lane(server.id).await?;
        let pay =
            self.chain.program().points_adjust(lane.change, &[(self.purses.address(actor.user, server.id), cost)]);
        self.journal.commit(actor, Intent::new(pay), effects, done).await.inspect(|_| self.touch(server.id))
    }
}
