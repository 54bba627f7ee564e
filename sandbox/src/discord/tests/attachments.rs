use base64::prelude::{Engine, BASE64_STANDARD};
use reqwest::multipart::{Form, Part};

use super::*;

/// Two pixels wide and one high.
const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg+A8AAQIBAEK+vGgAAAAASUVORK5CYII=";

fn file(bytes: Vec<u8>) -> Part {
    Part::bytes(bytes).file_name("chart.png")
}

fn png() -> Part {
    file(BASE64_STANDARD.decode(PNG).unwrap())
}

fn card(name: &str, attachments: Value) -> Value {
    json!({"embeds": [{"title": "Stats", "image": {"url": format!("attachment://{name}")}}], "attachments": attachments})
}

fn form(payload: Value) -> Form {
    Form::new().text("payload_json", payload.to_string())
}

fn usual() -> Form {
    form(card("chart.png", json!([{"id": "0", "description": "A rising line"}])))
}

impl Bot {
    /// The path of an answer that is yet to be written.
    async fn deferred(&mut self) -> String {
        let pending = self.command("/say").await;
        self.ok(Method::POST, &pending.callback(), json!({"type": 5})).await;
        pending.original()
    }

    /// Returns the rules that it broke.
    async fn upload(&self, path: &str, form: Form) -> Vec<String> {
        let request = self.http.patch(format!("{}/api/v10/{path}", self.discord.url()));
        let request = request.header("authorization", format!("Bot {}", self.discord.token()));
        let status = request.multipart(form).send().await.unwrap().status();
        let violations = self.discord.take_violations();
        assert_eq!(status.is_success(), violations.is_empty());
        violations
    }
}

#[tokio::test]
async fn a_picture_stays_until_an_edit_leaves_it_out() {
    let mut bot = Bot::start().await;
    let answer = bot.deferred().await;
    assert_eq!(bot.upload(&answer, usual().part("files[0]", png())).await, [""; 0]);
    let posted = bot.last();
    assert_eq!(posted.text, "Stats\n[picture chart.png, 2×1]");
    let drawn = bot.discord.read(|world| world.drawn_embeds(&world.messages[&posted.id]));
    assert_eq!(
        drawn[0]["image"],
        json!({"url": format!("data:image/png;base64,{PNG}"), "description": "A rising line"})
    );

    let edited = bot.ok(Method::PATCH, &answer, json!({"content": "c", "embeds": []})).await;
    assert_eq!(edited["attachments"][0]["width"], 2);
    assert_eq!(bot.last().text, "c\n[picture chart.png, 2×1]");
    bot.ok(Method::PATCH, &answer, json!({"attachments": []})).await;
    assert_eq!(bot.last().text, "c");
}

#[tokio::test]
async fn a_malformed_upload_is_a_violation() {
    let mut bot = Bot::start().await;
    let answer = bot.deferred().await;
    let listing = |name, entry: Value| form(card(name, json!([entry]))).part("files[0]", png());
    for (form, rule) in [
        (Form::new().part("files[0]", png()), "needs payload_json"),
        (usual().part("file", png()), "neither payload_json nor files[n]"),
        (usual().part("files[0]", Part::bytes(vec![1])), "has no filename"),
        (usual().part("files[0]", png()).part("files[0]", png()), "sent twice"),
        (usual().part("files[0]", file(b"GIF89a".into())), "not a PNG"),
        (usual().part("files[0]", file(vec![0; (10 << 20) + 1])), "the most is 10485760"),
        (usual().part("files[1]", png()), "neither uploaded nor on the message"),
        (usual().part("files[0]", png()).part("files[1]", png()), "does not list files[1]"),
        (listing("other.png", json!({"id": 0})), "not among the message's attachments"),
        (listing("a b.png", json!({"id": 0, "filename": "a b.png"})), "must be letters"),
        (listing("chart.png", json!({"id": 0, "description": text(1025)})), "description has 1025"),
    ] {
        let violations = bot.upload(&answer, form).await;
        assert!(matches!(&violations[..], [one] if one.contains(rule)), "{rule}: {violations:?}");
        assert!(bot.discord.take_posted().is_empty());
    }
    bot.breaks(Method::POST, &general(), card("chart.png", json!([])), 50035, "not among").await;
    let channel = general().replace("/messages", "");
    assert!(bot.upload(&channel, usual().part("files[0]", png())).await[0].contains("takes files only"));
}

#[tokio::test]
async fn a_picture_is_kept_across_runs() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Discord::start(None, Some(folder.path().join("discord.json")));
    let mut bot = Bot::join(start().await.unwrap()).await;
    let answer = bot.deferred().await;
    bot.upload(&answer, usual().part("files[0]", png())).await;
    drop(bot);
    assert_eq!(start().await.unwrap().read(|world| world.transcript())[0].text, "Stats\n[picture chart.png, 2×1]");
}
