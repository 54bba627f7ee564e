//! When anyone may end a game, with or without the relayer. `tests/vectors/deadlines.json` holds the app to the same rule.

use crate::state::{DealtTable, Match, Question, QuestionPhase, Session, Table};
use crate::{Client, Pubkey, RpcError};

pub trait Overdue {
    /// Whether anyone may now send what settles or refunds this game.
    fn is_overdue(&self, now: i64) -> bool;
}

impl Overdue for Table {
    fn is_overdue(&self, now: i64) -> bool {
        now >= self.deadline || self.ending(now).is_some()
    }
}

impl Overdue for Match {
    fn is_overdue(&self, now: i64) -> bool {
        now >= self.deadline
    }
}

impl Overdue for DealtTable {
    fn is_overdue(&self, now: i64) -> bool {
        now >= self.deadline
    }
}

impl Overdue for Question {
    fn is_overdue(&self, now: i64) -> bool {
        match self.phase {
            QuestionPhase::Held { payable_at, .. } => now >= payable_at,
            _ => now >= self.terms.deadline || self.is_decided(),
        }
    }
}

impl Client {
    /// The sessions that anyone may close: at once if their table has closed, or after ending it if it is overdue.
    pub async fn finished_sessions(&self, now: i64) -> Result<Vec<(Pubkey, Session)>, RpcError> {
        let sessions = self.all::<Session>().await?;
        let addresses: Vec<_> = sessions.iter().map(|(_, session)| session.table).collect();
        let tables = self.read_many::<Table>(&addresses).await?;
        let finished =
            sessions.into_iter().zip(tables).filter(|(_, table)| table.as_ref().is_none_or(|it| it.is_overdue(now)));
        Ok(finished.map(|(session, _)| session).collect())
    }
}

#[cfg(test)]
mod tests {
    use anchor_lang::{AccountDeserialize, Discriminator};
    use parlor_rules::dice::Ending;
    use serde_json::Value;

    use super::*;
    use crate::state::{Bid, TablePhase};

    const DEADLINE: i64 = 1_000;

    fn blank<T: AccountDeserialize + Discriminator>() -> T {
        T::try_deserialize(&mut &[T::DISCRIMINATOR, &[0; 1_000]].concat()[..]).unwrap()
    }

    /// Each case of a kind, with the time at which to judge it.
    fn cases(kind: &str) -> Vec<(Value, i64)> {
        let all: Value = serde_json::from_str(include_str!("../../../tests/vectors/deadlines.json")).unwrap();
        all[kind]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| (case.clone(), DEADLINE - i64::from(case["late"] == false)))
            .collect()
    }

    #[test]
    fn tables_end_as_the_vectors_say() {
        use TablePhase::*;
        for (case, now) in cases("tables") {
            let phase =
                [Open, Cutting, Bidding, Revealing, Shown].into_iter().find(|it| case["phase"] == format!("{it:?}"));
            let bids = (1..=case["bids"].as_u64().unwrap() as u8).map(|quantity| Bid { quantity, face: 2 }).collect();
            let mut table = Table { phase: phase.unwrap(), deadline: DEADLINE, bids, ..blank() };
            for player in case["revealed"].as_array().unwrap() {
                table.seats[player.as_u64().unwrap() as usize - 1].secret = Some([7; 32]);
            }
            let ending = table.ending(now);
            let by = ending.as_ref().map(|ending| match ending {
                Ending::NoCut => "no cut",
                Ending::NoMove(_) => "no move",
                Ending::NoReveal { revealer: Some(_), .. } => "one reveal",
                Ending::NoReveal { .. } => "no reveal",
                Ending::Showdown { .. } => "showdown",
            });
            let winner = ending.filter(|_| by != Some("showdown")).map(|ending| ending.winner().index() as u64 + 1);
            assert_eq!((by, winner), (case["by"].as_str(), case["winner"].as_u64()), "{case}");
            assert_eq!(case["overdue"], table.is_overdue(now), "{case}");
        }
    }

    #[test]
    fn dealt_tables_matches_and_questions_are_overdue_as_the_vectors_say() {
        use QuestionPhase::*;
        for (case, now) in cases("matches") {
            assert_eq!(case["overdue"], DealtTable { deadline: DEADLINE, ..blank() }.is_overdue(now), "{case}");
            assert_eq!(case["overdue"], Match { deadline: DEADLINE, ..blank() }.is_overdue(now), "{case}");
        }
        for (case, now) in cases("questions") {
            let is_named = |phase: &QuestionPhase| format!("{phase:?}").starts_with(case["phase"].as_str().unwrap());
            let held = Held { right: 1, ruled_at: 0, payable_at: DEADLINE };
            let phases = [Open, Closed, Resolved { right: 1 }, Refunded, AwaitingJudge, held];
            let phase = phases.into_iter().find(is_named).unwrap();
            let mut question = Question { phase, ..blank() };
            // A held ruling waits for its own time, although the question's has passed.
            question.terms.deadline = if phase == held { 0 } else { DEADLINE };
            assert_eq!(case["overdue"], question.is_overdue(now), "{case}");
        }
    }
}
