// Finds how a closed game ended, in the node's history.
import type { Address, Signature } from "@solana/kit";
import { fetchResult, type PastEvent, type TableCollected, type TableLeft } from "parlor-client";
import { config } from "../config";
import { isLackOfHistory, rpc } from "./rpc";

/** A table's closing transaction is the newest, unless someone has since sent others that mention the address. */
const MAX_TRANSACTIONS = 200;

/** Null if the node keeps no history, so that asking again won't help. */
export async function findResult(game: Address, goOn: (read: number) => boolean): Promise<PastEvent[] | null> {
  try {
    return await fetchResult({ ...config, rpc }, game, goOn);
  } catch (error) {
    if (isLackOfHistory(error)) return null;
    throw error;
  }
}

export type Closing = { how: "collected"; event: TableCollected } | { how: "left"; event: TableLeft };

/** `unknown` means that the node keeps no history. */
export type FoundClosing = (Closing & { signature: Signature }) | { how: "unknown" };

/** Null if the node's history has no transaction that closed this table. */
export async function findClosing(table: Address): Promise<FoundClosing | null> {
  const events = await findResult(table, (read) => read < MAX_TRANSACTIONS);
  if (!events) return { how: "unknown" };
  const [event] = events;
  if (event?.name === "TableCollected") return { how: "collected", event, signature: event.signature };
  return event?.name === "TableLeft" ? { how: "left", event, signature: event.signature } : null;
}
