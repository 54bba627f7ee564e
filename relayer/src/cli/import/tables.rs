//! The prediction bot's MySQL tables, which are only read.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{anyhow, ensure, Context, Result};
use parlor_client::state::MAX_POINTS;
use sqlx::mysql::{MySqlConnectOptions, MySqlConnection};
use sqlx::{ConnectOptions, Connection};

use crate::cli::points::Member;
use crate::cli::terminal::quoted;

/// Where the bot itself connects.
const DEFAULT_URL: &str = "mysql://root@localhost";
const DATABASE: &str = "predictions";
const ACCESS_DENIED: &str = "28000";
const TIMEOUT: Duration = Duration::from_secs(30);

// The bot ships no schema, so each owner chose the exact types and character sets. The casts even them out.
const USERS: &str = "SELECT CAST(id AS CHAR), CAST(username AS CHAR), CAST(points AS SIGNED) FROM users";
const BETS: &str = "SELECT CAST(id AS CHAR), CAST(username AS CHAR), CAST(bet_amount AS SIGNED) FROM bets \
    WHERE prediction_number IN (SELECT prediction_number FROM predictions WHERE is_open = 1 OR FIND_IN_SET(prediction_number, ?))";
const CLOSED: &str = "SELECT CAST(p.prediction_number AS SIGNED), CAST(MIN(p.question) AS CHAR), COUNT(*), \
    CAST(COALESCE(SUM(b.bet_amount), 0) AS SIGNED) FROM predictions p JOIN bets b ON b.prediction_number = p.prediction_number \
    WHERE COALESCE(p.is_open, 0) <> 1 GROUP BY p.prediction_number ORDER BY p.prediction_number";
const FRACTIONS: &str =
    "SELECT CAST(id AS CHAR), CAST(points AS CHAR), CAST(points AS SIGNED) FROM users WHERE points <> FLOOR(points)";
const QUESTIONS: &str = "SELECT CAST(COALESCE(MAX(prediction_number), 0) AS SIGNED), \
    CAST(COALESCE(SUM(is_open = 1), 0) AS SIGNED) FROM predictions";

/// An id, a name and an amount: a user or a bet.
type Row = (Option<String>, Option<String>, Option<i64>);

#[derive(Debug, Default)]
pub struct Tables {
    /// With their open bets returned.
    pub members: Vec<Member>,
    pub open_bets: usize,
    pub returned: i128,
    pub open_questions: usize,
    /// The other questions that have bets: each one's number and text, how many it has, and their sum. The bot keeps bets
    /// after paying them, so nothing says which of these were paid.
    pub closed: Vec<(i64, Option<String>, i64, i64)>,
    pub last_question: u32,
    /// Rows that could not be carried over as they were.
    pub notes: Vec<String>,
}

/// Tries a URL without a password as it stands, and then with the bot's, so that it need not be typed.
async fn connect(from: Option<&str>, password: Option<&str>) -> Result<MySqlConnection> {
    let url =
        url::Url::parse(from.unwrap_or(DEFAULT_URL)).ok().filter(|url| matches!(url.scheme(), "mysql" | "mariadb"));
    let url = url.context("--from takes a URL such as mysql://USER@HOST:PORT/DATABASE")?;
    let mut options = MySqlConnectOptions::from_url(&url)?;
    if options.get_database().is_none() {
        options = options.database(DATABASE);
    }
    let attempts = async {
        match (options.connect().await, password.filter(|_| url.password().is_none())) {
            (Err(sqlx::Error::Database(error)), Some(password)) if error.code().as_deref() == Some(ACCESS_DENIED) => {
                options.clone().password(password).connect().await
            }
            (connected, _) => connected,
        }
    };
    let connected = tokio::time::timeout(TIMEOUT, attempts).await.map_err(|_| anyhow!("it does not answer"));
    connected.and_then(|connected| connected.map_err(cause)).with_context(|| {
        format!(
            "cannot open the bot's database at {}:{} (--from names another)",
            options.get_host(),
            options.get_port()
        )
    })
}

/// sqlx repeats an error's cause in its message.
fn cause(error: sqlx::Error) -> anyhow::Error {
    anyhow!("{}", anyhow::Error::from(error).root_cause())
}

