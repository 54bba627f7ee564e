//! A slate's card, and its summaries. Nothing here does I/O.

use std::cmp::Reverse;

use parlor_client::state::Payout;
use parlor_rules::prediction::Outcomes;

use super::buttons::{Choices, GiveResults, MakePicks, OwnPicks, WholeTable};
use super::sheet::{Entry, Sheet};
use super::table::Paid;
use crate::engine::Verdict;
use crate::features::prediction::buttons::Wording;
use crate::features::prediction::cards::answer_text;
use crate::features::prediction::odds;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::markup::rich_within;
use crate::message::{escape, limits, Button, Message, Style};
use crate::text::{bold, join, joined, say, when, Text};

/// How much of each question a message shows: its text's length, each answer's, and how many answers' odds.
#[derive(Clone, Copy)]
pub struct Room(usize, usize, usize);

pub const FULL: Room = Room(400, 100, 6);
const ANSWER_IN_ODDS: usize = 16;
/// The first that fits is used.
const ROOMS: [Room; 5] = [FULL, Room(100, 40, 3), Room(60, 20, 3), Room(44, 14, 2), Room(30, 14, 0)];

/// A body with as much of each question as a message has room for.
pub fn fitted(body: impl Fn(Room) -> Text) -> Text {
    Text::FirstWithin(ROOMS.map(body).into(), limits::BODY)
}

fn headed_table(lines: &[Text]) -> Option<Text> {
    (!lines.is_empty()).then(|| join!("\n"; say!(slate_table), joined(lines.to_vec(), "\n")))
}

impl Entry {
    pub fn heading(&self, Room(longest, ..): Room) -> Text {
        join!(" "; bold(self.row.tag()), rich_within(&self.row.text, longest))
    }

    pub fn result(&self, result: Outcomes, Room(_, longest, _): Room) -> Text {
        let Some(first) = result.positions().next() else { return say!(slate_state_refund) };
        let more = (result.count() > 1).then(|| say!(answers_more, more = result.count() - 1));
        join!(" "; bold(rich_within(answer_text(&self.row, first), longest)), more)
    }

    pub fn state(&self, now: i64, room: Room) -> Text {
        let Some(question) = &self.question else { return say!(slate_state_over) };
        match self.details.held() {
            _ if question.is_decided() && question.right().is_empty() => say!(slate_state_refunded),
            _ if question.is_decided() => join!(" "; "🏆", self.result(question.right(), room)),
            Some(held) => say!(slate_state_held, ruling = self.result(held.ruling.result(), room)),
            None if !question.takes_bets(now) => say!(slate_state_closed),
            None if question.terms.closes_at == question.terms.deadline => say!(slate_state_open),
            None => say!(slate_state_closes, when = when(question.terms.closes_at)),
        }
    }

    /// Those of the best backed answers, in the question's order. They are kept short for a phone, and go once it is decided.
    fn odds(&self, Room(_, longest, most): Room) -> Text {
        let Some(question) = self.question.as_ref().filter(|it| !it.is_decided()) else { return Text::Nothing };
        let longest = longest.min(ANSWER_IN_ODDS);
        let mut shares: Vec<_> = (0..).zip(odds::shares(&question.pools)).filter(|(_, share)| *share > 0).collect();
        shares.sort_by_key(|(_, share)| Reverse(*share));
        shares.truncate(most);
        shares.sort_unstable();
        let share = |(outcome, share): (u8, u8)| {
            say!(slate_share, answer = rich_within(answer_text(&self.row, outcome), longest), share)
        };
        joined(shares.into_iter().map(share), " · ")
    }
}

impl Sheet {
    pub fn title(&self) -> Text {
        say!(slate_title, name = escape(&self.slate.name))
    }

    pub fn own_picks_button(&self, label: Text) -> Button {
        Button::press(label, Style::Secondary, OwnPicks { slate: self.slate.id })
    }

