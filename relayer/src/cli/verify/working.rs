//! The steps of a recomputation, and those at which the chain's record disagrees.

use std::fmt;

pub struct Working {
    lines: Vec<String>,
    mismatches: usize,
}

impl Working {
    pub fn new(title: String) -> Self {
        Self { lines: vec![title], mismatches: 0 }
    }

    /// A fact taken from the record, or a step with nothing to compare.
    pub fn note(&mut self, text: String) {
        self.lines.push(format!("         {text}"));
    }

    pub fn require(&mut self, holds: bool, claim: String) {
        self.mismatches += usize::from(!holds);
        self.lines.push(format!("{} {claim}", if holds { "      ok" } else { "MISMATCH" }));
    }

    /// Shows `step = computed`, and the recorded value too if that is another.
    pub fn compare<T: PartialEq>(&mut self, step: &str, computed: T, recorded: T, show: impl Fn(T) -> String) {
        let agrees = computed == recorded;
        let instead = if agrees { String::new() } else { format!(", but the chain has {}", show(recorded)) };
        self.require(agrees, format!("{step} = {}{instead}", show(computed)));
    }

    pub fn mismatches(&self) -> usize {
        self.mismatches
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}