/// The bets on the `unpaid` questions are returned, as those on open ones are.
pub async fn read(from: Option<&str>, password: Option<&str>, unpaid: &[u32]) -> Result<Tables> {
    let mut connection = connect(from, password).await?;
    let snapshot = async {
        let mut moment = connection.begin().await?;
        let users = sqlx::query_as(USERS).fetch_all(&mut *moment).await?;
        let bets = sqlx::query_as(BETS)
            .bind(Vec::from_iter(unpaid.iter().map(u32::to_string)).join(","))
            .fetch_all(&mut *moment)
            .await?;
        let closed: Vec<(i64, _, _, _)> = sqlx::query_as(CLOSED).fetch_all(&mut *moment).await?;
        let fractions: Vec<Row> = sqlx::query_as(FRACTIONS).fetch_all(&mut *moment).await?;
        let questions: (i64, i64) = sqlx::query_as(QUESTIONS).fetch_one(&mut *moment).await?;
        moment.rollback().await.map(|()| (users, bets, questions, closed, fractions))
    };
    let (users, bets, (last, open), mut closed, fractions) =
        snapshot.await.map_err(cause).context("cannot read the bot's tables")?;
    let last_question = u32::try_from(last).with_context(|| format!("{last} cannot be a question's number"))?;
    for number in unpaid {
        ensure!(
            closed.iter().any(|it| it.0 == i64::from(*number)),
            "--return {number}: that is no closed question with a bet"
        );
    }
    let open_questions =
        open as usize + closed.extract_if(.., |it| unpaid.iter().any(|number| it.0 == i64::from(*number))).count();
    let mut tables = Tables { last_question, open_questions, closed, ..combine(users, bets)? };
    for (id, written, rounded) in fractions {
        let (id, written) = (parse_id("users", id)?, written.unwrap_or_default());
        tables.notes.push(format!("User {id} has {written} points, which count as {}.", rounded.unwrap_or_default()));
    }
    Ok(tables)
}

fn parse_id(table: &str, id: Option<String>) -> Result<u64> {
    let id = id.unwrap_or_default();
    let parsed = id.trim().parse().ok().filter(|id| *id > 0);
    parsed.with_context(|| {
        format!("the id {} in the table {table} is not a Discord id; mend or delete its row", quoted(&id))
    })
}

fn combine(users: Vec<Row>, open_bets: Vec<Row>) -> Result<Tables> {
    let mut tables = Tables { open_bets: open_bets.len(), ..Tables::default() };
    let mut totals = BTreeMap::new();
    for (id, name, points) in users {
        let (id, balance) = (parse_id("users", id)?, i128::from(points.unwrap_or(0)));
        // The bot updates all of a user's rows at once, so copies of one agree.
        let (_, first) = totals.entry(id).or_insert((name, balance));
        ensure!(*first == balance, "user {id} has rows with {first} and {balance} points; delete the wrong one");
        if points.is_none() {
            tables.notes.push(format!("User {id} has no points recorded, which counts as 0."));
        }
    }
    for (id, name, amount) in open_bets {
        let (id, amount) = (parse_id("bets", id)?, i128::from(amount.unwrap_or(0)));
        if !totals.contains_key(&id) {
            tables
                .notes
                .push(format!("User {id} has an open bet but is not in the table users; they get that bet back."));
        }
        totals.entry(id).or_insert((name, 0)).1 += amount;
        tables.returned += amount;
    }
    for (id, (name, total)) in totals {
        ensure!(total <= MAX_POINTS.into(), "user {id} has {total} points, more than the limit of 10^15");
        if total < 0 {
            tables.notes.push(format!("User {id} has {total} points, and gets 0."));
        }
        tables.members.push(Member { id, name: name.unwrap_or_default(), points: total.max(0) as u64 });
    }
    Ok(tables)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(id: &str, amount: i64) -> Row {
        (Some(id.into()), Some(format!("name {id}")), Some(amount))
    }

    #[test]
    fn open_bets_return_to_their_owners_and_odd_rows_are_noted() {
        let users = vec![row("1", 100), row("1", 100), row("2", -30), row("3", -30), (Some("4".into()), None, None)];
        let tables = combine(users, vec![row("1", 5), row("1", 7), row("2", 50), row("5", 9)]).unwrap();
        let points: Vec<_> = tables.members.iter().map(|member| (member.id, member.points)).collect();
        assert_eq!(points, [(1, 112), (2, 20), (3, 0), (4, 0), (5, 9)]);
        assert_eq!((tables.open_bets, tables.returned, tables.notes.len()), (4, 71, 3));
    }

    #[test]
    fn rows_that_could_mean_two_things_are_refused() {
        for (users, cause) in [
            (vec![row("1", 100), row("1", 90)], "100 and 90"),
            (vec![row("1.2e17", 1)], "not a Discord id"),
            (vec![(None, None, Some(1))], "not a Discord id"),
            (vec![row("1", i64::MAX)], "limit"),
        ] {
            assert!(combine(users, Vec::new()).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
