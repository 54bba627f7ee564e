//! The ids of a slate's buttons. `position` counts its questions from 0. A walk keeps all its state in them.

use std::fmt;
use std::str::FromStr;

use parlor_rules::prediction::Outcomes;

use super::MOST_QUESTIONS;
use crate::features::prediction::buttons::Wording;
use crate::features::prediction::details::Ruling;
use crate::features::prediction::rows::SlateId;
use crate::message::button_ids;

button_ids! {
    /// Opens the form for its lines.
    pub struct AddQuestions("slatelines") { slate: SlateId }
    pub struct PreviewPage("slatepreview") { slate: SlateId, page: usize }
    pub struct PostSlate("slatepost") { slate: SlateId, revision: u32 }
    /// Opens the form for an amount.
    pub struct MakePicks("slatepicks") { slate: SlateId }
    /// Shows the first open question from this position.
    pub struct PickFrom("slatewalk") { slate: SlateId, position: usize, amount: u64 }
    pub struct Pick("slatepick") { slate: SlateId, position: usize, outcome: u8, amount: u64, wording: Wording }
    pub struct OwnPicks("slateown") { slate: SlateId }
    pub struct OwnPicksPage("slateownpage") { slate: SlateId, page: usize }
    pub struct WholeTable("slatetable") { slate: SlateId }
    pub struct TablePage("slatetablepage") { slate: SlateId, page: usize }
    /// Asks for the next result after `choices`. `wording` stands for that of all the questions.
    pub struct GiveResults("slateresults") { slate: SlateId, choices: Choices, wording: Wording }
    pub struct ConfirmResults("slateconfirm") { slate: SlateId, choices: Choices, wording: Wording }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It was not asked for: it has a result, or is not the actor's to settle.
    Passed,
    Skipped,
    Refund,
    Answer(u8),
}

/// One for each question so far, written as a character each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices([Option<Choice>; MOST_QUESTIONS]);

impl Choices {
    pub fn count(self) -> usize {
        self.0.iter().flatten().count()
    }

    /// With a choice for a later question, and those between passed.
    pub fn with(mut self, position: usize, choice: Choice) -> Self {
        for (at, slot) in self.0.iter_mut().enumerate().take(position + 1) {
            *slot = if at == position { Some(choice) } else { slot.or(Some(Choice::Passed)) };
        }
        self
    }

    /// Without the last that was asked for. `None` if there is none.
    pub fn back(mut self) -> Option<Self> {
        let last = self.0.iter().rposition(|choice| choice.is_some_and(|it| it != Choice::Passed))?;
        self.0[last..].fill(None);
        Some(self)
    }

    /// Each with its position.
    pub fn rulings(self) -> impl Iterator<Item = (usize, Ruling)> {
        self.0.into_iter().enumerate().filter_map(|(position, choice)| match choice? {
            Choice::Passed | Choice::Skipped => None,
            Choice::Refund => Some((position, Ruling::Refund)),
            Choice::Answer(outcome) => Some((position, Ruling::Result(Outcomes::one(outcome)))),
        })
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().flatten().try_for_each(|choice| match choice {
            Choice::Passed => f.write_str("."),
            Choice::Skipped => f.write_str("-"),
            Choice::Refund => f.write_str("0"),
            Choice::Answer(outcome) => write!(f, "{}", char::from(b'a' + outcome)),
        })
    }
}

impl FromStr for Choices {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut choices = Self::default();
        for (position, letter) in text.bytes().enumerate() {
            *choices.0.get_mut(position).ok_or(())? = Some(match letter {
                b'.' => Choice::Passed,
                b'-' => Choice::Skipped,
                b'0' => Choice::Refund,
                b'a'..=b'z' => Choice::Answer(letter - b'a'),
                _ => return Err(()),
            });
        }
        Ok(choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::ButtonId;

    #[test]
    fn the_longest_ids_fit_and_parse_back() {
        let (slate, wording) = (SlateId::of(u64::MAX), Wording::of(&[255; 32]));
        let choices = Choices::default().with(1, Choice::Refund).with(2, Choice::Skipped).with(24, Choice::Answer(19));
        let confirm = ConfirmResults { slate, choices, wording };
        assert_eq!(ConfirmResults::parse(&confirm.to_string()), Some(confirm));
        assert_eq!(choices.back().and_then(Choices::back).map(|it| it.to_string()).as_deref(), Some(".0"));
        let pick = Pick { slate, position: 24, outcome: 19, amount: u64::MAX, wording };
        assert!(confirm.to_string().len() <= 100 && pick.to_string().len() <= 100);
        assert_eq!(["a".repeat(26).parse::<Choices>(), "A".parse()], [Err(()); 2]);
    }
}
