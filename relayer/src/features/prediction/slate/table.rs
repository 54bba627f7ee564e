//! A slate's table: most right, and then most gained.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::sheet::Sheet;
use super::Slates;
use crate::engine::{results, Figures, GameResult, Server, Verdict};
use crate::ids::UserId;
use crate::message::excerpt;
use crate::refusal::Refusal;
use crate::text::{say, Text};

/// The bets on each question that has been paid, by its number.
pub type Paid = HashMap<u32, Vec<GameResult>>;

/// Equal figures share a rank.
#[derive(Clone, Copy)]
pub struct Place {
    pub rank: usize,
    pub user: UserId,
    pub figures: Figures,
}

/// Best first. Refunded bets don't count, and members who are excluded or have left are not ranked.
pub fn places<'a>(bets: impl IntoIterator<Item = &'a GameResult>, server: &Server) -> Vec<Place> {
    let mut members = HashMap::<UserId, Figures>::new();
    let counts = |bet: &&GameResult| bet.verdict != Verdict::Refunded && !bet.is_erased && server.is_ranked(bet.user);
    for bet in bets.into_iter().filter(counts) {
        *members.entry(bet.user).or_default() +=
            Figures { amount: bet.gain(), hits: (bet.verdict == Verdict::Won).into(), guesses: 1 };
    }
    let score = |figures: &Figures| Reverse((figures.hits, figures.amount));
    let mut members = Vec::from_iter(members);
    members.sort_unstable_by_key(|(user, figures)| (score(figures), *user));
    let rank = |own: &Figures| 1 + members.partition_point(|(_, other)| score(other) < score(own));
    members.iter().map(|&(user, figures)| Place { rank: rank(&figures), user, figures }).collect()
}

impl Slates {
    pub(super) async fn paid(&self, sheet: &Sheet) -> Result<Paid, Refusal> {
        let mut paid = Paid::new();
        for entry in sheet.entries.iter().filter(|entry| entry.details.finished.is_some()) {
            paid.insert(entry.row.number, results::of_game(&self.db, entry.row.address).await?);
        }
        Ok(paid)
    }

    /// The server, once Discord has been asked whether those in these places of the table are still in it.
    pub(super) async fn without_leavers(
        &self,
        sheet: &Sheet,
        paid: &Paid,
        (skip, most): (usize, usize),
    ) -> Result<Arc<Server>, Refusal> {
        let server = self.servers.get(sheet.slate.server).await?;
        let shown = places(paid.values().flatten(), &server).into_iter().skip(skip).take(most);
        self.presence.check(server.id, shown.map(|place| place.user).collect()).await?;
        Ok(self.servers.get(server.id).await?)
    }

    /// None in tokens, where a name beside an amount would lead to a wallet.
    pub(super) async fn table_lines(&self, sheet: &Sheet, places: &[Place]) -> Result<Vec<Text>, Refusal> {
        let places = if sheet.unit.is_points() { places } else { &[] };
        let names =
            self.db.names_of(Some(sheet.slate.server), &Vec::from_iter(places.iter().map(|it| it.user))).await?;
        let line = |&Place { rank, user, figures }: &Place| {
            let name = names.get(&user).map_or(user.into(), |name| Text::from(excerpt(name)));
            say!(rank_line, rank, name, figure = sheet.unit.right_answers(figures))
        };
        Ok(places.iter().map(line).collect())
    }
}
