//! The relayer's HTTP routes: what each gives, and all that it refuses.

use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use libtest_mimic::Trial;
use parlor_client::cosign::HalfSigned;
use parlor_client::secret::Secret;
use parlor_client::send::send;
use parlor_client::state::{Bid, FeeTerms, Purse, Question, Seen, Table, TablePhase, Wager};
use parlor_client::{Client, Instruction, Pubkey, SignedBet};
use parlor_sandbox::{Conversation, Options, Step};
use serde_json::{json, Value};
use solana_keypair::Keypair;
use solana_signer::Signer;

use crate::trial::trial;

const STAKE: u64 = 20_000_000;

pub fn trials() -> Vec<Trial> {
    vec![
        trial(
            "conversations::routes::only_a_valid_cut_or_reveal_is_paid_for",
            only_a_valid_cut_or_reveal_is_paid_for(),
        ),
        trial("conversations::routes::a_link_needs_the_wallets_signature", a_link_needs_the_wallets_signature()),
        trial("conversations::routes::only_the_host_names_a_table", only_the_host_names_a_table()),
        trial("conversations::routes::a_table_counts_for_those_it_names", a_table_counts_for_those_it_names()),
        trial("conversations::routes::nobody_takes_anothers_table", nobody_takes_anothers_table()),
        trial("conversations::routes::a_card_follows_only_its_terms", a_card_follows_only_its_terms()),
        trial(
            "conversations::routes::the_relayer_consents_only_to_a_members_own_bet",
            consent_is_for_a_members_own_bet(),
        ),
        trial("conversations::routes::pages_are_public_and_the_node_is_not", pages_are_public_and_the_node_is_not()),
    ]
}

struct Site {
    conversation: Conversation,
    client: Client,
}

impl Site {
    async fn start(script: &str) -> Result<Self> {
        let mut conversation = Conversation::start(Options::for_tests()?).await?;
        conversation.run(script).await?;
        Ok(Self { client: conversation.sandbox.chain.client().clone(), conversation })
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.conversation.sandbox.relayer().url())
    }

    async fn get(&self, path: &str) -> Result<String> {
        Ok(reqwest::get(self.url(path)).await?.text().await?)
    }

    async fn json(&self, path: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.get(path).await?)?)
    }

    async fn post(&self, path: &str, body: Value) -> Result<(u16, Value)> {
        let response = reqwest::Client::new().post(self.url(path)).json(&body).send().await?;
        Ok((response.status().as_u16(), response.json().await?))
    }

    async fn accepts(&self, path: &str, body: Value) -> Result<Value> {
        let (status, answer) = self.post(path, body).await?;
        ensure!(status == 200, "{path} answered {status}: {answer}");
        Ok(answer)
    }

    /// Also checks that the relayer paid for nothing.
    async fn refuses(&self, path: &str, body: Value, status: u16, cause: &str) -> Result<()> {
        let relayer = self.conversation.sandbox.house.relayer.pubkey();
        let before = self.client.rpc.lamports(&relayer).await?;
        let answer = self.post(path, body).await?;
        ensure!(
            answer.0 == status && answer.1["error"].as_str().is_some_and(|error| error.contains(cause)),
            "{path}: {answer:?}"
        );
        ensure!(self.client.rpc.lamports(&relayer).await? == before, "the relayer paid for a refused request");
        Ok(())
    }

    async fn send(&self, wallet: &Keypair, instruction: Instruction) -> Result<()> {
        Ok(send(&self.client.rpc, wallet, &[], &[instruction], 0).await.map(drop)?)
    }

    async fn player(&self) -> Result<(Keypair, Secret)> {
        let wallet = Keypair::new();
        self.conversation.sandbox.chain.top_up(wallet.pubkey(), 50 * STAKE).await?;
        self.send(&wallet, self.client.program.player_register(wallet.pubkey(), None)).await?;
        Ok((wallet, Secret::generate("word")))
    }

    async fn open(&self, (wallet, secret): &(Keypair, Secret)) -> Result<Pubkey> {
        let table = self.client.program.table(&wallet.pubkey(), 0);
        let commitment = secret.commitment(&table, &wallet.pubkey());
        self.send(
            wallet,
            self.client.program.dice_open(wallet.pubkey(), 0, STAKE, FeeTerms::default(), commitment, None),
        )
        .await?;
        Ok(table)
    }

    /// The route of a member's new invitation, and its key.
    async fn invitation(&mut self, member: &str) -> Result<(String, String)> {
        let link = linked(&self.conversation.run(&format!("{member} /dice stake:0.02")).await?, "#/invite/")?;
        let (id, key) = link.split_once("?key=").context("no key")?;
        Ok((format!("/api/invites/{id}"), key.into()))
    }

    async fn table(&self, address: &Pubkey) -> Result<Table> {
        self.client.read(address).await?.context("the table is gone")
    }
}

