//! The leaderboards. Each is kept in order as results come in, so that a page reads only the rows that it shows.

use std::collections::{BTreeMap, HashMap};

use parlor_client::Pubkey;

use super::boards::{band, Board, Figures, Period};
use crate::db::{cells, replace, sql, take_turn, Cell, Db, Query, Result, Row, Sql};
use crate::ids::{ServerId, UserId};

#[derive(Clone, Copy)]
pub struct Standing {
    pub user: UserId,
    pub figures: Figures,
    /// Equal scores share a rank.
    pub score: i64,
    band: i64,
}

impl Standing {
    fn read(row: &Row) -> Result<Self> {
        let figures = Figures { amount: row.get("amount")?, hits: row.get("hits")?, guesses: row.get("guesses")? };
        Ok(Self { user: row.get("user_id")?, figures, score: row.get("score")?, band: row.get("band")? })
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
            write_board(sql, (server, &board.to_string()), board, moves).await?;
        }
        Ok(())
    }
}

/// `board` says how the rows under this name are scored.
async fn write_board(
    sql: &mut Sql,
    (server, name): (ServerId, &str),
    board: Board,
    moves: BTreeMap<UserId, Figures>,
) -> Result<()> {
    let select = sql!("SELECT * FROM standings WHERE {ON_BOARD} AND user_id", server, name);
    let old = select.among(sql, moves.keys().copied().collect(), Standing::read).await?;
    let old: HashMap<_, _> = old.into_iter().map(|it| (it.user, it)).collect();

    let select = sql!("SELECT user_id FROM absences WHERE server_id = ? AND user_id", server);
    let new = Vec::from_iter(moves.keys().copied().filter(|user| !old.contains_key(user)));
    let absent = select.among(sql, new, |row| row.get::<UserId>("user_id")).await?;

    let (mut rows, mut bands) = (Vec::new(), BTreeMap::<i64, i64>::new());
    for (user, mut figures) in moves {
        if let Some(was) = old.get(&user) {
            *bands.entry(was.band).or_default() -= 1;
            figures += was.figures;
        }
        let Some(score) = board.score(figures) else {
            sql!("DELETE FROM standings WHERE {ON_BOARD} AND user_id = ?", server, name, user).run(&mut *sql).await?;
            continue;
        };
        let is_absent = old.get(&user).map_or_else(|| absent.contains(&user), |was| was.band == UNRANKED);
        let band = if is_absent { UNRANKED } else { band(score) };
        *bands.entry(band).or_default() += 1;
        rows.push(cells![server, name, user, band, score, figures.amount, figures.hits, figures.guesses]);
    }
    replace(sql, &format!("standings (server_id, board, {COLUMNS})"), rows).await?;
    count_in_bands(sql, (server, name), bands).await
}

