//! How an open question's odds have moved, for the chart on its page.

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};

use super::odds;
use crate::db::{json, sql, Db, Result};

/// More than a phone can draw apart.
const MOST_POINTS: usize = 120;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub at: i64,
    /// Each answer's percentage of the stakes.
    pub shares: Vec<u8>,
}

/// Oldest first.
pub async fn read(db: &Db, question: Pubkey) -> Result<Vec<Point>> {
    let select = sql!("SELECT points FROM question_odds WHERE address = ?", question);
    Ok(select.find(db, |row| row.json("points")).await?.unwrap_or_default())
}

/// False if the odds have not moved. A full list first loses every second point.
fn add(points: &mut Vec<Point>, point: Point) -> bool {
    if points.last().map_or(point.shares.iter().all(|share| *share == 0), |last| last.shares == point.shares) {
        return false;
    }
    if points.len() >= MOST_POINTS {
        *points = points.drain(..).step_by(2).collect();
    }
    points.push(point);
    true
}

/// Call under the question's lock.
pub async fn note(db: &Db, question: Pubkey, pools: &[u64], at: i64) -> Result<()> {
    let mut points = read(db, question).await?;
    if add(&mut points, Point { at, shares: odds::shares(pools) }) {
        sql!("REPLACE INTO question_odds (address, points) VALUES (?, ?)", question, json(&points)).run(db).await?;
    }
    Ok(())
}

pub async fn forget(db: &Db, question: Pubkey) -> Result<()> {
    sql!("DELETE FROM question_odds WHERE address = ?", question).run(db).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changes_are_kept_and_a_long_history_keeps_its_ends() {
        let (mut points, point) = (Vec::new(), |at: i64, share: u8| Point { at, shares: vec![share, 100 - share] });
        assert!(!add(&mut points, Point { at: 0, shares: vec![0, 0] }));
        assert_eq!([add(&mut points, point(1, 100)), add(&mut points, point(2, 100))], [true, false]);
        for at in 3..=1_000 {
            assert!(add(&mut points, point(at, (at % 100) as u8)) && points.len() <= MOST_POINTS);
        }
        assert_eq!([points.first(), points.last()], [Some(&point(1, 100)), Some(&point(1_000, 0))]);
    }
}
