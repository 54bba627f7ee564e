mod dice_collect;
mod dice_disclose;
mod dice_join;
mod dice_leave;
mod dice_move;
mod dice_open;

pub use dice_collect::*;
pub use dice_disclose::*;
pub use dice_join::*;
pub use dice_leave::*;
pub use dice_move::*;
pub use dice_open::*;
