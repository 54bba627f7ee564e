//! The rules of Parlor's games. The program, the relayer and `parlor verify` all call these
//! functions, which know nothing of accounts, clocks or I/O.

pub mod amount;
pub mod bot;
pub mod dice;
pub mod digits;
pub mod money;
pub mod points;
pub mod points_dice;
pub mod prediction;
pub mod rps;
pub mod unit;
