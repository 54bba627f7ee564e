//! `/stats`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_client::Pubkey;
use serenity::all::{GuildId, Mentionable, UserId};

use super::chart::{self, Mark};
use super::claims::Streak;
use super::ranking::Ranking;
use super::tally::Tally;
use super::{first_command, Points};
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::engine::Server;
use crate::message::{colour, count, number, Message, Picture};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::Board;

/// The most played.
const TOKENS_SHOWN: usize = 5;
/// The newest lines of history that the chart is drawn from.
const LINES_CHARTED: u32 = 200;

options! {
    pub struct Stats for Points {
        user: Option<UserId> = about("Whose; yours if left out"),
    }
}

impl Command for Stats {
    const NAME: &str = "stats";
    const DESCRIPTION: &str = "Rank, winnings and record in each game, with a chart";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let _turn = points.reports.lock(caller.server()?).await;
        let (server, user) = (points.servers.get(caller.server()?).await?, self.user.unwrap_or(caller.user));
        points.purses.reconcile_server(server.id).await?;
        points.purses.reconcile(server.id, &[user]).await?;
        let mut tallies = BTreeMap::<Pubkey, Tally>::new();
        for result in points.store.results_of_member(server.id.get(), user.get()).await? {
            tallies.entry(result.asset).or_default().add(&result);
        }
        // Amounts in a token can be found on chain, beside the wallet that won them.
        let unit = points.assets.points(server.id);
        tallies.retain(|asset, tally| tally.games() > 0 && (user == caller.user || *asset == unit.asset()));
        let mut lines = vec![match place(points, &server, user).await? {
            Some(place) => place,
            None if !tallies.is_empty() => format!("{} has no points.", user.mention()),
            None if user == caller.user => refuse!("You have not played yet. Start with {}.", first_command(&server)),
            None => refuse!("{} has not played for points yet.", user.mention()),
        }];
        let claims = Streak::read(&points.store, server.id, user, points.now().await?).await?.days;
        lines.extend((claims > 0).then(|| format!("Daily streak: {}", count(claims.into(), "day"))));

        lines.extend(
            tallies
                .remove(&unit.asset())
                .map_or(vec!["No finished games for points yet.".into()], |it| it.lines(&unit)),
        );
        let mut tokens: Vec<_> = tallies.into_iter().collect();
        tokens.sort_by_key(|(_, tally)| Reverse(tally.games()));
        for (asset, tally) in tokens.into_iter().take(TOKENS_SHOWN) {
            let unit = points.unit(server.id, asset).await?;
            lines.push(format!("\n**In {}**", unit.name()));
            lines.extend(tally.lines(&unit));
        }
        if let Some(picture) = picture(points, server.id, user).await? {
            caller.attach(picture);
        }
        Ok(Message::card("📊 Statistics", lines.join("\n"), colour::OPEN))
    }
}

/// `None` for a member who has no purse.
async fn place(points: &Points, server: &Server, user: UserId) -> Result<Option<String>, Refusal> {
    let unit = &points.assets.points(server.id);
    let ranking = Ranking { store: &points.store, server: server.id, board: Board::Points, unit };
    let Some((rank, standing)) = ranking.place_of(user).await? else { return Ok(None) };
    let rank = match server.is_excluded(user) {
        true => "not ranked".to_owned(),
        false => format!("ranked **{}** of {}", number(rank), number(ranking.size().await?)),
    };
    Ok(Some(format!("{} has **{}**, and is {rank}.", user.mention(), ranking.figure(&standing))))
}

/// `None` until their points have changed. Stakes count as theirs while in play, so that a bet is not drawn as a loss.
async fn picture(points: &Points, server: GuildId, user: UserId) -> Result<Option<Picture>, Refusal> {
    let history = points.store.history(server.get(), user.get(), i64::MAX, LINES_CHARTED).await?;
    let mut marks: Vec<_> =
        history.iter().rev().map(|row| Mark { at: row.at, points: row.balance + row.in_play }).collect();
    marks.dedup_by_key(|mark| mark.points);
    if marks.len() < 2 {
        return Ok(None);
    }
    let drawn =
        tokio::task::spawn_blocking(move || chart::draw(&marks)).await.unwrap_or_else(|error| Err(error.into()));
    // The figures are worth having without it.
    Ok(drawn.inspect_err(|error| tracing::warn!(%error, "cannot draw a chart")).ok())
}
