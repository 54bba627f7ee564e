//! The messages that say how a question ended, and what it paid.

use std::cmp::Reverse;

use super::buttons::MyResult;
use super::cards::{answer, result, QuestionView};
use super::rows::QuestionRow;
use crate::engine::{GameResult, Unit, Verdict};
use crate::ids::UserId;
use crate::message::colour::{OVER, WON};
use crate::message::{Button, Message, Style};
use crate::text::{join, joined, say, Text};

/// The most members that a summary names in one list.
const NAMES_SHOWN: usize = 10;

fn listed(lines: impl ExactSizeIterator<Item = Text>) -> Text {
    let more = lines.len().saturating_sub(NAMES_SHOWN);
    join!("\n"; joined(lines.take(NAMES_SHOWN), "\n"), (more > 0).then(|| say!(summary_more, more)))
}

impl QuestionView<'_> {
    fn summary(&self, title: Text, body: Text, colour: u32) -> Message {
        let button = Button::press(say!(my_result), Style::Secondary, MyResult { question: self.row.number });
        Message::card(title, join!("\n"; self.heading(), body), colour).with((self.question.bets > 0).then_some(button))
    }

    fn all_returned(&self) -> Text {
        let prize = self.question.prize.map(|it| say!(summary_prize_back, prize = self.unit.show(it.amount)));
        join!(" "; say!(summary_all_returned, bets = self.question.bets, total = self.unit.show(self.total())), prize)
    }

    pub fn refunded(&self, why: Text) -> Message {
        self.summary(say!(refunded_title, tag = self.row.tag()), join!(" "; why, self.all_returned()), OVER)
    }

    /// Who won what. In tokens it names nobody, since a name beside an amount would lead to a wallet on chain.
    fn payouts(&self, bets: &[GameResult]) -> Text {
        let (mut winners, losers): (Vec<&GameResult>, Vec<_>) =
            bets.iter().partition(|bet| bet.verdict == Verdict::Won);
        if winners.is_empty() {
            return join!(" "; (!bets.is_empty()).then(|| say!(summary_nobody_right)), self.all_returned());
        }
        let (show, due) = (|amount| self.unit.show(amount), |bet: &GameResult| bet.payout - bet.short);
        let sums = |bets: &[&GameResult]| {
            (show(bets.iter().map(|bet| bet.stake).sum()), show(bets.iter().map(|bet| due(bet)).sum()))
        };
        winners.sort_by_key(|bet| (Reverse(due(bet)), bet.user));
        let names = winners
            .iter()
            .map(|bet| say!(summary_winner, user = bet.player(), stake = show(bet.stake), got = show(due(bet))));
        let (staked, got) = sums(&winners);
        let won = join!("\n"; say!(summary_winners, count = winners.len(), staked, got), self.unit.is_points().then(|| listed(names)));
        let (staked, got) = sums(&losers);
        let lost = (!losers.is_empty()).then(|| say!(summary_losers, count = losers.len(), staked, got));
        let prize = self.question.prize.map(|it| say!(summary_prize_won, prize = show(it.amount)));
        let cap = losers.iter().any(|bet| due(bet) > 0).then(|| match (self.question.right().count(), &prize) {
            (1, None) => say!(summary_cap, answers = self.question.terms.answers),
            _ => say!(summary_capped),
        });
        join!("\n\n"; join!("\n"; won, prize), join!("\n"; lost, cap))
    }

    pub fn settled(&self, bets: &[GameResult]) -> Message {
        let result = join!(" "; say!(summary_result, answer = result(self.row, self.question.right())), self.settler());
        self.summary(say!(settled_title, tag = self.row.tag()), join!("\n\n"; result, self.payouts(bets)), WON)
    }

    /// The question has its corrected result. `debts` has each bettor who owes points, and how many.
    pub fn corrected(&self, by: UserId, bets: &[GameResult], mut debts: Vec<(UserId, u64)>) -> Message {
        let (title, body, colour) = match self.question.right() {
            right if !right.is_empty() => {
                let change = say!(summary_changed, by, answer = result(self.row, right));
                (say!(corrected_title, tag = self.row.tag()), join!("\n\n"; change, self.payouts(bets)), WON)
            }
            _ => (
                say!(refunded_title, tag = self.row.tag()),
                join!(" "; say!(summary_withdrawn, by), self.all_returned()),
                OVER,
            ),
        };
        debts.sort_by_key(|(user, debt)| (Reverse(*debt), *user));
        let debtors = listed(debts.iter().map(|(user, debt)| say!(summary_debtor, user, debt = self.unit.show(*debt))));
        self.summary(title, join!("\n\n"; body, (!debts.is_empty()).then(|| say!(summary_debts, debtors))), colour)
    }

    /// What takes the place of a summary that a correction has made untrue.
    pub fn superseded(&self) -> Message {
        self.summary(say!(question_plain_title, tag = self.row.tag()), say!(summary_superseded), OVER)
    }
}

/// `debt` is what the bettor owes now.
pub fn own_result(row: &QuestionRow, unit: &Unit, bet: &GameResult, debt: Option<u64>) -> Text {
    let due = bet.payout - bet.short;
    let ending = match bet.verdict {
        Verdict::Won if due > bet.stake => say!(own_won, got = unit.show(due), gain = unit.show(due - bet.stake)),
        Verdict::Won => say!(own_won_nothing),
        Verdict::Refunded | Verdict::Drew => say!(own_refunded),
        Verdict::Lost if due == bet.stake => say!(own_lost_nothing),
        Verdict::Lost if due == 0 => say!(own_lost),
        Verdict::Lost => say!(own_lost_part, lost = unit.show(bet.stake.saturating_sub(due)), got = unit.show(due)),
    };
    join!(" ";
        say!(bet_placed, amount = unit.show(bet.stake), answer = answer(row, bet.outcome), tag = row.tag()),
        ending,
        (bet.round > 0).then(|| say!(own_corrected)),
        (bet.short > 0).then(|| say!(own_overpaid, amount = unit.show(bet.short))),
        debt.map(|debt| say!(own_debt, debt = unit.show(debt))),
    )
}
