//! Nobody who reads Portuguese gets an English word from the bot.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options};

use crate::trial::trial;

const SCRIPT: &str = include_str!("../conversations/portuguese.txt");

pub fn trials() -> Vec<Trial> {
    vec![trial("conversations::languages::no_english_word", no_english_word())]
}

/// Outside backticks, which hold the names of settings, and outside Fluent's own braces and brackets.
fn words(text: &str) -> BTreeSet<String> {
    let mut prose = String::new();
    for line in text.lines().filter(|line| !line.starts_with('#') || !line.contains(' ')) {
        let line = line.split_once(" =").map_or(line, |(_, value)| value);
        prose.extend(
            line.split('`')
                .step_by(2)
                .flat_map(|part| part.split(['{', '}', '[', ']']).step_by(2))
                .flat_map(|it| [it, " "]),
        );
    }
    prose.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).map(str::to_lowercase).collect()
}

fn vocabulary(language: &str) -> Result<BTreeSet<String>> {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../relayer/locales").join(language))?;
    Ok(words(&files.map(|file| std::fs::read_to_string(file?.path())).collect::<Result<String, _>>()?))
}

async fn no_english_word() -> Result<()> {
    // These are Portuguese too, or are names, or part of a link.
    let shared =
        "as do no me for use parlor discord solana sol bot app token tokens link emoji utc america mod final real item channels";
    let english = &vocabulary("en")? - &words(shared);
    let mut conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    let (mut read, mut found) = (0, BTreeSet::new());
    for line in SCRIPT.lines() {
        let step = conversation.line(line).await;
        ensure!(step.error().is_none(), "{line}: {:?}", step.error());
        for message in step.output.iter().filter_map(|it| it.message()).filter(|it| !it.to.ends_with(":ed")) {
            let shown = words(&[message.text.clone(), message.buttons.join(" ")].join("\n"));
            found.extend(shown.intersection(&english).map(|word| format!("`{word}` after {line}")));
            read += 1;
        }
    }
    ensure!(read > 50 && found.is_empty(), "in {read} messages: {found:#?}");
    conversation.sandbox.close().await
}
