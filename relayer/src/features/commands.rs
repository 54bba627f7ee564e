//! The commands that span all games: `/help` and `/turn`.

use std::sync::Arc;

use super::help::Guide;
use super::turn::{NextGame, Turns};
use crate::discord::{commands, Router};
use crate::message::{colour, Message};
use crate::text::say;

commands! { for Guide: struct Help("help", about_help) {} }
commands! { for Turns: struct Turn("turn", about_turn) {} }

impl Guide {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let ids = router.ids.clone();
        router.of(self).command(move |it, actor, Help {}| {
            let ids = ids.clone();
            async move {
                let body = ids.link(&actor.voice().render(&it.help(&actor).await?));
                Ok(Message::card(say!(help_title), body.into(), colour::OPEN))
            }
        });
    }
}

impl Turns {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Turn {}| it.show(&actor, 0).await).unpaced();
        on.button(async |it, actor, NextGame { game }| it.show(&actor, game).await).unpaced().replacing();
    }
}
