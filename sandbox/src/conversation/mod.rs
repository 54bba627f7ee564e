//! Runs the lines of a conversation in a sandbox, each until the relayer is idle.

mod acts;
mod line;
mod output;
mod placeholders;

use std::sync::Arc;

use anyhow::{bail, ensure, Context, Result};
use futures::future::BoxFuture;

use crate::chain::LedgerKind;
use crate::discord::{server_id, Gateway, Id, Posted};
use crate::proxy::Proxy;
use crate::sandbox::FIRST_SERVER;
use crate::{Options, Sandbox};
use line::{Act, Line};
pub use output::Step;
use output::{Body, Output};
use placeholders::Placeholders;

pub struct Conversation {
    pub sandbox: Arc<Sandbox>,
    server: String,
    /// Where members type.
    channel: Id,
    number: usize,
    /// After `stop`. Otherwise the relayer is started for the first line that may need it.
    stopped: bool,
    printed: Vec<Body>,
    last: Step,
    placeholders: Placeholders,
}

/// Runs a conversation in a fresh sandbox, up to its first failing line.
pub async fn play(options: Options, script: &str, report: impl FnMut(&Step)) -> Result<()> {
    play_on(LedgerKind::Validator, options, script, report).await
}

pub async fn play_on(kind: LedgerKind, options: Options, script: &str, mut report: impl FnMut(&Step)) -> Result<()> {
    let mut conversation = Conversation::start_on(kind, options).await?;
    let played = async {
        let script = script.trim_start_matches('\u{feff}');
        // A server that appears later would need a restart to turn its tokens on.
        for line in script.lines() {
            if let Ok(Line::Server(name)) = Line::parse(line) {
                conversation.sandbox.add_server(name)?;
            }
        }
        for (index, line) in script.lines().enumerate() {
            let step = conversation.line(line).await;
            report(&step);
            if let Some(error) = step.error() {
                bail!("line {}: {}\n{error}", index + 1, line.trim());
            }
        }
        Ok(())
    };
    played.await.and(conversation.sandbox.close().await)
}

impl Conversation {
    pub async fn start(options: Options) -> Result<Self> {
        Self::start_on(LedgerKind::Validator, options).await
    }

    pub async fn start_on(kind: LedgerKind, options: Options) -> Result<Self> {
        Ok(Self::new(Arc::new(Sandbox::start_on(kind, options).await?)))
    }

    pub fn new(sandbox: Arc<Sandbox>) -> Self {
        let (server, placeholders) = (FIRST_SERVER.into(), Placeholders::default());
        Self {
            sandbox,
            server,
            channel: server_id(FIRST_SERVER),
            number: 0,
            stopped: false,
            printed: Vec::new(),
            last: Step::default(),
            placeholders,
        }
    }

    /// Runs one line. A failure is the last of its output.
    pub async fn line(&mut self, line: &str) -> Step {
        self.number += 1;
        let result = self.execute(line).await;
        let is_step = !matches!(Line::parse(line), Ok(Line::Blank | Line::Expect { .. }));
        if is_step {
            self.collect_messages();
        }
        let number = self.number;
        let mut step = Step { output: self.printed.drain(..).map(|body| Output { line: number, body }).collect() };
        let mut errors: Vec<_> = result.err().iter().map(|error| format!("{error:#}")).collect();
        let violations = self.sandbox.discord.take_violations();
        errors.extend(violations.iter().map(|violation| format!("the relayer broke a rule of Discord: {violation}")));
        if is_step {
            errors.extend(self.placeholders.learn(&self.sandbox, &step).await.err().map(|error| format!("{error:#}")));
            self.last = step.clone();
        }
        if !errors.is_empty() {
            step.output.push(Output { line: number, body: Body::Failure { error: errors.join("\n") } });
        }
        step
    }

