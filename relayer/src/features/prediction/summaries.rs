//! The messages that say how a question ended, and what it paid.

use super::buttons::MyResult;
use super::cards::{answer, QuestionView};
use crate::engine::Unit;
use crate::message::colour::{OVER, WON};
use crate::message::{count, mention, Button, Message, Style};
use crate::store::{GameResult, QuestionRow, Verdict};

/// The most members that a summary names in one list.
const NAMES_SHOWN: usize = 10;

/// Each member, with something said of them.
fn listed(lines: impl ExactSizeIterator<Item = (u64, String)>) -> String {
    let more = lines.len().saturating_sub(NAMES_SHOWN);
    let mut list: String =
        lines.take(NAMES_SHOWN).map(|(user, said)| format!("- {}: {said}\n", mention(user))).collect();
    if more > 0 {
        list += &format!("…and {more} more.\n");
    }
    list
}

impl QuestionView<'_> {
    fn summary(&self, title: String, body: String, colour: u32) -> Message {
        let button = Button::press("My result", Style::Secondary, MyResult { question: self.row.number });
        Message::card(title, body, colour).with((self.question.bets > 0).then_some(button))
    }

    fn all_returned(&self) -> String {
        match self.question.bets {
            0 => "Nobody had bet.".to_owned(),
            bets => format!("{} refunded in full: {}.", count(bets.into(), "bet"), self.unit.show(self.total())),
        }
    }

    pub fn refunded(&self, why: &str) -> Message {
        let body = format!("{}\n{why} {}", self.heading(), self.all_returned());
        self.summary(format!("↩️ Prediction #{} was refunded", self.row.number), body, OVER)
    }

    /// Who won what. In tokens it names nobody, since a name beside an amount would lead to a wallet on chain.
    fn payouts(&self, bets: &[GameResult]) -> String {
        let (mut winners, losers): (Vec<&GameResult>, Vec<_>) =
            bets.iter().partition(|bet| bet.verdict == Verdict::Won);
        if bets.is_empty() {
            return self.all_returned();
        } else if winners.is_empty() {
            return format!("Nobody was right. {}", self.all_returned());
        }
        let (show, due) = (|amount| self.unit.show(amount), |bet: &GameResult| bet.payout - bet.short);
        let side = |bets: &[&GameResult], noun| {
            let (staked, got) = bets.iter().fold((0, 0), |(staked, got), bet| (staked + bet.stake, got + due(bet)));
            format!("{} staked {} and got {}.\n", count(bets.len() as u64, noun), show(staked), show(got))
        };
        winners.sort_by_key(|bet| (std::cmp::Reverse(due(bet)), bet.user));
        let mut text = side(&winners, "winner");
        if self.unit.is_points() {
            text += &listed(winners.iter().map(|bet| (bet.user, format!("{} → {}", show(bet.stake), show(due(bet))))));
        }
        if !losers.is_empty() {
            text += &format!("\n{}", side(&losers, "loser"));
        }
        if losers.iter().any(|bet| due(bet) > 0) {
            let answers = self.question.terms.answers;
            text += &format!(
                "With {answers} answers, a winning bet returns at most ×{answers}. What the winners could not take went \
                 back to the losers."
            );
        }
        text
    }

    pub fn settled(&self, outcome: u8, bets: &[GameResult]) -> Message {
        let (heading, answer) = (self.heading(), answer(self.row, outcome));
        let body = format!("{heading}\nThe result is **{answer}**.{}\n\n{}", self.settler(), self.payouts(bets));
        self.summary(format!("🏆 Prediction #{} is settled", self.row.number), body, WON)
    }

    /// The question has its corrected result. `debts` has each bettor who owes points, and how many.
    pub fn corrected(&self, by: u64, bets: &[GameResult], debts: &[(u64, u64)]) -> Message {
        let (heading, by, number) = (self.heading(), mention(by), self.row.number);
        let (title, mut body, colour) = match self.question.outcome() {
            Some(outcome) => {
                let (answer, payouts) = (answer(self.row, outcome), self.payouts(bets));
                let body = format!("{heading}\n{by} changed the result to **{answer}**.\n\n{payouts}");
                (format!("✏️ Prediction #{number} was corrected"), body, WON)
            }
            None => {
                let body = format!("{heading}\n{by} withdrew its result. {}", self.all_returned());
                (format!("↩️ Prediction #{number} was refunded"), body, OVER)
            }
        };
        let mut debts = debts.to_vec();
        debts.sort_by_key(|(user, debt)| (std::cmp::Reverse(*debt), *user));
        if !debts.is_empty() {
            body = format!(
                "{}\n\nSome had spent or staked what they were wrongly paid. Their next points repay it:\n{}",
                body.trim_end(),
                listed(debts.iter().map(|(user, debt)| (*user, format!("owes {}", self.unit.show(*debt))))),
            );
        }
        self.summary(title, body, colour)
    }

    /// What takes the place of a summary that a correction has made untrue.
    pub fn superseded(&self) -> Message {
        let body = format!("{}\nThe result that stood here was changed by a moderator.", self.heading());
        self.summary(format!("Prediction #{}", self.row.number), body, OVER)
    }
}

/// `debt` is what the bettor owes now.
pub fn own_result(row: &QuestionRow, unit: &Unit, bet: &GameResult, debt: Option<u64>) -> Message {
    let (due, stake) = (bet.payout - bet.short, unit.show(bet.stake));
    let ending = match bet.verdict {
        Verdict::Won if due > bet.stake => {
            format!("You were right, and got **{}**: a gain of {}.", unit.show(due), unit.show(due - bet.stake))
        }
        Verdict::Won => "You were right, and got your stake back. There was nothing more to win.".to_owned(),
        Verdict::Refunded | Verdict::Drew => "It was refunded in full.".to_owned(),
        Verdict::Lost if due == bet.stake => "That was not the result, but you got your stake back.".to_owned(),
        Verdict::Lost if due == 0 => "That was not the result, so you lost it.".to_owned(),
        Verdict::Lost => format!(
            "That was not the result. You lost {}, and got back {} that the winners could not take.",
            unit.show(bet.stake.saturating_sub(due)),
            unit.show(due)
        ),
    };
    let mut text = format!("You bet {stake} on **{}** in #{}. {ending}", answer(row, bet.outcome), row.number);
    if bet.round > 0 {
        text += " A moderator changed the first result, and this is how it stands now.";
    }
    if bet.short > 0 {
        text += &format!(" You were paid {} too much, which you no longer had to give back.", unit.show(bet.short));
    }
    if let Some(debt) = debt {
        text += &format!(" You owe {}, which your next points repay.", unit.show(debt));
    }
    Message::text(text)
}