/// What follows `marker` in a link that the step printed.
fn linked(step: &Step, marker: &str) -> Result<String> {
    let links = step.output.iter().filter_map(|output| output.message()).flat_map(|message| &message.links);
    links.filter_map(|link| Some(link.split_once(marker)?.1.to_owned())).max_by_key(String::len).context("no such link")
}

async fn only_a_valid_cut_or_reveal_is_paid_for() -> Result<()> {
    let mut site = Site::start("start").await?;
    let (one, two, program) = (site.player().await?, site.player().await?, site.client.program);
    let table = site.open(&one).await?;
    let cut = |secret: &Secret| json!({"table": table.to_string(), "cut": hex::encode(secret.cut())});
    let reveal = |secret: &Secret| json!({"table": table.to_string(), "secret": hex::encode(secret.0)});

    site.refuses("/api/dice/cut", cut(&two.1), 400, "not at that stage").await?;
    let commitment = two.1.commitment(&table, &two.0.pubkey());
    site.send(&two.0, program.dice_join(two.0.pubkey(), table, &site.table(&table).await?, commitment)).await?;
    site.refuses("/api/dice/cut", cut(&one.1), 400, "does not match").await?;
    site.refuses(
        "/api/dice/cut",
        json!({"table": program.house().to_string(), "cut": "00".repeat(32)}),
        400,
        "no such table",
    )
    .await?;
    site.refuses("/api/dice/cut", json!({"table": table.to_string(), "cut": "00"}), 400, "`cut` must be").await?;
    site.refuses("/api/dice/cut", json!({"table": 7}), 400, "`table` must be").await?;
    site.refuses("/api/dice/cut", json!({"table": "x".repeat(3_000)}), 413, "at most 2048 bytes").await?;
    site.accepts("/api/dice/cut", cut(&two.1)).await?;
    site.refuses("/api/dice/cut", cut(&two.1), 400, "not at that stage").await?;

    site.send(&one.0, program.dice_bid(one.0.pubkey(), table, 0, Bid { quantity: 1, face: 2 }, Some(one.1.cut())))
        .await?;
    site.refuses("/api/dice/reveal", reveal(&one.1), 400, "not at that stage").await?;
    site.send(&two.0, program.dice_challenge(two.0.pubkey(), table, 1)).await?;
    site.refuses("/api/dice/reveal", reveal(&Secret([0; 32])), 400, "neither player").await?;
    site.accepts("/api/dice/reveal", reveal(&one.1)).await?;
    site.refuses("/api/dice/reveal", reveal(&one.1), 400, "already revealed").await?;

    site.conversation.run("!set limits.actions_per_minute 1").await?;
    site.accepts("/api/dice/reveal", reveal(&two.1)).await?;
    site.refuses("/api/dice/reveal", reveal(&two.1), 429, "Too many requests").await?;
    ensure!(site.table(&table).await?.phase == TablePhase::Shown);
    site.conversation.sandbox.close().await
}

