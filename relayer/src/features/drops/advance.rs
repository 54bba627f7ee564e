//! Keeping a drop's card up to date, until it is over.

use std::sync::Arc;

use anyhow::Result;
use parlor_client::Pubkey;

use super::rows::Prize;
use super::{address, Claim, Drops};
use crate::engine::{id_behind, points, Game, Next, Observation};
use crate::ids::ServerId;
use crate::message::{colour, Button, Message, Place, Style};
use crate::text::{join, say, when};

fn card(prize: &Prize, claimed: u64, is_over: bool) -> Message {
    let &Prize { id, by, amount, claims, role, ends_at, .. } = prize;
    let body = join!("\n";
        say!(drop_offer, by, amount = points(amount)),
        role.map_or(say!(drop_for_present), |role| say!(drop_for_role, role)),
        claims.map_or(say!(drop_claimed_so_far, claimed), |claims| say!(drop_claimed_of, claimed, claims)),
        if is_over { say!(drop_ended) } else { say!(drop_ends, when = when(ends_at)) },
    );
    Message::card(say!(drop_title), body, if is_over { colour::OVER } else { colour::OPEN })
        .with((!is_over).then(|| Button::press(say!(drop_claim), Style::Success, Claim { id })))
}

#[async_trait::async_trait]
impl Game for Drops {
    fn name(&self) -> &'static str {
        "drop"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> Result<Next> {
        // A claim from before a restart may still be on its way.
        self.journal.recovered().await;
        let Some((prize, claimed)) = Prize::find(&self.db, id_behind(seen.address)).await? else {
            return Ok(Next::Never);
        };
        let (id, is_over) = (format!("drop:{}", prize.id), prize.is_over(claimed, seen.now));
        self.outbox.show(prize.server, &id, Place::Channel(prize.channel), card(&prize, claimed, is_over)).await?;
        if !is_over {
            return Ok(Next::At(prize.ends_at));
        }
        prize.delete(&self.db).await?;
        Ok(Next::Never)
    }

    async fn unfinished(&self) -> Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(Prize::all(&self.db).await?.iter().map(|it| (address(it.id), Some(it.server))).collect())
    }
}
