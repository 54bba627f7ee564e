//! Discord users with something to stake.

use parlor_client::alias::Alias;
use parlor_client::state::{Asset, Custody, Purse};
use parlor_client::{associated_account, Instruction, Pubkey};

use super::{World, DAY, PARLOR};

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub alias: Alias,
    pub asset: Pubkey,
    pub purse: Pubkey,
    /// Has nothing to do with a points purse.
    pub wallet: Pubkey,
}

impl World {
    /// A purse holding `balance`. For a token, all of it is allowed for 30 days.
    pub fn member(&mut self, asset: Pubkey, balance: u64) -> Member {
        let (alias, wallet) = (self.alias(), self.wallet());
        if self.get::<Asset>(asset).is_points() {
            self.ok(&PARLOR.points_register(self.relayer, asset, alias, balance));
            return Member { alias, asset, purse: PARLOR.points_purse(&asset, &alias), wallet };
        }
        let member = Member { alias, asset, purse: PARLOR.wallet_purse(&asset, &wallet), wallet };
        self.give(asset, wallet, balance);
        self.ok(&PARLOR.purse_open(wallet, asset));
        self.ok(&self.deposit(member, balance));
        self.ok(&self.allow(member, balance, 30 * DAY));
        member
    }

    pub fn members<const N: usize>(&mut self, asset: Pubkey, balance: u64) -> [Member; N] {
        std::array::from_fn(|_| self.member(asset, balance))
    }

    pub fn purse(&self, member: Member) -> Purse {
        self.get(member.purse)
    }

    pub fn custody(&self, member: Member) -> Custody {
        self.purse(member).custody.unwrap()
    }

    /// The balance, and what is in play.
    pub fn funds(&self, member: Member) -> (u64, u64) {
        let purse = self.purse(member);
        (purse.balance, purse.in_play)
    }

    pub fn deposit(&self, member: Member, amount: u64) -> Instruction {
        PARLOR.purse_deposit(
            member.wallet,
            member.asset,
            &self.get(member.asset),
            self.custody(member).revision,
            amount,
        )
    }

    pub fn allow(&self, member: Member, limit: u64, seconds: i64) -> Instruction {
        let revision = self.custody(member).revision;
        PARLOR.purse_allow(member.wallet, member.asset, revision, member.alias, limit, self.now() + seconds)
    }

    pub fn revoke(&self, member: Member) -> Instruction {
        PARLOR.purse_revoke(member.wallet, member.asset, self.custody(member).revision)
    }

    /// To the member's own wallet.
    pub fn withdraw(&self, member: Member, amount: Option<u64>) -> Instruction {
        let asset = self.get(member.asset);
        let recipient = associated_account(&asset, &member.wallet);
        PARLOR.purse_withdraw(member.wallet, member.asset, &asset, recipient, self.custody(member).revision, amount)
    }
}
