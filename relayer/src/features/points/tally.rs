//! What a member's results in one asset add up to. Nothing here does I/O.

use super::ranking::accuracy;
use crate::engine::{GameKind, GameResult, Unit, Verdict};
use crate::text::{join, say, Text};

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
    tournaments: Score,
    /// Against the bot. These are no part of the other figures.
    solo: Score,
    solo_gain: i128,
    best_win: Option<(i128, GameKind)>,
    /// Wins in a row, up to now and at most. A loss ends a streak; a draw or a refund leaves it.
    streak: u64,
    longest_streak: u64,
}

impl Score {
    fn games(self) -> u64 {
        self.won + self.lost + self.drawn
    }

    fn add(&mut self, verdict: Verdict) {
        self.won += u64::from(verdict == Verdict::Won);
        self.lost += u64::from(verdict == Verdict::Lost);
        self.drawn += u64::from(verdict == Verdict::Drew);
    }

    fn line(self, game: impl Into<Text>) -> Option<Text> {
        let game = game.into();
        (self.games() > 0).then(|| say!(stats_record, game, won = self.won, lost = self.lost, drawn = self.drawn))
    }
}

impl Tally {
    /// Results must come oldest first.
    pub fn add(&mut self, result: &GameResult) {
        if result.is_solo {
            self.solo_gain += result.gain();
            return self.solo.add(result.verdict);
        }
        self.gain += result.gain();
        let score = match result.kind {
            GameKind::Question(_) => &mut self.questions,
            GameKind::Match => &mut self.matches,
            GameKind::Dice => &mut self.dice,
            GameKind::Tournament => &mut self.tournaments,
        };
        score.add(result.verdict);
        match result.verdict {
            // Its games have counted already.
            _ if result.kind == GameKind::Tournament => {}
            Verdict::Won => self.streak += 1,
            Verdict::Lost => self.streak = 0,
            Verdict::Drew | Verdict::Refunded => {}
        }
        self.longest_streak = self.longest_streak.max(self.streak);
        if result.verdict == Verdict::Won && result.gain() > self.best_win.map_or(0, |(best, _)| best) {
            self.best_win = Some((result.gain(), result.kind));
        }
    }

    pub fn games(&self) -> u64 {
        self.questions.games() + self.matches.games() + self.dice.games() + self.tournaments.games() + self.solo.games()
    }

    pub fn lines(&self, unit: &Unit) -> Text {
        let (gain, guesses) = (
            say!(stats_gain, gain = unit.signed(self.gain), games = self.games() - self.solo.games()),
            self.questions.games(),
        );
        let questions =
            (guesses > 0).then(|| say!(stats_predictions, accuracy = accuracy(self.questions.won, guesses)));
        let best = self.best_win.map(|(gain, game)| match game {
            GameKind::Question(_) => say!(stats_best_bet, gain = unit.signed(gain), game),
            _ => say!(stats_best_game, gain = unit.signed(gain), game),
        });
        let streak =
            (self.longest_streak > 0).then(|| say!(stats_streak, now = self.streak, longest = self.longest_streak));
        let (matches, dice) = (self.matches.line(GameKind::Match), self.dice.line(GameKind::Dice));
        let solo = self.solo.line(say!(stats_against_bot));
        let solo = solo.map(|record| say!(stats_solo, record, gain = unit.signed(self.solo_gain)));
        join!("\n"; gain, questions, matches, dice, self.tournaments.line(say!(stats_tournaments)), best, streak, solo)
    }
}
