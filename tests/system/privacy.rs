//! A member's rights, where a test must search the files, count requests or kill the relayer.

use std::path::Path;
use std::time::Duration;

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{server_id, Place};
use parlor_sandbox::{Conversation, Options};

use crate::trial::trial;

/// Its parts are never in a hash by chance, and its middle is escaped in a message.
const NAME: &str = "Zephyrine_\"Quillfeather\"";
const TRACES: [&str; 3] = ["Zephyrine", "Quillfeather", "zelda"];

/// Puts the name into every kind of record that can hold one.
const PLAY: &str = "!channel modlog
    mod /settings set key:log_channel channel:#modlog
    mod /season start name:The @zelda cup reset:false
    zelda /daily
    zelda /give user:@bob amount:100
    mod /addpoints user:@zelda amount:5
    mod /exclude user:@eve reason:Rude to @zelda
    zelda /question question:Will @zelda win? answers:@zelda, @bob
    zelda /predict prediction:1 outcome:@Zephyrine_\"Quillfeather\" amount:100
    bob /openpredictions
    mod /result prediction:1 outcome:@bob
    mod [Confirm]
    mod /slate new name:Saturday
    mod [Add questions] lines:\"Otters v Herons\"
    mod [Post]
    zelda /predict prediction:2 outcome:Otters amount:100
    mod /result prediction:2 outcome:Otters
    mod [Confirm]
    zelda /slate new name:Unposted by zelda
    bob /rps new players:@zelda amount:10 rounds:1
    zelda [Accept]
    zelda [Rock]
    bob [Paper]
    expect Game Over
    mod /tournament new game:rps entry:10 seats:4
    !repeat 3 player{n} [Join]
    zelda [Join]
    !repeat 3 wait 61s
    expect Nobody is left
    mod /season end
    mod [Confirm]
    expect Zephyrine";

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        trial("conversations::privacy::no_file_holds_the_name", no_file_holds_the_name(LedgerKind::Validator)),
        trial("conversations::privacy::embedded::no_file_holds_the_name", no_file_holds_the_name(LedgerKind::Embedded)),
        trial("conversations::privacy::a_name_erases_nobody_elses_words", a_name_erases_nobody_elses_words()),
        trial("conversations::privacy::an_open_question_keeps_its_wording", an_open_question_keeps_its_wording()),
        trial("conversations::privacy::leavers_are_found_page_by_page", leavers_are_found_page_by_page()),
        trial("conversations::privacy::a_game_channels_threads_count", a_game_channels_threads_count()),
        trial("faults::kills::erasures::validator", killed(LedgerKind::Validator)),
        trial("faults::kills::erasures::embedded", killed(LedgerKind::Embedded)),
    ];
    if Options::for_tests().is_ok_and(|options| options.mysql.is_some()) {
        trials.push(trial("conversations::on_mysql::rights_reach_every_shard", rights_reach_every_shard()));
    }
    trials
}

/// The database files, their logs included, that hold these words.
fn files_holding(folder: &Path, words: &str) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let (name, path) = entry.map(|it| (it.file_name().to_string_lossy().into_owned(), it.path()))?;
        // By another process: closing a database's file here would release this one's locks on it.
        if name.contains(".db") && std::process::Command::new("grep").args(["-qF", words]).arg(path).status()?.success()
        {
            found.push(name);
        }
    }
    Ok(found)
}

fn columns_holding(folder: &Path, id: &str) -> Result<Vec<String>> {
    let database = rusqlite::Connection::open(folder.join("parlor.db"))?;
    let mut columns = database
        .prepare("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'")?;
    let mut holding = Vec::new();
    for column in columns.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?)))? {
        let (table, column) = column?;
        if database.prepare(&format!("SELECT 1 FROM {table} WHERE INSTR({column}, ?) > 0"))?.exists([id])? {
            holding.push(format!("{table}.{column}"));
        }
    }
    Ok(holding)
}

async fn start(ledger: LedgerKind) -> Result<Conversation> {
    Conversation::start_on(ledger, Options { mysql: None, ..Options::for_tests()? }).await
}

async fn no_file_holds_the_name(ledger: LedgerKind) -> Result<()> {
    let mut conversation = start(ledger).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run(&format!("!name zelda {NAME}\n{PLAY}")).await?;
    if ledger == LedgerKind::Validator {
        conversation.run("fund zelda 5 icy\nzelda /wallet").await?;
    }
    let before = files_holding(sandbox.directory(), TRACES[0])?;
    assert!(before.iter().any(|file| file.starts_with("parlor.db")));
    assert_eq!(before.iter().any(|file| file.starts_with("ledger.db")), ledger == LedgerKind::Embedded);

    conversation.run("zelda /forget\nzelda [Confirm]\nzelda /history\nbob /balance user:@zelda").await?;
    for trace in TRACES {
        assert_eq!(files_holding(sandbox.directory(), trace)?, [""; 0], "{trace}");
    }

    // Two days on, her id is only in the row that keeps her from being listed again.
    conversation.run("wait 49h\nzelda /privacy\nzelda [My data]\nexpect [file my-data.json] {\"erasures\":[{").await?;
    let id = sandbox.discord.read(|world| world.user_id("zelda")).to_string();
    assert_eq!(columns_holding(sandbox.directory(), &id)?, ["erasures.user_id", "erasures.erasure"]);
    sandbox.close().await
}

