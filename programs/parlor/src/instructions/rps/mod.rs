mod match_open;
mod match_refund;
mod match_seat;
mod match_settle;
mod match_start;

pub use match_open::*;
pub use match_refund::*;
pub use match_seat::*;
pub use match_settle::*;
pub use match_start::*;
