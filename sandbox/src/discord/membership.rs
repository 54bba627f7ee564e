//! Who is in a server, with which roles, which channels they see, and how old their accounts are.

use std::time::Duration;

use anyhow::{ensure, Context, Result};

use super::ids::{named_id, server_id, snowflake_at, user_id, Id, BOT};
use super::world::{wall_ms, ChannelKind, Role, Server, World, MODERATOR};

const LOCALES: &str =
    "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE \
                       th tr uk vi zh-CN zh-TW";

impl World {
    /// Makes a member whose account was created `age` before `now`, in Unix seconds.
    pub fn member_aged(&mut self, name: &str, age: Duration, now: i64) -> Result<Id> {
        ensure!(
            !self.users.contains_key(&self.user_id(name)),
            "an account's age is part of its id, so `!age` must come before any other line that names {name}"
        );
        let created = Duration::from_secs(now.try_into()?).checked_sub(age);
        let id = created.and_then(|created| snowflake_at(created, user_id(name)));
        self.aged_users.insert(name.into(), id.context("no account is older than Discord's ids, which begin in 2015")?);
        Ok(self.member(name))
    }

    /// Sets the language of the server with this name, or else of that member's client.
    pub fn set_locale(&mut self, name: &str, locale: &str) -> Result<()> {
        ensure!(LOCALES.split(' ').any(|known| known == locale), "Discord has no such locale; it has {LOCALES}");
        let id = Some(server_id(name)).filter(|id| self.servers.contains_key(id)).unwrap_or_else(|| self.member(name));
        self.locales.insert(id, locale.into());
        Ok(())
    }

    /// Of a user or a server.
    pub(super) fn locale(&self, id: Id) -> &str {
        self.locales.get(&id).map_or("en-US", String::as_str)
    }

    pub fn is_in(&self, server: Id, user: Id) -> bool {
        self.users.contains_key(&user) && self.servers.get(&server).is_some_and(|it| !it.left.contains(&user))
    }

    /// Whether a user is in the server of a channel, and may see it. A DM has none to leave.
    pub fn can_reach(&self, channel: Id, user: Id) -> bool {
        let Some(server) = self.server_of(channel).and_then(|id| self.servers.get(&id)) else { return true };
        let parent = if let Some(ChannelKind::Thread { parent, .. }) = self.kind(channel) { parent } else { channel };
        let is_admitted = |role| {
            server.roles.get(role).is_some_and(|role| role.members.contains(&user))
                || self.admitted_everywhere().contains(&user)
        };
        !server.left.contains(&user) && self.private_channels.get(&parent).is_none_or(is_admitted)
    }

    /// The users who see every private channel.
    pub(super) fn admitted_everywhere(&self) -> [Id; 2] {
        [BOT, self.user_id(MODERATOR)]
    }

    /// Hides a text channel from members without this role. Both are made if they are new.
    pub fn make_private(&mut self, server: Id, channel: &str, role: &str) -> Result<()> {
        let (role, channel) = (self.role(server, role)?, self.text_channel(server, channel));
        self.private_channels.insert(channel, role);
        Ok(())
    }

    /// A member who leaves loses their roles for good.
    pub fn leave(&mut self, server: Id, name: &str) -> Result<()> {
        let user = self.present_member(server, name)?;
        let server = self.server_mut(server)?;
        server.left.insert(user);
        for role in server.roles.values_mut() {
            role.members.remove(&user);
        }
        Ok(())
    }

    pub fn rejoin(&mut self, server: Id, name: &str) -> Result<()> {
        let (user, server) = (self.user_id(name), self.server_mut(server)?);
        ensure!(server.left.remove(&user), "{name} has not left this server");
        server.rejoined.insert(user, wall_ms());
        Ok(())
    }

    pub fn set_bot_removed(&mut self, server: Id, is_removed: bool) -> Result<()> {
        self.server_mut(server).map(|server| server.has_removed_bot = is_removed)
    }

    /// The id of the server's role with this name, made if it is new.
    pub fn role(&mut self, server: Id, name: &str) -> Result<Id> {
        ensure!(!matches!(name, "everyone" | "here"), "`{name}` is taken; give the role another name");
        let id = named_id("role", &format!("{server}:{name}"));
        self.server_mut(server)?.roles.entry(id).or_insert_with(|| Role { name: name.into(), ..Role::default() });
        Ok(id)
    }

    /// Gives a member a role, or takes it away.
    pub fn assign_role(&mut self, server: Id, member: &str, role: &str, held: bool) -> Result<()> {
        let (user, id) = (self.present_member(server, member)?, self.role(server, role)?);
        let members = &mut self.server_mut(server)?.roles.entry(id).or_default().members;
        if held {
            members.insert(user);
        } else {
            ensure!(members.remove(&user), "{member} does not have the role {role}");
        }
        Ok(())
    }

    /// The role is made if it is new.
    pub fn set_mentionable(&mut self, server: Id, role: &str, mentionable: bool) -> Result<()> {
        let id = self.role(server, role)?;
        self.server_mut(server)?.roles.entry(id).or_default().unmentionable = !mentionable;
        Ok(())
    }

    pub(super) fn is_mentionable(&self, server: Id, role: Id) -> bool {
        role != server && !self.roles(server).any(|(id, it)| id == role && it.unmentionable)
    }

    /// A server's roles, without @everyone.
    pub fn roles(&self, server: Id) -> impl Iterator<Item = (Id, &Role)> {
        self.servers.get(&server).into_iter().flat_map(|server| &server.roles).map(|(id, role)| (*id, role))
    }

    /// The role @everyone has its server's id.
    pub(super) fn role_name(&self, server: Id, role: Id) -> Option<&str> {
        if role == server {
            return Some("@everyone");
        }
        Some(&self.servers.get(&server)?.roles.get(&role)?.name)
    }

    fn present_member(&mut self, server: Id, name: &str) -> Result<Id> {
        let user = self.member(name);
        ensure!(self.is_in(server, user), "{name} has left this server; `!join {name}` brings them back");
        Ok(user)
    }

    pub(super) fn server_mut(&mut self, server: Id) -> Result<&mut Server> {
        self.servers.get_mut(&server).context("there is no such server")
    }
}
