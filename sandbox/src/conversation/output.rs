//! What a step prints.

use serde::Serialize;

use crate::discord::Posted;
use crate::Balances;

/// One line of JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Output {
    pub line: usize,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Body {
    Message(Posted),
    Cli {
        #[serde(flatten)]
        printed: Posted,
        exit: i32,
    },
    Choices {
        #[serde(flatten)]
        shown: Posted,
        choices: Vec<serde_json::Value>,
    },
    Roles {
        #[serde(flatten)]
        shown: Posted,
        roles: Vec<String>,
    },
    Balances {
        balances: Balances,
    },
    Failure {
        error: String,
    },
}

impl Output {
    pub fn message(&self) -> Option<&Posted> {
        match &self.body {
            Body::Message(message) | Body::Cli { printed: message, .. } | Body::Choices { shown: message, .. } => {
                Some(message)
            }
            Body::Roles { shown, .. } => Some(shown),
            Body::Balances { .. } | Body::Failure { .. } => None,
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn contains(&self, wanted: &str) -> bool {
        let shown = self.message().into_iter().flat_map(|message| message.buttons.iter().chain([&message.text]));
        shown.into_iter().any(|text| text.contains(wanted)) || self.json().contains(wanted)
    }
}

/// The outcome of one line.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub output: Vec<Output>,
}

impl Step {
    pub fn error(&self) -> Option<&str> {
        self.output.iter().find_map(|output| {
            if let Body::Failure { error } = &output.body {
                Some(error.as_str())
            } else {
                None
            }
        })
    }

    /// Whether any text, button or line of JSON holds `wanted`.
    pub fn contains(&self, wanted: &str) -> bool {
        self.output.iter().any(|output| output.contains(wanted))
    }

    pub fn messages(&self) -> impl Iterator<Item = &Posted> {
        self.output.iter().filter_map(Output::message)
    }

    /// The text of all its messages.
    pub fn text(&self) -> String {
        self.messages().map(|message| message.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn json_lines(&self) -> String {
        self.output.iter().map(|output| output.json() + "\n").collect()
    }
}
