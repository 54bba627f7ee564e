//! The moderators' commands.

use std::sync::Arc;

use parlor_client::PURSES_PER_ADJUSTMENT;
use serenity::all::{CommandDataOptionValue, CommandOptionType};

use super::setting::NewValue;
use super::{keys, Moderation};
use crate::discord::option::{about, anyone, About, OptionValue, Suggestion, Typing};
use crate::discord::{commands, Resolved, Router};
use crate::engine::Anyone;
use crate::ids::{ChannelId, RoleId, UserId};
use crate::message::markup::{listed_users, Mentioning};
use crate::refusal::{refuse, Refusal};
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
        user: Several = about(say!(about_addpoints_users, most = PURSES_PER_ADJUSTMENT)),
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
            let meaning = typing.actor.voice().render(&key.meaning).replace('`', "");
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
        on.command(async |it, actor, AddPoints { user, amount }| it.add_points(&actor, user.0, &amount).await);
        on.command(async |it, actor, SetPoints { user, amount }| it.set_points(&actor, user, &amount).await);
        on.command(async |it, actor, Exclude { user, reason }| it.exclude(&actor, user, reason).await);
        on.command(async |it, actor, Readmit { user }| it.readmit(&actor, user).await);
    }
}

/// Discord has no option for several users, so they are mentions or ids in a text.
struct Several(Vec<Anyone>);

impl OptionValue for Several {
    const KIND: CommandOptionType = CommandOptionType::String;

    fn read(value: Option<&CommandDataOptionValue>, resolved: &Resolved) -> Result<Self, Refusal> {
        let users = listed_users(&String::read(value, resolved)?).filter(|users| users.len() <= PURSES_PER_ADJUSTMENT);
        let Some(users) = users else { refuse!(add_to_unreadable, most = PURSES_PER_ADJUSTMENT) };
        users.into_iter().map(|user| anyone(user, resolved)).collect::<Result<_, _>>().map(Self)
    }
}
