//! The steps of a recomputation, and those at which the chain's record disagrees.

use std::fmt;

use serde::Serialize;

#[derive(Serialize)]
pub struct Working {
    title: String,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    text: String,
    /// `None` if there is nothing to compare.
    ok: Option<bool>,
}

impl Working {
    pub fn new(title: String) -> Self {
        Self { title, steps: Vec::new() }
    }

    /// A fact taken from the record, or a step with nothing to compare.
    pub fn note(&mut self, text: String) {
        self.steps.push(Step { text, ok: None });
    }

    pub fn require(&mut self, holds: bool, claim: String) {
        self.steps.push(Step { text: claim, ok: Some(holds) });
    }

    /// Shows `step = computed`, and the recorded value too if that is another.
    pub fn compare<T: PartialEq>(&mut self, step: &str, computed: T, recorded: T, show: impl Fn(T) -> String) {
        let agrees = computed == recorded;
        let instead = if agrees { String::new() } else { format!(", but the chain has {}", show(recorded)) };
        self.require(agrees, format!("{step} = {}{instead}", show(computed)));
    }

    pub fn mismatches(&self) -> usize {
        self.steps.iter().filter(|step| step.ok == Some(false)).count()
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)?;
        self.steps.iter().try_for_each(|Step { text, ok }| {
            write!(f, "\n{:>8} {text}", ok.map_or("", |ok| if ok { "ok" } else { "MISMATCH" }))
        })
    }
}