    /// Runs each line of a script, and returns the last step that is not an `expect` or a `refute`.
    pub async fn run(&mut self, script: &str) -> Result<Step> {
        for line in script.lines() {
            if let Some(error) = self.line(line).await.error() {
                bail!("{}\n{error}", line.trim());
            }
        }
        Ok(self.last.clone())
    }

    fn collect_messages(&mut self) {
        for mut message in self.sandbox.discord.take_posted() {
            message.server.take_if(|server| *server == self.server);
            self.printed.push(Body::Message(message));
        }
    }

    fn execute<'a>(&'a mut self, line: &'a str) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            match Line::parse(line) {
                Ok(Line::Blank) => Ok(()),
                Ok(Line::Repeat { times, line }) => {
                    for n in 1..=times {
                        self.execute(&line.replace("{n}", &n.to_string())).await?;
                        self.collect_messages();
                    }
                    Ok(())
                }
                _ => {
                    let expanded = self.placeholders.expand(&self.sandbox, server_id(&self.server), line).await?;
                    self.apply(Line::parse(&expanded)?).await
                }
            }
        })
    }

    async fn apply(&mut self, line: Line<'_>) -> Result<()> {
        let sandbox = self.sandbox.clone();
        let (discord, server) = (&sandbox.discord, server_id(&self.server));
        if matches!(
            line,
            Line::Acts(_)
                | Line::Lose { .. }
                | Line::Fund { .. }
                | Line::Wait(_)
                | Line::Complete { .. }
                | Line::DropGateway
                | Line::Gateway(_)
        ) {
            self.resume().await?;
        }
        match line {
            Line::Blank | Line::Repeat { .. } => {}
            Line::Expect { text, present } => ensure!(
                self.last.contains(text) == present,
                "the last step {} `{text}`; it printed:\n{}",
                if present { "did not print" } else { "printed" },
                self.last.json_lines()
            ),
            Line::Server(name) => {
                (self.server, self.channel) = (name.into(), server_id(name));
                if sandbox.add_server(name)? {
                    self.reconfigure().await?;
                }
            }
            Line::Acts(acts) => {
                let thinking_before = self.thinking();
                self.printed.extend(acts::perform(&sandbox, server, self.channel, &acts).await?);
                ensure!(
                    self.thinking() <= thinking_before,
                    "the relayer deferred an interaction and never answered it:\n{}",
                    sandbox.relayer().log_tail()
                );
            }
            Line::Lose { instruction, member, mut arguments } => {
                let proxy = Proxy::start(&sandbox.chain).await?;
                proxy.tampering().refuse = Some(instruction);
                arguments.extend(["--url".into(), proxy.url()]);
                self.printed
                    .extend(acts::perform(&sandbox, server, self.channel, &[(member, Act::Cli(arguments))]).await?);
            }
            Line::Complete { member, command } => {
                self.printed.push(acts::complete(&sandbox, self.channel, member, command).await?)
            }
            Line::Fund { member, amount, token } => sandbox.fund(member, &self.server, amount, token).await?,
            Line::Mint { member, amount, token } => sandbox.mint(member, amount, token).await?,
            Line::Wait(time) => {
                sandbox.wait(time).await?;
                sandbox.sweep().await?;
            }
            Line::Stop => {
                self.stopped = true;
                sandbox.kill_relayer().await?;
            }
            Line::Start | Line::Restart => {
                if line == Line::Restart {
                    sandbox.kill_relayer().await?;
                }
                self.stopped = false;
                self.resume().await?;
            }
            Line::WipeDatabase => {
                sandbox.wipe_database().await?;
                self.resume().await?;
            }
            Line::WipeHouse => {
                sandbox.chain.edit(sandbox.chain.client().program.house(), |it| *it = Default::default()).await?
            }
            Line::Set { key, value } => {
                sandbox.set(key, value)?;
                self.reconfigure().await?;
            }
            Line::Balances => self.printed.push(Body::Balances { balances: sandbox.balances(&self.server).await? }),
            Line::Balance { holder, token, amount } => {
                discord.change(|world| (holder != "house").then(|| world.member(holder)));
                let balances = sandbox.balances(&self.server).await?;
                balances.check(holder, token, amount)?;
            }
            Line::Dms { member, accepted } => discord.change(|world| world.user(member).accepts_dms = accepted),
            Line::Name { member, display_name } => {
                discord.change(|world| world.user(member).display_name = Some(display_name.into()))
            }
            Line::Role { member, role, held } => {
                discord.change(|world| world.assign_role(server, member, role, held))?
            }
            Line::Age { member, age } => {
                let now = sandbox.chain.now().await;
                discord.change(|world| world.member_aged(member, age, now))?;
            }
            Line::Roles(member) => {
                let user = discord.change(|world| world.member(member));
                let roles = discord.read(|world| world.role_names(server, user));
                let shown = Posted { to: format!("roles:{member}"), text: roles.join(", "), ..Posted::default() };
                self.printed.push(Body::Roles { shown, roles });
            }
            Line::RoleIs { role, how } => discord.change(|world| world.change_role(server, role, how))?,
            Line::Locale { name, locale } => discord.change(|world| world.set_locale(name, locale))?,
            Line::Leave(member) => discord.change(|world| world.leave(server, member))?,
            Line::Join(member) => discord.change(|world| world.rejoin(server, member))?,
            Line::BotRemoved(is_removed) => discord.change(|world| world.set_bot_removed(server, is_removed))?,
            Line::Channel(name) => {
                discord.change(|world| world.text_channel(server, name));
            }
            Line::Private { channel, role } => discord.change(|world| world.make_private(server, channel, role))?,
            Line::In(name) => self.channel = self.find_channel(name)?,
            Line::Delete(text) => {
                let newest = discord
                    .read(|world| world.transcript())
                    .into_iter()
                    .rfind(|it| !it.to.starts_with("only:") && it.text.contains(text));
                let id = newest.with_context(|| format!("no message holds `{text}`"))?.id;
                discord.change(|world| world.delete(id));
            }
            Line::Archive => {
                ensure!(discord.change(|world| world.archive_threads(server)) > 0, "this server has no thread")
            }
            Line::Permit { permission, allowed, channel: None } => {
                discord.change(|world| world.permit(server, permission, allowed))
            }
            Line::Permit { permission, allowed, channel: Some(name) } => {
                let channel = self.find_channel(name)?;
                discord.change(|world| world.permit_in(channel, permission, allowed));
            }
            Line::Mentionable { role, on } => discord.change(|world| world.set_mentionable(server, role, on))?,
            Line::Gateway(state) => {
                discord.set_gateway(state);
                if state == Gateway::Up {
                    sandbox.reconnected().await?;
                    sandbox.sweep().await?;
                }
            }
            Line::Throttle(what, time) => discord.throttle(what, time),
            Line::RouteLimits(on) => discord.limit_routes(on),
            Line::DropGateway => {
                discord.drop_gateway();
                sandbox.reconnected().await?;
            }
        }
        Ok(())
    }

    fn find_channel(&self, name: &str) -> Result<Id> {
        let channel = self.sandbox.discord.read(|world| world.find_text_channel(server_id(&self.server), name));
        channel.with_context(|| format!("this server has no #{name}; `!channel {name}` makes it"))
    }

    /// The newest response that still shows "thinking".
    fn thinking(&self) -> Option<Id> {
        self.sandbox.discord.read(|world| world.messages.values().rfind(|message| message.loading).map(|it| it.id))
    }

    async fn resume(&mut self) -> Result<()> {
        if self.stopped || self.sandbox.relayer().is_started() {
            return Ok(());
        }
        self.sandbox.start_relayer().await?;
        self.sandbox.sweep().await
    }

    /// The relayer reads its settings only as it starts.
    async fn reconfigure(&mut self) -> Result<()> {
        if !self.sandbox.relayer().is_started() {
            return Ok(());
        }
        self.sandbox.kill_relayer().await?;
        self.resume().await
    }
}
