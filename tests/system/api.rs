//! `/api/v1`. Every answer is held to the OpenAPI file that the relayer serves.

use anyhow::{anyhow, ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options};
use serde_json::{json, Value};

use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("conversations::api::a_key_reads_its_servers_games", a_key_reads_its_servers_games()),
        trial("conversations::api::a_key_is_needed_and_sees_no_private_question", keys()),
        trial("conversations::api::tokens_name_nobody", tokens_name_nobody()),
    ]
}

struct Api {
    conversation: Conversation,
    key: String,
    description: Value,
}

impl Api {
    async fn start(ledger: LedgerKind, script: &str) -> Result<Self> {
        let mut conversation = Conversation::start_on(ledger, Options::for_tests()?).await?;
        conversation.run(script).await?;
        let url = format!("{}/api/v1/openapi.json", conversation.sandbox.relayer().url());
        let mut api = Self { description: reqwest::get(url).await?.json().await?, key: String::new(), conversation };
        api.new_key("").await?;
        Ok(api)
    }

    async fn new_key(&mut self, options: &str) -> Result<()> {
        let step = self.conversation.run(&format!("mod /settings api-key {options}")).await?;
        let mut replies = step.output.iter().filter_map(|output| output.message());
        let key = replies.find_map(|reply| reply.text.split('`').find(|part| part.starts_with("parlor_")));
        self.key = key.context("no key")?.into();
        Ok(())
    }

    async fn request(&self, path: &str) -> Result<reqwest::Response> {
        let url = format!("{}/api/v1{path}", self.conversation.sandbox.relayer().url());
        let request = reqwest::Client::new().get(url);
        Ok(if self.key.is_empty() { request } else { request.bearer_auth(&self.key) }.send().await?)
    }

    async fn ask(&self, path: &str) -> Result<(u16, Value)> {
        let response = self.request(path).await?;
        let (status, answer) = (response.status().as_u16(), response.json().await?);
        let route =
            if path.starts_with("/questions/") { "/questions/{number}" } else { path.split('?').next().unwrap() };
        let response =
            &self.description["paths"][route]["get"]["responses"][if status == 200 { "200" } else { "default" }];
        let mut schema = response["content"]["application/json"]["schema"].clone();
        ensure!(schema["$ref"].is_string(), "{route} describes no answer for {status}");
        schema["components"] = self.description["components"].clone();
        close(&mut schema);
        jsonschema::validate(&schema, &answer).map_err(|error| anyhow!("{path} answered {answer}: {error}"))?;
        Ok((status, answer))
    }

    async fn refuses(&self, path: &str, status: u16, words: &str) -> Result<()> {
        let (given, answer) = self.ask(path).await?;
        ensure!(given == status && answer["error"].as_str().unwrap().contains(words), "{path}: {given} {answer}");
        Ok(())
    }

    /// These fields of every item, read two to a page.
    async fn all(&self, path: &str, fields: &[&str]) -> Result<Value> {
        let (mut items, mut cursor) = (Vec::new(), String::new());
        loop {
            let (_, page) = self.ask(&format!("{path}&limit=2{cursor}")).await?;
            let pick = |item: &Value| Value::from_iter(fields.iter().map(|it| item.pointer(it).cloned()));
            items.extend(page["items"].as_array().with_context(|| page.to_string())?.iter().map(pick));
            let Some(next) = page["next"].as_str() else { return Ok(items.into()) };
            cursor = format!("&cursor={next}");
        }
    }
}

/// Makes a field that the schema does not describe an error.
fn close(schema: &mut Value) {
    if schema["type"] == "object" {
        schema["additionalProperties"] = false.into();
    }
    match schema {
        Value::Object(fields) => fields.values_mut().for_each(close),
        Value::Array(items) => items.iter_mut().for_each(close),
        _ => {}
    }
}

fn sorted(items: Value) -> Value {
    let mut items = items.as_array().unwrap().clone();
    items.sort_by_key(Value::to_string);
    items.into()
}

