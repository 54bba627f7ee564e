//! The leaderboards. Each is kept in order as results come in, so that a page reads only the rows that it shows.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use parlor_client::Pubkey;

use crate::db::{cells, replace, sql, Db, Query, Result, Row, Sql};
use crate::ids::{ServerId, UserId};
use crate::wall_clock::DAY;

/// 1970 began on a Thursday, and weeks begin on Mondays.
const MONDAY_OFFSET: i64 = 3 * DAY;
/// Scores are exact up to this many bits.
const SCORE_BITS: u32 = 55;
/// A band is under 1% wide.
const BAND_BITS: u32 = 8;
/// Room for the number of guesses, which breaks ties in accuracy.
const GUESS_BITS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    All,
    Week(i64),
    Season(u32),
}

impl Period {
    pub fn week_of(time: i64) -> Self {
        Self::Week((time + MONDAY_OFFSET).div_euclid(7 * DAY))
    }

    /// When a week began.
    pub fn start(self) -> Option<i64> {
        let Self::Week(week) = self else { return None };
        Some(week * 7 * DAY - MONDAY_OFFSET)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Board {
    /// Points, with those in play.
    Points,
    /// Of one asset.
    Gain(Pubkey, Period),
    Accuracy(Pubkey, Period),
    /// Points as they stood when this season ended.
    Final(u32),
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (by, asset, period) = match self {
            Self::Points => return f.write_str("points"),
            Self::Final(season) => return write!(f, "final:{season}"),
            Self::Gain(asset, period) => ("gain", asset, period),
            Self::Accuracy(asset, period) => ("accuracy", asset, period),
        };
        // The start of an address tells a server's assets apart, and keeps the rows short.
        write!(f, "{by}:{}:", hex::encode(&asset.as_array()[..8]))?;
        match period {
            Period::All => f.write_str("all"),
            Period::Week(week) => write!(f, "week:{week}"),
            Period::Season(season) => write!(f, "season:{season}"),
        }
    }
}

/// A member's figures on one board, or a change to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub amount: i128,
    pub hits: i64,
    pub guesses: i64,
}

#[derive(Clone, Copy)]
pub struct Standing {
    pub user: UserId,
    pub figures: Figures,
    /// Equal scores share a rank.
    pub score: i64,
}

/// Keeps the order of numbers, and their `bits` highest bits.
fn shorten(number: i128, bits: u32) -> i64 {
    let size = number.unsigned_abs();
    let dropped = (u128::BITS - size.leading_zeros()).saturating_sub(bits);
    ((i64::from(dropped) << (bits - 1)) + (size >> dropped) as i64) * number.signum() as i64
}

fn band(score: i64) -> i64 {
    shorten(score.into(), BAND_BITS)
}

impl Board {
    /// `None` for a member who is not on it.
    fn score(self, Figures { amount, hits, guesses }: Figures) -> Option<i64> {
        match self {
            Self::Accuracy(..) if guesses < 1 => None,
            Self::Accuracy(..) => {
                Some(((hits * 1_000_000 / guesses) << GUESS_BITS) + guesses.min((1 << GUESS_BITS) - 1))
            }
            _ => Some(shorten(amount, SCORE_BITS)),
        }
    }
}

impl Standing {
    fn read(row: &Row) -> Result<Self> {
        let figures = Figures { amount: row.get("amount")?, hits: row.get("hits")?, guesses: row.get("guesses")? };
        Ok(Self { user: row.get("user_id")?, figures, score: row.get("score")? })
    }
}

/// Changes to standings, gathered so that each board is written once.
#[derive(Default)]
pub(super) struct Moves(BTreeMap<(ServerId, Board), BTreeMap<UserId, Figures>>);

impl Moves {
    pub fn of(&mut self, server: ServerId, board: Board, user: UserId) -> &mut Figures {
        self.0.entry((server, board)).or_default().entry(user).or_default()
    }

    pub async fn write(self, sql: &mut Sql) -> Result<()> {
        for ((server, board), moves) in self.0 {
            let (name, users) = (&*board.to_string(), moves.keys().copied().collect());
            let select = sql!("SELECT * FROM standings WHERE {ON_BOARD} AND user_id", server, name);
            let old: HashMap<_, _> =
                select.among(sql, users, Standing::read).await?.into_iter().map(|it| (it.user, it)).collect();

            let (mut rows, mut bands) = (Vec::new(), BTreeMap::<i64, i64>::new());
            for (user, change) in moves {
                let was = old.get(&user).inspect(|was| *bands.entry(band(was.score)).or_default() -= 1);
                let was = was.map(|was| was.figures).unwrap_or_default();
                let (amount, hits, guesses) =
                    (was.amount + change.amount, was.hits + change.hits, was.guesses + change.guesses);
                let Some(score) = board.score(Figures { amount, hits, guesses }) else {
                    sql!("DELETE FROM standings WHERE {ON_BOARD} AND user_id = ?", server, name, user)
                        .run(&mut *sql)
                        .await?;
                    continue;
                };
                *bands.entry(band(score)).or_default() += 1;
                rows.push(cells![server, name, user, band(score), score, amount, hits, guesses]);
            }
            replace(sql, &format!("standings (server_id, board, {COLUMNS})"), rows).await?;

            bands.retain(|_, change| *change != 0);
            let select = sql!("SELECT band, members FROM bands WHERE {ON_BOARD} AND band", server, name);
            let read = |row: &Row| Ok((row.get("band")?, row.get::<i64>("members")?));
            for (band, members) in select.among(sql, bands.keys().copied().collect(), read).await? {
                *bands.entry(band).or_default() += members;
            }
            let rows = bands.into_iter().map(|(band, members)| cells![server, name, band, members]).collect();
            replace(sql, "bands (server_id, board, band, members)", rows).await?;
        }
        Ok(())
    }
}

