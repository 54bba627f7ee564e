//! One page of a board, read from the database and put into words.

use std::collections::HashSet;

use serenity::all::{GuildId, Mentionable, UserId};

use crate::discord::Caller;
use crate::engine::Unit;
use crate::message::pages::one_page;
use crate::message::{clip, count, escape, number, Message};
use crate::store::{self, typed, Board, GameKind, Standing, Store};

const RANKS_IN_PAGE: u64 = 20;
const NAME_SHOWN: usize = 40;

pub struct Ranking<'a> {
    pub store: &'a Store,
    pub server: GuildId,
    pub board: Board,
    pub unit: &'a Unit,
}

/// A member's place on a board. Equal scores share a rank.
pub struct Ranked {
    pub rank: u64,
    pub standing: Standing,
    /// Ready to show.
    pub name: String,
    pub in_play: u64,
}

/// Some lines of a board, and under them the place of whoever asked.
pub struct Page {
    text: String,
    number: usize,
    of: usize,
}

/// `+1,200 points`, `−4.9 ICY`.
pub fn signed(unit: &Unit, amount: i128) -> String {
    let sign = match amount {
        ..0 => "−",
        0 => "",
        _ => "+",
    };
    format!("{sign}{}", unit.show(amount.unsigned_abs().try_into().unwrap_or(u64::MAX)))
}

/// `66% right (2 of 3)`. Rounded down, so that only a perfect record shows as 100%.
pub fn accuracy(hits: u64, guesses: u64) -> String {
    format!("{}% right ({} of {})", hits * 100 / guesses.max(1), number(hits), number(guesses))
}

fn shown(name: &str) -> String {
    escape(&clip(name, NAME_SHOWN))
}

impl Ranking<'_> {
    /// How many members have at least this score.
    pub async fn reaching(&self, score: i64) -> store::Result<u64> {
        self.store.ranked_above(self.server.get(), self.board, score.saturating_sub(1)).await
    }

    pub async fn size(&self) -> store::Result<u64> {
        self.reaching(i64::MIN).await
    }

    async fn rank(&self, standing: &Standing) -> store::Result<u64> {
        Ok(1 + self.store.ranked_above(self.server.get(), self.board, standing.score).await?)
    }

    /// A member's rank and standing. Whether they are excluded is the caller's to check.
    pub async fn place_of(&self, user: UserId) -> store::Result<Option<(u64, Standing)>> {
        let Some(standing) = self.store.standing(self.server.get(), self.board, user.get()).await? else {
            return Ok(None);
        };
        Ok(Some((self.rank(&standing).await?, standing)))
    }

    /// Those who have only bet on questions in this token. Bets are private, and the chain is public, so a name beside
    /// their figures would lead to a wallet. Whoever has played a match for the token was named on its card already.
    async fn unnamed(&self, users: &[u64]) -> store::Result<HashSet<u64>> {
        let mut unnamed = HashSet::new();
        for user in users.iter().filter(|_| !self.unit.is_points()) {
            let results = self.store.results_of_member(self.server.get(), *user).await?;
            let kinds: Vec<_> = results.iter().filter(|it| it.asset == self.unit.asset()).map(|it| it.kind).collect();
            if kinds.iter().any(|kind| matches!(kind, GameKind::Question(_))) && !kinds.contains(&GameKind::Match) {
                unnamed.insert(*user);
            }
        }
        Ok(unnamed)
    }

    /// Best first.
    pub async fn places(&self, skip: u64, most: u64) -> store::Result<Vec<Ranked>> {
        let (store, server) = (self.store, self.server.get());
        let standings = store.standings(server, self.board, skip, most).await?;
        let users: Vec<_> = standings.iter().map(|standing| standing.user).collect();
        let mut names = store.names_of(server, &users).await?;
        names.extend(self.unnamed(&users).await?.into_iter().map(|user| (user, "A private bettor".into())));
        let totals = store.totals(server, if self.board == Board::Points { &users } else { &[] }).await?;
        let mut places: Vec<Ranked> = Vec::new();
        for (position, standing) in (skip + 1..).zip(standings) {
            let rank = match places.last() {
                Some(above) if above.standing.score == standing.score => above.rank,
                // A tie may have begun on an earlier page.
                None if skip > 0 => self.rank(&standing).await?,
                _ => position,
            };
            let mention = || typed::<UserId>(standing.user).unwrap_or_default().mention().to_string();
            let name = names.get(&standing.user).map_or_else(mention, |name| shown(name));
            let in_play = totals.get(&standing.user).map_or(0, |total| total.in_play.max(0) as u64);
            places.push(Ranked { rank, standing, name, in_play });
        }
        Ok(places)
    }

    /// Of the list of the best `max`. `None` if the board is empty.
    pub async fn page(&self, caller: &Caller, excluded: bool, max: usize, page: usize) -> store::Result<Option<Page>> {
        let size = self.size().await?;
        let listed = size.min(max as u64);
        let Some(last) = listed.div_ceil(RANKS_IN_PAGE).checked_sub(1) else { return Ok(None) };
        let page = last.min(page as u64);
        let skip = page * RANKS_IN_PAGE;
        let places = self.places(skip, RANKS_IN_PAGE.min(listed - skip)).await?;
        let own = match self.place_of(caller.user).await?.filter(|_| !excluded) {
            Some(_) if !self.unnamed(&[caller.user.get()]).await?.is_empty() => {
                "private; `/stats` has your figures".into()
            }
            Some((rank, own)) => format!("**{}** of {}, with {}", number(rank), number(size), self.figure(&own)),
            None => "not ranked".to_owned(),
        };
        let lines: String = places.iter().map(|place| self.line(place) + "\n").collect();
        let text = format!("{lines}\nYour rank, {}: {own}.", shown(&caller.name));
        Ok(Some(Page { text, number: page as usize, of: last as usize + 1 }))
    }

    pub fn figure(&self, Standing { figures, .. }: &Standing) -> String {
        match self.board {
            Board::Points | Board::Final(_) if figures.amount >= 0 => count(figures.amount as u64, "point"),
            Board::Points | Board::Final(_) | Board::Gain(..) => signed(self.unit, figures.amount),
            Board::Accuracy(..) => accuracy(figures.hits as u64, figures.guesses as u64),
        }
    }

    fn line(&self, Ranked { rank, standing, name, in_play }: &Ranked) -> String {
        let in_play = if *in_play > 0 { format!(" ({} in play)", count(*in_play, "point")) } else { String::new() };
        format!("**{rank}.** {name}: {}{in_play}", self.figure(standing))
    }
}

impl Page {
    /// `button` gives the id of the button that leads to a page.
    pub fn card<B: ToString>(self, title: &str, heading: &str, button: impl Fn(usize) -> B) -> Message {
        one_page(title, format!("{heading}\n{}", self.text), (self.number, self.of), button)
    }
}
