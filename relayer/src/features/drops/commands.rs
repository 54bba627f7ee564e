//! `/drop`, and its button.

use std::sync::Arc;

use super::{Claim, Drops};
use crate::discord::option::about;
use crate::discord::{commands, Router};
use crate::ids::RoleId;
use crate::text::say;

commands! { for Drops:
    struct Post("drop", about_drop) {
        amount: String = about(say!(about_drop_amount)),
        claims: Option<i64> = about(say!(about_drop_claims)),
        role: Option<RoleId> = about(say!(about_drop_role)),
    }
}

impl Drops {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Post { amount, claims, role }| it.post(&actor, &amount, claims, role).await);
        on.button(async |it, actor, Claim { id }| it.claim(&actor, id).await);
    }
}
