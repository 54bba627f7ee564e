//! The moderators' commands.

use std::sync::Arc;

use super::setting::NewValue;
use super::{keys, Moderation};
use crate::discord::option::{about, About, Suggestion, Typing};
use crate::discord::{commands, Router};
use crate::engine::Anyone;
use crate::ids::{ChannelId, RoleId, UserId};
use crate::message::markup::Mentioning;
use crate::text::say;

commands! { for Moderation:
    struct Show("settings show", about_settings_show, about_settings) {}
    struct Set("settings set", about_settings_set) {
        key: String = about_key(),
        value: Option<String> = about(say!(about_setting_value)),
        role: Option<RoleId> = about(say!(about_setting_role)),
        channel: Option<ChannelId> = about(say!(about_setting_channel)),
    }
    struct Reset("settings reset", about_settings_reset) { key: String = about_key() }
    struct AddPoints("addpoints", about_addpoints) {
        user: Anyone = about(say!(about_to_whom)),
        amount: String = about(say!(about_addpoints_amount)),
    }
    struct SetPoints("setpoints", about_setpoints) {
        user: UserId = about(say!(about_setpoints_user)),
        amount: String = about(say!(about_setpoints_amount)),
    }
    struct Exclude("exclude", about_exclude) {
        user: UserId = about(say!(about_who)),
        reason: Option<Mentioning> = about(say!(about_exclude_reason)),
    }
    struct Readmit("readmit", about_readmit) { user: UserId = about(say!(about_who)) }
}

fn about_key() -> About<Moderation> {
    about(say!(about_setting_key)).suggesting(async |_: Arc<Moderation>, typing: Typing| {
        let suggest = |key: &keys::Key| {
            let meaning = typing.actor.language.render(&key.meaning).replace('`', "");
            Suggestion { shown: format!("{}: {meaning}", key.name).into(), value: key.name.into() }
        };
        keys::containing(&typing.text).map(suggest).collect()
    })
}

impl Moderation {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Show {}| it.show_settings(&actor).await);
        on.command(async |it, actor, Set { key, value, role, channel }| {
            it.set(&actor, &key, NewValue { value, role, channel }).await
        });
        on.command(async |it, actor, Reset { key }| it.reset(&actor, &key).await);
        on.command(async |it, actor, AddPoints { user, amount }| it.add_points(&actor, user, &amount).await);
        on.command(async |it, actor, SetPoints { user, amount }| it.set_points(&actor, user, &amount).await);
        on.command(async |it, actor, Exclude { user, reason }| it.exclude(&actor, user, reason).await);
        on.command(async |it, actor, Readmit { user }| it.readmit(&actor, user).await);
    }
}
