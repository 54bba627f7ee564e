//! What a member has.

use parlor_client::state::Purse;

use super::{cards, Points};
use crate::engine::Actor;
use crate::ids::UserId;
use crate::refusal::{refuse, Reply};

impl Points {
    /// Only they see their tokens and bets.
    pub async fn balance(&self, actor: &Actor, user: UserId) -> Reply {
        let (server, is_own) = (actor.server()?, user == actor.user);
        let purse = self.chain.get::<Purse>(self.purses.address(user, server)).await?;
        let (tokens, (bets, buttons)) = match (is_own, &purse) {
            (true, _) => (self.wallets.holdings(user).await?, self.predictions.open_bets(user, server).await?),
            (false, Some(_)) => Default::default(),
            (false, None) => refuse!(not_registered, user),
        };
        Ok(cards::balance(user, purse.as_ref(), tokens, &bets, &actor.voice()).with(buttons))
    }
}
