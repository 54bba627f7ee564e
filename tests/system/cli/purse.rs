use std::sync::Arc;

use anyhow::{Context, Result};
use parlor_sandbox::proxy::{Fault, Proxy, Weather};
use parlor_sandbox::{Conversation, Sandbox};

use super::shell::{holds, parlor, trials};
use crate::trial::until;

trials!("cli::purse": a_person_is_asked_before_a_link_is_signed, only_all_takes_a_refund_that_lands_first);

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

async fn only_all_takes_a_refund_that_lands_first(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (mut conversation, proxy) = (Conversation::new(sandbox.clone()), Proxy::start(&sandbox.chain).await?);
    for (member, typed, left) in [("alice", "60", 30), ("bob", "all", 0)] {
        conversation.run(&format!("fund {member} 90 icy\n{member} /rps new players:2 amount:30 token:icy")).await?;
        proxy.set(Weather { faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
        proxy.take_counts();
        let withdrawal = parlor(sandbox, member, &format!("purse withdraw {typed} icy --url {}", proxy.url())).await?;
        let withdrawal = withdrawal.start()?;
        until("the withdrawal is signed", || !proxy.take_counts().faults.is_empty()).await?;
        conversation.run(&format!("{member} [Cancel]\n!balance {member} icy 90")).await?;
        proxy.set(Weather::default(), 0);
        assert_eq!(withdrawal.ends().await?, Some(0));
        conversation.run(&format!("!balance {member} icy {left}")).await?;
    }
    Ok(())
}
