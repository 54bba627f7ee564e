//! A member's rank, record and chart.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_client::Pubkey;

use super::chart::{self, Mark};
use super::ranking::Ranking;
use super::tally::Tally;
use super::{first_command, Points};
use crate::engine::{history, results, Actor, Board};
use crate::features::drawing;
use crate::ids::{ServerId, UserId};
use crate::message::{colour, File, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, joined, say, Voice};

/// The most played.
const TOKENS_SHOWN: usize = 5;
/// The newest lines of history that the chart is drawn from.
const LINES_CHARTED: u32 = 200;

impl Points {
    pub async fn stats(&self, actor: &Actor, user: UserId) -> Reply {
        if user != actor.user {
            self.presence.check(actor.server()?, vec![user]).await?;
        }
        let server = self.servers.get(actor.server()?).await?;
        self.purses.reconcile_server(server.id).await?;
        self.purses.reconcile(server.id, &[user]).await?;
        let (mut tallies, unit) = (BTreeMap::<Pubkey, Tally>::new(), &self.assets.points(server.id));
        for result in results::of_member(&self.db, server.id, user).await? {
            tallies.entry(result.asset).or_default().add(&result);
        }
        // Amounts in a token can be found on chain, beside the wallet that won them.
        tallies.retain(|asset, tally| tally.games() > 0 && (user == actor.user || *asset == unit.asset()));
        let ranking = Ranking { db: &self.db, server: server.id, board: Board::Points, unit };
        let place = match ranking.place_of(user).await? {
            Some((_, own)) if !server.is_ranked(user) => say!(stats_unranked, user, figure = ranking.figure(&own)),
            Some((rank, own)) => {
                say!(stats_ranked, size = ranking.size().await?, user, figure = ranking.figure(&own), rank)
            }
            None if !tallies.is_empty() => say!(stats_no_points, user),
            None if user == actor.user => refuse!(stats_none_own, command = first_command(&server)),
            None => refuse!(stats_none, user),
        };
        let days = self.claims.streak(&server, user, self.chain.now().await?).await?.days;
        let in_points = tallies.remove(&unit.asset()).map_or(say!(stats_no_games), |tally| tally.lines(unit));
        let mut parts = vec![join!("\n"; place, (days > 0).then(|| say!(stats_daily_streak, days)), in_points)];

        let mut tokens: Vec<_> = tallies.into_iter().collect();
        tokens.sort_by_key(|(_, tally)| Reverse(tally.games()));
        for (asset, tally) in tokens.into_iter().take(TOKENS_SHOWN) {
            let unit = self.assets.of_result(server.id, asset).await?;
            parts.push(join!("\n"; say!(stats_in_token, symbol = unit.name()), tally.lines(&unit)));
        }
        let file = self.picture(server.id, user, &actor.voice()).await?;
        Ok(Message { file, ..Message::card(say!(stats_title), joined(parts, "\n\n"), colour::OPEN) })
    }

    /// `None` until their points have changed. Stakes count as theirs while in play, so that a bet is not drawn as a loss.
    async fn picture(&self, server: ServerId, user: UserId, voice: &Voice) -> Result<Option<File>, Refusal> {
        let history = history::page(&self.db, server, user, i64::MAX, LINES_CHARTED).await?;
        let mut marks: Vec<_> =
            history.iter().rev().map(|row| Mark { at: row.at, points: row.balance + row.in_play }).collect();
        marks.dedup_by_key(|mark| mark.points);
        if marks.len() < 2 {
            return Ok(None);
        }
        let voice = voice.clone();
        Ok(drawing::in_background(move || chart::draw(&marks, &voice)).await)
    }
}
