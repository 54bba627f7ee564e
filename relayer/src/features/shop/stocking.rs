//! Putting an item on sale, and taking it off.

use std::time::Duration;

use parlor_client::state::MAX_POINTS;

use super::rows::{Item, Stocking};
use super::Shop;
use crate::engine::{points, read_amount, Actor, Deed};
use crate::features::prediction::matching;
use crate::features::typed_time;
use crate::ids::{ChannelId, RoleId};
use crate::message::markup::{seen_length, Mentioning};
use crate::message::{excerpt, limits};
use crate::refusal::{refuse, Reply};
use crate::settings::Span;
use crate::text::{join, say};
use crate::typed_text::key;
use crate::wall_clock::DAY;

pub const LONGEST_NAME: usize = 40;
const MOST_STOCK: i64 = 1_000_000;

pub struct NewItem {
    pub name: Mentioning,
    pub price: String,
    pub role: Option<RoleId>,
    pub lasts: Option<String>,
    pub stock: Option<i64>,
}

impl Shop {
    pub async fn add(&self, actor: &Actor, NewItem { name, price, role, lasts, stock }: NewItem) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        actor.require_moderator(&server.games, say!(only_moderator_stocks))?;
        if role.is_some() && !actor.manages_server {
            refuse!(only_managers_sell_roles);
        }
        let name = name.named().split_whitespace().collect::<Vec<_>>().join(" ");
        if key(&name).is_empty() || seen_length(&name) > LONGEST_NAME || name.len() > 5 * LONGEST_NAME {
            refuse!(item_name_length, most = LONGEST_NAME);
        }
        let price = read_amount(&price, &self.assets.points(server.id), &actor.typist(), None)?;
        if price > MAX_POINTS {
            refuse!(item_price_too_large, most = points(MAX_POINTS));
        }
        if stock.is_some_and(|stock| !(1..=MOST_STOCK).contains(&stock)) {
            refuse!(item_stock_wrong, most = MOST_STOCK);
        }
        let lasts = match lasts.map(|typed| typed_time::length(&typed, &actor.typist())) {
            None => None,
            Some(_) if role.is_none() => refuse!(item_lasts_without_role),
            Some(Some(seconds)) if (60..=366 * DAY).contains(&seconds) => {
                Some(Span(Duration::from_secs(seconds as u64)))
            }
            Some(_) => refuse!(item_lasts_wrong),
        };
        if let Some(role) = role {
            if let Some(fault) = self.role_fault(&server, role, Some(actor.user)).await? {
                refuse!(item_role_unfit, role, fault = self.channels.explain(server.id, fault));
            }
        }
        let _guard = self.shelves.lock(server.id).await;
        let others = Item::on_sale(&self.db, server.id).await?;
        if let Some(twin) = others.iter().find(|other| matching::look_alike(&other.name, &name)) {
            refuse!(item_name_taken, item = twin.shown());
        }
        if others.len() >= limits::BUTTONS {
            refuse!(shop_full, most = limits::BUTTONS);
        }
        let new = Item {
            id: actor.request,
            server: server.id,
            name,
            price,
            role,
            lasts,
            stock: stock.map(i64::unsigned_abs),
        };
        let orders = match server.games.log_channel {
            _ if role.is_some() => None,
            Some(channel) => Some(say!(item_orders_logged, channel = ChannelId::of(channel.0))),
            None => Some(say!(item_orders_unlogged)),
        };
        let deed = Deed::new("shop add", server.id, actor.user, self.chain.now().await?);
        let deed = Deed { amount: price as i64, note: new.name.clone(), ..deed };
        let (item, price) = (new.shown(), points(price));
        let words = join!(" "; say!(log_item_added, by = actor.user, item, price), new.gives().map(|what| join!(""; "(", what, ")")));
        let effects = server.log(format!("log:{}", actor.request), deed, words).with(Stocking::Add(new));
        Ok(self.journal.save(actor, effects, join!(" "; say!(item_added, item, price), orders)).await)
    }

    pub async fn remove(&self, actor: &Actor, typed: &str) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        actor.require_moderator(&server.games, say!(only_moderator_stocks))?;
        let _guard = self.shelves.lock(server.id).await;
        let items = Item::on_sale(&self.db, server.id).await?;
        let Ok(at) = matching::one(&Vec::from_iter(items.iter().map(|it| it.name.clone())), typed) else {
            refuse!(item_unknown, typed = excerpt(typed))
        };
        let (found, now) = (&items[usize::from(at)], self.chain.now().await?);
        let (deed, item) =
            (Deed { note: found.name.clone(), ..Deed::new("shop remove", server.id, actor.user, now) }, found.shown());
        let effects = server.log(format!("log:{}", actor.request), deed, say!(log_item_removed, by = actor.user, item));
        Ok(self.journal.save(actor, effects.with(Stocking::Remove(found.id)), say!(item_removed, item)).await)
    }
}
