//! What the bot says that it stores, and a member's choice about its DMs.

use super::buttons::{ChooseDms, MyData};
use super::Privacy;
use crate::db::Effects;
use crate::engine::Actor;
use crate::message::{colour, escape, Button, Message, Style};
use crate::outbox::{refuses_dms, DmChoice};
use crate::refusal::Reply;
use crate::text::{join, say};

impl Privacy {
    fn notice(&self, refuses_dms: bool) -> Message {
        let own = &self.settings.privacy;
        let body = join!("\n\n";
            join!(" "; say!(privacy_stored), self.chain.is_cluster().then(|| say!(privacy_on_chain))),
            say!(privacy_dms, sends = !refuses_dms),
            say!(privacy_rights),
            own.contact.as_ref().map_or(say!(privacy_no_contact), |it| say!(privacy_contact, contact = escape(it))),
        );
        let choice = if refuses_dms { say!(allow_dms) } else { say!(no_dms) };
        Message::card(say!(privacy_title), body, colour::OPEN)
            .with([Button::press(say!(my_data), Style::Primary, MyData {})])
            .with([Button::press(choice, Style::Secondary, ChooseDms { refuses: !refuses_dms })])
            .with(own.policy_url.clone().map(|url| Button::link(say!(privacy_policy), url)))
    }

    pub async fn show(&self, actor: &Actor) -> Reply {
        Ok(self.notice(refuses_dms(&self.db, actor.user).await?))
    }

    pub async fn choose_dms(&self, actor: &Actor, refuses: bool) -> Reply {
        let effects = Effects::of(DmChoice { user: actor.user, refuses });
        Ok(self.journal.save_wish(actor, effects, self.notice(refuses)).await)
    }
}
