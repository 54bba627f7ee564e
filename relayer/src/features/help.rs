//! `/help`.

use std::sync::Arc;

use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::engine::{Server, Servers, Services};
use crate::message::{colour, Message};
use crate::refusal::Answer;
use crate::settings::{Cluster, Settings};

/// What one feature says of itself in a server, with the line breaks that follow. Empty where it is off.
type Section = fn(&Settings, &Server) -> String;

pub struct Guide {
    settings: Arc<Settings>,
    servers: Arc<Servers>,
    sections: Vec<Section>,
}

impl Guide {
    pub fn new(services: &Services, sections: Vec<Section>) -> Self {
        Self { settings: services.settings.clone(), servers: services.servers.clone(), sections }
    }
}

options! {
    pub struct Help for Guide {}
}

impl Command for Help {
    const NAME: &str = "help";
    const DESCRIPTION: &str = "How to play";

    async fn run(self, guide: &Arc<Guide>, caller: &Caller) -> Answer {
        let server = guide.servers.get(caller.server()?).await?;
        let sections: String = guide.sections.iter().map(|section| section(&guide.settings, &server)).collect();
        let keeper = match guide.settings.web.cluster {
            _ if guide.settings.is_embedded() => "Points are for fun: this bot keeps them, and they are worth nothing.",
            Cluster::Localnet => "Stakes are kept on a test chain on this bot's own machine, and are worth nothing.",
            _ => "Every stake is held, and every payout worked out, by a program on Solana.",
        };
        let body = format!("{keeper}\n\n{sections}Amounts can be written as `250`, `1.5k`, `25%`, `half` or `all`.");
        Ok(Message::card("🎲 Parlor", body, colour::OPEN))
    }
}
