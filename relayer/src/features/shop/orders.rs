//! A moderator's word on an order, and refunding a purchase.

use std::sync::Arc;

use super::buttons::Decide;
use super::rows::{Purchase, Refund, Stage, Stocking, NEVER};
use super::{address, cards, Bought, Shop};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{points, Actor, Deed, Lane, Line, Server};
use crate::message::markup::plain;
use crate::message::Message;
use crate::refusal::{refuse, Reply};
use crate::text::say;

impl Shop {
    pub async fn decide(self: &Arc<Self>, actor: &Actor, Decide { purchase, refund }: Decide) -> Reply {
        let id = actor.server()?;
        let _guard = self.follower.locks.lock(address(id)).await;
        self.journal.recovered().await;
        let (server, now) = (self.servers.get(id).await?, self.chain.now().await?);
        actor.require_moderator(&server.games, say!(only_moderator_decides_order))?;
        let found = Purchase::find(&self.db, id, purchase).await?.filter(|it| matches!(it.stage, Stage::Ordered(_)));
        let Some(order @ Purchase { buyer, item, .. }) = &found else { refuse!(order_decided) };
        let deed = Deed::new(if refund { "order refund" } else { "order done" }, id, actor.user, now);
        let deed = Deed { target: Some(*buyer), amount: item.price as i64, note: item.name.clone(), ..deed };
        let done = if refund {
            server.require_points_free()?;
            server.require_remembered(*buyer)?;
            if order.resets != server.seasons_over() {
                refuse!(order_outlived_season);
            }
            let lane = self.purses.lane(id).await?;
            let (intent, effects) = self.refund(&server, order, Refund::By(actor.user), &lane);
            let done = say!(order_you_refunded, buyer, price = points(item.price));
            self.journal.commit(actor, intent, effects.with(deed), done).await?
        } else {
            let effects = Effects::of(order.at(Stage::Done(actor.user), now)).with(deed);
            self.journal.save(actor, effects, say!(order_you_did, buyer)).await
        };
        self.touch(id);
        Ok(done)
    }

    /// What gives the price back, puts the item back in stock, and tells the buyer.
    pub(super) fn refund(&self, server: &Server, purchase: &Purchase, why: Refund, lane: &Lane) -> (Intent, Effects) {
        let Purchase { buyer, item: bought, channel, .. } = purchase;
        let (item, price, amount) = (bought.shown(), points(bought.price), bought.price as i64);
        let fault = if let Refund::Role(fault) = why { Some(self.channels.explain(server.id, fault)) } else { None };
        let reason = fault.clone().map_or_else(|| cards::refunded(why), |fault| say!(purchase_role_failed, fault));
        let notice = Message::from(say!(purchase_refunded, price, item, why = reason)).pinging(&[*buyer]);
        let logged = fault
            .as_ref()
            .and_then(|fault| server.log_post(purchase.message_id("log"), say!(log_role_failed, buyer, item, fault)));
        // An order's card is still to be changed.
        let refunded = purchase.at(Stage::Refunded(why), if fault.is_some() { NEVER } else { lane.now });
        let effects = Effects::of(Line::new(server.id, *buyer, lane.now, Bought::Shop(plain(&bought.name)), amount))
            .with(Stocking::Sell(bought.id, -1))
            .with(server.post(purchase.message_id("refund"), *channel, notice))
            .with_all(logged)
            .with(refunded);
        let give = self.chain.program().points_adjust(lane.change, &[(self.purses.address(*buyer, server.id), amount)]);
        (Intent::new(give).for_server(server.id), effects)
    }
}
