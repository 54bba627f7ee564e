//! Places the compiled program where a deployment under the upgradeable loader would.

use std::path::Path;

use anyhow::{anyhow, Context, Result};
use parlor_client::Pubkey;
use solana_account::Account;
use surfpool_core::surfnet::svm::SurfnetSvm;

const LOADER: Pubkey = Pubkey::from_str_const("BPFLoaderUpgradeab1e11111111111111111111111");
const PROGRAM: u32 = 2;
const PROGRAM_DATA: u32 = 3;

pub fn load(svm: &mut SurfnetSvm, file: &Path, authority: Pubkey) -> Result<()> {
    let elf = std::fs::read(file).with_context(|| format!("cannot read the program {}", file.display()))?;
    let (data_address, _) = Pubkey::find_program_address(&[parlor::ID.as_ref()], &LOADER);
    let (deployed_slot, has_authority) = (0u64.to_le_bytes(), [1]);
    let data = [&PROGRAM_DATA.to_le_bytes()[..], &deployed_slot, &has_authority, authority.as_ref(), &elf].concat();
    let pointer = [&PROGRAM.to_le_bytes()[..], data_address.as_ref()].concat();
    for (address, data, executable) in [(data_address, data, false), (parlor::ID, pointer, true)] {
        let lamports = svm.inner.minimum_balance_for_rent_exemption(data.len());
        svm.set_account(&address, Account { lamports, data, owner: LOADER, executable, rent_epoch: u64::MAX })
            .map_err(|error| anyhow!("{} is not a Solana program: {error}", file.display()))?;
    }
    Ok(())
}
