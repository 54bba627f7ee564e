//! The leaderboards. Each is kept in order as results come in, so that a page reads only the rows that it shows.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use parlor_client::Pubkey;
use sqlx::any::AnyRow;
use sqlx::AnyConnection;

use super::rows::{among, cells, query, replace, Cell};
use super::{Columns, Result, Store};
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
pub(crate) enum Period {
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
pub(crate) enum Board {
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
pub(crate) struct Figures {
    pub amount: i128,
    pub hits: i64,
    pub guesses: i64,
}

#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub user: u64,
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
    fn read(row: &AnyRow) -> Result<Self> {
        let figures =
            Figures { amount: row.parsed("amount")?, hits: row.signed("hits")?, guesses: row.signed("guesses")? };
        Ok(Self { user: row.number("user_id")?, figures, score: row.signed("score")? })
    }
}

/// Changes to standings, gathered so that each board is written once.
#[derive(Default)]
pub(super) struct Moves(BTreeMap<(u64, Board), BTreeMap<u64, Figures>>);

impl Moves {
    pub fn of(&mut self, server: u64, board: Board, user: u64) -> &mut Figures {
        self.0.entry((server, board)).or_default().entry(user).or_default()
    }

    pub async fn write(self, sql: &mut AnyConnection) -> Result<()> {
        for ((server, board), moves) in self.0 {
            let key = cells![server, board.to_string()];
            let with_key = |rest: Vec<Cell>| [key.clone(), rest].concat();
            let (select, users) = (format!("SELECT * FROM standings WHERE {ON_BOARD} AND user_id"), moves.keys());
            let old = among(sql, &select, key.clone(), users.copied().map(Cell::from).collect()).await?;
            let old =
                old.iter().map(|row| Standing::read(row).map(|it| (it.user, it))).collect::<Result<HashMap<_, _>>>()?;

            let (mut rows, mut bands) = (Vec::new(), BTreeMap::<i64, i64>::new());
            for (user, change) in moves {
                let was = old.get(&user).inspect(|was| *bands.entry(band(was.score)).or_default() -= 1);
                let was = was.map(|was| was.figures).unwrap_or_default();
                let (amount, hits, guesses) =
                    (was.amount + change.amount, was.hits + change.hits, was.guesses + change.guesses);
                let Some(score) = board.score(Figures { amount, hits, guesses }) else {
                    let delete = format!("DELETE FROM standings WHERE {ON_BOARD} AND user_id = ?");
                    query(&delete, with_key(cells![user])).execute(&mut *sql).await?;
                    continue;
                };
                *bands.entry(band(score)).or_default() += 1;
                rows.push(with_key(cells![user, band(score), score, amount.to_string(), hits, guesses]));
            }
            replace(sql, "standings (server_id, board, user_id, band, score, amount, hits, guesses)", rows).await?;

            bands.retain(|_, change| *change != 0);
            let select = format!("SELECT band, members FROM bands WHERE {ON_BOARD} AND band");
            for row in among(sql, &select, key.clone(), bands.keys().copied().map(Cell::from).collect()).await? {
                *bands.entry(row.signed("band")?).or_default() += row.signed("members")?;
            }
            let rows = bands.into_iter().map(|(band, members)| with_key(cells![band, members])).collect();
            replace(sql, "bands (server_id, board, band, members)", rows).await?;
        }
        Ok(())
    }
}

const ON_BOARD: &str = "server_id = ? AND board = ?";
const NOT_EXCLUDED: &str =
    "NOT EXISTS (SELECT 1 FROM exclusions e WHERE e.server_id = standings.server_id AND e.user_id = standings.user_id)";

pub(super) fn page_query(board: Board) -> String {
    // A season's final standings were archived without those who were excluded then, and don't change.
    let ranked = if let Board::Final(_) = board { "1 = 1" } else { NOT_EXCLUDED };
    format!("SELECT * FROM standings WHERE {ON_BOARD} AND {ranked} ORDER BY band DESC, score DESC, user_id LIMIT ? OFFSET ?")
}

/// Copies the points board, without excluded members, as a season's final standings.
pub(super) async fn archive(sql: &mut AnyConnection, server: u64, season: u32) -> Result<()> {
    let name = Board::Final(season).to_string();
    let copy = format!(
        "REPLACE INTO standings (server_id, board, user_id, band, score, amount, hits, guesses) \
         SELECT server_id, ?, user_id, band, score, amount, hits, guesses FROM standings WHERE {ON_BOARD} AND {NOT_EXCLUDED}"
    );
    query(&copy, cells![&*name, server, Board::Points.to_string()]).execute(&mut *sql).await?;
    let count = format!(
        "REPLACE INTO bands (server_id, board, band, members) \
         SELECT server_id, board, band, COUNT(*) FROM standings WHERE {ON_BOARD} GROUP BY server_id, board, band"
    );
    query(&count, cells![server, name]).execute(sql).await?;
    Ok(())
}

impl Store {
    /// Best first. Excluded members are left out.
    pub(crate) async fn standings(&self, server: u64, board: Board, skip: u64, most: u64) -> Result<Vec<Standing>> {
        let select = page_query(board);
        let rows = query(&select, cells![server, board.to_string(), most, skip]).fetch_all(&self.pool).await?;
        rows.iter().map(Standing::read).collect()
    }

    pub(crate) async fn standing(&self, server: u64, board: Board, user: u64) -> Result<Option<Standing>> {
        let select = format!("SELECT * FROM standings WHERE {ON_BOARD} AND user_id = ?");
        let row = query(&select, cells![server, board.to_string(), user]).fetch_optional(&self.pool).await?;
        row.as_ref().map(Standing::read).transpose()
    }

    /// How many members have more than this score, and so with `i64::MIN` how many are ranked.
    pub(crate) async fn ranked_above(&self, server: u64, board: Board, score: i64) -> Result<u64> {
        let select = format!(
            "SELECT CAST((SELECT COALESCE(SUM(members), 0) FROM bands WHERE {ON_BOARD} AND band > ?) AS SIGNED) AS higher, \
             (SELECT COUNT(*) FROM standings WHERE {ON_BOARD} AND band = ? AND score > ?) AS nearby, \
             (SELECT COUNT(*) FROM exclusions e WHERE e.server_id = ? AND \
             (SELECT score FROM standings s WHERE s.server_id = e.server_id AND board = ? AND s.user_id = e.user_id) > ?) AS barred"
        );
        let (name, band) = (board.to_string(), band(score));
        let cells = cells![server, &*name, band, server, &*name, band, score, server, &*name, score];
        let row = query(&select, cells).fetch_one(&self.pool).await?;
        let barred = if let Board::Final(_) = board { 0 } else { row.number("barred")? };
        Ok((row.number("higher")? + row.number("nearby")?).saturating_sub(barred))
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
