//! Making a server's key, and asking each request for one. Only its hash is stored.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{header, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::Api;
use crate::db::{self, sql, Effect, Row, Writing};
use crate::engine::{Actor, Deed};
use crate::features::wallet::url_token::{new_token, token_hash};
use crate::ids::{ChannelId, ServerId};
use crate::refusal::{refuse, Reply};
use crate::text::{join, say, Text};
use crate::web::api::Problem;
use crate::web::v1::Reader;

#[derive(Serialize, Deserialize)]
struct Key {
    server: ServerId,
    hash: String,
    channel: Option<ChannelId>,
}

#[typetag::serde(name = "api_key")]
#[async_trait::async_trait]
impl Effect for Key {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        let insert = "REPLACE INTO api_keys (server_id, key_hash, channel_id) VALUES (?, ?, ?)";
        sql!("{insert}", self.server, &*self.hash, self.channel).run(&mut *writing.sql).await.map(drop)
    }
}

impl Api {
    pub async fn replace_key(&self, actor: &Actor, channel: Option<ChannelId>) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        if !actor.manages_server {
            refuse!(only_managers);
        }
        let key = format!("parlor_{}", new_token());
        let deed = Deed::new("settings api-key", server.id, actor.user, self.chain.now().await?);
        let effects = server.log(format!("log:{}", actor.request), deed, say!(log_api_key, by = actor.user));
        let effects = effects.with(Key { server: server.id, hash: token_hash(&key), channel });
        // This much of the reply is stored, for a restart to give.
        let done = self.journal.save(actor, effects, say!(api_key_replaced)).await;
        let reads = channel.map_or(say!(api_reads_public), |channel| say!(api_reads_channel, channel));
        Ok(join!("\n"; done.content, say!(api_key_is, key, url = self.url()), reads).into())
    }
}

/// Lets a request through with the [`Reader`] that its key stands for.
pub async fn require(State(it): State<Arc<Api>>, mut request: Request, next: Next) -> Result<Response, Problem> {
    let refused = |why: Text| {
        Ok(([(header::WWW_AUTHENTICATE, "Bearer")], Problem(StatusCode::UNAUTHORIZED, why.in_english()))
            .into_response())
    };
    let given = request.headers().get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let Some((_, key)) = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
        return refused(say!(api_key_missing));
    };
    let read = |row: &Row| Ok(Reader { server: row.get("server_id")?, channel: row.get("channel_id")? });
    let select = sql!("SELECT * FROM api_keys WHERE key_hash = ?", token_hash(key.trim()));
    let Some(reader) = select.find(&it.db, read).await? else { return refused(say!(api_key_wrong)) };
    request.extensions_mut().insert(reader);
    Ok(next.run(request).await)
}
