//! Why a call to Discord failed.

pub(super) const UNKNOWN_CHANNEL: isize = 10_003;
pub(super) const UNKNOWN_MEMBER: isize = 10_007;
pub(super) const UNKNOWN_MESSAGE: isize = 10_008;
pub(super) const TOO_MANY_OLD_EDITS: isize = 30_046;
pub(super) const DIRECT_MESSAGES_TOO_FAST: isize = 40_003;
const MISSING_ACCESS: isize = 50_001;
const MISSING_PERMISSIONS: isize = 50_013;

/// This never holds a URL, which may have a reply token in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status}: {message} (code {code})")]
    Refused { status: u16, code: isize, message: String },
    #[error("Discord cannot be reached, or its answer cannot be read")]
    Unreachable,
}

impl ApiError {
    pub fn is(&self, expected: isize) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == expected)
    }

    /// Whether the same call may succeed later.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Refused { status: 408 | 429 | 500.., .. })
            || self.is(DIRECT_MESSAGES_TOO_FAST)
    }

    /// A rate limit that is too long to wait for. Shorter ones are waited out, and never become an error.
    pub(crate) fn is_long_limit(&self) -> bool {
        matches!(self, Self::Refused { status: 429, .. })
    }

    pub(super) fn is_lack_of_permission(&self) -> bool {
        self.is(MISSING_ACCESS) || self.is(MISSING_PERMISSIONS)
    }

    /// The message, or its whole channel, is gone.
    pub(super) fn is_deletion(&self) -> bool {
        self.is(UNKNOWN_MESSAGE) || self.is(UNKNOWN_CHANNEL)
    }

    /// Whether a stored message should stay waiting. One refused for a reset token is sent with the new one.
    pub fn may_yet_be_sent(&self) -> bool {
        self.is_transient() || matches!(self, Self::Refused { status: 401, .. })
    }

    /// Does without something that Discord refuses for good.
    pub fn unless_passing<T>(self) -> Result<Option<T>, Self> {
        if self.is_transient() {
            Err(self)
        } else {
            Ok(None)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_outlasts_a_reset_token_but_not_a_refusal_of_its_own() {
        let refused = |status, code| ApiError::Refused { status, code, message: String::new() };
        assert!(refused(401, 0).may_yet_be_sent() && !refused(401, 0).is_transient());
        assert!(refused(400, DIRECT_MESSAGES_TOO_FAST).may_yet_be_sent());
        assert!(!refused(403, 50_007).may_yet_be_sent());
    }
}
