//! A member's wallet as the source of their stakes, and the way to whatever it lacks.

use parlor_client::Pubkey;
use parlor_rules::amount;

use super::{cards, Wallets};
use crate::engine::{Actor, Funding, Server, Unit, Wish};
use crate::message::{Button, Message};
use crate::refusal::{Refusal, Reply};
use crate::text::{join, say, Text};

impl Wallets {
    /// Each link opens its page with the token and the amount filled in, and with the way back to the actor's channel.
    async fn advice(&self, actor: &Actor, lack: Text, (unit, wish): (&Unit, &Wish)) -> Reply {
        let (link, is_linked) = (self.new_link(actor).await?, self.wallet_of(actor.user).await?.is_some());
        let amount =
            wish.amount.map(|it| format!("&amount={}", amount::format(it, unit.decimals()))).unwrap_or_default();
        let back = format!("back={}/{}", actor.server.map_or("@me".into(), |server| server.to_string()), actor.channel);
        let bet = wish.page.as_ref().map(|page| {
            let link = if is_linked { String::new() } else { format!("&link={link}") };
            Button::link(say!(wallet_bet_button), self.settings.app_url(&format!("{page}{amount}&{back}{link}")))
        });
        let purse = self.settings.app_url(&format!("purse?link={link}&token={}{amount}&{back}", unit.name()));
        let advice = if bet.is_some() { say!(wallet_how_to_bet) } else { say!(wallet_how_to_fund) };
        Ok(Message::from(join!("\n"; lack, advice)).with(bet).with([cards::link_button(purse)]))
    }
}

#[async_trait::async_trait]
impl Funding for Wallets {
    async fn purse(&self, actor: &Actor, server: &Server, unit: &Unit) -> Result<Option<Pubkey>, Refusal> {
        self.assets.require_tokens(server.id)?;
        Ok(self.wallet_of(actor.user).await?.map(|wallet| self.chain.program().wallet_purse(&unit.asset(), &wallet)))
    }

    async fn refuse(&self, actor: &Actor, _: &Server, lack: Text, wish: (&Unit, &Wish)) -> Refusal {
        self.advice(actor, lack, wish).await.map_or_else(|fault| fault, |advice| Refusal::Said(advice.into()))
    }
}
