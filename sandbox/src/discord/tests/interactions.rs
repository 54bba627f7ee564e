use std::time::Duration;

use super::*;
use crate::discord::{user_id, Reply};

fn defer_privately() -> Value {
    json!({"type": 5, "data": {"flags": 64}})
}

#[tokio::test]
async fn an_interaction_is_acknowledged_once() {
    let mut bot = Bot::start().await;
    let pending = bot.command("/say").await;
    bot.meets(Method::PATCH, &pending.original(), json!({"content": "early"}), 10015).await;
    bot.ok(Method::POST, &pending.callback(), defer_privately()).await;
    bot.breaks(Method::POST, &pending.callback(), defer_privately(), 40060, "/TOKEN/callback").await;
    assert!(matches!(pending.answer.await.unwrap().unwrap().reply, Reply::Message(_)));
}

#[tokio::test]
async fn a_late_acknowledgement_is_a_violation() {
    let mut bot = Bot::start().await;
    let pending = bot.command("/say").await;
    let callback = pending.callback();
    assert_eq!(pending.answer.await.unwrap().unwrap().reply, Reply::Silence);
    assert_eq!(bot.last().text, "The application did not respond.");
    bot.breaks(Method::POST, &callback, defer_privately(), 10062, "acknowledged after").await;
}

#[tokio::test]
async fn a_deferral_fixes_visibility_and_its_token_lasts_fifteen_minutes() {
    let mut bot = Bot::start().await;
    let pending = bot.command("/say").await;
    bot.ok(Method::POST, &pending.callback(), defer_privately()).await;
    assert!(bot.discord.take_posted().is_empty());
    bot.ok(Method::POST, &pending.webhook(), json!({"content": "meant for all"})).await;
    assert_eq!(bot.last().to, "only:alice");
    bot.ok(Method::POST, &pending.webhook(), json!({"content": format!("<@{}> @everyone", user_id("alice"))})).await;
    let second = bot.last();
    assert_eq!((second.to.as_str(), second.pings), ("channel", vec!["alice".to_owned()]));

    bot.discord.change(|world| world.skipped += Duration::from_secs(14 * 60));
    bot.ok(Method::PATCH, &pending.original(), json!({"content": "in time"})).await;
    bot.discord.change(|world| world.skipped += Duration::from_secs(61));
    bot.meets(Method::PATCH, &pending.original(), json!({"content": "too late"}), 50027).await;
}

#[tokio::test]
async fn a_response_must_suit_its_interaction() {
    let mut bot = Bot::start().await;
    let form = |title: usize| json!({"title": text(title), "custom_id": "f", "components": [row([json!({"type": 4, "custom_id": "amount", "label": "l"})])]});
    for (body, rule) in [
        (json!({"type": 6}), "does not answer"),
        (json!({"type": 8, "data": {"choices": []}}), "does not answer"),
        (json!({"type": 4, "data": {"content": text(2001)}}), "content has 2001"),
        (json!({"type": 9, "data": form(46)}), "title has 46"),
    ] {
        let pending = bot.command("/say").await;
        bot.breaks(Method::POST, &pending.callback(), body, 50035, rule).await;
        pending.answer.abort();
    }

    let card = bot.post(json!({"components": [row([button(1)])]})).await.parse().unwrap();
    let discord = bot.discord.clone();
    let answer = tokio::spawn(async move { discord.submit(user_id("alice"), card, &form(1), "100").await });
    let pending = Pending { event: bot.socket.next().await["d"].take(), answer };
    assert_eq!(pending.event["data"]["components"][0]["components"][0]["value"], "100");
    bot.breaks(Method::POST, &pending.callback(), json!({"type": 9, "data": form(1)}), 50035, "does not answer").await;
}

#[tokio::test]
async fn autocomplete_gives_at_most_25_choices_of_the_options_type() {
    let mut bot = Bot::start().await;
    let (discord, place) = (bot.discord.clone(), bot.discord.place("alice", "alpha"));
    let answer = tokio::spawn(async move { discord.complete(place, "/say rounds:x text:he").await });
    let pending = Pending { event: bot.socket.next().await["d"].take(), answer };
    assert_eq!(pending.event["data"]["options"], json!([{"name": "text", "type": 3, "value": "he", "focused": true}]));
    let choices = |count, value: Value| json!({"type": 8, "data": {"choices": vec![json!({"name": "n", "value": value}); count]}});
    bot.breaks(Method::POST, &pending.callback(), choices(26, "v".into()), 50035, "choices has 26").await;
    bot.breaks(Method::POST, &pending.callback(), choices(1, 1.into()), 50035, "must be a string").await;
    bot.ok(Method::POST, &pending.callback(), choices(25, "v".into())).await;
}

#[tokio::test]
async fn a_member_can_press_only_what_they_see() {
    let mut bot = Bot::start().await;
    let find = |bot: &Bot, member, stale| bot.discord.find_button(user_id(member), server_id("alpha"), "rock", stale);
    let pending = bot.command("/say").await;
    let private = json!({"type": 4, "data": {"flags": 64, "components": [row([button(1)])]}});
    bot.ok(Method::POST, &pending.callback(), private).await;
    assert!(find(&bot, "alice", false).is_ok() && find(&bot, "bob", false).is_err());
    bot.ok(Method::PATCH, &pending.original(), json!({"content": "done", "components": []})).await;
    assert!(find(&bot, "alice", false).is_err() && find(&bot, "alice", true).is_ok());
}

#[tokio::test]
async fn a_form_with_two_inputs_needs_both() {
    let mut bot = Bot::start().await;
    let card = bot.post(json!({"components": [row([button(1)])]})).await.parse().unwrap();
    let input = |name| row([json!({"type": 4, "custom_id": name, "label": "l"})]);
    let form = json!({"title": "Bid", "custom_id": "f", "components": [input("quantity"), input("face")]});
    assert_eq!(bot.discord.submit(user_id("alice"), card, &form, "3").await.unwrap().reply, Reply::NotSent);
    assert!(bot.last().text.contains("`face` must be filled in"));

    let discord = bot.discord.clone();
    tokio::spawn(async move { discord.submit(user_id("alice"), card, &form, "face:4 quantity:3").await });
    let rows = bot.socket.next().await["d"]["data"]["components"].take();
    assert_eq!([&rows[0]["components"][0]["value"], &rows[1]["components"][0]["value"]], ["3", "4"]);
}
