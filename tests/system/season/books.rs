//! What the season should come to, worked out with none of the product's code.

use std::cmp::Reverse;

use parlor_sandbox::discord::user_id;

pub const START: i64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    Question(usize),
    Match,
}

#[derive(Clone, Copy)]
pub struct Played {
    pub game: Game,
    pub day: i64,
    pub gain: i64,
}

#[derive(Default)]
pub struct Member {
    pub name: String,
    /// What each change added to their balance, oldest first.
    pub changes: Vec<i64>,
    pub claimed_days: Vec<i64>,
    pub played: Vec<Played>,
}

/// A line of a leaderboard.
pub struct Place {
    pub member: usize,
    pub rank: usize,
    pub figure: String,
}

pub fn grouped(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

fn signed(gain: i64) -> String {
    format!("{}{} points", ["−", "", "+"][(gain.signum() + 1) as usize], grouped(gain.abs()))
}

impl Member {
    pub fn balance(&self) -> i64 {
        self.changes.iter().sum()
    }

    pub fn change(&mut self, amount: i64) {
        if self.changes.is_empty() {
            self.changes.push(START);
        }
        self.changes.push(amount);
    }

    /// How many days in a row, up to this one, they claimed.
    fn claims_up_to(&self, day: i64) -> i64 {
        (0..).take_while(|back| self.claimed_days.contains(&(day - back))).count() as i64
    }

    pub fn claim(&mut self, day: i64) {
        self.change(500 + 50 * self.claims_up_to(day - 1).min(10));
        self.claimed_days.push(day);
    }

    pub fn finish(&mut self, game: Game, day: i64, stake: i64, payout: i64) {
        self.change(payout);
        self.played.push(Played { game, day, gain: payout - stake });
    }

    /// To rank by, and in words. `None` if they finished no game from that day on.
    pub fn gain(&self, from: i64) -> Option<(i64, String)> {
        let gain = self.played.iter().filter(|it| it.day >= from).map(|it| it.gain).reduce(|a, b| a + b)?;
        Some((gain, signed(gain)))
    }

    /// Ranked by the least share that the record makes likely: the lower end of Wilson's 95% interval.
    pub fn accuracy(&self, from: i64) -> Option<(i64, String)> {
        let bets = self.played.iter().filter(|it| it.day >= from && it.game != Game::Match);
        let (right, all) = bets.fold((0, 0), |(right, all), bet| (right + i64::from(bet.gain > 0), all + 1));
        let (hits, bets, z) = (right as f64, all as f64, 1.96_f64);
        let least = (hits + z * z / 2.0 - z * (hits * (bets - hits) / bets + z * z / 4.0).sqrt()) / (bets + z * z);
        (all > 0).then(|| ((least * 1e9).round() as i64, format!("{}% right ({right} of {all})", right * 100 / all)))
    }

    /// The lines of `/stats` that follow their rank.
    pub fn statistics(&self, today: i64) -> Vec<String> {
        let plural = |count: i64, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let claims = self.claims_up_to(today).max(self.claims_up_to(today - 1));
        let mut lines = Vec::from_iter((claims > 0).then(|| format!("Daily streak: {}", plural(claims, "day"))));
        let Some((_, gain)) = self.gain(0) else {
            return [lines, vec!["No finished games for points yet.".into()]].concat();
        };
        lines.push(format!("Net gain: **{gain}** in {}", plural(self.played.len() as i64, "game")));
        lines.extend(self.accuracy(0).map(|(_, accuracy)| format!("Predictions: {accuracy}")));
        let matches = |sign| self.played.iter().filter(|it| it.game == Game::Match && it.gain.signum() == sign).count();
        lines.extend(match [1, -1, 0].map(matches) {
            [0, 0, 0] => None,
            [won, lost, 0] => Some(format!("Rock-Paper-Scissors: {won} won, {lost} lost")),
            [won, lost, drawn] => Some(format!("Rock-Paper-Scissors: {won} won, {lost} lost, {drawn} drawn")),
        });
        if let Some(best) = self.played.iter().filter(|it| it.gain > 0).min_by_key(|it| Reverse(it.gain)) {
            lines.push(match best.game {
                Game::Question(number) => format!("Best win: {} on prediction #{number}", signed(best.gain)),
                Game::Match => format!("Best win: {} at Rock-Paper-Scissors", signed(best.gain)),
            });
            let runs = self.played.split(|it| it.gain < 0).map(|run| run.iter().filter(|it| it.gain > 0).count());
            let runs: Vec<_> = runs.collect();
            lines.push(format!(
                "Winning streak: {} (longest {})",
                runs[runs.len() - 1],
                runs.iter().max().unwrap_or(&0)
            ));
        }
        lines
    }
}

/// Best first, of the members for whom `figure` gives a score and its words.
pub fn ranking(members: &[Member], figure: impl Fn(&Member) -> Option<(i64, String)>) -> Vec<Place> {
    let mut scored: Vec<_> =
        members.iter().enumerate().filter_map(|(at, member)| Some((at, figure(member)?))).collect();
    scored.sort_by_key(|(at, (score, _))| (Reverse(*score), user_id(&members[*at].name)));
    let place = |(member, (score, figure)): &(usize, (i64, String))| Place {
        member: *member,
        rank: 1 + scored.iter().filter(|(_, (other, _))| other > score).count(),
        figure: figure.clone(),
    };
    scored.iter().map(place).collect()
}
