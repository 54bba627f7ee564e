//! Reads a typed slash command against the registered ones, as Discord's client does.

use anyhow::{anyhow, bail, Result};
use serde_json::{json, Value};

use super::commands::is_subcommand;
use super::ids::Id;
use super::json::{items, snowflake, text};
use super::world::{ChannelKind, World};

const LARGEST_INTEGER: u64 = (1 << 53) - 1;
const LONGEST_STRING: u64 = 6000;

pub struct Typed {
    /// Such as `/rps new`.
    pub name: String,
    /// The interaction's `data`, or why Discord's client would not send it.
    pub data: Result<Value, String>,
    /// The type of the last option.
    pub last_type: u64,
}

impl World {
    /// Fails on a command or option that doesn't exist. While `completing`, the last option is still being typed.
    pub(super) fn read_command(&mut self, user: Id, channel: Id, line: &str, completing: bool) -> Result<Typed> {
        let locale = &self.locale(user).to_owned();
        let (command, mut rest) = choose(&self.commands, locale, line.trim_start().trim_start_matches('/'), "command")?;
        let mut path = vec![command];
        while let Some(subcommands) =
            path.last().map(|last| items(&last["options"])).filter(|o| o.iter().any(is_subcommand))
        {
            let subcommand;
            (subcommand, rest) = choose(subcommands, locale, rest, "subcommand")?;
            path.push(subcommand);
        }
        let name = format!("/{}", path.iter().map(|part| text(&part["name"])).collect::<Vec<_>>().join(" "));
        let declared = items(&path[path.len() - 1]["options"]);
        let names: Vec<_> = declared.iter().map(|option| text(&option["name"])).collect();
        let local = declared.iter().map(|option| local_name(option, locale)).filter(|_| !locale.starts_with("en"));
        let names = Vec::from_iter(names.into_iter().chain(local));
        let given = split_options(rest, &names).map_err(|error| anyhow!("{name}: {error}"))?;
        let given = Vec::from_iter(given.into_iter().map(|(at, typed)| (at % declared.len(), typed)));
        let last = given.last().map(|(index, _)| &declared[*index]);
        if completing && !last.is_some_and(|option| option["autocomplete"] == true) {
            bail!("the last option of {name} does not autocomplete");
        }
        let last_type = last.and_then(|option| option["type"].as_u64()).unwrap_or_default();
        let data = self.may_use(user, channel, &path[0]).and_then(|()| self.data(channel, &path, &given, completing));
        Ok(Typed { name, data, last_type })
    }

    fn may_use(&self, user: Id, channel: Id, command: &Value) -> Result<(), String> {
        let contexts = items(&command["contexts"]);
        let in_dms = command["dm_permission"] != false && (contexts.is_empty() || contexts.contains(&json!(1)));
        match (self.kind(channel), snowflake(&command["default_member_permissions"])) {
            (Some(ChannelKind::Dm { .. }), _) if !in_dms => Err("this command works only in a server".into()),
            (Some(ChannelKind::Thread { archived: true, .. }), _) => Err("the thread is archived".into()),
            (_, Some(needed)) if needed == 0 || self.permissions_of(user) & needed != needed => {
                Err("you lack the permission to use this command".into())
            }
            _ => Ok(()),
        }
    }

    fn data(
        &mut self,
        channel: Id,
        path: &[Value],
        given: &[(usize, String)],
        completing: bool,
    ) -> Result<Value, String> {
        let declared = items(&path[path.len() - 1]["options"]);
        let is_missing = |index: usize| !given.iter().any(|(at, typed)| *at == index && !typed.is_empty());
        if let Some((_, option)) =
            declared.iter().enumerate().find(|(i, o)| !completing && o["required"] == true && is_missing(*i))
        {
            return Err(format!("`{}` is required", text(&option["name"])));
        }
        let (mut options, mut all_typed) = (Vec::new(), String::new());
        for (position, (index, typed)) in given.iter().enumerate() {
            let option = &declared[*index];
            let mut entry = json!({"name": option["name"], "type": option["type"], "value": typed});
            if completing && position + 1 == given.len() {
                entry["focused"] = true.into();
            } else if typed.is_empty() {
                continue;
            } else {
                let typed = self.type_mentions(channel, typed);
                all_typed += &format!("{typed}\n");
                match value(option, &typed) {
                    Ok(value) => entry["value"] = value,
                    Err(_) if completing => continue,
                    Err(need) => return Err(format!("`{}` must be {need}", text(&option["name"]))),
                }
            }
            options.push(entry);
        }
        for part in path[1..].iter().rev() {
            options = vec![json!({"name": part["name"], "type": part["type"], "options": options})];
        }
        let mut data = json!({"id": path[0]["id"], "name": path[0]["name"], "type": 1, "options": options});
        let resolved = self.resolve_mentions(channel, &all_typed);
        if !resolved.is_null() {
            data["resolved"] = resolved;
        }
        Ok(data)
    }
}

/// A member may type this, or the English name.
fn local_name<'a>(entry: &'a Value, locale: &str) -> &'a str {
    entry["name_localizations"][locale].as_str().unwrap_or(text(&entry["name"]))
}

