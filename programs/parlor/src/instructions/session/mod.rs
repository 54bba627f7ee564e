mod session_close;
mod session_fund;
mod session_move;
mod session_open;

pub use session_close::*;
pub use session_fund::*;
pub use session_move::*;
pub use session_open::*;
