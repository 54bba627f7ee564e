//! Who can see a channel, by Discord's rules for roles and overwrites. Nothing here does I/O.

use serde::Deserialize;
use serenity::all::Permissions;

use crate::settings::Id;

const FOR_ROLE: u8 = 0;

/// The role @everyone has its server's id.
#[derive(Clone, Deserialize)]
pub struct Role {
    pub id: Id,
    permissions: Permissions,
    #[serde(default)]
    pub mentionable: bool,
    #[serde(default)]
    pub position: i64,
    /// It belongs to an app, or to the boosters.
    #[serde(default)]
    pub managed: bool,
}

/// A channel's exception for one role or one member.
#[derive(Clone, Deserialize)]
pub struct Overwrite {
    id: Id,
    #[serde(rename = "type")]
    kind: u8,
    allow: Permissions,
    deny: Permissions,
}

impl Overwrite {
    pub fn showing_to_everyone(server: u64) -> Self {
        Self { id: Id(server), kind: FOR_ROLE, allow: Permissions::VIEW_CHANNEL, deny: Permissions::empty() }
    }

    /// `None` if it says nothing of seeing the channel.
    fn shows(&self) -> Option<bool> {
        let (allows, denies) = (self.allow.view_channel(), self.deny.view_channel());
        (allows || denies).then_some(allows)
    }
}

/// The members who can see one channel.
pub struct Audience<'a> {
    pub server: u64,
    pub roles: &'a [Role],
    pub overwrites: &'a [Overwrite],
}

impl Audience<'_> {
    /// A member's own overwrite beats their roles', of which one that allows beats any that deny. Those beat the
    /// overwrite for @everyone, and that beats what the roles permit in the whole server.
    pub fn permissions(&self, user: Option<u64>, roles: &[u64]) -> Permissions {
        let held = self.roles.iter().filter(|role| role.id.0 == self.server || roles.contains(&role.id.0));
        let permitted = held.fold(Permissions::empty(), |all, role| all | role.permissions);
        if permitted.administrator() {
            return Permissions::all();
        }
        [&[self.server], roles, user.as_slice()].into_iter().fold(permitted, |permitted, ids| {
            let overwrites = || self.overwrites.iter().filter(|it| ids.contains(&it.id.0));
            overwrites().fold(overwrites().fold(permitted, |left, it| left - it.deny), |left, it| left | it.allow)
        })
    }

    pub fn has(&self, user: Option<u64>, roles: &[u64]) -> bool {
        self.permissions(user, roles).view_channel()
    }

    /// Whether all of these, the `bot` aside, are certain to be among the `others`, whatever roles they hold.
    ///
    /// To be seen here and not there takes at most one role that shows this channel and one that hides the other.
    pub fn is_within(&self, others: &Self, bot: Option<u64>) -> bool {
        let named = self.overwrites.iter().chain(others.overwrites).filter(|it| it.shows().is_some());
        let members = named.filter(|it| it.kind != FOR_ROLE && Some(it.id.0) != bot).map(|it| Some(it.id.0));
        let hiding = others.overwrites.iter().filter(|it| it.kind == FOR_ROLE && it.shows() == Some(false));
        let hiding: Vec<_> = hiding.map(|it| it.id.0).chain([self.server]).collect();
        members.chain([None]).all(|user| {
            let pairs = self.roles.iter().flat_map(|role| hiding.iter().map(|hides| [role.id.0, *hides]));
            // Nobody's own list of roles has @everyone.
            let mut held = pairs.map(|pair| Vec::from_iter(pair.into_iter().filter(|role| *role != self.server)));
            held.all(|roles| !self.has(user, &roles) || others.has(user, &roles))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EVERYONE: u64 = 1;
    const VERIFIED: u64 = 2;
    const STAFF: u64 = 3;
    const MUTED: u64 = 4;
    const ADMIN: u64 = 5;
    const ANN: u64 = 10;
    const BOT: u64 = 11;

    /// A server whose channels are hidden until a member is verified.
    fn roles() -> Vec<Role> {
        let permissions = |id| match id {
            VERIFIED => Permissions::VIEW_CHANNEL,
            ADMIN => Permissions::ADMINISTRATOR,
            _ => Permissions::empty(),
        };
        (EVERYONE..=ADMIN)
            .map(|id| Role {
                id: Id(id),
                permissions: permissions(id),
                mentionable: false,
                position: 0,
                managed: false,
            })
            .collect()
    }

    fn overwrites(list: &[(u64, bool)]) -> Vec<Overwrite> {
        let view = |given: bool| if given { Permissions::VIEW_CHANNEL } else { Permissions::SEND_MESSAGES };
        let overwrite = |&(id, shows): &(u64, bool)| Overwrite {
            id: Id(id),
            kind: (id >= ANN).into(),
            allow: view(shows),
            deny: view(!shows),
        };
        list.iter().map(overwrite).collect()
    }

    #[test]
    fn overwrites_apply_in_discords_order() {
        let staff_only = [(EVERYONE, false), (STAFF, true), (MUTED, false)];
        for (list, held, sees) in [
            (&[][..], &[][..], false),
            (&[], &[VERIFIED], true),
            (&[(MUTED, false)], &[VERIFIED, MUTED], false),
            (&staff_only, &[VERIFIED], false),
            (&staff_only, &[STAFF, MUTED], true),
            (&staff_only, &[ADMIN], true),
            (&[(STAFF, true), (ANN, false)], &[STAFF], false),
            (&[(EVERYONE, false), (ANN, true)], &[], true),
        ] {
            let audience = Audience { server: EVERYONE, roles: &roles(), overwrites: &overwrites(list) };
            assert_eq!(audience.has(Some(ANN), held), sees, "{list:?} {held:?}");
        }
    }

    #[test]
    fn one_audience_is_within_another_only_if_nobody_could_be_left_out() {
        let staff_only = [(EVERYONE, false), (STAFF, true)];
        for (here, there, within) in [
            (&[][..], &[][..], true),
            (&[(BOT, true)], &[], true),
            (&[], &staff_only[..], false),
            (&staff_only[..], &staff_only, true),
            (&staff_only, &[(EVERYONE, true)], true),
            (&[], &[(MUTED, false)], false),
            (&[(MUTED, false)], &[(MUTED, false)], true),
            (&[], &[(ANN, false)], false),
            (&[(EVERYONE, false), (STAFF, true), (ANN, true)], &staff_only, false),
        ] {
            let (roles, lists) = (roles(), [here, there].map(overwrites));
            let [one, other] =
                lists.each_ref().map(|overwrites| Audience { server: EVERYONE, roles: &roles, overwrites });
            assert_eq!(one.is_within(&other, Some(BOT)), within, "{here:?} {there:?}");
        }
    }
}
