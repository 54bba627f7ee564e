//! Every key, with its default. `docs/settings.md` describes them.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use governor::Quota;
use parlor_client::{Commitment, Pubkey};
use serde::{Deserialize, Serialize};

use super::values::{as_text, AllowedServers, Id, Sol, Span};

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChainSettings {
    pub rpc_url: Option<String>,
    /// The node's websocket, if it is not where Solana's tools would look for it.
    pub ws_url: Option<String>,
    /// The embedded ledger, which takes the place of a cluster.
    pub ledger_file: Option<PathBuf>,
    #[serde(with = "as_text")]
    pub program_id: Pubkey,
    pub commitment: Commitment,
    pub relayer_key_file: Option<PathBuf>,
    pub alias_key_file: Option<PathBuf>,
    pub poll_ms: u64,
    pub idle_poll_ms: u64,
    pub scan_ms: u64,
    pub min_priority_fee: u64,
    pub max_priority_fee: u64,
    pub queue: usize,
}

impl Default for ChainSettings {
    fn default() -> Self {
        Self {
            rpc_url: None,
            ws_url: None,
            ledger_file: None,
            program_id: parlor_client::DECLARED_ID,
            commitment: Commitment::Finalized,
            relayer_key_file: None,
            alias_key_file: None,
            poll_ms: 1_000,
            idle_poll_ms: 60_000,
            scan_ms: 15_000,
            min_priority_fee: parlor_client::send::MIN_PRIORITY_FEE,
            max_priority_fee: 100_000,
            queue: 5_000,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DiscordSettings {
    pub token_file: Option<PathBuf>,
    pub api_url: Option<String>,
    pub shard: u32,
    pub shards: u32,
    pub card_edit_ms: u64,
    pub dice_feed_channel: Option<Id>,
}

impl Default for DiscordSettings {
    fn default() -> Self {
        Self { token_file: None, api_url: None, shard: 0, shards: 1, card_edit_ms: 3_000, dice_feed_channel: None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DatabaseSettings {
    pub url: String,
    pub when_lost: WhenLost,
}

/// What to do on finding games on chain that the database lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WhenLost {
    Refund,
    Stop,
}

impl Default for DatabaseSettings {
    fn default() -> Self {
        Self { url: "sqlite://parlor.db".into(), when_lost: WhenLost::Stop }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WebSettings {
    pub listen: SocketAddr,
    pub public_url: Option<String>,
    pub public_rpc_url: Option<String>,
    /// A copy of the app that is hosted elsewhere.
    pub backup_url: Option<String>,
    pub cluster: Cluster,
    pub behind_proxy: bool,
}

impl Default for WebSettings {
    fn default() -> Self {
        let listen = SocketAddr::from(([127, 0, 0, 1], 8080));
        Self {
            listen,
            public_url: None,
            public_rpc_url: None,
            backup_url: None,
            cluster: Cluster::Devnet,
            behind_proxy: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Cluster {
    Mainnet,
    Devnet,
    Testnet,
    Localnet,
}

impl Cluster {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mainnet => "mainnet",
            Self::Devnet => "devnet",
            Self::Testnet => "testnet",
            Self::Localnet => "localnet",
        }
    }

    /// The node that anyone may use.
    pub fn public_rpc_url(self) -> &'static str {
        match self {
            Self::Mainnet => "https://api.mainnet-beta.solana.com",
            Self::Devnet => "https://api.devnet.solana.com",
            Self::Testnet => "https://api.testnet.solana.com",
            Self::Localnet => "http://127.0.0.1:8899",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LimitSettings {
    pub allowed_servers: AllowedServers,
    pub token_servers: Vec<Id>,
    pub actions_per_minute: u32,
    pub daily_budget_sol: Sol,
    pub reserve_sol: Sol,
}

impl LimitSettings {
    pub fn has_budget(&self) -> bool {
        self.daily_budget_sol != Sol(u64::MAX)
    }

    pub fn quota(&self) -> Quota {
        Quota::per_minute(NonZeroU32::new(self.actions_per_minute).unwrap_or(NonZeroU32::MIN))
    }
}

impl Default for LimitSettings {
    fn default() -> Self {
        Self {
            allowed_servers: AllowedServers::AlreadyServed,
            token_servers: Vec::new(),
            actions_per_minute: 30,
            daily_budget_sol: Sol(1_000_000_000),
            reserve_sol: Sol(50_000_000),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameSettings {
    pub initial_balance: u64,
    pub min_bet: u64,
    pub max_bet: u64,
    pub moderators: Vec<Id>,
    pub refund_after: Span,
    pub blame_name: Option<String>,
    pub names: BTreeMap<Id, String>,
    pub open_questions_per_user: usize,
    pub open_questions_per_server: usize,
    pub open_matches_per_user: usize,
    pub open_matches_per_server: usize,
    pub self_settle: bool,
    pub moderators_bet_tokens: bool,
    pub token_closes: Option<Span>,
    pub token_hold: Span,
    pub daily_points: u64,
    pub solo_daily_win: u64,
    pub gifts: bool,
    pub payout: Payout,
    pub moderator_role: Option<Id>,
    pub asker_role: Option<Id>,
    pub ping_role: Option<Id>,
    pub log_channel: Option<Id>,
    pub game_channels: Vec<Id>,
    pub min_account_age: Span,
    pub time_zone: Option<super::Zone>,
    pub language: Option<String>,
    pub currency: Option<crate::text::Currency>,
}

impl GameSettings {
    /// Whose midnight and Monday the server keeps.
    pub fn zone(&self) -> super::Zone {
        self.time_zone.clone().unwrap_or_default()
    }
}

/// How much of the losers' stakes a question's winners get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Payout {
    Capped,
    Pool,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            initial_balance: 10_000,
            min_bet: 100,
            max_bet: 250_000,
            moderators: Vec::new(),
            refund_after: Span(Duration::from_secs(30 * 86_400)),
            blame_name: None,
            names: BTreeMap::new(),
            open_questions_per_user: 25,
            open_questions_per_server: 200,
            open_matches_per_user: 10,
            open_matches_per_server: 200,
            self_settle: false,
            moderators_bet_tokens: false,
            token_closes: Some(Span(Duration::from_secs(3_600))),
            token_hold: Span(Duration::from_secs(600)),
            daily_points: 500,
            solo_daily_win: 2_000,
            gifts: true,
            payout: Payout::Capped,
            moderator_role: None,
            asker_role: None,
            ping_role: None,
            log_channel: None,
            game_channels: Vec::new(),
            min_account_age: Span(Duration::ZERO),
            time_zone: None,
            language: None,
            currency: None,
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PrivacySettings {
    pub policy_url: Option<String>,
    pub contact: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogSettings {
    pub format: LogFormat,
    pub level: LogLevel,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    #[default]
    Json,
    Text,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}
