//! What a member's results in one asset add up to. Nothing here does I/O.

use super::ranking::{accuracy, signed};
use crate::engine::Unit;
use crate::message::{count, number};
use crate::store::{GameKind, GameResult, Verdict};

#[derive(Clone, Copy, Default)]
struct Score {
    won: u64,
    lost: u64,
    drawn: u64,
}

#[derive(Default)]
pub struct Tally {
    gain: i128,
    questions: Score,
    matches: Score,
    dice: Score,
    best_win: Option<(i128, GameKind)>,
    /// Wins in a row, up to now and at most. A loss ends a streak; a draw or a refund leaves it.
    streak: u64,
    longest_streak: u64,
}

impl Score {
    fn games(self) -> u64 {
        self.won + self.lost + self.drawn
    }

    fn words(self) -> String {
        let drawn = if self.drawn > 0 { format!(", {} drawn", number(self.drawn)) } else { String::new() };
        format!("{} won, {} lost{drawn}", number(self.won), number(self.lost))
    }
}

impl Tally {
    /// Results must come oldest first.
    pub fn add(&mut self, result: &GameResult) {
        self.gain += result.gain();
        let score = match result.kind {
            GameKind::Question(_) => &mut self.questions,
            GameKind::Match => &mut self.matches,
            GameKind::Dice => &mut self.dice,
        };
        match result.verdict {
            Verdict::Won => (score.won, self.streak) = (score.won + 1, self.streak + 1),
            Verdict::Lost => (score.lost, self.streak) = (score.lost + 1, 0),
            Verdict::Drew => score.drawn += 1,
            Verdict::Refunded => {}
        }
        self.longest_streak = self.longest_streak.max(self.streak);
        if result.verdict == Verdict::Won && result.gain() > self.best_win.map_or(0, |(best, _)| best) {
            self.best_win = Some((result.gain(), result.kind));
        }
    }

    pub fn games(&self) -> u64 {
        self.questions.games() + self.matches.games() + self.dice.games()
    }

    pub fn lines(&self, unit: &Unit) -> Vec<String> {
        let mut lines = vec![format!("Net gain: **{}** in {}", signed(unit, self.gain), count(self.games(), "game"))];
        if self.questions.games() > 0 {
            lines.push(format!("Predictions: {}", accuracy(self.questions.won, self.questions.games())));
        }
        for (game, score) in [("Rock-Paper-Scissors", self.matches), ("Liar's Dice", self.dice)] {
            lines.extend((score.games() > 0).then(|| format!("{game}: {}", score.words())));
        }
        if let Some((gain, kind)) = self.best_win {
            let game = match kind {
                GameKind::Question(number) => format!("on prediction #{number}"),
                GameKind::Match => "at Rock-Paper-Scissors".to_owned(),
                GameKind::Dice => "at Liar's Dice".to_owned(),
            };
            lines.push(format!("Best win: {} {game}", signed(unit, gain)));
        }
        if self.longest_streak > 0 {
            lines.push(format!("Winning streak: {} (longest {})", number(self.streak), number(self.longest_streak)));
        }
        lines
    }
}