/// The entry that the first word names, and the rest of the line.
fn choose<'a>(entries: &[Value], locale: &str, line: &'a str, what: &str) -> Result<(Value, &'a str)> {
    let line = line.trim_start();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let names = || entries.iter().map(|entry| text(&entry["name"])).collect::<Vec<_>>().join(", ");
    let entry = entries.iter().find(|entry| local_name(entry, locale) == word);
    let entry = entry.or_else(|| entries.iter().find(|entry| entry["name"] == word));
    Ok((entry.ok_or_else(|| anyhow!("there is no {what} `{word}`; the bot has: {}", names()))?.clone(), rest))
}

/// Splits `a:one two b:three` at the given names, into each name's index and value.
/// A value that is wholly a JSON string is taken as one, so it can hold spaces at its ends, line breaks or a name.
pub fn split_options(line: &str, names: &[&str]) -> Result<Vec<(usize, String)>> {
    let starts = |text: &str| names.iter().position(|name| text.strip_prefix(name).is_some_and(|r| r.starts_with(':')));
    let (mut rest, mut given) = (line.trim(), Vec::<(usize, String)>::new());
    while !rest.is_empty() {
        let Some(index) = starts(rest) else {
            match names {
                [] => bail!("it takes no options"),
                _ => bail!("write options as name:value, where a name is one of: {}", names.join(", ")),
            }
        };
        if given.iter().any(|(earlier, _)| *earlier == index) {
            bail!("`{}` is given twice", names[index]);
        }
        rest = &rest[names[index].len() + 1..];
        let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let quoted = strings.next().and_then(Result::ok).map(|value| (value, strings.byte_offset()));
        let (value, end) = quoted
            .filter(|(_, end)| rest[*end..].trim().is_empty() || starts(rest[*end..].trim_start()).is_some())
            .unwrap_or_else(|| {
                let next = rest
                    .char_indices()
                    .find(|(at, c)| c.is_whitespace() && starts(&rest[at + c.len_utf8()..]).is_some());
                let end = next.map_or(rest.len(), |(at, _)| at);
                (rest[..end].trim().to_owned(), end)
            });
        given.push((index, value));
        rest = rest[end..].trim_start();
    }
    Ok(given)
}

/// An option's value in its declared type, or what it would have to be.
fn value(option: &Value, typed: &str) -> Result<Value, String> {
    let choices = items(&option["choices"]);
    if !choices.is_empty() {
        let is_translation =
            |c: &Value| c["name_localizations"].as_object().is_some_and(|all| all.values().any(|it| it == typed));
        let chosen = choices
            .iter()
            .find(|c| text(&c["name"]).eq_ignore_ascii_case(typed) || c["value"] == typed || is_translation(c));
        let names = || choices.iter().map(|choice| text(&choice["name"])).collect::<Vec<_>>().join(", ");
        return chosen.map(|choice| choice["value"].clone()).ok_or_else(|| format!("one of {}", names()));
    }
    let mentioned = |start: &str| {
        let id: Id = typed.strip_prefix(start)?.strip_suffix('>')?.parse().ok()?;
        Some(Value::from(id.to_string()))
    };
    match option["type"].as_u64() {
        Some(3) => fits(option, typed, LONGEST_STRING).map(|()| typed.into()),
        Some(4) => {
            let number = typed.parse::<i64>().ok().filter(|number| number.unsigned_abs() <= LARGEST_INTEGER);
            let number = number.ok_or("a whole number")?;
            match (option["min_value"].as_f64(), option["max_value"].as_f64()) {
                (Some(least), _) if (number as f64) < least => Err(format!("at least {least}")),
                (_, Some(most)) if number as f64 > most => Err(format!("at most {most}")),
                _ => Ok(number.into()),
            }
        }
        Some(5) => typed.to_lowercase().parse::<bool>().map(Value::from).map_err(|_| "true or false".into()),
        Some(6) => mentioned("<@").ok_or_else(|| "one member, such as @alice".into()),
        Some(7) => mentioned("<#").ok_or_else(|| "one channel, such as #general".into()),
        Some(8) => mentioned("<@&").ok_or_else(|| "one of the server's roles, written as @name".into()),
        _ => Err("of a type that the sandbox can send".into()),
    }
}

/// Checks text against the `min_length` and `max_length` of an option or a form's input.
pub fn fits(input: &Value, typed: &str, longest: u64) -> Result<(), String> {
    let (least, most) = (input["min_length"].as_u64().unwrap_or(0), input["max_length"].as_u64().unwrap_or(longest));
    match typed.chars().count() as u64 {
        length if length < least => Err(format!("at least {least} characters")),
        length if length > most => Err(format!("at most {most} characters")),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::split_options;

    fn split(line: &str) -> Vec<(usize, String)> {
        split_options(line, &["question", "answers"]).unwrap()
    }

    #[test]
    fn a_value_runs_to_the_next_declared_name() {
        assert_eq!(
            split("question:Lunch at 12:30 ok:? answers: a, b"),
            [(0, "Lunch at 12:30 ok:?".into()), (1, "a, b".into())]
        );
    }

    #[test]
    fn only_a_wholly_quoted_value_loses_its_quotes() {
        assert_eq!(
            split(r#"answers:" answers:\n" question:"Dune" or not"#),
            [(1, " answers:\n".into()), (0, r#""Dune" or not"#.into())]
        );
    }

    #[test]
    fn unnamed_and_repeated_options_are_refused() {
        assert!(split_options("rain?", &["question"]).unwrap_err().to_string().contains("one of: question"));
        assert!(split_options("a:1 a:2", &["a"]).unwrap_err().to_string().contains("twice"));
    }
}
