//! Every column of the database, and what it holds of a member. Their copy of their data, their erasure and that of a
//! server all follow this list, and a test holds it to the migrations.

/// Lists of columns are separated by spaces.
pub struct Table {
    pub name: &'static str,
    /// The column that says whose row it is. The row is in their copy, and is deleted when they are forgotten.
    pub owner: &'static str,
    /// Whether an owner's row outlasts that.
    pub is_kept: bool,
    /// The columns of others' rows in which a member's id or name may stand, and is replaced.
    pub naming: &'static str,
    /// The one of those that says who wrote the row, which is then in their copy.
    pub author: &'static str,
    /// The columns that hold nothing of a member but what their own row says.
    pub plain: &'static str,
    /// The condition for a server's rows. With none, they belong to no server.
    pub in_server: &'static str,
    /// The condition for rows that are still needed as they are, and are erased later. `RECENT` is two days ago.
    pub open: &'static str,
    pub on_removal: Removal,
}

/// What becomes of a server's rows, other than the open ones, once it has removed the bot.
pub enum Removal {
    /// They hold ids and figures alone.
    Keep,
    Delete,
    /// Those that meet this condition.
    DeleteWhere(&'static str),
    /// With these assignments.
    Blank(&'static str),
}

use Removal::{Blank, Delete, DeleteWhere, Keep};

pub const NEVER: &str = "1 = 0";
const OF_QUESTION: &str = "address IN (SELECT address FROM questions WHERE server_id = ?)";
const OPEN_QUESTION: &str = "address IN (SELECT address FROM questions WHERE progress < 2)";

const GLOBAL: Table = Table {
    name: "",
    owner: "",
    is_kept: false,
    naming: "",
    author: "",
    plain: "",
    in_server: "",
    open: NEVER,
    on_removal: Keep,
};
const SERVERS: Table = Table { in_server: "server_id = ?", ..GLOBAL };
const MEMBERS: Table = Table { owner: "user_id", ..SERVERS };
const USERS: Table = Table { owner: "user_id", ..GLOBAL };
/// A row is deleted when its game or its request ends.
const PASSING: Table = Table { open: "1 = 1", ..SERVERS };
const PASSING_PART: Table = Table { in_server: "", ..PASSING };
const QUESTIONS: Table = Table { in_server: OF_QUESTION, open: OPEN_QUESTION, on_removal: Delete, ..GLOBAL };

/// A table comes before any that its conditions name.
#[rustfmt::skip]
pub const TABLES: &[Table] = &[
    Table { name: "members", plain: "server_id name", on_removal: Delete, ..MEMBERS },
    Table { name: "balances", plain: "server_id balance in_play last_position anchored", ..MEMBERS },
    Table {
        name: "history", naming: "cause", plain: "server_id position made_at amount balance in_play",
        on_removal: Blank(r#"cause = CASE WHEN cause LIKE '{"shop":%' THEN '{"shop":""}' ELSE cause END"#), ..MEMBERS
    },
    Table {
        name: "results",
        plain: "server_id game_id sequence season made_at utc_offset verdict stake payout outcome round short is_official is_solo never_moved",
        ..MEMBERS
    },
    Table { name: "standings", plain: "server_id board band score amount hits guesses", ..MEMBERS },
    Table { name: "absences", plain: "server_id", ..MEMBERS },
    // Being forgotten must not give a second claim, or more winnings from the bot, on the same day.
    Table { name: "claims", plain: "server_id day streak made_at due_at", open: "made_at > RECENT OR day * 86400 > RECENT", ..MEMBERS },
    Table { name: "solo_games", plain: "server_id address made_at gain", open: "made_at > RECENT", ..MEMBERS },
    Table { name: "exclusions", is_kept: true, naming: "reason", plain: "server_id", on_removal: Blank("reason = ''"), ..MEMBERS },
    Table { name: "erasures", is_kept: true, plain: "server_id due_at erasure", ..MEMBERS },

    Table { name: "wallets", plain: "wallet", ..USERS },
    Table { name: "links", plain: "token_hash name expires_at", ..USERS },
    Table { name: "breaks", is_kept: true, plain: "made_at ends_at", ..USERS },
    Table { name: "no_dms", is_kept: true, ..USERS },

    Table { name: "question_details", naming: "details", plain: "address", ..QUESTIONS },
    Table { name: "question_endings", plain: "address outcome", ..QUESTIONS },
    Table { name: "question_odds", plain: "address points", ..QUESTIONS },
    Table {
        name: "questions", naming: "creator_id question answers", author: "creator_id",
        plain: "server_id address number channel_id asset created_at progress salt slate_id tournament_id",
        open: "progress < 2", on_removal: Delete, ..SERVERS
    },
    Table { name: "slates", naming: "slate", plain: "server_id id progress", open: "progress = 1", on_removal: Delete, ..SERVERS },
    Table {
        name: "dice_tables", naming: "host_id opponent_id",
        plain: "server_id id address key_hash guest_key_hash channel_id opponent_wallet stake created_at progress",
        open: "progress < 2", ..SERVERS
    },
    Table {
        name: "actions", naming: "actor_id target_id note", author: "actor_id",
        plain: "server_id entry made_at kind question amount",
        // These are counted against a member's limits.
        open: "kind IN ('give', 'consent') AND made_at > RECENT", on_removal: Blank("note = ''"), ..SERVERS
    },
    Table {
        name: "seasons", naming: "season", plain: "server_id number stage",
        on_removal: Blank("season = JSON_SET(season, '$.name', CAST(number AS CHAR))"), ..SERVERS
    },
    // Its list of moderators is its owner's to change.
    Table { name: "server_settings", plain: "server_id name setting", on_removal: DeleteWhere("name IN ('blame_name', 'currency')"), ..SERVERS },
    // An open one has a role that is still to be taken back.
    Table { name: "purchases", naming: "purchase", plain: "server_id id due_at is_open", open: "is_open = 1", on_removal: Delete, ..MEMBERS },
    Table { name: "shop_items", plain: "server_id id sold item", on_removal: Delete, ..SERVERS },
    Table { name: "api_keys", plain: "server_id key_hash channel_id", on_removal: Delete, ..SERVERS },
    // `outbox/erasure.rs` takes a member out of the first three.
    Table {
        name: "outbox",
        plain: "id place message server_id shard position revision waiting attempted_at channel_id message_id keep_until",
        on_removal: Delete, ..SERVERS
    },

    Table { name: "matches", naming: "invited players", plain: "server_id address channel_id progress round round_deadline called_off", ..PASSING },
    Table { name: "dealt_tables", naming: "host_id game", plain: "server_id address revision", ..PASSING },
    Table { name: "tournaments", naming: "tournament", plain: "server_id id", ..PASSING },
    Table { name: "drops", naming: "prize", plain: "server_id id", ..PASSING },
    Table { name: "drop_claims", naming: "user_id", plain: "drop_id", ..PASSING_PART },
    Table { name: "picks", naming: "user_id", plain: "address round pick", ..PASSING_PART },
    Table { name: "rejections", naming: "user_id", plain: "address", ..PASSING_PART },
    Table { name: "pairings", naming: "pairing", plain: "tournament_id place", ..PASSING_PART },
    Table { name: "interactions", naming: "answer", plain: "id shard token locale", ..PASSING_PART },
    Table { name: "transactions", naming: "intents", plain: "signature shard wire last_valid_height", ..PASSING_PART },

    Table { name: "played_games", plain: "id name address server_id asset kind", ..GLOBAL },
    Table { name: "bands", plain: "server_id board band members", ..GLOBAL },
    Table { name: "servers", plain: "server_id day spent deposits locale", ..GLOBAL },
    Table { name: "removals", plain: "server_id due_at", ..GLOBAL },
    Table { name: "entries", plain: "name written_at", ..GLOBAL },
    Table { name: "entry_turn", plain: "id", ..GLOBAL },
    Table { name: "spending", plain: "day lamports", ..GLOBAL },
    Table { name: "pairing", plain: "id deployment revision ledger_transactions move_stage", ..GLOBAL },
    Table { name: "tickets", plain: "asset counts", ..GLOBAL },
    Table { name: "dm_checks", plain: "id asked answered last_outage", ..GLOBAL },
    Table { name: "uptime", plain: "shard up_at", ..GLOBAL },
    Table { name: "outages", plain: "shard began_at ended_at", ..GLOBAL },
];

impl Table {
    pub fn columns(&self) -> impl Iterator<Item = &'static str> {
        [self.owner, self.naming, self.plain].into_iter().flat_map(str::split_whitespace)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::db::{sql, Db};

    #[tokio::test]
    async fn every_column_of_the_database_is_listed() {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open("sqlite://parlor.db", folder.path()).await.unwrap();
        let select = sql!(
            "SELECT t.name || '.' || c.name AS found FROM sqlite_schema t, pragma_table_info(t.name) c \
             WHERE t.type = 'table' AND t.name <> '_sqlx_migrations'"
        );
        let found = BTreeSet::from_iter(select.all(&db, |row| row.get::<String>("found")).await.unwrap());
        let listed = TABLES.iter().flat_map(|table| table.columns().map(|column| format!("{}.{column}", table.name)));
        let listed = BTreeSet::from_iter(listed);
        assert_eq!(Vec::from_iter(found.symmetric_difference(&listed)), [""; 0], "say what these hold of a member");
    }

    #[test]
    fn no_id_of_a_member_is_passed_over() {
        let of_others = ["server_id", "channel_id", "message_id", "slate_id", "tournament_id", "drop_id", "game_id"];
        for table in TABLES {
            let is_members = |column: &&str| column.ends_with("_id") && !of_others.contains(column);
            assert_eq!(table.plain.split(' ').find(is_members), None, "in {}", table.name);
            let is_reached = table.naming.is_empty() || !table.in_server.is_empty() || table.open == PASSING.open;
            assert!(is_reached, "no erasure reaches {}", table.name);
        }
    }
}
