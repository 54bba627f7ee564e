//! `/settings api-key`.

use std::sync::Arc;

use super::Api;
use crate::discord::option::about;
use crate::discord::{commands, Router};
use crate::ids::ChannelId;
use crate::text::say;

commands! { for Api:
    struct NewKey("settings api-key", about_api_key) { channel: Option<ChannelId> = about(say!(about_api_channel)) }
}

impl Api {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        router.of(self).command(async |it, actor, NewKey { channel }| it.replace_key(&actor, channel).await);
    }
}
