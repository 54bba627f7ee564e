mod dealt_end;
mod dealt_join;
mod dealt_open;

pub use dealt_end::*;
pub use dealt_join::*;
pub use dealt_open::*;
