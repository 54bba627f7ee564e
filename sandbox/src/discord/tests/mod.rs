//! The local Discord, tested through its sockets by a bot that breaks each rule in turn.

mod attachments;
mod commands;
mod gateway;
mod interactions;
mod members;
mod messages;

use futures::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{json, Value};
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{server_id, Answer, Discord, Posted, BOT};

struct Socket(WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>);

impl Socket {
    async fn open(discord: &Discord) -> Self {
        let (stream, _) = tokio_tungstenite::connect_async(discord.shared.gateway_url()).await.unwrap();
        let mut socket = Self(stream);
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    /// Returns the answer: READY, or the code with which the socket closed.
    async fn identify(discord: &Discord, shard: [u64; 2]) -> (Self, Value) {
        let mut socket = Self::open(discord).await;
        socket.send(json!({"op": 2, "d": {"token": discord.token(), "intents": 0, "shard": shard}})).await;
        let answer = socket.next().await;
        (socket, answer)
    }

    async fn send(&mut self, payload: Value) {
        self.0.send(Frame::text(payload.to_string())).await.unwrap();
    }

    async fn next(&mut self) -> Value {
        match self.0.next().await.unwrap().unwrap() {
            Frame::Close(frame) => json!({"closed": u16::from(frame.unwrap().code)}),
            frame => serde_json::from_str(frame.to_text().unwrap()).unwrap(),
        }
    }
}

struct Bot {
    discord: Discord,
    socket: Socket,
    http: reqwest::Client,
}

/// An interaction as the bot got it, and the member's wait for its acknowledgement.
struct Pending {
    event: Value,
    answer: JoinHandle<anyhow::Result<Answer>>,
}

impl Pending {
    fn callback(&self) -> String {
        format!(
            "interactions/{}/{}/callback",
            self.event["id"].as_str().unwrap(),
            self.event["token"].as_str().unwrap()
        )
    }

    fn webhook(&self) -> String {
        format!("webhooks/{BOT}/{}", self.event["token"].as_str().unwrap())
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook())
    }
}

impl Bot {
    async fn start() -> Self {
        Self::join(Discord::start(None, None).await.unwrap()).await
    }

    async fn join(discord: Discord) -> Self {
        discord.place("alice", "alpha");
        let (socket, _) = Socket::identify(&discord, [0, 1]).await;
        let http =
            reqwest::Client::builder().no_proxy().user_agent("DiscordBot (http://localhost, 1)").build().unwrap();
        let bot = Self { discord, socket, http };
        let options = json!([
            {"type": 3, "name": "text", "description": "d", "max_length": 40, "autocomplete": true},
            {"type": 4, "name": "rounds", "description": "d", "min_value": 1, "max_value": 10},
            {"type": 6, "name": "user", "description": "d"},
            {"type": 7, "name": "channel", "description": "d"},
            {"type": 8, "name": "role", "description": "d"},
        ]);
        let commands = json!([
            {"name": "say", "description": "d", "options": options},
            {"name": "ban", "description": "d", "default_member_permissions": "32"},
        ]);
        bot.ok(Method::PUT, &format!("applications/{BOT}/commands"), commands).await;
        bot
    }

    async fn request(&self, method: Method, path: &str, body: Value) -> (u16, Value) {
        let request = self.http.request(method, format!("{}/api/v10/{path}", self.discord.url()));
        let response =
            request.header("authorization", format!("Bot {}", self.discord.token())).json(&body).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap_or_default())
    }

    async fn ok(&self, method: Method, path: &str, body: Value) -> Value {
        let (status, answer) = self.request(method, path, body).await;
        assert!(status < 300, "{path}: {answer}");
        assert_eq!(self.discord.take_violations(), [""; 0]);
        answer
    }

    /// Checks the error code, that nothing changed, and returns the violations.
    async fn refused(&self, method: Method, path: &str, body: Value, code: u64) -> Vec<String> {
        let state = || self.discord.read(|world| json!([world.messages, world.commands, world.channels]));
        let before = state();
        let (status, answer) = self.request(method, path, body).await;
        assert!((400..500).contains(&status) && answer["code"] == code, "{path}: {status} {answer}");
        assert_eq!(state(), before);
        self.discord.take_violations()
    }

    async fn breaks(&self, method: Method, path: &str, body: Value, code: u64, rule: &str) {
        let violations = self.refused(method, path, body, code).await;
        assert!(matches!(&violations[..], [one] if one.contains(rule)), "{rule}: {violations:?}");
    }

    async fn meets(&self, method: Method, path: &str, body: Value, code: u64) {
        assert_eq!(self.refused(method, path, body, code).await, [""; 0]);
    }

    async fn post(&self, body: Value) -> String {
        self.ok(Method::POST, &general(), body).await["id"].as_str().unwrap().into()
    }

    fn last(&self) -> Posted {
        self.discord.take_posted().pop().unwrap()
    }

    async fn command(&mut self, line: &'static str) -> Pending {
        let answer = type_in(&self.discord, "alpha", line);
        Pending { event: self.socket.next().await["d"].take(), answer }
    }
}

fn type_in(discord: &Discord, server: &str, line: &'static str) -> JoinHandle<anyhow::Result<Answer>> {
    let (discord, place) = (discord.clone(), discord.place("alice", server));
    tokio::spawn(async move { discord.command(place, line).await })
}

fn general() -> String {
    format!("channels/{}/messages", server_id("alpha"))
}

fn text(length: usize) -> String {
    "é".repeat(length)
}

fn row(buttons: impl IntoIterator<Item = Value>) -> Value {
    json!({"type": 1, "components": Vec::from_iter(buttons)})
}

fn button(id: impl ToString) -> Value {
    json!({"type": 2, "style": 1, "label": "🪨 Rock", "custom_id": id.to_string()})
}