async fn a_key_reads_its_servers_games() -> Result<()> {
    let script = "!set limits.actions_per_minute 1000
        server beta
        mod /question question:Elsewhere?
        dave [yes] 100
        mod /result prediction:1 outcome:yes
        mod [Confirm]
        server alpha
        !name alice <b>Al</b>
        alice /rps new players:2 amount:50 rounds:1
        bob [Join]
        alice [Rock]
        bob [Scissors]
        carol /question question:Who wins, @bob? answers:Red, Blue prize:40
        alice [Red] 100
        bob [Blue] 300
        erin [Blue] 100
        mod /result prediction:1 outcome:Red
        mod [Confirm]
        mod /correct prediction:1 outcome:Blue
        mod [Confirm]
        alice /question question:Rain?
        bob [no] 200
        alice /question question:Snow?
        bob [no] 100
        alice /result prediction:3 outcome:yes
        alice [Confirm]";
    let api = Api::start(LedgerKind::Embedded, script).await?;
    let questions = api.all("/questions?", &["/number", "/text", "/status", "/bets", "/link"]).await?;
    let expected = json!([
        [3, "Snow?", "held", 1, null],
        [2, "Rain?", "open", 1, null],
        [1, "Who wins, @bob?", "resolved", 3, null]
    ]);
    assert_eq!(questions, expected);
    let answers =
        json!([{"text": "Red", "staked": "100", "right": false}, {"text": "Blue", "staked": "400", "right": true}]);
    assert_eq!(api.ask("/questions/1").await?.1["answers"], answers);

    let fields = ["/game", "/member/name", "/answer", "/verdict", "/stake", "/payout"];
    let results = api.all("/results?", &fields).await?;
    assert_eq!([&results[4][0], &results[5][0]], ["rps", "rps"]);
    let bets = [
        json!(["question", "<b>Al</b>", 0, "lost", "100", "0"]),
        json!(["question", "bob", 1, "won", "300", "405"]),
        json!(["question", "erin", 1, "won", "100", "135"]),
    ];
    let matches =
        [json!(["rps", "<b>Al</b>", null, "won", "50", "100"]), json!(["rps", "bob", null, "lost", "50", "0"])];
    assert_eq!(
        sorted(results),
        json!([&[json!(["prize", "carol", null, null, "40", "0"])], &bets[..], &matches].concat())
    );
    assert_eq!(sorted(api.all("/results?question=1", &fields).await?), json!(bets));

    let points = api.all("/standings?", &["/rank", "/member/name", "/amount"]).await?;
    assert_eq!(
        points,
        json!([[1, "bob", "10055"], [2, "erin", "10035"], [3, "carol", "9960"], [4, "<b>Al</b>", "9950"]])
    );
    let accuracy = api.all("/standings?by=accuracy&period=week", &["/rank", "/right", "/bets", "/amount"]).await?;
    assert_eq!(accuracy, json!([[1, 1, 1, null], [1, 1, 1, null], [3, 0, 1, null]]));

    for (path, status, words) in [
        ("/questions/4", 404, "no prediction #4"),
        ("/questions/four", 400, "four"),
        ("/results?question=4", 404, "no prediction #4"),
        ("/results?cursor=12", 400, "`cursor` must be"),
        ("/questions?limit=101", 400, "`limit` must be from 1 to 100"),
        ("/standings?by=luck", 400, "luck"),
        ("/standings?period=season", 400, "season"),
        ("/standings?token=icy", 400, "Tokens are off"),
    ] {
        api.refuses(path, status, words).await?;
    }
    assert!(api.request("/players").await?.text().await?.contains("no such route"));
    Ok(())
}

async fn keys() -> Result<()> {
    let script = "!private staff casters
        !role alice casters
        mod /question question:Open to all?
        !in staff
        mod /question question:Who gets promoted?
        alice [yes] 100
        mod /result prediction:2 outcome:yes
        mod [Confirm]
        !in general";
    let mut api = Api::start(LedgerKind::Embedded, script).await?;
    assert_eq!(api.all("/questions?", &["/number"]).await?, json!([[1]]));
    assert_eq!(api.all("/results?", &["/question"]).await?, json!([]));
    api.refuses("/questions/2", 404, "no prediction #2").await?;

    api.conversation.run("alice /settings api-key\nexpect Manage Server\nrefute parlor_\nrestart").await?;
    assert_eq!(api.ask("/questions").await?.0, 200);
    let replaced = api.key.clone();
    api.new_key("channel:#staff").await?;
    assert_eq!(api.all("/questions?", &["/number"]).await?, json!([[2], [1]]));
    assert_eq!(api.all("/results?", &["/question"]).await?, json!([[2]]));
    for file in std::fs::read_dir(api.conversation.sandbox.directory())?.flatten() {
        let is_relayers = file.file_name().to_string_lossy().starts_with("parlor.");
        ensure!(!is_relayers || !String::from_utf8_lossy(&std::fs::read(file.path())?).contains(&api.key), "{file:?}");
    }

    api.key = replaced;
    api.refuses("/results", 401, "wrong, or has been replaced").await?;
    api.key.clear();
    api.refuses("/standings", 401, "Authorization: Bearer KEY").await?;
    api.conversation.run("!set limits.actions_per_minute 2").await?;
    for status in [401, 401, 429] {
        assert_eq!(api.ask("/questions").await?.0, status);
    }
    assert!((1..=31).contains(&api.request("/questions").await?.headers()["retry-after"].to_str()?.parse::<u8>()?));
    Ok(())
}

async fn tokens_name_nobody() -> Result<()> {
    let script = "fund alice 20 icy
        fund bob 20 icy
        mod /question question:Rain? token:icy
        alice [yes] 5
        bob [no] 2.5
        mod /result prediction:1 outcome:yes
        mod [Confirm]
        wait 11m
        mod /question question:Snow?";
    let api = Api::start(LedgerKind::Validator, script).await?;
    let results = api.all("/results?", &["/member", "/token/symbol", "/token/decimals", "/stake", "/payout"]).await?;
    assert_eq!(
        sorted(results),
        json!([[null, "ICY", 9, "2500000000", "0"], [null, "ICY", 9, "5000000000", "7500000000"]])
    );
    let gains = api.all("/standings?token=icy", &["/member", "/amount"]).await?;
    assert_eq!(gains, json!([[null, "2500000000"], [null, "-2500000000"]]));
    let links = api.all("/questions?", &["/link"]).await?;
    assert!(links[0].to_string().contains("#/question/") && links[1].to_string().contains("#/check/"), "{links}");
    Ok(())
}
