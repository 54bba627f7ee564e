//! The links from a question to the app, and finding the question behind one. Their key is its salt, with which the
//! wording can be checked against the chain.

use parlor_client::Pubkey;

use super::rows::QuestionRow;
use super::Predictions;
use crate::engine::{Progress, Unit};
use crate::features::wallet::url_token::token_hash;
use crate::ids::UserId;
use crate::message::{Button, Message};
use crate::refusal::{refuse, Refusal};
use crate::text::{say, Text};

impl Predictions {
    /// The app's route to an open question. `None` if there is no app, or the question has no salt.
    pub(super) fn page(&self, row: &QuestionRow) -> Option<String> {
        let salt = row.salt.filter(|_| !self.settings.is_embedded())?;
        Some(format!("question/{}?key={}", row.address, hex::encode(salt)))
    }

    pub(super) fn open_button(&self, row: &QuestionRow) -> Option<Button> {
        Some(Button::link(say!(open_question), self.settings.app_url(&self.page(row)?)))
    }

    /// Refuses what only a wallet can do, and leads to where it can.
    pub(super) fn only_on_page(&self, row: &QuestionRow, why: Text) -> Refusal {
        Refusal::Said(Message::from(why).with(self.open_button(row)).into())
    }

    /// With a `bettor`, the page marks their line, so only they may be given it.
    pub(super) fn check_url(&self, row: &QuestionRow, bettor: Option<(UserId, &Unit)>) -> Option<String> {
        let key = row.salt.map(|salt| format!("key={}", hex::encode(salt)));
        let bet =
            bettor.map(|(user, unit)| format!("bet={}", hex::encode(self.aliases.staking(user, row.server, unit))));
        let query = Vec::from_iter(key.into_iter().chain(bet)).join("&");
        self.settings.check_url(format!("{}?{query}", row.address).trim_end_matches('?'))
    }

    pub(super) fn check_button(&self, row: &QuestionRow) -> Option<Button> {
        Some(Button::link(say!(check), self.check_url(row, None)?))
    }

    /// A wrong key is refused as if there were no such question.
    pub(super) async fn linked(&self, address: &str, key: &str) -> Result<QuestionRow, Refusal> {
        let Ok(address) = address.parse::<Pubkey>() else { refuse!(question_link_unknown) };
        // Hashes are compared, so that the time taken tells nothing of the key.
        let opens = |row: &QuestionRow| row.salt.is_some_and(|salt| token_hash(&hex::encode(salt)) == token_hash(key));
        let Some(row) = QuestionRow::find(&self.db, address).await?.filter(opens) else {
            refuse!(question_link_unknown)
        };
        let details = row.details(&self.db).await?;
        if details.removal.is_some() {
            refuse!(removed_card);
        }
        if row.progress == Progress::Done && details.as_it_stands().is_some_and(|it| self.is_lost(&row, &it)) {
            refuse!(question_name_erased);
        }
        Ok(row)
    }
}
