//! Paying a champion or refunding everyone, and announcing that.

use std::sync::Arc;

use anyhow::Result;
use parlor_client::state::{Bet, Purse, Question, Wager};
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;

use super::bracket::Through;
use super::rows::{Stage, Tournament};
use super::{address, pairings, Tournaments};
use crate::chain::Intent;
use crate::db::Entry;
use crate::engine::{results, GameKind, Next, Played, Server, Verdict};
use crate::ids::UserId;
use crate::message::Place;
use crate::text::say;

/// The end of its pot wakes it sooner.
const LOOK_AGAIN_SECONDS: i64 = 60;

impl Tournaments {
    /// `pot_result` is not a refund.
    pub(super) async fn crown(
        &self,
        tournament: &Tournament,
        (server, champion): (&Server, UserId),
        pot_result: Option<Outcomes>,
        now: i64,
    ) -> Result<Next> {
        let won = tournament.at(Stage::Won(champion));
        if let Some(pot) = tournament.pot.filter(|_| tournament.entry > 0) {
            if pot_result.is_some() {
                return self.change(won).await;
            }
            self.predictions.decide(pot, tournament.entrant(champion).iter().map(|it| it.seat).collect()).await?;
            return Ok(Next::At(now + LOOK_AGAIN_SECONDS));
        }
        // With no entries the champion has no bet that a pot could pay, so the server pays the prize.
        let (prize, points) = (tournament.prize, self.assets.points(server.id).asset());
        let played = Played::new(address(tournament.id), server, now, points, GameKind::Tournament);
        let result = |user| match user == champion {
            true => played.by(user, Verdict::Won, 0, prize),
            false => played.by(user, Verdict::Lost, 0, 0),
        };
        let effects = results::effects(&Vec::from_iter(tournament.users().into_iter().map(result)), true).with(won);
        if prize == 0 {
            self.journal.write(Entry { name: tournament.message_id("won"), effects }).await;
            return Ok(Next::Now);
        }
        let (_user, lane) = (self.users.lock(champion).await, self.purses.lane(server.id).await?);
        let pay = self
            .chain
            .program()
            .points_adjust(lane.change, &[(self.purses.address(champion, server.id), prize as i64)]);
        Ok(self.journal.step(Intent::new(pay).for_server(server.id), effects).await.map(|()| Next::Now)?)
    }

    /// The server has paid the champion a prize that the host staked, and now wins that stake with a bet of one point.
    async fn collect_prize(&self, tournament: &Tournament, pot: Pubkey) -> Result<()> {
        let (chain, server) = (&self.chain, tournament.server);
        let (purse, _funded) = self.purses.fund_bot(server, 1).await?;
        let snapshot = chain.read(&[pot, purse]).await?;
        let question = snapshot.get::<Question>(&pot)?.filter(|it| it.bets == 0 && it.takes_bets(snapshot.now));
        let Some((question, held)) = question.zip(snapshot.get::<Purse>(&purse)?) else { return Ok(()) };
        let wager = Wager { alias: held.alias, outcome: 0, earlier: 0, amount: 1 };
        let bet = Intent::on(pot, chain.program().bet_place(chain.relayer(), (pot, &question), (purse, &held), wager));
        Ok(chain.step(bet.opening_sized(1, Bet::bytes(Bet::VERSION)).for_server(server)).await?)
    }

    /// For one that is won or called off.
    pub(super) async fn finish(self: &Arc<Self>, tournament: &Tournament, now: i64) -> Result<Next> {
        let champion = if let Stage::Won(champion) = tournament.stage { Some(champion) } else { None };
        let bracket = tournament.bracket(&self.db).await?;
        for (place, pairing) in bracket.pairings.iter().filter(|(place, _)| bracket.through(**place) == Through::NotYet)
        {
            if let Some((game, _)) = pairing.running {
                self.games(tournament.contest).abandon(game).await?;
            }
            self.outbox
                .revise(tournament.server, &pairings::message_id(tournament, *place), say!(pairing_called_off))
                .await?;
        }
        if let Some(spectators) = tournament.spectators {
            let right = (0..).zip(tournament.users()).filter(|(_, user)| Some(*user) == champion).map(|(at, _)| at);
            self.predictions.decide(spectators, right.collect()).await?;
        }
        let mut check = None;
        if let Some(pot) = tournament.pot {
            if champion.is_none() {
                self.predictions.decide(pot, Outcomes::NONE).await?;
            } else if tournament.entry == 0 {
                self.collect_prize(tournament, pot).await?;
                self.predictions.decide(pot, Outcomes::one(0)).await?;
            }
            if !self.predictions.is_paid(pot).await? {
                return Ok(Next::At(now + LOOK_AGAIN_SECONDS));
            }
            check = self.predictions.check_button_of(pot).await?.filter(|_| tournament.entry > 0);
        }
        let mut card = tournament.ended().with(check.clone());
        if !tournament.draw.is_empty() {
            card = self.with_picture(tournament, &bracket, card).await?;
        }
        self.show_card(tournament, card).await?;
        if !tournament.entrants.is_empty() {
            let (id, place) = (tournament.message_id("result"), Place::Channel(tournament.channel));
            self.outbox.post(tournament.server, &id, place, tournament.announcement().with(check)).await?;
        }
        tournament.delete(&self.db).await?;
        self.pictures.lock().unwrap().remove(&tournament.id);
        self.awaited.lock().unwrap().retain(|_, (id, _)| *id != tournament.id);
        Ok(Next::Ended)
    }
}
