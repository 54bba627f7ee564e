//! `/history`.

use std::sync::Arc;

use super::buttons::{HistoryPage, TokenGamesPage};
use super::History;
use crate::discord::option::about;
use crate::discord::{commands, Router};
use crate::ids::UserId;
use crate::text::say;

commands! { for History:
    struct Show("history", about_history) {
        user: Option<UserId> = about(say!(about_history_user)),
        token: Option<String> = about(say!(about_history_token)).suggesting(async |it: Arc<History>, typing| typing.units(&it.assets).await),
    }
}

impl History {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Show { user, token }| it.show(&actor, user.unwrap_or(actor.user), token).await)
            .report();
        on.button(async |it, actor, HistoryPage { user, position }| it.of_points(&actor, user, position).await)
            .replacing()
            .report();
        on.button(async |it, actor, page: TokenGamesPage| it.in_token(&actor, page).await).replacing().report();
    }
}
