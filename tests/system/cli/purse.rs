use std::sync::Arc;

use anyhow::{Context, Result};
use parlor_sandbox::{Conversation, Sandbox};

use super::shell::{holds, parlor, trials};

trials!("cli::purse": a_person_is_asked_before_a_link_is_signed);

async fn a_person_is_asked_before_a_link_is_signed(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut conversation = Conversation::new(sandbox.clone());
    for (answer, exit, shown) in [("", 1, "No wallet is linked"), ("y", 0, "{alice}")] {
        let step = conversation.run("alice /wallet").await?;
        let link = step.messages().flat_map(|message| &message.links).next().context("there is no link")?;
        let mut alice = parlor(sandbox, "alice", &format!("purse link {link}")).await?.at_a_terminal().start()?;
        alice.until("[y/N]").await?;
        holds(&alice.printed, &["Discord user: alice"])?;
        alice.types(answer).await?;
        assert_eq!(alice.ends().await?, Some(exit));
        conversation.run(&format!("alice /wallet\nexpect {shown}")).await?;
    }
    Ok(())
}