/// `bands` has the change in the number of members in each.
async fn count_in_bands(sql: &mut Sql, (server, name): (ServerId, &str), mut bands: BTreeMap<i64, i64>) -> Result<()> {
    bands.retain(|_, change| *change != 0);
    let select = sql!("SELECT band, members FROM bands WHERE {ON_BOARD} AND band", server, name);
    let read = |row: &Row| Ok((row.get("band")?, row.get::<i64>("members")?));
    for (band, members) in select.among(sql, bands.keys().copied().collect(), read).await? {
        *bands.entry(band).or_default() += members;
    }
    let rows = bands.into_iter().map(|(band, members)| cells![server, name, band, members]).collect();
    replace(sql, "bands (server_id, board, band, members)", rows).await
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filing {
    Ranked,
    Unranked,
    Erased,
}

/// Changes a member's place on every board. Only an erasure changes the final standings of a season.
pub async fn refile(sql: &mut Sql, server: ServerId, user: UserId, filing: Filing) -> Result<()> {
    let boards = sql!("SELECT DISTINCT board FROM bands WHERE server_id = ?", server);
    let mut boards = boards.all(&mut *sql, |row| row.get::<String>("board")).await?;
    boards.retain(|name| filing == Filing::Erased || !name.starts_with("final:"));
    let select = sql!("SELECT * FROM standings WHERE server_id = ? AND user_id = ? AND board", server, user);
    for (name, old) in select.among(sql, boards, |row| Ok((row.get::<String>("board")?, Standing::read(row)?))).await? {
        let (mut bands, row) = (BTreeMap::from([(old.band, -1)]), format!("{ON_BOARD} AND user_id = ?"));
        if filing == Filing::Erased {
            sql!("DELETE FROM standings WHERE {row}", server, &*name, user).run(&mut *sql).await?;
        } else {
            let band = if filing == Filing::Ranked { band(old.score) } else { UNRANKED };
            sql!("UPDATE standings SET band = ? WHERE {row}", band, server, &*name, user).run(&mut *sql).await?;
            *bands.entry(band).or_default() += 1;
        }
        count_in_bands(sql, (server, &name), bands).await?;
    }
    Ok(())
}

/// Version 2 scored accuracy by the plain share, under another name. A migration can't do this: SQLite has no square root.
pub(super) async fn rescore_accuracy(db: &Db) -> Result<()> {
    let select = sql!("SELECT DISTINCT server_id, board FROM bands WHERE board LIKE 'accuracy:%'");
    for (server, old) in
        select.all(db, |row| Ok((row.get::<ServerId>("server_id")?, row.get::<String>("board")?))).await?
    {
        let mut sql = db.begin().await?;
        take_turn(&mut sql).await?;
        let rows =
            sql!("SELECT * FROM standings WHERE {ON_BOARD}", server, &*old).all(&mut sql, Standing::read).await?;
        let (name, board) = (old.replacen("accuracy", "record", 1), Board::Accuracy(Pubkey::default(), Period::All));
        write_board(&mut sql, (server, &name), board, rows.iter().map(|it| (it.user, it.figures)).collect()).await?;
        for table in ["standings", "bands"] {
            sql!("DELETE FROM {table} WHERE {ON_BOARD}", server, &*old).run(&mut sql).await?;
        }
        sql.commit().await?;
    }
    Ok(())
}

/// The band of those who have left. It is below that of any score, so pages and ranks never come to them.
const UNRANKED: i64 = -1_000_000;
const COLUMNS: &str = "user_id, band, score, amount, hits, guesses";
const ON_BOARD: &str = "server_id = ? AND board = ?";
const NOT_EXCLUDED: &str =
    "NOT EXISTS (SELECT 1 FROM exclusions e WHERE e.server_id = standings.server_id AND e.user_id = standings.user_id)";

/// Copies those who are ranked on a board, as a season's final standings.
pub(super) async fn archive(sql: &mut Sql, server: ServerId, from: Board, to: Board) -> Result<()> {
    let (name, (ranked, cells)) = (&*to.to_string(), from.ranked(server));
    let text = format!("REPLACE INTO standings (server_id, board, {COLUMNS}) SELECT server_id, ?, {COLUMNS} FROM standings WHERE {ranked}");
    Query { text, cells: [cells![name], cells].concat() }.run(&mut *sql).await?;
    let counts = format!(
        "SELECT server_id, board, band, COUNT(*) FROM standings WHERE {ON_BOARD} GROUP BY server_id, board, band"
    );
    sql!("REPLACE INTO bands (server_id, board, band, members) {counts}", server, name).run(sql).await.map(drop)
}

impl Board {
    /// The condition that its rows meet, and the values in it.
    fn rows(self, server: ServerId) -> (String, Vec<Cell>) {
        let Self::Players(asset, season) = self else { return (ON_BOARD.into(), cells![server, self.to_string()]) };
        let played = Self::Gain(asset, Period::Season(season)).to_string();
        let condition = format!(
            "{ON_BOARD} AND user_id IN (SELECT g.user_id FROM standings g WHERE g.server_id = ? AND g.board = ?)"
        );
        (condition, cells![server, self.to_string(), server, played])
    }

    /// As [`Board::rows`], without members who are excluded or have left. Final standings left those out as of then, and don't change.
    fn ranked(self, server: ServerId) -> (String, Vec<Cell>) {
        let (rows, cells) = self.rows(server);
        (
            if let Self::Final(..) = self { rows } else { format!("{rows} AND band > {UNRANKED} AND {NOT_EXCLUDED}") },
            cells,
        )
    }

    pub(super) fn page_query(self, server: ServerId, skip: u64, most: u64) -> Query {
        let (ranked, cells) = self.ranked(server);
        let text =
            format!("SELECT * FROM standings WHERE {ranked} ORDER BY band DESC, score DESC, user_id LIMIT ? OFFSET ?");
        Query { text, cells: [cells, cells![most, skip]].concat() }
    }

    /// Best first, of those who are ranked.
    pub async fn page(self, db: &Db, server: ServerId, skip: u64, most: u64) -> Result<Vec<Standing>> {
        self.page_query(server, skip, most).all(db, Standing::read).await
    }

    pub async fn standing(self, db: &Db, server: ServerId, user: UserId) -> Result<Option<Standing>> {
        let (rows, cells) = self.rows(server);
        let select = Query {
            text: format!("SELECT * FROM standings WHERE {rows} AND user_id = ?"),
            cells: [cells, cells![user]].concat(),
        };
        select.find(db, Standing::read).await
    }

    /// How many members have more than this score, and so with `i64::MIN` how many are ranked.
    pub async fn ranked_above(self, db: &Db, server: ServerId, score: i64) -> Result<u64> {
        // It has no bands of its own, so its players are counted.
        if let Self::Players(..) = self {
            let (ranked, cells) = self.ranked(server);
            let text = format!("SELECT COUNT(*) AS higher FROM standings WHERE {ranked} AND score > ?");
            return Query { text, cells: [cells, cells![score]].concat() }.one(db, |row| row.get("higher")).await;
        }
        let text = format!(
            "SELECT CAST((SELECT COALESCE(SUM(members), 0) FROM bands WHERE {ON_BOARD} AND band > ?) AS SIGNED) AS higher, \
             (SELECT COUNT(*) FROM standings WHERE {ON_BOARD} AND band = ? AND score > ?) AS nearby, \
             (SELECT COUNT(*) FROM exclusions e WHERE e.server_id = ? AND \
             (SELECT score FROM standings s WHERE s.server_id = e.server_id AND board = ? AND s.user_id = e.user_id \
             AND band > {UNRANKED}) > ?) AS barred"
        );
        let (name, band) = (&*self.to_string(), band(score));
        let select = Query { text, cells: cells![server, name, band, server, name, band, score, server, name, score] };
        let read = |row: &Row| {
            let barred = if let Self::Final(..) = self { 0 } else { row.get("barred")? };
            Ok((row.get::<u64>("higher")? + row.get::<u64>("nearby")?).saturating_sub(barred))
        };
        select.one(db, read).await
    }
}
