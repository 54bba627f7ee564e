// Keeps the tables that matter up to date: the one on screen, and any this device is playing, whatever the page.
import { signal } from "@preact/signals";
import type { Address } from "@solana/kit";
import { decode, snapshot, TABLE } from "../chain/accounts";
import { sleep } from "../chain/rpc";
import { config } from "../config";
import { forgetSecret, savedSecrets } from "../device/secrets";
import type { TableState } from "../generated";
import { isRunning } from "../rules/table";

const POLL_MS = 1000;
/** A read that takes this long is being retried, so the player is told that the page may be behind. */
const SLOW_MS = 5000;
/** A node that stays on one slot for this long is reported as not answering. */
const STALL_MS = 15_000;
/** For this long after a secret is saved, its table is watched even if it doesn't exist: the bet may still land. */
const ARRIVAL_MS = 10 * 60_000;
/** A game lasts under three hours, so this leaves room for a long halt of the chain. */
const KEEP_MS = 7 * 24 * 3_600_000;

export interface View {
  slot: bigint;
  /** The chain's time when these tables were read. */
  now: bigint;
  /** How many seconds `now` is behind the chain's latest time, because a state takes a while to become final. */
  lag: number;
  /** `performance.now()` when this slot was first seen. */
  readAt: number;
  /** Null where there is no table: not yet, or no longer. */
  tables: ReadonlyMap<Address, TableState | null>;
}

export const view = signal<View>({ slot: 0n, now: 0n, lag: 0, readAt: 0, tables: new Map() });
export const offline = signal(false);

let onScreen: Address | null = null;
/** The keys of secrets whose tables have nothing left to play. */
const finished = new Set<string>();
const everSeen = new Set<Address>();

export function show(table: Address): () => void {
  onScreen = table;
  for (const { key, table: at } of savedSecrets()) if (at === table) finished.delete(key);
  void refresh();
  return () => {
    if (onScreen === table) onScreen = null;
  };
}

/** Never fails: an outage shows in `offline`, and the next poll tries again. */
export async function refresh(): Promise<void> {
  const secrets = savedSecrets().filter(({ key }) => !finished.has(key));
  const addresses = [...new Set([...(onScreen ? [onScreen] : []), ...secrets.map(({ table }) => table)])];
  const slow = setTimeout(() => (offline.value = true), SLOW_MS);
  const [reading, latest] = await Promise.all([
    addresses.length > 0 ? snapshot(addresses).catch(() => null) : undefined,
    onScreen && config.commitment === "finalized" ? snapshot([], "processed").catch(() => null) : null,
  ]);
  clearTimeout(slow);
  const readAt = reading && reading.slot > view.value.slot ? performance.now() : view.value.readAt;
  offline.value = reading === null || (reading !== undefined && performance.now() - readAt > STALL_MS);
  // Behind a load balancer, a later answer can come from a node that is further behind.
  if (!reading || reading.slot < view.value.slot) return;

  const { slot, now, accounts } = reading;
  const tables = new Map(addresses.map((address, i) => [address, decode(TABLE, accounts[i])]));
  for (const secret of secrets) {
    const table = tables.get(secret.table);
    const age = Date.now() - secret.savedAt;
    if (table) everSeen.add(secret.table);
    const gone = everSeen.has(secret.table) || age > ARRIVAL_MS;
    if (table ? !isRunning(table, now) : gone) finished.add(secret.key);
    if (!table && age > KEEP_MS) forgetSecret(secret);
  }
  // The player opened another table during this read. The answer lacks that table, and would hide it.
  if (onScreen !== null && !tables.has(onScreen)) return;
  view.value = { slot, now, lag: latest ? Math.max(0, Number(latest.now - now)) : view.value.lag, readAt, tables };
}

export async function keepWatching(): Promise<never> {
  document.addEventListener("visibilitychange", () => void refresh());
  for (;;) {
    await refresh();
    await sleep(POLL_MS);
  }
}
