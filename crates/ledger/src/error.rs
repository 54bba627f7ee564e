use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the ledger is missing")]
    Missing,
    #[error("the ledger is empty")]
    Empty,
    #[error("the ledger is damaged: {0}")]
    Damaged(String),
    #[error("the ledger has format {0}, which needs a newer Parlor")]
    TooNew(u32),
    #[error("the ledger cannot be read or written: {0}")]
    Storage(String),
    #[error("the ledger cannot run the program: {0}")]
    Program(String),
    #[error("the ledger has not been told the time")]
    TimeUnknown,
    #[error("the ledger has stopped")]
    Stopped,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // Without a code, a stored value had the wrong type or size. `Unknown` is a missing table or column.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Storage(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Storage(error.to_string())
    }
}
