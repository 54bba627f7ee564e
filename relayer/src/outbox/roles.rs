//! Giving a role to a member and taking it back, and whether a role is fit to be handed out.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serenity::all::Permissions;

use super::audience::{Audience, Overwrite, Role};
use super::channels::invitation_link;
use super::error::UNKNOWN_MEMBER;
use super::{ApiError, Channels};
use crate::ids::{RoleId, ServerId, UserId};
use crate::text::{say, Text};

const UNKNOWN_ROLE: isize = 10_011;

/// What lets a member act on other members, on their messages, or on the server.
const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS);

/// Why a role can't be given, or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleFault {
    Deleted,
    Everyone,
    Managed,
    Powers,
    AboveSeller,
    AboveBot,
    /// The bot lacks Manage Roles.
    Forbidden,
    MemberLeft,
    Refused,
}

#[derive(Deserialize)]
struct Listed {
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

type Result<T> = std::result::Result<T, ApiError>;

/// Discord breaks a tie of positions in favour of the older role.
fn rank(role: &Role) -> impl Ord {
    (role.position, std::cmp::Reverse(role.id))
}

impl Channels {
    /// As things stand at this moment. The role must be below the highest of any `seller`, unless they own the server.
    pub async fn role_fault(
        &self,
        server: ServerId,
        role: RoleId,
        seller: Option<UserId>,
    ) -> Result<Option<RoleFault>> {
        let bot = UserId::of(self.api.application()?);
        let (all, channels, own): (Vec<Role>, Vec<Listed>, _) = tokio::try_join!(
            self.of_server(server, "roles"),
            self.of_server(server, "channels"),
            self.roles_of(server, bot)
        )?;
        let Some(wanted) = all.iter().find(|it| it.id.0 == role.get()) else { return Ok(Some(RoleFault::Deleted)) };
        let is_below = |held: &[RoleId]| all.iter().any(|it| held.contains(&it.id.typed()) && rank(it) > rank(wanted));
        let audience = |overwrites| Audience { server: server.get(), roles: &all, overwrites };
        // A new role starts with what everyone may do, which is no power of its own.
        let empowers = |overwrites| {
            let [with, without] = [&[role.get()][..], &[]].map(|held| audience(overwrites).permissions(None, held));
            (with - without).intersects(POWERS)
        };
        let own = own.unwrap_or_default();
        let seller = if let Some(seller) = seller { self.membership(server, seller).await? } else { None };
        let may = audience(&[]).permissions(None, &Vec::from_iter(own.iter().map(|it| it.get())));
        let faults = [
            (role.get() == server.get(), RoleFault::Everyone),
            (wanted.managed, RoleFault::Managed),
            (empowers(&[]) || channels.iter().any(|it| empowers(&it.permission_overwrites)), RoleFault::Powers),
            (seller.is_some_and(|it| !it.is_owner && !is_below(&it.roles)), RoleFault::AboveSeller),
            (!may.manage_roles(), RoleFault::Forbidden),
            (!is_below(&own), RoleFault::AboveBot),
        ];
        Ok(faults.into_iter().find_map(|(applies, fault)| applies.then_some(fault)))
    }

    /// Gives or takes a role. Doing so twice changes nothing more. An error is worth trying again.
    pub async fn set_role(
        &self,
        server: ServerId,
        user: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<Option<RoleFault>> {
        let (method, path) =
            (if held { Method::PUT } else { Method::DELETE }, format!("guilds/{server}/members/{user}"));
        Ok(Some(match self.api.rest.call(method, &format!("{path}/roles/{role}"), None).await {
            Ok(_) => return Ok(None),
            Err(error) if error.may_yet_be_sent() => return Err(error),
            Err(error) if error.is(UNKNOWN_ROLE) => RoleFault::Deleted,
            Err(error) if error.is(UNKNOWN_MEMBER) => RoleFault::MemberLeft,
            Err(_) => {
                let cause = self.role_fault(server, role, None).await.or_else(ApiError::unless_passing)?;
                cause.unwrap_or(RoleFault::Refused)
            }
        }))
    }

    pub fn explain(&self, server: ServerId, fault: RoleFault) -> Text {
        match fault {
            RoleFault::Deleted => say!(role_deleted),
            RoleFault::Everyone => say!(role_is_everyone),
            RoleFault::Managed => say!(role_is_managed),
            RoleFault::Powers => say!(role_has_powers),
            RoleFault::AboveSeller => say!(role_above_yours),
            RoleFault::AboveBot => say!(role_above_mine),
            RoleFault::Forbidden => {
                let link = invitation_link(self.api.application().unwrap_or_default(), Permissions::MANAGE_ROLES);
                say!(roles_forbidden, url = format!("{link}&guild_id={server}"))
            }
            RoleFault::MemberLeft => say!(role_buyer_left),
            RoleFault::Refused => say!(role_refused),
        }
    }
}
