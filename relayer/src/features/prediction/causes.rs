//! The lines of history that only predictions write.

use serde::{Deserialize, Serialize};

use crate::engine::{GameKind, Reason, Tag};
use crate::text::{say, Text};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnQuestion {
    Corrected {
        question: u32,
    },
    Undone {
        question: u32,
    },
    /// The end of a prize that the member put up.
    Prize {
        question: u32,
    },
    TournamentPrize,
}

impl Reason for OnQuestion {
    fn words(self, amount: i64) -> Text {
        let tag = self.question().map(|number| Tag(number.into()));
        match self {
            Self::Corrected { .. } => say!(cause_corrected, tag),
            Self::Undone { .. } => say!(cause_undone, tag),
            Self::Prize { question } => say!(cause_prize, game = GameKind::Question(question), came_back = amount > 0),
            Self::TournamentPrize => say!(cause_prize, game = GameKind::Tournament, came_back = amount > 0),
        }
    }

    fn question(&self) -> Option<u32> {
        let (Self::Corrected { question } | Self::Undone { question } | Self::Prize { question }) = self else {
            return None;
        };
        Some(*question)
    }
}
