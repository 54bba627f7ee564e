//! Reading a command's options.

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue as Value, UserId};

use crate::games::rps::Players;
use crate::games::{refuse, Refusal};

pub struct Options<'a> {
    data: &'a CommandData,
    given: &'a [CommandDataOption],
}

/// Discord checks required options, so one is missing only if its list of commands is out of date.
pub fn required<T>(value: Option<T>) -> Result<T, Refusal> {
    value.ok_or_else(|| Refusal::said("That command has changed. Reload Discord and try again."))
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        match data.options.first().map(|option| &option.value) {
            Some(Value::SubCommand(given)) => Self { data, given },
            _ => Self { data, given: &data.options },
        }
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.value(name)?.as_str().map(str::to_owned)
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(name).and_then(Value::as_bool).unwrap_or(false)
    }

    fn person(&self, user: u64) -> Result<u64, Refusal> {
        if self.data.resolved.users.get(&UserId::new(user)).is_some_and(|user| user.bot) {
            refuse!("Bots can't play.");
        }
        Ok(user)
    }

    pub fn user(&self, name: &str) -> Result<Option<u64>, Refusal> {
        self.value(name).and_then(Value::as_user_id).map(|user| self.person(user.get())).transpose()
    }

    pub fn players(&self) -> Result<Players, Refusal> {
        let Some(players) = players(&required(self.text("players"))?) else {
            refuse!("For `players`, mention the people to invite (not a role), or give a number of seats.")
        };
        if let Players::Invited(users) = &players {
            users.iter().try_for_each(|user| self.person(*user).map(drop))?;
        }
        Ok(players)
    }
}

/// A number, or nothing but user mentions with spaces, commas or `and` between them.
fn players(text: &str) -> Option<Players> {
    if let Ok(seats) = parlor_rules::amount::parse_or_zero(text, 0, None) {
        return Some(Players::Seats(seats));
    }
    let mut users = Vec::new();
    let spaced = text.replace('<', " <").replace('>', "> ");
    for word in spaced.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !["", "and", "&"].contains(word)) {
        let user = word
            .strip_prefix("<@")?
            .strip_suffix('>')?
            .trim_start_matches('!')
            .parse()
            .ok()
            .filter(|user| *user > 0)?;
        if !users.contains(&user) {
            users.push(user);
        }
    }
    (!users.is_empty()).then_some(Players::Invited(users))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_a_number_or_user_mentions() {
        assert!(matches!(players(" 4 "), Some(Players::Seats(4))));
        assert!(matches!(players("<@1><@!2>, <@1> and <@3>"), Some(Players::Invited(users)) if users == [1, 2, 3]));
        for text in ["", "bob", "<@&1>", "@everyone", "<@1> 4", "<@0>", "<@99999999999999999999>", "2.5"] {
            assert!(players(text).is_none(), "{text}");
        }
    }
}
