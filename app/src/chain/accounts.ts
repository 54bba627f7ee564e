// Reads the program's accounts, at the commitment that counts as final unless told otherwise.
import {
  type Address,
  address,
  type Base58EncodedBytes,
  type Commitment,
  containsBytes,
  type Decoder,
  getBase58Decoder,
  getBase64Encoder,
  getI64Decoder,
  type ReadonlyUint8Array as Bytes,
} from "@solana/kit";
import * as parlor from "parlor-client";
import { config } from "../config";
import { mayBeTooLarge, rpc } from "./rpc";

const CLOCK = address("SysvarC1ock11111111111111111111111111111111");
const CLOCK_TIME_OFFSET = 32;
/** What to try when a node refuses a list of addresses as too long. Some providers' free plans take 5. */
const SMALLER_PAGES = [25, 5];

/** How many addresses go in one getMultipleAccounts call: Solana's limit, until the node proves to have a lower one. */
let pageSize = 100;

export interface AccountType<T> {
  discriminator: Bytes;
  decoder: Decoder<T>;
}

export interface At<T> {
  address: Address;
  data: T;
}

// `space` is an account's size in bytes, which sets its rent. It is given for the accounts that a player pays for.
export const HOUSE = { discriminator: parlor.HOUSE_DISCRIMINATOR, decoder: parlor.getHouseDecoder() };
export const REFERRAL = {
  discriminator: parlor.REFERRAL_DISCRIMINATOR,
  decoder: parlor.getReferralDecoder(),
  space: 86,
};
export const PROFILE = { discriminator: parlor.PROFILE_DISCRIMINATOR, decoder: parlor.getProfileDecoder(), space: 114 };
export const TABLE = { discriminator: parlor.TABLE_DISCRIMINATOR, decoder: parlor.getTableDecoder(), space: 463 };
export const SESSION = { discriminator: parlor.SESSION_DISCRIMINATOR, decoder: parlor.getSessionDecoder(), space: 121 };
export const ASSET = { discriminator: parlor.ASSET_DISCRIMINATOR, decoder: parlor.getAssetDecoder() };
export const PURSE = { discriminator: parlor.PURSE_DISCRIMINATOR, decoder: parlor.getPurseDecoder(), space: 142 };
export const MATCH = { discriminator: parlor.MATCH_DISCRIMINATOR, decoder: parlor.getMatchDecoder() };
export const DEALT_TABLE = { discriminator: parlor.DEALT_TABLE_DISCRIMINATOR, decoder: parlor.getDealtTableDecoder() };
export const QUESTION = { discriminator: parlor.QUESTION_DISCRIMINATOR, decoder: parlor.questionDecoder };
export const BET = { discriminator: parlor.BET_DISCRIMINATOR, decoder: parlor.betDecoder };

type Raw = { owner: Address; data: readonly [string, string]; lamports: bigint } | null | undefined;

export function dataOf(account: NonNullable<Raw>): Bytes {
  return getBase64Encoder().encode(account.data[0]);
}

/** Null unless the program owns the account and it has this type. Anyone can fund an address or imitate a layout. */
export function decode<T>(kind: AccountType<T>, account: Raw): T | null {
  if (account?.owner !== config.programId) return null;
  const data = dataOf(account);
  return containsBytes(data, kind.discriminator, 0) ? kind.decoder.decode(data) : null;
}

interface Snapshot {
  slot: bigint;
  /** The chain's time at that slot. */
  now: bigint;
  accounts: Raw[];
}

/**
 * Reads accounts together with the chain's time. No account is older than that time, so a missed deadline is never
 * inferred from a stale account. A `processed` state can still be undone: never send a cut or a secret because of one.
 */
export async function snapshot(
  addresses: readonly Address[],
  commitment: Commitment = config.commitment,
): Promise<Snapshot> {
  for (let size = pageSize; ;) {
    try {
      const read = await readInPages(addresses, size, commitment);
      pageSize = Math.min(pageSize, size);
      return read;
    } catch (error) {
      const smaller = SMALLER_PAGES.find((each) => each < Math.min(size, addresses.length + 1));
      if (smaller === undefined || !mayBeTooLarge(error)) throw error;
      size = smaller;
    }
  }
}

/** Each page starts with the clock. Pages may come from different slots, and the oldest gives the time. */
async function readInPages(addresses: readonly Address[], size: number, commitment: Commitment): Promise<Snapshot> {
  const { context, value } = await rpc
    .getMultipleAccounts([CLOCK, ...addresses.slice(0, size - 1)], { commitment, encoding: "base64" })
    .send();
  const [clock, ...accounts] = value;
  if (!clock) throw new Error("The RPC node has no clock.");
  const first = { slot: context.slot, now: getI64Decoder().decode(dataOf(clock), CLOCK_TIME_OFFSET), accounts };
  if (addresses.length < size) return first;
  const rest = await readInPages(addresses.slice(size - 1), size, commitment);
  return { ...(rest.slot < first.slot ? rest : first), accounts: [...accounts, ...rest.accounts] };
}

export async function read<T>(kind: AccountType<T>, at: Address): Promise<T | null> {
  return decode(kind, (await snapshot([at])).accounts[0]);
}

/** Every account of a kind that has these bytes at this offset. */
export async function search<T>(kind: AccountType<T>, offset: number, bytes: Bytes): Promise<At<T>[]> {
  const has = (offset: number, bytes: Bytes) => ({
    memcmp: {
      offset: BigInt(offset),
      bytes: getBase58Decoder().decode(bytes) as Base58EncodedBytes,
      encoding: "base58" as const,
    },
  });
  const filters = [has(0, kind.discriminator), has(offset, bytes)];
  const found = await rpc
    .getProgramAccounts(config.programId, { commitment: config.commitment, encoding: "base64", filters })
    .send();
  return found.flatMap(({ pubkey, account }) => {
    const data = decode(kind, account);
    return data ? [{ address: pubkey, data }] : [];
  });
}

export async function rentOf(...kinds: { space: number }[]): Promise<bigint> {
  const rents = await Promise.all(
    kinds.map(({ space }) => rpc.getMinimumBalanceForRentExemption(BigInt(space)).send()),
  );
  return rents.reduce<bigint>((sum, rent) => sum + rent, 0n);
}