async fn a_link_needs_the_wallets_signature() -> Result<()> {
    let mut site = Site::start("start").await?;
    let (wallet, stranger) = (Keypair::new(), Keypair::new());
    let address = wallet.pubkey().to_string();
    let mut proofs = Vec::new();
    for user in ["alice", "bob"] {
        let token = linked(&site.conversation.run(&format!("{user} /wallet")).await?, "link=")?;
        let challenge = site.accepts("/api/link/challenge", json!({"token": token, "wallet": address})).await?;
        let message = challenge["message"].as_str().context("no message")?;
        ensure!(message.contains(user) && message.contains(&address), "{message}");
        let proof = |signer: &Keypair| json!({"token": token, "wallet": address, "signature": signer.sign_message(message.as_bytes()).to_string()});
        site.refuses("/api/link/prove", proof(&stranger), 400, "not this wallet's signature").await?;
        proofs.push(proof(&wallet));
    }
    let borrowed = json!({"token": proofs[1]["token"], "wallet": address, "signature": proofs[0]["signature"]});
    site.refuses("/api/link/prove", borrowed, 400, "not this wallet's signature").await?;
    site.refuses(
        "/api/link/challenge",
        json!({"token": "guess", "wallet": address}),
        400,
        "expired or was already used",
    )
    .await?;
    site.conversation.run("alice /wallet\nexpect No wallet is linked").await?;
    let state = format!("/api/link/{address}");
    ensure!(site.json(&state).await? == json!({"linked": false, "alias": null}));
    ensure!(site.json("/api/link/alice").await? == json!({"error": "That is not a wallet's address."}));

    let alices = site.accepts("/api/link/prove", proofs[0].clone()).await?;
    ensure!(site.json(&state).await? == json!({"linked": true, "alias": alices["alias"]}));
    site.refuses("/api/link/prove", proofs[0].clone(), 400, "already used").await?;
    site.conversation.run(&format!("alice /wallet\nexpect {address}")).await?;
    // A wallet belongs to one user at a time.
    let bobs = site.accepts("/api/link/prove", proofs[1].clone()).await?;
    ensure!(bobs["alias"] != alices["alias"] && site.json(&state).await?["alias"] == bobs["alias"]);
    site.conversation.run(&format!("bob /wallet\nexpect {address}\nalice /wallet\nexpect No wallet is linked")).await?;
    site.conversation.sandbox.close().await
}

fn naming(key: &str, wallet: &Keypair, number: u64) -> Value {
    json!({"key": key, "wallet": wallet.pubkey().to_string(), "number": number.to_string()})
}

