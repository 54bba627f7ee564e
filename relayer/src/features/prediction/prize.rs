//! A question's prize: who pays for it, and the record of its end.

use parlor_client::state::{Question, MAX_POINTS};
use parlor_client::Pubkey;
use sha2::{Digest, Sha256};

use super::causes::OnQuestion;
use super::rows::QuestionRow;
use super::Predictions;
use crate::db::{Effects, Entry};
use crate::engine::{points, read_amount, Actor, Line, Played, Server, Staker, Unit, Verdict, Wish};
use crate::refusal::{refuse, Refusal};

#[derive(Default)]
pub struct NewPrize<'a> {
    pub amount: u64,
    /// `None` if the server pays.
    pub sponsor: Option<Staker<'a>>,
}

/// The game under which a sponsor's result is kept. They may have a bet on the question too.
pub fn game_of_prize(question: Pubkey) -> Pubkey {
    Pubkey::new_from_array(Sha256::new().chain_update("parlor:prize").chain_update(question).finalize().into())
}

impl Predictions {
    /// Call under the actor's lock.
    pub async fn new_prize<'a>(
        &'a self,
        actor: &'a Actor,
        (server, unit): (&Server, &'a Unit),
        typed: &str,
    ) -> Result<NewPrize<'a>, Refusal> {
        if unit.is_points() && actor.is_moderator(&server.games) {
            return match read_amount(typed, unit, &actor.typist(), None)? {
                amount if amount > MAX_POINTS => refuse!(prize_too_large, most = points(MAX_POINTS)),
                amount => Ok(NewPrize { amount, sponsor: None }),
            };
        }
        let sponsor = self.stakes.staker(actor, server.id, unit, Wish::typed(actor, typed, unit)).await?;
        let snapshot = self.chain.read(&[sponsor.purse]).await?;
        let purse = sponsor.purse_in(&snapshot).await?;
        let amount = sponsor.amount(typed, &purse, u64::MAX).await?;
        sponsor.require_funds(&purse, amount, snapshot.now).await?;
        Ok(NewPrize { amount, sponsor: Some(sponsor) })
    }

    /// A prize counts against its sponsor's gain, or a member could climb the standings by winning their own.
    pub(super) async fn record_prize(
        &self,
        (row, question): (&QuestionRow, &Question),
        server: &Server,
        unit: &Unit,
        at: i64,
    ) {
        let is_staked = question.prize.is_some_and(|prize| prize.sponsor.is_some());
        let (Some(sponsor), Some(pool), true) = (row.creator, question.pool(question.right()), is_staked) else {
            return;
        };
        let (game, kind, returned) = (game_of_prize(row.address), row.kind(), pool.prize_returned());
        let played = Played::new(game, server, at, row.asset, kind);
        let why = kind.question().map_or(OnQuestion::TournamentPrize, |question| OnQuestion::Prize { question });
        let line = Line::new(row.server, sponsor, at, why, returned as i64);
        let effects = Effects::of(played.by(sponsor, Verdict::Refunded, pool.prize, returned))
            .with_all(unit.is_points().then_some(Line { in_play: -(pool.prize as i64), ..line }));
        self.journal.write(Entry { name: row.message_id("prize"), effects }).await;
    }
}
