//! Comparing what the bot shows with the books.

use anyhow::{ensure, Context, Result};
use parlor_sandbox::discord::Posted;
use parlor_sandbox::Step;

use super::books::{grouped, Place};
use super::{Community, MEMBERS};

fn has_button(message: &Posted, label: &str) -> bool {
    message.buttons.iter().any(|it| it == label)
}

/// From a line such as `**−300** Staked on prediction #1 → 9,700 · <t:1:R>`.
fn change_and_balance(line: &str) -> Option<(i64, i64)> {
    let read = |number: &str| number.replace(',', "").replace('−', "-").parse().ok();
    let (change, rest) = line.strip_prefix("**")?.split_once("**")?;
    Some((read(change)?, read(rest.split_once("→ ")?.1.split(' ').next()?)?))
}

impl Community {
    fn shown_to<'a>(&self, step: &'a Step, member: usize) -> Result<&'a Posted> {
        let to = format!("only:{}", self.members[member].name);
        step.messages().filter(|message| message.to == to).last().with_context(|| format!("nothing went to {to}"))
    }

    pub async fn check_balances(&self) -> Result<()> {
        let balances = self.conversation.sandbox.balances("alpha").await?;
        for member in &self.members {
            let held = balances.of(&member.name, "points");
            ensure!(held == member.balance().to_string(), "{} has {held}, not {}", member.name, member.balance());
        }
        Ok(())
    }

    /// Every page, as read by the member in the middle of it.
    pub async fn check_list(&mut self, command: &str, expected: &[Place]) -> Result<()> {
        let own = &expected[expected.len() / 2];
        let name = &self.members[own.member].name;
        let own = format!("Your rank, {name}: **{}** of {}, with {}.", own.rank, expected.len(), own.figure);
        let (mut act, mut lines) = (command, Vec::new());
        loop {
            let step = self.conversation.run(&format!("{name} {act}")).await?;
            let page = step.messages().last().context("there was no answer")?;
            ensure!(page.text.contains(&own), "{command}: no `{own}` in {}", page.text);
            lines.extend(page.text.lines().filter(|line| line.contains(".** ")).map(String::from));
            if !has_button(page, "Next") {
                break;
            }
            act = "[Next]";
        }
        let line = |it: &Place| format!("**{}.** {}: {}", it.rank, self.members[it.member].name, it.figure);
        let expected: Vec<_> = expected.iter().map(line).collect();
        ensure!(lines == expected, "{command} lists {lines:#?}, not {expected:#?}");
        Ok(())
    }

    pub async fn check_statistics(&mut self, by_points: &[Place]) -> Result<()> {
        let step = self.together(&(0..MEMBERS).map(|at| (at, "/stats".into())).collect::<Vec<_>>()).await?;
        for Place { member: at, rank, figure } in by_points {
            let (member, shown) = (&self.members[*at], self.shown_to(&step, *at)?);
            let place = format!("@{} has **{figure}**, and is ranked **{rank}** of {MEMBERS}.", member.name);
            let expected = [vec!["📊 Statistics".into(), place], member.statistics(self.day)].concat().join("\n");
            ensure!(
                shown.text == format!("{expected}\n[picture picture.png, 720×400]"),
                "{}\nis not\n{expected}",
                shown.text
            );
            let embeds = self.conversation.sandbox.discord.read(|world| world.drawn_embeds(&world.messages[&shown.id]));
            let chart = embeds[0]["image"]["description"].as_str().unwrap_or_default();
            ensure!(
                chart.contains(&format!("from 10,000 to {}, ", grouped(member.balance()))),
                "{}: {chart}",
                member.name
            );
        }
        Ok(())
    }

    /// Every page of every member's.
    pub async fn check_histories(&mut self) -> Result<()> {
        let mut shown = vec![Vec::new(); MEMBERS];
        let mut acts: Vec<_> = (0..MEMBERS).map(|at| (at, "/history".to_owned())).collect();
        while !acts.is_empty() {
            let step = self.together(&acts).await?;
            for (at, _) in std::mem::take(&mut acts) {
                let page = self.shown_to(&step, at)?;
                shown[at].extend(page.text.lines().filter_map(change_and_balance));
                acts.extend(has_button(page, "Older").then(|| (at, "[Older]".to_owned())));
            }
        }
        for (member, mut shown) in self.members.iter().zip(shown) {
            let after = |at: usize| member.changes[..=at].iter().sum::<i64>();
            let expected: Vec<_> = member.changes.iter().enumerate().map(|(at, change)| (*change, after(at))).collect();
            shown.reverse();
            ensure!(shown == expected, "the history of {} is {shown:?}, not {expected:?}", member.name);
        }
        Ok(())
    }
}
