// The instructions of Liar's Dice. Each names the state it was built from, so it can't apply twice.
import { type Address, createNoopSigner, type Instruction, unwrapOption } from "@solana/kit";
import * as parlor from "parlor-client";
import type { Bid } from "parlor-client/rules/bids";
import { type Seat, seatAt } from "parlor-client/rules/table";
import { type At, read, REFERRAL } from "./accounts";
import { addressOf, programConfig, eventAccounts } from "./addresses";

export type Table = At<parlor.TableState>;

export interface Terms {
  stake: bigint;
  fee: parlor.FeeTerms;
  invited: Address | null;
}

/** Whether a table has this stake, and is reserved for the same wallet or for none. */
export function hasTerms(table: parlor.TableState, { stake, invited }: Pick<Terms, "stake" | "invited">): boolean {
  return table.stake === stake && unwrapOption(table.invited) === invited;
}

async function seatAccounts(wallet: Address) {
  return {
    wallet: createNoopSigner(wallet),
    house: await addressOf().house(),
    profile: await addressOf().profile(wallet),
  };
}

export async function open(
  wallet: Address,
  number: bigint,
  terms: Terms,
  commitment: Uint8Array,
): Promise<Instruction> {
  const table = await addressOf().table(wallet, number);
  return parlor.getDiceOpenInstruction(
    { ...(await seatAccounts(wallet)), table, number, ...terms, commitment },
    programConfig(),
  );
}

export async function join(wallet: Address, { address, data }: Table, commitment: Uint8Array): Promise<Instruction> {
  const seen = { stake: data.stake, fee: data.fee, opponentCommitment: seatAt(data, 0).commitment };
  return parlor.getDiceJoinInstruction(
    { ...(await seatAccounts(wallet)), table: address, ...seen, commitment },
    programConfig(),
  );
}

export async function leave(wallet: Address, { address, data }: Table): Promise<Instruction> {
  const accounts = { caller: createNoopSigner(wallet), table: address, playerOne: seatAt(data, 0).wallet };
  return parlor.getDiceLeaveInstruction({ ...accounts, ...(await eventAccounts()) }, programConfig());
}

export function cut(table: Address, cut: Uint8Array): Instruction {
  return parlor.getDiceCutInstruction({ table, cut }, programConfig());
}

/** `cut` is player 1's, with the first bid only. */
export function bid(wallet: Address, { address, data }: Table, bid: Bid, cut: Uint8Array | null): Instruction {
  return parlor.getDiceBidInstruction(
    { wallet: createNoopSigner(wallet), table: address, bids: data.bids.length, bid, cut },
    programConfig(),
  );
}

export function challenge(wallet: Address, { address, data }: Table): Instruction {
  return parlor.getDiceChallengeInstruction(
    { wallet: createNoopSigner(wallet), table: address, bids: data.bids.length },
    programConfig(),
  );
}

export function reveal(table: Address, secret: Uint8Array): Instruction {
  return parlor.getDiceRevealInstruction({ table, secret }, programConfig());
}

export async function collect({ address, data }: Table, winner: Seat): Promise<Instruction> {
  const [playerOne, playerTwo] = [seatAt(data, 0).wallet, seatAt(data, 1).wallet];
  const winnerReferral = await addressOf().referral(seatAt(data, winner).wallet);
  const referral = await read(REFERRAL, winnerReferral);
  const referrer = referral && unwrapOption(referral.referrer);
  return parlor.getDiceCollectInstruction(
    {
      house: await addressOf().house(),
      table: address,
      playerOne,
      playerTwo,
      profileOne: await addressOf().profile(playerOne),
      profileTwo: await addressOf().profile(playerTwo),
      winnerReferral,
      referrer: referrer ? await addressOf().referral(referrer) : undefined,
      ...(await eventAccounts()),
    },
    programConfig(),
  );
}
