// Keeps the result of each game until its player has seen it, also if the game ended while the app was closed.
import { computed, effect, signal } from "@preact/signals";
import type { Address } from "@solana/kit";
import retry from "p-retry";
import type { TableState } from "parlor-client";
import { endingOf, isRunning, seatOf } from "parlor-client/rules/table";
import { findClosing } from "../chain/history";
import { alertPlayer, FANFARE } from "../device/attention";
import { recall, remember } from "../device/memory";
import { idOf, type Saved, savedSecrets } from "../device/secrets";
import { wasUsed } from "../device/tab";
import { player } from "../wallet/connection";
import { view } from "./watch";

const HISTORY_RETRIES = 3;

export interface Result {
  seat: Saved;
  headline: "You won" | "You lost" | "Nobody joined" | "Game over";
  /** Unknown if the table has closed and the node's history lacks it. */
  stake?: bigint;
}

const unseen = signal<readonly Result[]>([]);

/** Tabs share a browser's secrets, but may be different people's. */
function isThisTabs({ wallet }: Saved): boolean {
  return player.value === null || wasUsed(wallet);
}

export const results = computed(() => unseen.value.filter(({ seat }) => isThisTabs(seat)));

export function markSeen(table: Address): void {
  const seen = results.value.filter(({ seat }) => seat.table === table);
  for (const { seat } of seen) remember(`unseen:${seat.id}`, null);
  if (seen.length > 0) unseen.value = unseen.value.filter((result) => !seen.includes(result));
}

function resultAt(seat: Saved, table: TableState, now: bigint): Result {
  const ending = endingOf(table, now);
  const headline = !ending ? "Nobody joined" : ending.winner === seatOf(table, seat.wallet) ? "You won" : "You lost";
  return { seat, headline, stake: table.stake };
}

/** Null for a table that its host left. */
async function resultInHistory(seat: Saved): Promise<Result | null> {
  // A node can drop the account a moment before its history has the transaction.
  const find = async () => (await findClosing(seat.table)) ?? Promise.reject(new Error("Not in the history yet."));
  const closing = await retry(find, { retries: HISTORY_RETRIES }).catch(() => null);
  if (closing?.how === "left") return null;
  if (closing?.how === "collected") return resultAt(seat, closing.event.table, closing.event.collectedAt);
  return { seat, headline: "Game over" };
}

export function startResults(): void {
  const [seenRunning, ended] = [new Set<string>(), new Set<string>()];
  const announce = async (seat: Saved, table: TableState | null, now: bigint) => {
    const result = await (table ? Promise.resolve(resultAt(seat, table, now)) : resultInHistory(seat));
    if (!result) return remember(`unseen:${seat.id}`, null);
    if (seenRunning.has(seat.id) && isThisTabs(seat))
      alertPlayer(`${result.headline}.`, result.headline === "You won" ? FANFARE : undefined);
    unseen.value = [...unseen.value, result];
  };
  effect(() => {
    const { tables, now } = view.value;
    for (const seat of savedSecrets()) {
      const [{ id }, table] = [seat, tables.get(seat.table)];
      if (table === undefined || ended.has(id)) continue;
      if (table && isRunning(table, now)) {
        if (seenRunning.has(id) || !table.seats.some(({ commitment }) => idOf(commitment) === id)) continue;
        seenRunning.add(id);
        remember(`unseen:${id}`, "");
      } else if (recall(`unseen:${id}`) !== null) {
        ended.add(id);
        void announce(seat, table, now);
      }
    }
  });
}
