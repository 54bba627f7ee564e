//! Reading the program's accounts.

use std::marker::PhantomData;

use anchor_lang::prelude::ProgramData;
use anchor_lang::{AccountDeserialize, Discriminator, Space};

use crate::rpc::RawAccount;
use crate::state::{Asset, Bet, House, Purse};
use crate::{Program, Pubkey, Rpc, RpcError};

/// After the discriminator and the version.
const FIRST_FIELD: usize = 9;
/// Where an Asset's `kind` starts.
const ASSET_KIND: usize = FIRST_FIELD + 34;
const SOL_AND_TOKEN: [u8; 2] = [1, 2];

/// One of the program's account types.
pub trait Stored: AccountDeserialize + Discriminator {}
impl<T: AccountDeserialize + Discriminator> Stored for T {}

/// The bytes of an account of this type, on which its rent depends.
pub const fn size_of<T: Discriminator + Space>() -> usize {
    T::DISCRIMINATOR.len() + T::INIT_SPACE
}

/// A search among the program's accounts of one type.
pub struct Search<T> {
    field: Option<(usize, Vec<u8>)>,
    found: PhantomData<fn() -> T>,
}

impl<T: Stored> Search<T> {
    pub fn all() -> Self {
        Self { field: None, found: PhantomData }
    }

    fn by(offset: usize, bytes: &[u8]) -> Self {
        Self { field: Some((offset, bytes.to_vec())), found: PhantomData }
    }

    /// The bytes that an account must hold, and where.
    pub fn filters(&self) -> Vec<(usize, &[u8])> {
        [(0, T::DISCRIMINATOR)].into_iter().chain(self.field.as_ref().map(|(at, bytes)| (*at, &bytes[..]))).collect()
    }
}

impl Search<Purse> {
    pub fn purses(asset: &Pubkey) -> Self {
        Self::by(FIRST_FIELD, asset.as_ref())
    }
}

impl Search<Bet> {
    /// The bets on a question that are not yet paid.
    pub fn bets(question: &Pubkey) -> Self {
        Self::by(FIRST_FIELD, question.as_ref())
    }
}

impl Search<Asset> {
    /// One search for SOL, and one for the tokens.
    pub fn tokens() -> [Self; 2] {
        SOL_AND_TOKEN.map(|kind| Self::by(ASSET_KIND, &[kind]))
    }
}

/// A deployment, seen through a node.
#[derive(Clone)]
pub struct Client {
    pub rpc: Rpc,
    pub program: Program,
}

impl Program {
    /// `None` unless the program owns the account and it is a `T`. Anyone can put lamports at an unused address.
    pub fn decode<T: Stored>(&self, account: Option<&RawAccount>) -> Result<Option<T>, RpcError> {
        let ours = account.filter(|account| account.owner == self.id() && account.data.starts_with(T::DISCRIMINATOR));
        ours.map(|account| T::try_deserialize(&mut &account.data[..]).map_err(RpcError::malformed)).transpose()
    }

    /// Those of `accounts` that are a `T`.
    pub fn decode_all<T: Stored>(&self, accounts: Vec<(Pubkey, RawAccount)>) -> Result<Vec<(Pubkey, T)>, RpcError> {
        let decode = |(address, account)| Ok(self.decode(Some(&account))?.map(|state| (address, state)));
        accounts.into_iter().map(decode).filter_map(Result::transpose).collect()
    }
}

impl Client {
    pub fn new(rpc: Rpc, program_id: Pubkey) -> Self {
        Self { rpc, program: Program::new(program_id) }
    }

    pub async fn read<T: Stored>(&self, address: &Pubkey) -> Result<Option<T>, RpcError> {
        self.program.decode(self.rpc.account(address).await?.as_ref())
    }

    pub async fn read_many<T: Stored>(&self, addresses: &[Pubkey]) -> Result<Vec<Option<T>>, RpcError> {
        self.rpc.accounts(addresses).await?.iter().map(|account| self.program.decode(account.as_ref())).collect()
    }

    async fn search<T: Stored>(&self, search: Search<T>) -> Result<Vec<(Pubkey, T)>, RpcError> {
        self.program.decode_all(self.rpc.program_accounts(&self.program.id(), &search.filters()).await?)
    }

    /// Every account of one type.
    pub async fn all<T: Stored>(&self) -> Result<Vec<(Pubkey, T)>, RpcError> {
        self.search(Search::all()).await
    }

    pub async fn house(&self) -> Result<Option<House>, RpcError> {
        self.read(&self.program.house()).await
    }

    /// Who can replace the program, if anyone can.
    pub async fn upgrade_authority(&self) -> Result<Option<Pubkey>, RpcError> {
        let account = self.rpc.account(&self.program.program_data()).await?;
        Ok(account
            .and_then(|account| ProgramData::try_deserialize(&mut &account.data[..]).ok()?.upgrade_authority_address))
    }

    /// SOL and every token, by symbol.
    pub async fn tokens(&self) -> Result<Vec<(Pubkey, Asset)>, RpcError> {
        let mut assets: Vec<(Pubkey, Asset)> = Vec::new();
        for search in Search::tokens() {
            assets.extend(self.search(search).await?);
        }
        assets.sort_by(|(a, first), (b, second)| (&first.symbol, a).cmp(&(&second.symbol, b)));
        Ok(assets)
    }

    pub async fn purses(&self, asset: &Pubkey) -> Result<Vec<(Pubkey, Purse)>, RpcError> {
        self.search(Search::purses(asset)).await
    }

    /// The bets on a question that are not yet paid.
    pub async fn bets(&self, question: &Pubkey) -> Result<Vec<(Pubkey, Bet)>, RpcError> {
        self.search(Search::bets(question)).await
    }
}
