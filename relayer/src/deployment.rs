//! Finding the House and checking keys against it, or saying what is wrong.

use anyhow::{bail, ensure, Result};
use parlor_client::alias::AliasKey;
use parlor_client::send::{self, SendError};
use parlor_client::state::House;
use parlor_client::{Client, ParlorError, Pubkey, INTERFACE};

pub async fn require_program(client: &Client) -> Result<()> {
    let id = client.program.id();
    let deployed = client.rpc.account(&id).await?.is_some_and(|account| account.executable);
    ensure!(deployed, "there is no program at {id} on this cluster; check --url and --program-id");
    Ok(())
}

pub async fn house(client: &Client) -> Result<House> {
    if let Some(house) = client.house().await? {
        return Ok(house);
    }
    require_program(client).await?;
    bail!("the program has no House yet; its upgrade authority makes one with `parlor house init`")
}

/// Refuses a program whose instructions are not those that this relayer sends. Asking costs `payer` nothing, but a key
/// with no SOL can't ask; that is a fault of its own, and is not reported here.
pub async fn require_same_version(client: &Client, payer: &Pubkey) -> Result<()> {
    let id = client.program.id();
    match send::simulate(&client.rpc, payer, &[client.program.program_check(INTERFACE)]).await {
        Err(SendError::Refused(refusal)) if refusal.is(ParlorError::ProgramTooOld) => {
            bail!(
                "the program at {id} is too old for this `parlor`; upgrade it to the parlor.so that came with this one"
            )
        }
        Err(SendError::Refused(refusal)) if refusal.is(ParlorError::ProgramTooNew) => {
            bail!("the program at {id} is too new for this `parlor`; install the `parlor` that came with that program")
        }
        Ok(_) | Err(SendError::Refused(_)) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

pub fn require_alias_key(house: &House, key: &AliasKey) -> Result<()> {
    ensure!(
        house.alias_fingerprint == key.fingerprint(),
        "the alias key is not the one this House was made with; restore that one, as all points depend on it"
    );
    Ok(())
}

pub fn require_relayer(house: &House, relayer: &Pubkey) -> Result<()> {
    ensure!(
        house.relayer == *relayer,
        "the relayer key is {relayer}, but the House's is {}; use that key, or `parlor house rotate-relayer`",
        house.relayer
    );
    Ok(())
}

/// Refuses keys that are not the House's: under another alias key, points would go to nobody.
pub async fn require_keys(client: &Client, relayer: &Pubkey, alias_key: &AliasKey) -> Result<()> {
    let house = house(client).await?;
    require_alias_key(&house, alias_key)?;
    require_relayer(&house, relayer)
}
