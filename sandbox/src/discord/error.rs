//! Discord's errors, told apart by whose fault they are.

pub type Response = Result<serde_json::Value, ApiError>;

/// An error response.
pub struct ApiError {
    pub status: u16,
    pub code: u32,
    pub message: String,
    /// The bot broke a rule, as opposed to meeting a closed door.
    pub violation: bool,
}

impl ApiError {
    /// Something that can happen to a correct bot, such as a deleted message.
    pub fn circumstance(status: u16, code: u32, message: &str) -> Self {
        Self { status, code, message: message.into(), violation: false }
    }

    pub fn violation(status: u16, code: u32, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into(), violation: true }
    }

    pub fn invalid(reason: String) -> Self {
        Self::violation(400, 50035, format!("Invalid Form Body: {reason}"))
    }

    pub fn unknown_channel() -> Self {
        Self::circumstance(404, 10003, "Unknown Channel")
    }

    pub fn unknown_message() -> Self {
        Self::circumstance(404, 10008, "Unknown Message")
    }

    pub fn missing_permissions() -> Self {
        Self::circumstance(403, 50013, "Missing Permissions")
    }
}
