use std::time::Duration;

use super::*;
use crate::discord::{permissions, user_id};

#[tokio::test]
async fn a_message_at_every_limit_is_taken() {
    let bot = Bot::start().await;
    let rows: Vec<_> = (0..5).map(|r| row((0..5).map(|b| button(format!("{r}{b}{}", text(98)))))).collect();
    let embeds = json!([{"title": text(256), "description": text(4096)}, {"fields": [{"name": text(256), "value": text(1024)}], "footer": {"text": text(368)}}]);
    bot.post(json!({"content": text(2000), "embeds": embeds, "components": rows, "nonce": text(25)})).await;
    assert_eq!(bot.last().buttons, ["Rock"; 25]);
}

#[tokio::test]
async fn a_message_past_any_limit_is_a_violation() {
    let bot = Bot::start().await;
    let field = json!({"name": "n", "value": "v"});
    let link = |url: String| json!({"components": [row([json!({"type": 2, "style": 5, "label": "l", "url": url})])]});
    for (body, rule) in [
        (json!({"content": text(2001)}), "content has 2001"),
        (json!({"embeds": vec![json!({"title": "t"}); 11]}), "embeds has 11"),
        (json!({"embeds": [{"title": text(257)}]}), "title has 257"),
        (json!({"embeds": [{"description": text(4097)}]}), "description has 4097"),
        (json!({"embeds": [{"description": text(4096)}, {"description": text(1905)}]}), "6001 characters in all"),
        (json!({"embeds": [{"fields": vec![field; 26]}]}), "fields has 26"),
        (json!({"embeds": [{"fields": [{"name": "n", "value": text(1025)}]}]}), "value has 1025"),
        (json!({"embeds": [{"fields": [{"name": "n", "value": ""}]}]}), "value has 0"),
        (json!({"embeds": [{"footer": {"text": text(2049)}}]}), "footer has 2049"),
        (json!({"embeds": [{}]}), "embed is empty"),
        (json!({"components": (0..6).map(|id| row([button(id)])).collect::<Vec<_>>()}), "components has 6"),
        (json!({"components": [row((0..6).map(button))]}), "row has 6"),
        (json!({"components": [row([])]}), "row has 0"),
        (json!({"components": [row([button(1)]), row([button(1)])]}), "used twice"),
        (json!({"components": [row([button(text(101))])]}), "custom_id has 101"),
        (
            json!({"components": [row([json!({"type": 2, "style": 1, "label": text(81), "custom_id": "a"})])]}),
            "label has 81",
        ),
        (link(format!("https://{}", text(505))), "url has 513"),
        (link("phantom://browse".into()), "must be http"),
        (json!({"content": "c", "nonce": text(26)}), "nonce has 26"),
        (json!({"content": "c", "allowed_mentions": {"parse": ["users"], "users": ["1"]}}), "both parses and lists"),
    ] {
        bot.breaks(Method::POST, &general(), body, 50035, rule).await;
    }
    bot.breaks(Method::POST, &general(), json!({"content": " "}), 50006, "empty message").await;
    let edit = format!("{}/{}", general(), bot.post(json!({"content": "c"})).await);
    bot.breaks(Method::PATCH, &edit, json!({"content": text(2001)}), 50035, "content has 2001").await;
    bot.breaks(Method::POST, &format!("{edit}/threads"), json!({"name": text(101)}), 50035, "name has 101").await;
}

#[tokio::test]
async fn a_wrong_token_or_route_is_a_violation() {
    let bot = Bot::start().await;
    bot.breaks(Method::POST, "guilds/1/bans", json!({}), 0, "no such route").await;
    let request =
        bot.http.post(format!("{}/api/v10/{}", bot.discord.url(), general())).header("authorization", "Bot x");
    assert_eq!(request.json(&json!({"content": "c"})).send().await.unwrap().status(), 401);
    assert!(bot.discord.take_violations()[0].contains("Unauthorized"));
    assert!(bot.discord.take_posted().is_empty());
}

