//! Games set up instruction by instruction, with the relayer stopped, so that a test chooses every figure.

use anyhow::{Context, Result};
use parlor_client::read::Stored;
use parlor_client::secret::Secret;
use parlor_client::state::{Counters, FeeTerms, Purse, Session};
use parlor_client::{send, Change, Instruction, NewSeat, Pubkey};
use parlor_sandbox::Sandbox;
use parlor_tests::world::{Duel, PARLOR, SERVER, STAKE};
use solana_keypair::Keypair;
use solana_signer::Signer;

pub const SECRETS: [Secret; 2] = [Secret([1; 32]), Secret([2; 32])];

pub struct ByHand<'a> {
    pub sandbox: &'a Sandbox,
    pub relayer: Pubkey,
    pub points: Pubkey,
    /// Each starts with 1,000 points. A member's alias is their position here, in every byte.
    pub purses: [Pubkey; 3],
}

impl<'a> ByHand<'a> {
    pub async fn start(sandbox: &'a Sandbox) -> Result<Self> {
        sandbox.kill_relayer().await?;
        let (relayer, points) = (sandbox.house.relayer.pubkey(), PARLOR.points_asset(&SERVER));
        let aliases = [0, 1, 2].map(|member| [member; 16]);
        let this = Self { sandbox, relayer, points, purses: aliases.map(|alias| PARLOR.points_purse(&points, &alias)) };
        this.send(&[PARLOR.points_open(relayer, SERVER), PARLOR.counters_open(relayer, points)], &[]).await?;
        this.send(&aliases.map(|alias| PARLOR.points_register(relayer, points, alias, 1_000)), &[]).await?;
        Ok(this)
    }

    /// The relayer's key signs too, and pays the fee.
    pub async fn send(&self, instructions: &[Instruction], signers: &[&Keypair]) -> Result<()> {
        send::send(&self.sandbox.chain.client().rpc, &self.sandbox.house.relayer, signers, instructions, 0).await?;
        Ok(())
    }

    pub async fn read<T: Stored>(&self, address: Pubkey) -> Result<T> {
        self.sandbox.chain.client().read(&address).await?.with_context(|| format!("{address} does not exist"))
    }

    pub async fn change(&self) -> Result<Change> {
        let ticket = self.read::<Counters>(PARLOR.counters(&self.points)).await?.ticket(0);
        Ok(Change { relayer: self.relayer, asset: self.points, ticket })
    }

    /// A table of points dice at 100 points a stake, whose players hold so many stakes each.
    pub async fn deal(&self, held: &[u8]) -> Result<Pubkey> {
        let number = self.read::<Purse>(self.purses[0]).await?.next_game();
        let table = PARLOR.dealt_table(&self.purses[0], number);
        for (at, &held) in held.iter().enumerate() {
            let seat = NewSeat { relayer: self.relayer, purse: self.purses[at], held, secret: SECRETS[at] };
            let sit = if at == 0 {
                PARLOR.dealt_open(seat, self.points, number, 100)
            } else {
                PARLOR.dealt_join(seat, table)
            };
            self.send(&[sit], &[]).await?;
        }
        Ok(table)
    }

    /// Two members' first table, ready for a bid. Each seat has a session of five stakes for `key`.
    pub async fn duel(&self, members: [&str; 2], key: &Keypair) -> Result<(Duel, [Session; 2])> {
        let keypairs = [self.sandbox.wallet(members[0]).await?, self.sandbox.wallet(members[1]).await?];
        let wallets = keypairs.each_ref().map(Keypair::pubkey);
        let duel = Duel { table: PARLOR.table(&wallets[0], 0), wallets, secrets: SECRETS };
        for (seat, wallet) in wallets.into_iter().enumerate() {
            let sit = match seat {
                0 => PARLOR.dice_open(wallet, 0, STAKE, FeeTerms::default(), duel.commitment(0), None),
                _ => PARLOR.dice_join(wallet, duel.table, &self.read(duel.table).await?, duel.commitment(1)),
            };
            let session = PARLOR.session_open(wallet, duel.table, key.pubkey(), 5 * STAKE);
            self.send(&[PARLOR.player_register(wallet, None), sit, session], &[&keypairs[seat]]).await?;
        }
        self.send(&[duel.cut()], &[]).await?;
        Ok((duel, [self.read(duel.session(0)).await?, self.read(duel.session(1)).await?]))
    }
}