const COLUMNS: &str = "user_id, band, score, amount, hits, guesses";
const ON_BOARD: &str = "server_id = ? AND board = ?";
const NOT_EXCLUDED: &str =
    "NOT EXISTS (SELECT 1 FROM exclusions e WHERE e.server_id = standings.server_id AND e.user_id = standings.user_id)";

/// Copies the points board, without excluded members, as a season's final standings.
pub(super) async fn archive(sql: &mut Sql, server: ServerId, season: u32) -> Result<()> {
    let (name, points) = (&*Board::Final(season).to_string(), Board::Points.to_string());
    let ranked = format!("SELECT server_id, ?, {COLUMNS} FROM standings WHERE {ON_BOARD} AND {NOT_EXCLUDED}");
    sql!("REPLACE INTO standings (server_id, board, {COLUMNS}) {ranked}", name, server, points).run(&mut *sql).await?;
    let counts = format!(
        "SELECT server_id, board, band, COUNT(*) FROM standings WHERE {ON_BOARD} GROUP BY server_id, board, band"
    );
    sql!("REPLACE INTO bands (server_id, board, band, members) {counts}", server, name).run(sql).await.map(drop)
}

impl Board {
    pub(super) fn page_query(self, server: ServerId, skip: u64, most: u64) -> Query {
        // A season's final standings were archived without those who were excluded then, and don't change.
        let ranked = if let Self::Final(_) = self { "1 = 1" } else { NOT_EXCLUDED };
        let page = "ORDER BY band DESC, score DESC, user_id LIMIT ? OFFSET ?";
        sql!("SELECT * FROM standings WHERE {ON_BOARD} AND {ranked} {page}", server, self.to_string(), most, skip)
    }

    /// Best first. Excluded members are left out.
    pub async fn page(self, db: &Db, server: ServerId, skip: u64, most: u64) -> Result<Vec<Standing>> {
        self.page_query(server, skip, most).all(db, Standing::read).await
    }

    pub async fn standing(self, db: &Db, server: ServerId, user: UserId) -> Result<Option<Standing>> {
        let select = sql!("SELECT * FROM standings WHERE {ON_BOARD} AND user_id = ?", server, self.to_string(), user);
        select.find(db, Standing::read).await
    }

    /// How many members have more than this score, and so with `i64::MIN` how many are ranked.
    pub async fn ranked_above(self, db: &Db, server: ServerId, score: i64) -> Result<u64> {
        let text = format!(
            "SELECT CAST((SELECT COALESCE(SUM(members), 0) FROM bands WHERE {ON_BOARD} AND band > ?) AS SIGNED) AS higher, \
             (SELECT COUNT(*) FROM standings WHERE {ON_BOARD} AND band = ? AND score > ?) AS nearby, \
             (SELECT COUNT(*) FROM exclusions e WHERE e.server_id = ? AND \
             (SELECT score FROM standings s WHERE s.server_id = e.server_id AND board = ? AND s.user_id = e.user_id) > ?) AS barred"
        );
        let (name, band) = (&*self.to_string(), band(score));
        let select = Query { text, cells: cells![server, name, band, server, name, band, score, server, name, score] };
        let read = |row: &Row| {
            let barred = if let Self::Final(_) = self { 0 } else { row.get("barred")? };
            Ok((row.get::<u64>("higher")? + row.get::<u64>("nearby")?).saturating_sub(barred))
        };
        select.one(db, read).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortening_keeps_order_and_small_numbers() {
        let sizes = (0..100).flat_map(|bits| [(1i128 << bits) - 1, 1 << bits, (1 << bits) + 1]);
        let mut numbers: Vec<_> = sizes.flat_map(|size| [size, -size]).collect();
        numbers.sort();
        for bits in [BAND_BITS, SCORE_BITS] {
            assert!(numbers.iter().map(|number| shorten(*number, bits)).is_sorted());
        }
        assert_eq!(shorten(-1_000_000_000_000_000, SCORE_BITS), -1_000_000_000_000_000);
    }

    #[test]
    fn weeks_begin_on_monday() {
        // 2024 began on one.
        let monday = 1_704_067_200;
        assert_ne!(Period::week_of(monday - 1), Period::week_of(monday));
        assert_eq!(Period::week_of(monday), Period::week_of(monday + 7 * DAY - 1));
        assert_eq!(Period::week_of(monday + DAY).start(), Some(monday));
    }
}
