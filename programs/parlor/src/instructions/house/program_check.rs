use anchor_lang::prelude::*;

use crate::constants::INTERFACE;
use crate::errors::{ensure, ParlorError};

#[derive(Accounts)]
pub struct ProgramCheck {}

impl ProgramCheck {
    pub fn handle(interface: u16) -> Result<()> {
        ensure!(interface <= INTERFACE, ParlorError::ProgramTooOld);
        ensure!(interface >= INTERFACE, ParlorError::ProgramTooNew);
        Ok(())
    }
}
