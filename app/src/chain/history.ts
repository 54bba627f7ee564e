// Finds how a closed table ended, in the event that closed it.
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import {
  type Address,
  containsBytes,
  type Decoder,
  getBase58Encoder,
  type ReadonlyUint8Array as Bytes,
  type Signature,
} from "@solana/kit";
import { getTableCollectedDecoder, getTableLeftDecoder, type TableCollected, type TableLeft } from "parlor-client";
import { config } from "../config";
import { isLackOfHistory, rpc } from "./rpc";

/** Anchor emits an event by calling its own program with data that starts like this. Nobody else can make that call. */
const EVENT_TAG = hexToBytes("e445a52e51cb9a1d");
/** The closing transaction is the newest, unless someone has since sent others that mention the address. */
const MAX_TRANSACTIONS = 200;

export type Closing = { how: "collected"; event: TableCollected } | { how: "left"; event: TableLeft };

/** The part of a getTransaction answer that events are read from. */
export interface RecordedTransaction {
  transaction: { message: { accountKeys: readonly Address[] } };
  meta: {
    err: unknown;
    innerInstructions?: readonly { instructions: readonly { programIdIndex: number; data: string }[] }[] | null;
    loadedAddresses?: { writable: readonly Address[]; readonly: readonly Address[] };
  } | null;
}

function decodeEvent<T>(name: string, decoder: Decoder<T>, data: Bytes): T | null {
  const prefix = concatBytes(EVENT_TAG, sha256(utf8ToBytes(`event:${name}`)).subarray(0, 8));
  return containsBytes(data, prefix, 0) ? decoder.decode(data, prefix.length) : null;
}

export function closingIn(
  { transaction, meta }: RecordedTransaction,
  program: Address,
  table: Address,
): Closing | null {
  if (!meta || meta.err) return null;
  const keys = [
    ...transaction.message.accountKeys,
    ...(meta.loadedAddresses?.writable ?? []),
    ...(meta.loadedAddresses?.readonly ?? []),
  ];
  for (const { programIdIndex, data } of (meta.innerInstructions ?? []).flatMap(({ instructions }) => instructions)) {
    if (keys[programIdIndex] !== program) continue;
    const bytes = getBase58Encoder().encode(data);
    const collected = decodeEvent("TableCollected", getTableCollectedDecoder(), bytes);
    if (collected?.address === table) return { how: "collected", event: collected };
    const left = decodeEvent("TableLeft", getTableLeftDecoder(), bytes);
    if (left?.address === table) return { how: "left", event: left };
  }
  return null;
}

/** `unknown` means that the node keeps no history, so asking again won't help. */
export type FoundClosing = (Closing & { signature: Signature }) | { how: "unknown" };

/** Null if the node's history has no transaction that closed this table. */
export async function findClosing(table: Address): Promise<FoundClosing | null> {
  try {
    return await searchHistory(table);
  } catch (error) {
    if (isLackOfHistory(error)) return { how: "unknown" };
    throw error;
  }
}

async function searchHistory(table: Address): Promise<FoundClosing | null> {
  const { commitment, programId } = config;
  const history = await rpc.getSignaturesForAddress(table, { commitment }).send();
  for (const { signature } of history.filter(({ err }) => !err).slice(0, MAX_TRANSACTIONS)) {
    const recorded = await rpc
      .getTransaction(signature, { commitment, encoding: "json", maxSupportedTransactionVersion: 1 })
      .send();
    const closing = recorded && closingIn(recorded, programId, table);
    if (closing) return { ...closing, signature };
  }
  return null;
}
