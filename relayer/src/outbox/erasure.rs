//! Taking a member out of the stored copies of messages. What is on Discord is left as it is: anyone can choose any
//! name, and so could have the bot strike any word from others' messages.

use std::time::Duration;

use super::rows::{self, OutboxRow};
use super::Outbox;
use crate::db::{json, sql, Result};
use crate::ids::{ServerId, UserId};
use crate::message::{escape, excerpt, Place};
use crate::text::Text;
use crate::typed_text::{in_json, replace_word};

/// A message that is on its way goes out as it was written, if that takes no longer than this.
const DELIVERY_TIME: Duration = Duration::from_secs(10);
const LOOK_EVERY: Duration = Duration::from_millis(100);

impl Outbox {
    /// A server's messages that hold any of these words. One that was stored without its server may be any server's.
    async fn holding(&self, server: ServerId, words: &[String], among: &str) -> Result<Vec<OutboxRow>> {
        let mut select = sql!("SELECT * FROM outbox WHERE server_id IN (?, 0) AND {among} AND (1 = 0", server);
        for word in words {
            select.text += " OR INSTR(message, ?) > 0 OR INSTR(place, ?) > 0";
            select.cells.extend([in_json(word).into(), in_json(word).into()]);
        }
        select.text += ")";
        select.all(&self.db, rows::read).await
    }

    pub async fn erase_member(&self, server: ServerId, user: UserId, names: &[String]) -> Result<()> {
        let written = |name: &String| [name.clone(), escape(name), excerpt(name), name.replace('<', "‹")];
        let mut words = Vec::from_iter(names.iter().flat_map(written).chain([format!("<@{user}>"), user.to_string()]));
        words.dedup();
        let delivered = async {
            while self.holding(server, &words, "waiting = 1").await.is_ok_and(|waiting| !waiting.is_empty()) {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        };
        let _ = tokio::time::timeout(DELIVERY_TIME, delivered).await;

        let found = self.holding(server, &words, "(waiting = 0 OR server_id <> 0)").await?;
        let nobody = self.voices.voice(server, None).await?.render(&Text::from(UserId::FORGOTTEN));
        let mut sql = self.db.begin().await?;
        for OutboxRow { id, mut place, mut message, revision, .. } in found {
            let thread = if let Place::Thread { name, .. } = &mut place { Some(name) } else { None };
            let card = message.embed.iter_mut().flat_map(|card| [&mut card.title, &mut card.body]);
            let labels = message.buttons.iter_mut().map(|button| &mut button.label);
            for text in card.chain(labels).chain(thread).chain([&mut message.content]) {
                words.iter().for_each(|word| *text = replace_word(text, word, &nobody));
            }
            message.pings.retain(|pinged| *pinged != user);
            let update = "UPDATE outbox SET place = ?, message = ? WHERE id = ? AND revision = ?";
            sql!("{update}", json(&place), json(&message), id, revision).run(&mut sql).await?;
        }
        // Any picture may have their name drawn in it.
        let pictured = "server_id = ? AND waiting = 0 AND INSTR(message, '\"file\":{') > 0";
        sql!("UPDATE outbox SET message = JSON_REMOVE(message, '$.file') WHERE {pictured}", server)
            .run(&mut sql)
            .await?;
        let about_them = "server_id = ? AND waiting = 0 AND id LIKE ?";
        sql!("DELETE FROM outbox WHERE {about_them}", server, format!("%:{user}")).run(&mut sql).await?;
        Ok(sql.commit().await?)
    }

    pub async fn erase_dms(&self, user: UserId) -> Result<()> {
        let place = json(&Place::Direct(user));
        sql!("DELETE FROM outbox WHERE server_id = 0 AND place = ?", place).run(&self.db).await.map(drop)
    }
}
