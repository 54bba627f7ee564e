//! The shop's commands and buttons.

use std::sync::Arc;

use super::buttons::{Buy, Choose, Decide};
use super::rows::Item;
use super::stocking::NewItem;
use super::Shop;
use crate::discord::option::{about, Suggestion, Typing};
use crate::discord::{commands, Router};
use crate::ids::RoleId;
use crate::message::markup::{plain, Mentioning};
use crate::text::say;

commands! { for Shop:
    struct Show("shop show", about_shop_show, about_shop) {}
    struct Add("shop add", about_shop_add) {
        name: Mentioning = about(say!(about_item_name)),
        price: String = about(say!(about_item_price)),
        role: Option<RoleId> = about(say!(about_item_role)),
        lasts: Option<String> = about(say!(about_item_lasts)),
        stock: Option<i64> = about(say!(about_item_stock)),
    }
    struct Remove("shop remove", about_shop_remove) { name: String = about(say!(about_item_name)).suggesting(suggest_items) }
}

async fn suggest_items(it: Arc<Shop>, typing: Typing) -> Vec<Suggestion> {
    let names =
        Item::on_sale(&it.db, typing.server).await.unwrap_or_default().into_iter().map(|item| plain(&item.name));
    typing.among(names.filter(|name| name.chars().count() <= crate::message::limits::CHOICE))
}

impl Shop {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Show {}| it.show(&actor).await);
        on.command(async |it, actor, Add { name, price, role, lasts, stock }| {
            it.add(&actor, NewItem { name, price, role, lasts, stock }).await
        });
        on.command(async |it, actor, Remove { name }| it.remove(&actor, &name).await);
        on.button(async |it, actor, Choose { item }| it.preview(&actor, item).await);
        on.button(async |it, actor, wish: Buy| it.buy(&actor, wish).await).replacing();
        on.button(async |it, actor, wish: Decide| it.decide(&actor, wish).await);
    }
}
