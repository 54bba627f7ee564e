mod bet_place;
mod question_change;
mod question_close;
mod question_correct;
mod question_decide;
mod question_finish;
mod question_open;
mod question_pay;
mod question_skip_to;

pub use bet_place::*;
pub use question_change::*;
pub use question_close::*;
pub use question_correct::*;
pub use question_decide::*;
pub use question_finish::*;
pub use question_open::*;
pub use question_pay::*;
pub use question_skip_to::*;
