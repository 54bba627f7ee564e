// A wallet's Profile and Referral.
import { type Address, createNoopSigner, type Instruction } from "@solana/kit";
import {
  getPlayerRegisterInstruction,
  getReferralClaimInstruction,
  type House,
  type Profile,
  type Referral,
} from "parlor-client";
import { decode, HOUSE, PROFILE, REFERRAL, snapshot } from "./accounts";
import { addressOf, programConfig } from "./addresses";

export interface PlayerAccounts {
  house: House;
  lamports: bigint;
  /** Null until the wallet has registered. */
  registration: { profile: Profile; referral: Referral } | null;
}

export function requireHouse(house: House | null): House {
  if (!house)
    throw new Error(
      "Parlor is not set up on this network. The site's config.json may name the wrong program or RPC node.",
    );
  return house;
}

export async function readPlayerAccounts(wallet: Address): Promise<PlayerAccounts> {
  const { accounts } = await snapshot(
    await Promise.all([
      addressOf().house(),
      addressOf().profile(wallet),
      addressOf().referral(wallet),
      Promise.resolve(wallet),
    ]),
  );
  const [profile, referral] = [decode(PROFILE, accounts[1]), decode(REFERRAL, accounts[2])];
  return {
    house: requireHouse(decode(HOUSE, accounts[0])),
    lamports: accounts[3]?.lamports ?? 0n,
    registration: profile && referral && { profile, referral },
  };
}

export async function register(wallet: Address, referrer: Address | null): Promise<Instruction> {
  return getPlayerRegisterInstruction(
    {
      wallet: createNoopSigner(wallet),
      referrer: referrer ? await addressOf().referral(referrer) : undefined,
      referral: await addressOf().referral(wallet),
      profile: await addressOf().profile(wallet),
    },
    programConfig(),
  );
}

export async function claim(wallet: Address): Promise<Instruction> {
  return getReferralClaimInstruction(
    { wallet: createNoopSigner(wallet), referral: await addressOf().referral(wallet) },
    programConfig(),
  );
}
