//! `/break`, `/privacy` and `/forget`, and their buttons.

use std::sync::Arc;

use super::buttons::{ChooseDms, ConfirmBreak, ConfirmForget, MyData};
use super::Privacy;
use crate::discord::option::about;
use crate::discord::{commands, Router};
use crate::ids::UserId;
use crate::text::say;

commands! { for Privacy:
    struct Break("break", about_break) { length: String = about(say!(about_break_length)) }
    struct Show("privacy", about_privacy) {}
    struct Forget("forget", about_forget) { user: Option<UserId> = about(say!(about_forget_user)) }
}

impl Privacy {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Break { length }| it.preview_break(&actor, &length).await);
        on.command(async |it, actor, Show {}| it.show(&actor).await);
        on.command(async |it, actor, Forget { user }| it.preview_forgetting(&actor, user.unwrap_or(actor.user)).await);
        on.button(async |it, actor, ConfirmBreak { ends_at }| it.take_break(&actor, ends_at).await).replacing();
        on.button(async |it, actor, wish: ConfirmForget| it.forget(&actor, wish).await).replacing();
        on.button(async |it, actor, MyData {}| it.copy_of_data(&actor).await).report();
        on.button(async |it, actor, ChooseDms { refuses }| it.choose_dms(&actor, refuses).await).replacing();
    }
}
