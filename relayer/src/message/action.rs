//! The buttons of format version 1, for programs that build messages with this library. The relayer does not use this
//! type: each feature defines its own buttons, and a test holds their ids to these.

use std::fmt;

use parlor_client::Pubkey;
use parlor_rules::rps::Pick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Join(Pubkey),
    Reject(Pubkey),
    Leave(Pubkey),
    Start(Pubkey),
    Cancel(Pubkey),
    Pick {
        game: Pubkey,
        round: u8,
        pick: Pick,
    },
    /// Opens the amount form, which comes back under the same id.
    Bet {
        question: u32,
        outcome: u8,
    },
    Confirm {
        question: u32,
        outcome: u8,
    },
    Page {
        listing: Listing,
        page: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Leaderboard { max: usize },
    Questions { answers: bool },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Join(game) => write!(f, "join:{game}"),
            Self::Reject(game) => write!(f, "reject:{game}"),
            Self::Leave(game) => write!(f, "leave:{game}"),
            Self::Start(game) => write!(f, "start:{game}"),
            Self::Cancel(game) => write!(f, "cancel:{game}"),
            Self::Pick { game, round, pick } => write!(f, "pick:{game}:{round}:{}", pick.code()),
            Self::Bet { question, outcome } => write!(f, "bet:{question}:{outcome}"),
            Self::Confirm { question, outcome } => write!(f, "confirm:{question}:{outcome}"),
            Self::Page { listing: Listing::Leaderboard { max }, page } => write!(f, "leaderboard:{max}:{page}"),
            Self::Page { listing: Listing::Questions { answers }, page } => write!(f, "questions:{answers}:{page}"),
        }
    }
}

impl Action {
    pub fn parse(id: &str) -> Option<Self> {
        Some(match id.split(':').collect::<Vec<_>>()[..] {
            ["join", game] => Self::Join(game.parse().ok()?),
            ["reject", game] => Self::Reject(game.parse().ok()?),
            ["leave", game] => Self::Leave(game.parse().ok()?),
            ["start", game] => Self::Start(game.parse().ok()?),
            ["cancel", game] => Self::Cancel(game.parse().ok()?),
            ["pick", game, round, pick] => {
                let pick = Pick::from_code(pick.parse().ok()?).filter(|pick| *pick != Pick::Missed)?;
                Self::Pick { game: game.parse().ok()?, round: round.parse().ok()?, pick }
            }
            ["bet", question, outcome] => {
                Self::Bet { question: question.parse().ok()?, outcome: outcome.parse().ok()? }
            }
            ["confirm", question, outcome] => {
                Self::Confirm { question: question.parse().ok()?, outcome: outcome.parse().ok()? }
            }
            ["leaderboard", max, page] => {
                Self::Page { listing: Listing::Leaderboard { max: max.parse().ok()? }, page: page.parse().ok()? }
            }
            ["questions", answers, page] => {
                Self::Page { listing: Listing::Questions { answers: answers.parse().ok()? }, page: page.parse().ok()? }
            }
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_in_use_parses_back() {
        let game = Pubkey::new_from_array([255; 32]);
        let games = ["join", "reject", "leave", "start", "cancel"].map(|verb| format!("{verb}:{game}"));
        let others = [&format!("pick:{game}:10:3"), "bet:7:1", "confirm:7:0", "leaderboard:50:2", "questions:true:1"];
        for id in games.iter().map(String::as_str).chain(others) {
            assert_eq!(Action::parse(id).unwrap().to_string(), id);
        }
        for id in ["", "join", "join:x", "bet:1:256", &format!("pick:{game}:1:0")] {
            assert_eq!(Action::parse(id), None);
        }
    }
}
