//! The grammar of a conversation's lines.

use std::time::Duration;

use anchor_lang::Discriminator;
use anyhow::{bail, ensure, Context, Result};
use parlor::instruction::{DiceCut, DiceReveal};

use crate::discord::{permissions, Gateway, Throttled};
use crate::members::check_name;

const MOST_REPEATS: u32 = 10_000;

#[derive(Debug, PartialEq)]
pub enum Line<'a> {
    Blank,
    Expect {
        text: &'a str,
        present: bool,
    },
    Server(&'a str),
    /// What one member does, or several at once.
    Acts(Vec<(&'a str, Act<'a>)>),
    Fund {
        member: &'a str,
        amount: &'a str,
        token: &'a str,
    },
    Mint {
        member: &'a str,
        amount: &'a str,
        token: &'a str,
    },
    Wait(Duration),
    Dms {
        member: &'a str,
        accepted: bool,
    },
    Start,
    Stop,
    Restart,
    Balances,
    Balance {
        holder: &'a str,
        token: &'a str,
        amount: &'a str,
    },
    Set {
        key: &'a str,
        value: &'a str,
    },
    Name {
        member: &'a str,
        display_name: &'a str,
    },
    Role {
        member: &'a str,
        role: &'a str,
        held: bool,
    },
    Age {
        member: &'a str,
        age: Duration,
    },
    Roles(&'a str),
    RoleIs {
        role: &'a str,
        how: &'a str,
    },
    /// Of a member or a server.
    Locale {
        name: &'a str,
        locale: &'a str,
    },
    Leave(&'a str),
    Join(&'a str),
    BotRemoved(bool),
    Channel(&'a str),
    Private {
        channel: &'a str,
        role: &'a str,
    },
    In(&'a str),
    Repeat {
        times: u32,
        line: &'a str,
    },
    Complete {
        member: &'a str,
        command: &'a str,
    },
    /// A `$` line, behind a node that refuses one instruction.
    Lose {
        instruction: &'static [u8],
        member: &'a str,
        arguments: Vec<String>,
    },
    Delete(&'a str),
    Archive,
    Permit {
        permission: u64,
        allowed: bool,
        channel: Option<&'a str>,
    },
    Mentionable {
        role: &'a str,
        on: bool,
    },
    Gateway(Gateway),
    Throttle(Throttled, Duration),
    RouteLimits(bool),
    DropGateway,
    WipeDatabase,
    WipeHouse,
}

#[derive(Debug, PartialEq)]
pub enum Act<'a> {
    Command(&'a str),
    Press { label: &'a str, stale: bool, fields: &'a str },
    Cli(Vec<String>),
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        let (first, rest) = first_word(line);
        let words: Vec<_> = rest.split_whitespace().collect();
        let after_one = first_word(rest).1;
        Ok(match (first, &words[..]) {
            _ if first.is_empty() || first.starts_with('#') => Self::Blank,
            ("expect" | "refute", [_, ..]) => Self::Expect { text: rest, present: first == "expect" },
            ("server", [name]) => Self::Server(check_name(name)?),
            ("fund", [member, amount, token]) => Self::Fund { member: check_name(member)?, amount, token },
            ("!mint", [member, amount, token]) => Self::Mint { member: check_name(member)?, amount, token },
            ("wait", [_, ..]) => Self::Wait(humantime::parse_duration(rest).ok().with_context(|| usage(first))?),
            ("dms", [member, state @ ("on" | "off")]) => {
                Self::Dms { member: check_name(member)?, accepted: *state == "on" }
            }
            ("start", []) => Self::Start,
            ("stop", []) => Self::Stop,
            ("restart", []) => Self::Restart,
            ("balances", []) => Self::Balances,
            ("!balance", [holder, token, amount]) => Self::Balance { holder: check_name(holder)?, token, amount },
            ("!set", [key, _, ..]) => Self::Set { key, value: after_one },
            ("!name", [member, _, ..]) => Self::Name { member: check_name(member)?, display_name: after_one },
            ("!role" | "!unrole", [member, role]) => {
                Self::Role { member: check_name(member)?, role: check_name(role)?, held: first == "!role" }
            }
            ("!age", [member, _, ..]) => {
                let age = humantime::parse_duration(after_one).ok().with_context(|| usage(first))?;
                Self::Age { member: check_name(member)?, age }
            }
            ("!roles", [member]) => Self::Roles(check_name(member)?),
            ("!role-is", [role, how]) => Self::RoleIs { role: check_name(role)?, how },
            ("!locale", [name, locale]) => Self::Locale { name: check_name(name)?, locale },
            ("!leave", [member]) => Self::Leave(check_name(member)?),
            ("!join", [member]) => Self::Join(check_name(member)?),
            ("!bot", [state @ ("removed" | "invited")]) => Self::BotRemoved(*state == "removed"),
            ("!channel", [name]) => Self::Channel(check_name(name)?),
            ("!private", [channel, role]) => Self::Private { channel: check_name(channel)?, role: check_name(role)? },
            ("!in", [channel]) => Self::In(check_name(channel)?),
            ("!repeat", [times, _, ..]) => {
                let times = times.parse().ok().filter(|times| (1..=MOST_REPEATS).contains(times));
                Self::Repeat {
                    times: times.with_context(|| format!("!repeat takes 1 to {MOST_REPEATS} times"))?,
                    line: after_one,
                }
            }
            ("!together", [_, ..]) => Self::Acts(rest.split(";;").map(act).collect::<Result<_>>()?),
            ("!complete", [member, _, ..]) => Self::Complete { member: check_name(member)?, command: after_one },
            ("!lose", [lost @ ("cut" | "reveal"), _, ..]) => {
                let (member, Act::Cli(arguments)) = act(after_one)? else { bail!(usage(first)) };
                let instruction = if *lost == "cut" { DiceCut::DISCRIMINATOR } else { DiceReveal::DISCRIMINATOR };
                Self::Lose { instruction, member, arguments }
            }
            ("!delete", [_, ..]) => Self::Delete(rest),
            ("!archive", []) => Self::Archive,
            ("!allow" | "!deny", [_, ..]) => {
                let (name, channel) =
                    rest.split_once('#').map_or((rest, None), |(name, channel)| (name, Some(channel)));
                Self::Permit { permission: permissions::parse(name.trim())?, allowed: first == "!allow", channel }
            }
            ("!mentionable", [role, state @ ("on" | "off")]) => {
                Self::Mentionable { role: check_name(role)?, on: *state == "on" }
            }
            ("!gateway", ["down"]) => Self::Gateway(Gateway::Down),
            ("!gateway", ["silent"]) => Self::Gateway(Gateway::Silent),
            ("!gateway", ["up"]) => Self::Gateway(Gateway::Up),
            ("!throttle", [what, _, ..]) => {
                let parsed = what.parse().ok().zip(humantime::parse_duration(after_one).ok());
                parsed.map(|(what, time)| Self::Throttle(what, time)).with_context(|| usage(first))?
            }
            ("!route-limits", [state @ ("on" | "off")]) => Self::RouteLimits(*state == "on"),
            ("!drop-gateway", []) => Self::DropGateway,
            ("!wipe-database", []) => Self::WipeDatabase,
            ("!wipe-house", []) => Self::WipeHouse,
            _ if first.starts_with('!') || USAGES.iter().any(|usage| first_word(usage).0 == first) => {
                bail!(usage(first))
            }
            _ => Self::Acts(vec![act(line)?]),
        })
    }
}

const USAGES: &[&str] = &[
    "expect TEXT",
    "refute TEXT",
    "server NAME",
    "fund MEMBER AMOUNT TOKEN",
    "wait 61s (or m, h, d)",
    "dms MEMBER on|off",
    "start",
    "stop",
    "restart",
    "balances",
    "!mint MEMBER AMOUNT TOKEN",
    "!balance MEMBER|house TOKEN AMOUNT",
    "!set SECTION.KEY VALUE",
    "!name MEMBER DISPLAY NAME",
    "!role MEMBER ROLE",
    "!unrole MEMBER ROLE",
    "!roles MEMBER",
    "!role-is ROLE deleted|ordinary|moderating|managing|above-managers|above-bot",
    "!locale MEMBER|SERVER pt-BR",
    "!age MEMBER 2d",
    "!leave MEMBER",
    "!join MEMBER",
    "!bot removed|invited",
    "!channel NAME",
    "!private CHANNEL ROLE",
    "!in CHANNEL",
    "!repeat TIMES LINE",
    "!together LINE ;; LINE",
    "!complete MEMBER /COMMAND OPTION:",
    "!lose cut|reveal MEMBER $ ARGUMENTS",
    "!delete TEXT",
    "!archive",
    "!allow PERMISSION [#CHANNEL]",
    "!deny PERMISSION [#CHANNEL]",
    "!mentionable ROLE on|off",
    "!gateway down|silent|up",
    "!throttle threads|messages|edits|dms|old-edits|commands|roles 240s",
    "!route-limits on|off",
    "!drop-gateway",
    "!wipe-database",
    "!wipe-house",
];

fn usage(keyword: &str) -> String {
    match USAGES.iter().find(|usage| first_word(usage).0 == keyword) {
        Some(usage) => format!("write this line as `{usage}`"),
        None => {
            let directives: Vec<_> =
                USAGES.iter().map(|usage| first_word(usage).0).filter(|it| it.starts_with('!')).collect();
            format!("there is no directive `{keyword}`; there are {}", directives.join(", "))
        }
    }
}

fn act(line: &str) -> Result<(&str, Act<'_>)> {
    let (member, rest) = first_word(line);
    check_name(member)?;
    let act = if rest.starts_with('/') {
        Act::Command(rest)
    } else if let Some(arguments) = rest.strip_prefix('$') {
        let arguments = shell_words::split(arguments).context("a quote is not closed")?;
        ensure!(!arguments.is_empty(), "give the arguments for `parlor` after the $");
        Act::Cli(arguments)
    } else if let Some((label, fields)) = rest.strip_prefix('[').and_then(|button| button.rsplit_once(']')) {
        Act::Press { label, stale: fields.starts_with('!'), fields: fields.strip_prefix('!').unwrap_or(fields).trim() }
    } else {
        bail!("after the member `{member}` comes a /command, a [Button] or $ and arguments for `parlor`");
    };
    Ok((member, act))
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_can_be_stale_and_fill_in_a_form() {
        let press = Act::Press { label: "a [b]", stale: true, fields: "amount:100" };
        assert_eq!(Line::parse("bob [a [b]]! amount:100").unwrap(), Line::Acts(vec![("bob", press)]));
    }

    #[test]
    fn a_wrong_line_says_how_to_write_it() {
        for (line, advice) in [
            ("wait 61", "wait 61s"),
            ("fund alice 50", "fund MEMBER AMOUNT TOKEN"),
            ("expect", "expect TEXT"),
            ("!nothing", "!archive"),
            ("Alice /help", "lower-case"),
            ("../x $ dice show", "not a name"),
            ("alice hello", "/command"),
            ("alice $ dice open 'x", "quote"),
            ("!repeat 0 balances", "1 to"),
            ("!lose bid alice $ dice bid 1 2", "cut|reveal"),
            ("!lose cut alice /help", "MEMBER $"),
            ("!throttle pins 4m", "threads|messages"),
            ("!role bob", "MEMBER ROLE"),
            ("!age bob young", "MEMBER 2d"),
            ("!deny FLYING", "SEND_MESSAGES"),
        ] {
            let error = Line::parse(line).unwrap_err().to_string();
            assert!(error.contains(advice), "{line}: {error}");
        }
    }
}