#[tokio::test]
async fn allowed_mentions_decide_who_is_pinged() {
    let bot = Bot::start().await;
    let alice = user_id("alice");
    let content = format!("<@{alice}> <@&7> @everyone");
    for (allowed, pings) in [
        (Value::Null, &["everyone", "alice", "role:7"][..]),
        (json!({"parse": []}), &[]),
        (json!({"parse": ["users"]}), &["alice"]),
        (json!({"users": [alice.to_string(), "5"]}), &["alice"]),
    ] {
        bot.post(json!({"content": content, "allowed_mentions": allowed})).await;
        let posted = bot.last();
        assert_eq!(posted.pings, pings);
        assert_eq!(posted.text, "@alice <@&7> @everyone");
    }
    bot.post(json!({"embeds": [{"description": content}]})).await;
    assert!(bot.last().pings.is_empty());
}

#[tokio::test]
async fn an_enforced_nonce_stops_a_repeat_for_a_few_minutes() {
    let bot = Bot::start().await;
    let body = json!({"content": "c", "nonce": "n", "enforce_nonce": true});
    let first = bot.post(body.clone()).await;
    assert_eq!(bot.post(body.clone()).await, first);
    assert_eq!(bot.discord.take_posted().len(), 1);
    bot.discord.change(|world| world.skipped += Duration::from_secs(600));
    let second = bot.post(body).await;
    assert_ne!(second, first);
    assert_ne!(bot.post(json!({"content": "c", "nonce": "n"})).await, second);
}

#[tokio::test]
async fn closed_doors_are_refusals_but_not_violations() {
    let bot = Bot::start().await;
    let hello = || json!({"content": "hello"});
    let card = format!("{}/{}", general(), bot.post(hello()).await);
    let (threads, name) = (format!("{card}/threads"), || json!({"name": "n"}));
    let permit =
        |permission, allowed| bot.discord.change(|world| world.permit(server_id("alpha"), permission, allowed));
    for (permission, path, body, code) in [
        (permissions::CREATE_PUBLIC_THREADS, threads.clone(), name(), 50013),
        (permissions::SEND_MESSAGES, general(), hello(), 50013),
        (permissions::EMBED_LINKS, general(), json!({"embeds": [{"title": "t"}]}), 50013),
        (permissions::VIEW_CHANNEL, general(), hello(), 50001),
    ] {
        permit(permission, false);
        bot.meets(Method::POST, &path, body, code).await;
        permit(permission, true);
    }
    bot.meets(Method::PATCH, &format!("{}/5", general()), hello(), 10008).await;
    bot.meets(Method::POST, "channels/5/messages", hello(), 10003).await;

    let thread = bot.ok(Method::POST, &threads, name()).await;
    bot.meets(Method::POST, &threads, name(), 160004).await;
    let thread = format!("channels/{}/messages", thread["id"].as_str().unwrap());
    let round = format!("{thread}/{}", bot.ok(Method::POST, &thread, hello()).await["id"].as_str().unwrap());
    bot.discord.change(|world| world.archive_threads(server_id("alpha")));
    bot.meets(Method::PATCH, &round, hello(), 50083).await;
    bot.ok(Method::POST, &thread, hello()).await;
    bot.ok(Method::PATCH, &round, hello()).await;
    assert_eq!(bot.last().to, "thread");

    let dm = bot.ok(Method::POST, "users/@me/channels", json!({"recipient_id": user_id("alice")})).await;
    let dm = format!("channels/{}/messages", dm["id"].as_str().unwrap());
    bot.ok(Method::POST, &dm, hello()).await;
    assert_eq!(bot.last().to, "dm:alice");
    bot.discord.change(|world| world.user("alice").accepts_dms = false);
    bot.meets(Method::POST, &dm, hello(), 50007).await;
}

#[tokio::test]
async fn an_openapi_document_adds_its_own_rules() {
    let body = json!({"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Message"}}}});
    let document = json!({
        "paths": {"/channels/{id}/messages": {"post": {"requestBody": body}}, "/applications/{id}/commands": {"put": {}}},
        "components": {"schemas": {
            "Message": {"properties": {"tts": {"$ref": "#/components/schemas/Flag"}}},
            "Flag": {"type": "boolean"},
        }},
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, document.to_string()).unwrap();
    let bot = Bot::join(Discord::start(Some(file.path()), None).await.unwrap()).await;
    bot.post(json!({"content": "c", "tts": false})).await;
    bot.breaks(Method::POST, &general(), json!({"content": "c", "tts": "no"}), 50035, "rejects `/tts`").await;
    bot.breaks(Method::GET, &general(), Value::Null, 50035, "no such operation").await;
}
