//! Printing to and asking at the terminal.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// As `println!`, but a closed pipe can't end a command between a stake and the move that must follow it.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

/// As [`say`], on standard error: for remarks beside output that a program may read.
macro_rules! remark {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

pub(super) use {remark, say};

const LONGEST_QUOTE: usize = 60;

/// Someone else's text, without the characters that steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// A piece of input, as an error message shows it.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "…" } else { "" })
}

/// "1 bet", "2 bets".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Asks without showing the answer, or reads a line from a pipe. `None` at the end of the input.
pub fn ask_unseen(prompt: &str) -> Result<Option<String>> {
    if io::stdin().is_terminal() {
        return rpassword::prompt_password(prompt).map(Some).context("cannot read from the terminal");
    }
    io::stdin().lines().next().transpose().context("cannot read standard input")
}

/// Asks a person at a terminal. A script has said yes by giving the command.
pub fn confirm(question: &str) -> Result<bool> {
    if !io::stdin().is_terminal() {
        return Ok(true);
    }
    say!("{question} [y/N]");
    let answer = io::stdin().lines().next().transpose().context("cannot read from the terminal")?;
    Ok(answer.is_some_and(|answer| matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")))
}

/// Columns padded to their widest cell.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        cells.trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A bar at a terminal, and elsewhere a line for each tenth.
pub struct Progress {
    bar: ProgressBar,
    what: &'static str,
}

impl Progress {
    /// `what` is counted, such as `members`.
    pub fn new(total: u64, what: &'static str) -> Self {
        let style = ProgressStyle::with_template("{bar:40} {pos} of {len} {msg}, {eta} left").expect("it is valid");
        Self {
            bar: ProgressBar::new(total).with_style(style).with_message(what).with_finish(ProgressFinish::AndClear),
            what,
        }
    }

    pub fn add(&self, more: u64) {
        let (before, total) = (self.bar.position(), self.bar.length().unwrap_or_default().max(1));
        self.bar.inc(more);
        if (before + more) * 10 / total > before * 10 / total && self.bar.is_hidden() {
            remark!("{} of {total} {}", before + more, self.what);
        }
    }
}
