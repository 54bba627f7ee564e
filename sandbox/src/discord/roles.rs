//! The order and powers of a server's roles, and the bot giving or taking one.

use anyhow::{bail, Result};
use serde_json::{json, Value};

use super::error::{ApiError, Response};
use super::ids::{Id, BOT, BOTS_ROLE};
use super::permissions::{MANAGE_GUILD, MANAGE_MESSAGES, MANAGE_ROLES};
use super::world::World;

const MANAGERS_HEIGHT: u8 = 1;
const BOTS_HEIGHT: u8 = 3;

impl World {
    /// Changes a role, which is made if it is new.
    pub fn change_role(&mut self, server: Id, name: &str, how: &str) -> Result<()> {
        let id = self.role(server, name)?;
        let roles = &mut self.server_mut(server)?.roles;
        let role = roles.entry(id).or_default();
        match how {
            "deleted" => drop(roles.remove(&id)),
            "ordinary" => (role.height, role.permissions) = (0, 0),
            "moderating" => role.permissions = MANAGE_MESSAGES,
            "managing" => (role.height, role.permissions) = (MANAGERS_HEIGHT, MANAGE_GUILD),
            "above-managers" => role.height = MANAGERS_HEIGHT + 1,
            "above-bot" => role.height = BOTS_HEIGHT + 1,
            _ => bail!("a role can be deleted, ordinary, moderating, managing, above-managers or above-bot"),
        }
        Ok(())
    }

    pub fn role_names(&self, server: Id, user: Id) -> Vec<String> {
        let held = self.roles(server).filter(|(_, role)| role.members.contains(&user));
        let mut names = Vec::from_iter(held.map(|(_, role)| role.name.clone()));
        names.sort();
        names
    }

    fn manages_roles(&self, server: Id) -> u64 {
        self.servers.get(&server).map_or(0, |it| it.bot_permissions & MANAGE_ROLES)
    }

    pub(super) fn bots_role_json(&self, server: Id) -> Value {
        let mut role = self.role_json(server, BOTS_ROLE);
        (role["name"], role["position"]) = ("Parlor".into(), (BOTS_HEIGHT + 1).into());
        (role["managed"], role["tags"]) = (true.into(), json!({"bot_id": BOT.to_string()}));
        role["permissions"] = self.manages_roles(server).to_string().into();
        role
    }

    pub(super) fn set_member_role(&mut self, server: Id, user: Id, role: Id, held: bool) -> Response {
        self.get_member(server, user)?;
        let may = self.manages_roles(server) != 0;
        let role = self.servers.get_mut(&server).and_then(|it| it.roles.get_mut(&role));
        let role = role.ok_or_else(|| ApiError::circumstance(404, 10011, "Unknown Role"))?;
        if !may || role.height >= BOTS_HEIGHT {
            return Err(ApiError::missing_permissions());
        }
        if held {
            self.roles_given += u32::from(role.members.insert(user));
        } else {
            role.members.remove(&user);
        }
        Ok(Value::Null)
    }
}
