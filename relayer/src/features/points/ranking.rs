//! One page of a board, read from the database and put into words.

use crate::db::{Db, Result};
use crate::engine::{history, points, results, Actor, Board, GameKind, Presence, RankedBy, Standing, Unit};
use crate::ids::{ServerId, UserId};
use crate::message::pages::one_page;
use crate::message::{excerpt, Message};
use crate::refusal::Refusal;
use crate::text::{join, joined, say, Text};

const RANKS_IN_PAGE: u64 = 20;

pub struct Ranking<'a> {
    pub db: &'a Db,
    pub server: ServerId,
    pub board: Board,
    pub unit: &'a Unit,
}

/// A member's place on a board. Equal scores share a rank.
pub struct Ranked {
    pub rank: u64,
    pub standing: Standing,
    pub is_private: bool,
    /// As they last went by in the server.
    pub known_as: Option<String>,
    pub in_play: u64,
}

impl Ranked {
    pub fn name(&self) -> Text {
        match &self.known_as {
            _ if self.is_private => say!(private_bettor),
            name => name.as_ref().map_or(self.standing.user.into(), |name| excerpt(name).into()),
        }
    }
}

/// Some lines of a board, and under them the place of whoever asked.
pub struct Page {
    text: Text,
    number: usize,
    of: usize,
}

/// Rounded down, so that only a perfect record shows as 100%.
pub fn accuracy(hits: u64, guesses: u64) -> Text {
    say!(accuracy, percent = hits * 100 / guesses.max(1), hits, guesses)
}

impl Ranking<'_> {
    /// How many members have at least this score.
    pub async fn reaching(&self, score: i64) -> Result<u64> {
        self.board.ranked_above(self.db, self.server, score.saturating_sub(1)).await
    }

    pub async fn size(&self) -> Result<u64> {
        self.reaching(i64::MIN).await
    }

    async fn rank(&self, standing: &Standing) -> Result<u64> {
        Ok(1 + self.board.ranked_above(self.db, self.server, standing.score).await?)
    }

    /// A member's rank and standing. Whether they are excluded or have left is the caller's to check.
    pub async fn place_of(&self, user: UserId) -> Result<Option<(u64, Standing)>> {
        let Some(standing) = self.board.standing(self.db, self.server, user).await? else { return Ok(None) };
        Ok(Some((self.rank(&standing).await?, standing)))
    }

    /// True of one who has only bet on questions in this token. Bets are private, and the chain is public, so a name
    /// beside their figures would lead to a wallet. Whoever has played a match for the token was named on its card.
    async fn is_private(&self, user: UserId) -> Result<bool> {
        if self.unit.is_points() {
            return Ok(false);
        }
        let results = results::of_member(self.db, self.server, user).await?;
        let kinds: Vec<_> = results.iter().filter(|it| it.asset == self.unit.asset()).map(|it| it.kind).collect();
        Ok(kinds.iter().any(|kind| matches!(kind, GameKind::Question(_))) && !kinds.contains(&GameKind::Match))
    }

    /// Best first.
    pub async fn places(&self, skip: u64, most: u64) -> Result<Vec<Ranked>> {
        let standings = self.board.page(self.db, self.server, skip, most).await?;
        let mut users: Vec<_> = standings.iter().map(|standing| standing.user).collect();
        let names = self.db.names_of(Some(self.server), &users).await?;
        users.retain(|_| self.board.follows_purses());
        let totals = history::totals(&mut *self.db.connection().await?, self.server, users).await?;
        let mut places: Vec<Ranked> = Vec::new();
        for (position, standing) in (skip + 1..).zip(standings) {
            let rank = match places.last() {
                Some(above) if above.standing.score == standing.score => above.rank,
                // A tie may have begun on an earlier page.
                None if skip > 0 => self.rank(&standing).await?,
                _ => position,
            };
            let (is_private, known_as) = (self.is_private(standing.user).await?, names.get(&standing.user).cloned());
            let in_play = totals.get(&standing.user).map_or(0, |total| total.in_play.max(0) as u64);
            places.push(Ranked { rank, standing, is_private, known_as, in_play });
        }
        Ok(places)
    }

    /// Of the list of the best `max`. `None` if the board is empty.
    pub async fn page(
        &self,
        (actor, excluded): (&Actor, bool),
        presence: &Presence,
        max: usize,
        page: usize,
    ) -> std::result::Result<Option<Page>, Refusal> {
        let wanted = (page.min(i32::MAX as usize) as u64 * RANKS_IN_PAGE, RANKS_IN_PAGE.min(max as u64));
        presence.check_page(self.server, self.board, wanted).await?;
        let size = self.size().await?;
        let listed = size.min(max as u64);
        let Some(last) = listed.div_ceil(RANKS_IN_PAGE).checked_sub(1) else { return Ok(None) };
        let page = last.min(page as u64);
        let skip = page * RANKS_IN_PAGE;
        let places = self.places(skip, RANKS_IN_PAGE.min(listed - skip)).await?;
        let place =
            match self.place_of(actor.user).await?.filter(|_| !excluded || matches!(self.board, Board::Final(..))) {
                Some(_) if self.is_private(actor.user).await? => say!(rank_private),
                Some((rank, own)) => say!(rank_of, rank, size, figure = self.figure(&own)),
                None => say!(not_ranked),
            };
        let line = |place @ &Ranked { rank, standing, in_play, .. }: &Ranked| {
            let in_play = (in_play > 0).then(|| say!(rank_in_play, in_play = points(in_play)));
            join!(" "; say!(rank_line, rank, name = place.name(), figure = self.figure(&standing)), in_play)
        };
        let text =
            join!("\n\n"; joined(places.iter().map(line), "\n"), say!(rank_own, name = excerpt(&actor.name), place));
        Ok(Some(Page { text, number: page as usize, of: last as usize + 1 }))
    }

    pub fn figure(&self, Standing { figures, .. }: &Standing) -> Text {
        match self.board {
            Board::Points | Board::Players(..) | Board::Final(_, RankedBy::Points) if figures.amount >= 0 => {
                points(figures.amount as u64)
            }
            Board::Right(..) | Board::Final(_, RankedBy::Right) => self.unit.right_answers(*figures),
            Board::Points | Board::Players(..) | Board::Final(..) | Board::Gain(..) => self.unit.signed(figures.amount),
            Board::Accuracy(..) => accuracy(figures.hits as u64, figures.guesses as u64),
        }
    }
}

impl Page {
    /// `button` gives the id of the button that leads to a page.
    pub fn card<B: ToString>(self, title: Text, heading: Text, button: impl Fn(usize) -> B) -> Message {
        one_page(title, join!("\n"; heading, self.text), (self.number, self.of), button)
    }
}