    /// `table` has its first lines, and says whether there are more.
    pub fn card(&self, (table, has_more): (&[Text], bool)) -> Message {
        let (slate, is_open) = (self.slate.id, self.entries.iter().any(|entry| entry.takes_bets(self.now)));
        let is_pool = self.entries.iter().flat_map(|entry| &entry.question).any(|it| it.payout == Payout::Pool);
        let footer = join!(" ";
            (is_open && !self.unit.is_points()).then(|| say!(bets_are_in, symbol = self.unit.name())),
            is_pool.then(|| say!(winners_share_pool)),
            is_open.then(|| say!(slate_picks_can_change)),
            say!(slate_posted_by, by = self.slate.creator),
        );
        let table = headed_table(table);
        let line =
            |entry: &Entry, room| join!("\n> "; entry.heading(room), entry.state(self.now, room), entry.odds(room));
        let questions = |room| joined(self.entries.iter().map(|entry| line(entry, room)), "\n");
        let body = fitted(|room| join!("\n\n"; questions(room), table.clone(), footer.clone()));

        let picks =
            Button { disabled: !is_open, ..Button::press(say!(make_picks), Style::Primary, MakePicks { slate }) };
        let results = GiveResults { slate, choices: Choices::default(), wording: Wording::Unstated };
        let is_undecided = self.entries.iter().any(Entry::is_undecided);
        let colour = if is_open {
            OPEN
        } else if is_undecided {
            PLAYING
        } else {
            OVER
        };
        Message::card(self.title(), body, colour)
            .with(is_undecided.then_some(picks))
            .with([self.own_picks_button(say!(my_picks))])
            .with(has_more.then(|| Button::press(say!(whole_table), Style::Secondary, WholeTable { slate })))
            .with(is_undecided.then(|| Button::press(say!(give_results), Style::Secondary, results)))
    }

    /// Of the questions with these `numbers`. `table` is how the top of it then stood.
    pub fn summary(&self, numbers: &[u32], paid: &Paid, table: &[Text]) -> Message {
        let entries: Vec<_> = self.entries.iter().filter(|entry| numbers.contains(&entry.row.number)).collect();
        let line = |entry: &&Entry, room| {
            let bets =
                paid.get(&entry.row.number).filter(|bets| bets.iter().any(|bet| bet.verdict != Verdict::Refunded));
            let right = bets.map(|bets| {
                say!(
                    slate_how_many_right,
                    right = bets.iter().filter(|bet| bet.verdict == Verdict::Won).count(),
                    bets = bets.len()
                )
            });
            join!(" · "; entry.heading(room), entry.state(self.now, room), right)
        };
        let mut rulers: Vec<_> = entries.iter().filter_map(|entry| entry.details.ruled_by()).collect();
        rulers.sort_unstable();
        rulers.dedup();
        let by = (!rulers.is_empty()).then(|| say!(settled_by, by = joined(rulers.into_iter().take(3), ", ")));
        let table = headed_table(table);
        let results = |room| join!("\n"; joined(entries.iter().map(|entry| line(entry, room)), "\n"), by.clone());
        let body = fitted(|room| join!("\n\n"; results(room), table.clone()));
        Message::card(say!(slate_summary_title, name = escape(&self.slate.name)), body, WON)
            .with([self.own_picks_button(say!(my_result))])
    }
}

#[cfg(test)]
mod tests {
    use parlor_client::state::{Question, QuestionPhase, QuestionTerms};

    use super::*;
    use crate::engine::{Figures, Unit};
    use crate::features::prediction::largest::{self, BIG, USER};
    use crate::features::prediction::rows::QuestionRow;
    use crate::features::prediction::slate::rows::{Slate, Stage};
    use crate::ids::Id;
    use crate::settings;

    #[test]
    fn the_largest_card_and_summary_fit() {
        for phase in [QuestionPhase::Open, QuestionPhase::Resolved { right: 0b111 }] {
            let entry = |_| {
                let (row, question, _) = largest::question("*", 20);
                let terms = QuestionTerms { closes_at: 4_000_000_000, ..question.terms };
                let question = Some(Question { phase, terms, ..question });
                Entry { row: QuestionRow { number: 99_999, ..row }, details: Default::default(), question }
            };
            let (stage, unit) = (Stage::Draft(Default::default()), Unit::Points { asset: Default::default() });
            let (id, server, channel, name, asset) = (Id::of(1), Id::of(1), Id::of(1), "*".repeat(50), unit.asset());
            let slate =
                Slate { id, server, channel, creator: USER, name, asset, payout: settings::Payout::Pool, stage };
            let figure = unit.right_answers(Figures { amount: BIG.into(), hits: 25, guesses: 25 });
            let table = vec![say!(rank_line, rank = 10, name = escape(&"*".repeat(40)), figure); 10];
            let sheet = Sheet { slate, unit, entries: (0..25).map(entry).collect(), now: 0 };
            limits::assert_fits(sheet.card((&table, true)));
            limits::assert_fits(sheet.summary(&[99_999], &Paid::new(), &table[..5]));
        }
    }
}
