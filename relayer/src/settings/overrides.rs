//! A server's own settings, laid over the operator's.

use std::collections::BTreeMap;

use serde_json::Value;

use super::GameSettings;

impl GameSettings {
    /// One key's value, as it is stored.
    pub(crate) fn value(&self, key: &str) -> Value {
        serde_json::to_value(self).expect("settings are plain data")[key].take()
    }

    /// These settings with other values for some keys, which may leave one out of range.
    pub(crate) fn with<'a>(&self, values: impl IntoIterator<Item = (&'a String, &'a Value)>) -> Option<Self> {
        let mut all = serde_json::to_value(self).ok()?;
        values.into_iter().for_each(|(key, value)| all[key] = value.clone());
        serde_json::from_value(all).ok()
    }

    /// The operator's file may have changed since a server set its values. Those that no longer go with it are left
    /// out, and the caps on open games, which guard the operator's SOL, never rise.
    pub(crate) fn overridden(&self, values: &BTreeMap<String, Value>) -> Self {
        let sound = |settings: &Self| settings.fault().is_none();
        let one_by_one = |so_far: Self, value| so_far.with([value]).filter(sound).unwrap_or(so_far);
        let own = self.with(values).filter(sound).unwrap_or_else(|| values.iter().fold(self.clone(), one_by_one));
        Self {
            open_questions_per_user: own.open_questions_per_user.min(self.open_questions_per_user),
            open_questions_per_server: own.open_questions_per_server.min(self.open_questions_per_server),
            open_matches_per_user: own.open_matches_per_user.min(self.open_matches_per_user),
            open_matches_per_server: own.open_matches_per_server.min(self.open_matches_per_server),
            ..own
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_that_no_longer_go_with_the_file_are_left_out() {
        let values = json!({"min_bet": 900, "gifts": false, "open_matches_per_user": 8, "refund_after": "2d"});
        let file = GameSettings { max_bet: 500, open_matches_per_user: 3, ..GameSettings::default() };
        let own = file.overridden(&serde_json::from_value(values).unwrap());
        assert_eq!((own.min_bet, own.gifts, own.open_matches_per_user), (100, false, 3));
        assert_eq!(own.value("refund_after"), "2d");
    }
}
