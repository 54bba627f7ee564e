//! Taking a removed question's text out of the messages that the bot has posted.

use serenity::all::GuildId;

use super::{cards, message_id, Predictions};
use crate::message::Message;
use crate::store::{QuestionChange, QuestionRow, Record};

/// The start of the outbox's ids for a server's answers to `/openpredictions`.
pub fn lists_of(server: GuildId) -> String {
    format!("questions:{server}")
}

/// Takes the text out of the question's own row.
pub fn blank_text(row: &QuestionRow) -> Record {
    let answers = (1..=row.answers.len()).map(|position| format!("answer {position}")).collect();
    Record::Question {
        address: row.address,
        change: QuestionChange::Text { text: "A removed question".into(), answers },
    }
}

impl Predictions {
    pub(super) async fn erase(&self, row: &QuestionRow) -> anyhow::Result<()> {
        for posted in self.store.messages_in(&format!("question:{}", row.address)).await? {
            let erased = match posted.id.starts_with(&message_id(row, "log:")) {
                true => Message { embed: None, ..posted.message },
                false => cards::removed(row.number),
            };
            self.outbox.revise(&posted.id, &erased).await?;
        }
        for list in self.store.messages_in(&lists_of(row.server())).await? {
            if let Some(erased) = cards::without_question(&list.message, row.number) {
                self.outbox.revise(&list.id, &erased).await?;
            }
        }
        Ok(())
    }
}