async fn only_the_host_names_a_table() -> Result<()> {
    let mut site = Site::start("start").await?;
    let (path, key) = site.invitation("alice").await?;
    let (host, other) = (site.player().await?, site.player().await?);
    let taken = site.open(&other).await?;

    site.refuses(&path, naming("guess", &host.0, 0), 400, "Only the host").await?;
    site.refuses(&path, naming(&key, &other.0, 0), 400, "already opened").await?;
    site.refuses("/api/invites/none", naming(&key, &host.0, 0), 400, "expired").await?;
    site.refuses(&path, json!({"key": key, "table": taken.to_string()}), 400, "`wallet` must be").await?;
    let unnumbered = json!({"key": key, "wallet": host.0.pubkey().to_string(), "number": "-1"});
    site.refuses(&path, unnumbered, 400, "`number` must be").await?;
    ensure!(site.get(&path).await?.contains(r#""table":null"#));
    site.accepts(&path, naming(&key, &other.0, 1)).await?;
    site.accepts(&path, naming(&key, &host.0, 0)).await?;
    let table = site.open(&host).await?;
    site.conversation.run("wait 1s\nexpect @alice\nexpect Waiting for an opponent\nexpect \"edited\":true").await?;
    site.refuses(&path, naming(&key, &host.0, 1), 400, "already has its table").await?;
    ensure!(site.get(&path).await?.contains(&table.to_string()));
    site.conversation.sandbox.close().await
}

async fn a_table_counts_for_those_it_names() -> Result<()> {
    let mut site = Site::start("fund alice 1 sol\nfund bob 1 sol").await?;
    let wallet = site.conversation.sandbox.wallet("alice").await?;
    for (number, option, flag) in [(0, "opponent:@bob", "--opponent {bob}"), (1, "", "")] {
        let opened = site.conversation.run(&format!("alice /dice stake:0.02 {option}")).await?;
        let link = linked(&opened, "#/invite/")?;
        let (id, key) = link.split_once("?key=").context("no key")?;
        if !option.is_empty() {
            site.conversation.run("bob [Accept]").await?;
        }
        site.accepts(&format!("/api/invites/{id}"), naming(key, &wallet, number)).await?;
        // Bob runs out of time, with one stake in the pot to Alice's two.
        site.conversation.run(&format!("alice $ dice open 0.02 --word one {flag}")).await?;
        let game = "bob $ dice join 0.02 --word two
            alice $ dice bid 1 2
            wait 120s
            alice $ dice collect
            expect Paid 0.0588 SOL";
        site.conversation.run(game).await?;
    }
    let counted = r"restart
        alice /stats
        expect **In SOL**\nNet gain: **+0.0376 SOL** in 2 games\nLiar's Dice: 2 won, 0 lost
        bob /leaderboard token:sol
        expect **1.** alice: +0.0376 SOL\n**2.** bob: −0.02 SOL";
    site.conversation.run(counted).await?;
    site.conversation.sandbox.close().await
}

async fn nobody_takes_anothers_table() -> Result<()> {
    let mut site = Site::start("start").await?;
    let wallet = site.conversation.sandbox.wallet("alice").await?;
    let table = site.client.program.table(&wallet.pubkey(), 0).to_string();
    let ((alices, alices_key), (bobs, bobs_key)) = (site.invitation("alice").await?, site.invitation("bob").await?);

    // Until the wallet is linked, the first to name it keeps it.
    site.accepts(&bobs, naming(&bobs_key, &wallet, 0)).await?;
    site.refuses(&alices, naming(&alices_key, &wallet, 0), 400, "link it with /wallet").await?;
    ensure!(site.get(&bobs).await?.contains(&table));

    site.conversation.run("fund alice 1 sol").await?;
    site.accepts(&alices, naming(&alices_key, &wallet, 0)).await?;
    for number in [0, 1] {
        site.refuses(&bobs, naming(&bobs_key, &wallet, number), 400, "Another Discord user").await?;
    }
    ensure!(site.get(&alices).await?.contains(&table) && !site.get(&bobs).await?.contains(&table));

    // A host who starts again takes the table to her new card.
    let (again, key) = site.invitation("alice").await?;
    site.accepts(&again, naming(&key, &wallet, 0)).await?;
    ensure!(site.get(&again).await?.contains(&table) && !site.get(&alices).await?.contains(&table));
    site.conversation.sandbox.close().await
}

async fn a_card_follows_only_its_terms() -> Result<()> {
    let mut site = Site::start("start").await?;
    let alice = site.conversation.sandbox.wallet("alice").await?;
    let (path, key) = site.invitation("alice").await?;
    // Each time she names a table, declines her wallet's prompt, and makes another bet at the same address.
    let other_bets = [
        "alice $ dice open 0.32 --word one\nrefute \"edited\"\nalice $ dice leave",
        "alice $ dice open 0.02 --opponent {carol} --word one\nrefute \"edited\"\nalice $ dice leave",
        "stop\nalice $ dice open 0.32 --word one\nalice $ dice leave\nstart",
    ];
    for (number, bet) in (0..).zip(other_bets) {
        site.accepts(&path, naming(&key, &alice, number)).await?;
        site.conversation.run(&format!("{bet}\nrefute \"edited\"")).await?;
        let open = json!({"stake": STAKE.to_string(), "opponent": null, "awaitsOpponent": false, "table": null});
        ensure!(site.json(&path).await? == open);
    }
    site.accepts(&path, naming(&key, &alice, 3)).await?;
    site.conversation.run("alice $ dice open 0.02 --word one\nexpect Stake: 0.02 SOL\nexpect \"edited\":true").await?;
    site.conversation.sandbox.close().await
}

async fn pages_are_public_and_the_node_is_not() -> Result<()> {
    let site = Site::start("!set web.public_rpc_url \"http://127.0.0.1:1\"\nalice /register\nalice /register").await?;
    let (config, metrics) = (site.get("/config.json").await?, site.get("/metrics").await?);
    ensure!(config.contains(r#""rpcUrl":"http://127.0.0.1:1""#), "{config}");
    for line in [
        "parlor_up 1",
        r#"parlor_interactions_total{outcome="refused"} 1"#,
        r#"parlor_transactions_total{outcome="landed"} 2"#,
    ] {
        ensure!(metrics.contains(line), "no `{line}` in {metrics}");
    }
    let page = reqwest::get(site.url("/")).await?.error_for_status()?;
    ensure!(page.headers()["content-security-policy"].to_str()?.contains("frame-ancestors 'none'"));
    let node = site.conversation.sandbox.chain.url();
    for text in
        [config, metrics, page.text().await?, site.get("/healthz").await?, site.conversation.sandbox.relayer().log()]
    {
        ensure!(!text.contains(&node), "the operator's node is named in {text}");
    }
    ensure!(site.get("/..%2f..%2fCargo.toml").await? == "There is no such page.");
    site.conversation.sandbox.close().await
}

async fn consent_is_for_a_members_own_bet() -> Result<()> {
    let mut site = Site::start("fund alice 5 icy\nfund bob 5 icy").await?;
    let card = site.conversation.line("mod /question question:Rain? token:icy").await.json_lines();
    let key = card.split("?key=").nth(1).and_then(|rest| rest.get(..32)).context("the card has no link")?;
    let (sandbox, program) = (&site.conversation.sandbox, site.client.program);
    let (address, question) = sandbox.chain.snapshot().await?.all::<Question>().remove(0);
    let route = format!("/api/questions/{address}");
    ensure!(
        site.json(&format!("{route}?key={key}")).await?
            == json!({"text": "Rain?", "answers": ["yes", "no"], "odds": []})
    );
    for path in [route.clone(), format!("{route}?key={}", "0".repeat(32)), format!("/api/questions/x?key={key}")] {
        ensure!(site.get(&path).await?.contains("No question has that link"), "{path}");
    }

    let wallet =
        solana_keypair::read_keypair_file(sandbox.wallet_file("alice")).map_err(|it| anyhow::anyhow!("{it}"))?;
    let (purse, relayer) = (program.wallet_purse(&question.asset, &wallet.pubkey()), sandbox.house.relayer.pubkey());
    let Purse { alias, custody, .. } = site.client.read(&purse).await?.context("no purse")?;
    let (revision, expires_at) = (custody.context("no wallet")?.revision, sandbox.chain.now().await + 180);
    let seen = Seen { text_hash: question.terms.text_hash, edits: 0, judge: None, revision, expires_at };
    let wager = Wager { alias, outcome: 0, earlier: 0, amount: question.terms.min_bet };
    let bet = SignedBet { wallet: wallet.pubkey(), relayer, question: address, purse, wager, seen };
    let body = async |instructions: &[Instruction]| {
        let (half, _) = HalfSigned::new(&site.client.rpc, &wallet, instructions, 0).await?;
        anyhow::Ok(json!({"key": key, "transaction": BASE64_STANDARD.encode(half.wire())}))
    };
    let (route, own) = (format!("{route}/bets"), program.bet_sign(bet));
    let as_another = SignedBet { wager: Wager { alias: [1; 16], ..wager }, ..bet };
    let for_later = SignedBet { seen: Seen { expires_at: expires_at + 1, ..seen }, ..bet };
    for (instructions, cause) in [
        (vec![program.bet_sign(as_another)], "not this wallet's own bet"),
        (vec![program.bet_sign(for_later)], "must expire within 180 seconds"),
        (vec![own.clone(), program.question_close(relayer, address)], "must appear in one instruction only"),
    ] {
        site.refuses(&route, body(&instructions).await?, 400, cause).await?;
    }
    let mut good = body(&[own]).await?;
    ensure!(site.accepts(&route, good.clone()).await?["signature"].is_string());
    site.refuses(&route, json!({"key": key, "transaction": "AAAA"}), 400, "not a legacy transaction").await?;
    good["key"] = "0".repeat(32).into();
    site.refuses(&route, good, 400, "No question has that link").await?;
    site.conversation.sandbox.close().await
}
