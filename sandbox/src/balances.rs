//! Purses and fees, as the chain has them.

use std::collections::{BTreeMap, HashMap};

use anyhow::{ensure, Result};
use parlor_client::state::{self, Asset, AssetKind, Purse};
use parlor_client::Pubkey;
use parlor_rules::amount;
use serde::ser::{Serialize, SerializeMap, Serializer};
use solana_signer::Signer;

use crate::discord::server_id;
use crate::{files, Sandbox};

const HOUSE: &str = "house";

/// Amounts by holder and by token, in lower case. The holder `house` has the fees not yet withdrawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Balances(BTreeMap<String, Holdings>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Holdings(Vec<(String, String)>);

impl Balances {
    /// "0" for a purse that doesn't exist.
    pub fn of(&self, holder: &str, token: &str) -> &str {
        let holdings = self.0.get(holder).into_iter().flat_map(|holdings| &holdings.0);
        holdings.into_iter().find(|(symbol, _)| symbol.eq_ignore_ascii_case(token)).map_or("0", |(_, amount)| amount)
    }

    pub(crate) fn check(&self, holder: &str, token: &str, expected: &str) -> Result<()> {
        let held = self.of(holder, token);
        ensure!(held == expected.replace([',', '_'], ""), "{holder} has {held} {token}, not {expected}");
        Ok(())
    }

    fn add(&mut self, holder: &str, asset: &Asset, units: u64) {
        let holdings = &mut self.0.entry(holder.into()).or_default().0;
        holdings.push((asset.symbol.to_lowercase(), amount::format(units, asset.decimals)));
        holdings.sort_by_key(|(symbol, _)| (symbol != "points", symbol.clone()));
    }
}

impl Serialize for Balances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.0
            .iter()
            .filter(|(holder, _)| *holder != HOUSE)
            .try_for_each(|(holder, it)| map.serialize_entry(holder, it))?;
        map.serialize_entry(HOUSE, self.0.get(HOUSE).unwrap_or(&Holdings::default()))?;
        map.end()
    }
}

impl Serialize for Holdings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(symbol, amount)| (symbol, amount)))
    }
}

impl Sandbox {
    /// Points in one server, and tokens. The house lists a token if it has fees in it or a member has a purse of it.
    pub async fn balances(&self, server: &str) -> Result<Balances> {
        let snapshot = self.chain.snapshot().await?;
        let assets: HashMap<_, _> = snapshot.all::<Asset>().into_iter().collect();
        let (purses, owners) = (snapshot.all::<Purse>(), self.wallet_owners()?);
        let mut balances = Balances::default();
        for (_, purse) in &purses {
            let holder = match (purse.custody, self.house.alias_key.open(&purse.alias)) {
                (Some(custody), _) => Some(owners.get(&custody.wallet).cloned().unwrap_or(custody.wallet.to_string())),
                (None, (user, of)) if of == server_id(server) && user != parlor_client::alias::BOT => Some(
                    self.discord.read(|world| world.users.get(&user).map_or(user.to_string(), |it| it.name.clone())),
                ),
                (None, _) => None,
            };
            if let Some((holder, asset)) = holder.zip(assets.get(&purse.asset)) {
                balances.add(&holder, asset, purse.balance);
            }
        }
        let dice_fees = snapshot.all::<state::House>().pop().map_or(0, |(_, house)| house.dice_fees.available);
        for (address, asset) in assets.iter().filter(|(_, asset)| !asset.is_points()) {
            let fees = asset.fees.available + if asset.kind == AssetKind::Sol { dice_fees } else { 0 };
            if fees > 0 || purses.iter().any(|(_, purse)| purse.asset == *address) {
                balances.add(HOUSE, asset, fees);
            }
        }
        Ok(balances)
    }

    fn wallet_owners(&self) -> Result<HashMap<Pubkey, String>> {
        let mut owners = HashMap::new();
        for entry in std::fs::read_dir(self.directory().join("wallets"))? {
            let file = entry?.path();
            if let Some(member) = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")) {
                owners.insert(files::keypair(&file)?.pubkey(), member.to_owned());
            }
        }
        Ok(owners)
    }

    pub(crate) async fn allowance_limit(&self, wallet: Pubkey, token: &str) -> Result<u64> {
        let client = self.chain.client();
        let is_sol = token.eq_ignore_ascii_case("sol");
        let asset =
            if is_sol { client.program.sol_asset() } else { client.program.token_asset(&self.house.icy.pubkey()) };
        let purse = client.read::<Purse>(&client.program.wallet_purse(&asset, &wallet)).await?;
        Ok(purse.and_then(|purse| purse.custody).map_or(0, |custody| custody.limit))
    }
}
