//! A few games, played through the real bot, so that a first visit finds a server in use.

use std::sync::Arc;

use anyhow::Result;

use crate::chain::LedgerKind;
use crate::{Conversation, Sandbox};

const POINTS: &str = include_str!("lively.txt");
const TOKENS: &str = include_str!("lively_tokens.txt");

pub async fn play(sandbox: Arc<Sandbox>) -> Result<()> {
    let tokens = if sandbox.chain.kind() == LedgerKind::Validator { TOKENS } else { "" };
    let played = Conversation::new(sandbox.clone()).run(&[POINTS, tokens].concat()).await;
    // Nobody is here to read these members' private answers.
    sandbox.discord.change(|world| {
        let private: Vec<_> = world.messages.values().filter(|it| it.only.is_some()).map(|it| it.id).collect();
        for id in private {
            world.delete(id);
        }
    });
    played.map(drop)
}
