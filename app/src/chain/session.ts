// Sessions: the account that holds a seat's budget, and the float from which its key pays network fees.
import { getTransferSolInstruction } from "@solana-program/system";
import { type Address, createNoopSigner, getAddressEncoder, type Instruction } from "@solana/kit";
import * as parlor from "parlor-client";
import { type Bid, raises } from "parlor-client/rules/bids";
import { type At, decode, rentOf, search, SESSION, snapshot } from "./accounts";
import { addressOf, programConfig } from "./addresses";
import type { Table } from "./dice";

export type Session = At<parlor.Session>;

const WALLET_OFFSET = 9;
/** Room for one transaction's fee: its signature, and 50,000 compute units at the most that a key offers for priority. */
const FEE_ROOM = 10_000n;
/** Half of all the bids there are, then a cut, a challenge, a reveal and the closing, and a few that fail. */
const MOST_TRANSACTIONS = BigInt(raises(undefined).length / 2 + 10);

/** What a key is lent: the minimum of an empty account, and fees for the longest game. */
export async function readFloat(): Promise<bigint> {
  return (await rentOf({ space: 0 })) + MOST_TRANSACTIONS * FEE_ROOM;
}

export function transfer(from: Address, destination: Address, amount: bigint): Instruction {
  return getTransferSolInstruction({ source: createNoopSigner(from), destination, amount });
}

/** Follows the instruction that seats the wallet. */
export async function open(wallet: Address, table: Address, key: Address, budget: bigint): Promise<Instruction[]> {
  const session = await addressOf().session(table, wallet);
  return [
    parlor.getSessionOpenInstruction(
      { wallet: createNoopSigner(wallet), table, session, key, budget },
      programConfig(),
    ),
    transfer(wallet, key, await readFloat()),
  ];
}

export function fund({ address, data }: Session, amount: bigint): Instruction {
  return parlor.getSessionFundInstruction(
    { wallet: createNoopSigner(data.wallet), session: address, funded: data.funded, amount },
    programConfig(),
  );
}

function moveAccounts({ address, data }: Session, table: Table) {
  return { key: createNoopSigner(data.key), session: address, table: table.address, bids: table.data.bids.length };
}

/** `cut` is player 1's, with the first bid only. */
export function bid(session: Session, table: Table, bid: Bid, cut: Uint8Array | null): Instruction {
  return parlor.getSessionBidInstruction({ ...moveAccounts(session, table), bid, cut }, programConfig());
}

export function challenge(session: Session, table: Table): Instruction {
  return parlor.getSessionChallengeInstruction(moveAccounts(session, table), programConfig());
}

/** Anyone may send this once the table has closed, which may be earlier in the same transaction. */
export function close({ address, data: { wallet, table } }: Session): Instruction {
  return parlor.getSessionCloseInstruction({ session: address, wallet, table }, programConfig());
}

/** The sessions that these wallets have at a table. A seat taken by another client may have none. */
export async function sessionsAt(table: Address, wallets: Address[]): Promise<Session[]> {
  const addresses = await Promise.all(wallets.map((wallet) => addressOf().session(table, wallet)));
  const { accounts } = await snapshot(addresses);
  return addresses.flatMap((address, i) => {
    const data = decode(SESSION, accounts[i]);
    return data ? [{ address, data }] : [];
  });
}

/** Every session of a wallet, whichever device opened it. */
export function sessionsOf(wallet: Address): Promise<Session[]> {
  return search(SESSION, WALLET_OFFSET, getAddressEncoder().encode(wallet));
}