async fn a_name_erases_nobody_elses_words() -> Result<()> {
    let script = "mod /question question:Will @bob beat the Otters?
        bob /predict prediction:1 outcome:yes amount:100
        mod /refund prediction:1
        !name eve Otters
        !name trudy bob
        !together eve /forget ;; trudy /forget
        !together eve [Confirm] ;; trudy [Confirm]
        bob /history
        expect Will \\@bob beat the Otters?";
    let mut conversation = start(LedgerKind::Embedded).await?;
    conversation.run(script).await?;
    let cards = conversation.sandbox.discord.read(|world| world.transcript());
    ensure!(cards.iter().all(|card| !card.text.contains("former member")));
    conversation.sandbox.close().await
}

/// Its bets were made on that wording. The operator's command takes effect as the member's own does.
async fn an_open_question_keeps_its_wording() -> Result<()> {
    let mut conversation = start(LedgerKind::Validator).await?;
    let (sandbox, asked) = (conversation.sandbox.clone(), "mod /question question:Will @zelda win?");
    let card = conversation.run(&format!("!name zelda {NAME}\nzelda /daily\n{asked}")).await?;
    let link = card.output.iter().filter_map(|output| output.message()).find_map(|it| it.links.first()).unwrap();
    let wording = link.replace("/#/question/", "/api/questions/");
    let script = "relayer $ forget {@zelda}
        expect will erase
        wait 1s
        !balance zelda points 0
        bob /predict prediction:1 outcome:yes amount:100
        !balance bob points 9900";
    conversation.run(script).await?;
    assert!(reqwest::get(&wording).await?.text().await?.contains(TRACES[0]));

    conversation.run("mod /result prediction:1 outcome:yes\nmod [Confirm]\nwait 49h").await?;
    assert_eq!(files_holding(sandbox.directory(), TRACES[0])?, [""; 0]);
    assert!(reqwest::get(&wording).await?.text().await?.contains("A name was erased from this prediction"));
    sandbox.close().await
}

/// A Confirm is either carried out whole, or answered as not having counted.
async fn killed(ledger: LedgerKind) -> Result<()> {
    let mut conversation = start(ledger).await?;
    let sandbox = conversation.sandbox.clone();
    for pause in [0, 5, 15, 30, 60, 120, 250] {
        let (member, name) = (format!("member{pause}"), format!("Zephyrine{pause}x"));
        conversation.run(&format!("!name {member} {name}\n{member} /daily\n{member} /forget")).await?;
        let user = sandbox.discord.read(|world| world.user_id(&member));
        let (message, button) = sandbox.discord.find_button(user, server_id("alpha"), "Confirm", false)?;
        sandbox.discord.press(user, message, button["custom_id"].as_str().unwrap()).await?;
        tokio::time::sleep(Duration::from_millis(pause)).await;
        conversation.run("restart\nwait 1s").await?;
        let told = sandbox.discord.read(|world| world.transcribe(&world.messages[&message]).text);
        let is_erased = told.contains("I am erasing you now");
        conversation.run(&format!("!balance {member} points {}", if is_erased { 0 } else { 10_500 })).await?;
        assert_eq!(files_holding(sandbox.directory(), &name)?.is_empty(), is_erased, "{pause}: {told}");
    }
    sandbox.close().await
}

/// What a page costs follows from the page, and not from the size of the server.
async fn leavers_are_found_page_by_page() -> Result<()> {
    let mut conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    let discord = &conversation.sandbox.clone().discord;
    let crowd = Vec::from_iter((1..=200).map(|n| format!("member{n} /register"))).join(" ;; ");
    conversation.run(&format!("!together {crowd}\n!repeat 3 rich{{n}} /daily\n!repeat 3 !leave rich{{n}}")).await?;
    discord.take_member_lookups();
    conversation.run("member1 /leaderboard\nrefute rich\nexpect **1** of 200").await?;
    assert_eq!(discord.take_member_lookups(), 23);
    // Only what can be spared: five early, and two who have left.
    conversation.run("member1 /leaderboard\nexpect **1** of 200").await?;
    assert_eq!(discord.take_member_lookups(), 7);
    conversation.sandbox.close().await
}

async fn a_game_channels_threads_count() -> Result<()> {
    let mut conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("!channel games\nalice /dice stake:10 opponent:@Parlor").await?;
    let place = sandbox.discord.read(|world| {
        let turn = world.messages.values().find(|it| world.transcribe(it).to == "thread").unwrap();
        Place { user: world.user_id("alice"), channel: turn.channel }
    });
    for (channel, balance) in [("games", 9_900), ("general", 9_890)] {
        conversation.run(&format!("mod /settings set key:game_channels value:#{channel}")).await?;
        sandbox.discord.command(place, "/rps new players:2 amount:10").await?;
        sandbox.idle().await?;
        conversation.run(&format!("!balance alice points {balance}")).await?;
    }
    sandbox.close().await
}

/// Alpha and beta are on different shards.
async fn rights_reach_every_shard() -> Result<()> {
    let mut conversation = Conversation::start(Options { shards: 2, ..Options::for_tests()? }).await?;
    conversation.sandbox.add_server("beta")?;
    let script = "server beta
        alice /daily
        server alpha
        alice /break length:1 day
        alice [Confirm]
        server beta
        alice /rps new players:2 amount:10
        expect You are on a break
        server alpha
        alice /forget
        alice [Confirm]
        wait 1s
        server beta
        !balance alice points 0
        alice /history
        expect has no history";
    conversation.run(script).await?;
    conversation.sandbox.close().await
}
