// Keeps the tables that matter up to date: the one on screen, and any this device is playing, whatever the page.
import { signal } from "@preact/signals";
import type { Address } from "@solana/kit";
import type { TableState } from "parlor-client";
import { isRunning } from "parlor-client/rules/table";
import { decode, SESSION, snapshot, TABLE } from "../chain/accounts";
import { addressOf } from "../chain/addresses";
import { sleep } from "../chain/rpc";
import type { Session } from "../chain/session";
import { config } from "../config";
import { forgetSecret, type Saved, savedSecrets } from "../device/secrets";
import { player } from "../wallet/connection";
import { forgetBudget, noteBudget } from "./budgetLeft";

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
  /** The sessions whose keys this device holds, by the key's address. */
  sessions: ReadonlyMap<Address, Session>;
  /** What those keys hold, and the wallets that play here. */
  lamports: ReadonlyMap<Address, bigint>;
}

export const view = signal<View>({
  slot: 0n,
  now: 0n,
  lag: 0,
  readAt: 0,
  tables: new Map(),
  sessions: new Map(),
  lamports: new Map(),
});
export const offline = signal(false);

let onScreen: Address | null = null;
/** The ids of secrets that have nothing left to play, and no float to return. */
const finished = new Set<string>();
const everSeen = new Set<Address>();

export function show(table: Address): () => void {
  onScreen = table;
  for (const { id, table: at } of savedSecrets()) if (at === table) finished.delete(id);
  void refresh();
  return () => {
    if (onScreen === table) onScreen = null;
  };
}

async function readSeats(secrets: Saved[]) {
  const tables = [...(onScreen ? [onScreen] : []), ...secrets.map(({ table }) => table)];
  if (tables.length === 0) return undefined;
  const keyed = secrets.filter(({ key }) => key);
  const sessions = await Promise.all(keyed.map(({ table, wallet }) => addressOf().session(table, wallet)));
  const payers = secrets.flatMap(({ wallet, key }) => (key ? [wallet, key.address] : [wallet]));
  const connected = player.peek();
  if (onScreen && connected) payers.push(connected.address);

  const addresses = [...new Set([...tables, ...sessions, ...payers])];
  const { slot, now, accounts } = await snapshot(addresses);
  const at = (address: Address) => accounts[addresses.indexOf(address)];
  const open = sessions.flatMap((address) => {
    const data = decode(SESSION, at(address));
    return data ? [[data.key, { address, data }] as const] : [];
  });
  return {
    slot,
    now,
    tables: new Map(tables.map((address) => [address, decode(TABLE, at(address))])),
    sessions: new Map(open),
    lamports: new Map(payers.map((address) => [address, at(address)?.lamports ?? 0n])),
  };
}

/** Never fails: an outage shows in `offline`, and the next poll tries again. */
export async function refresh(): Promise<void> {
  const secrets = savedSecrets().filter(({ id }) => !finished.has(id));
  const slow = setTimeout(() => (offline.value = true), SLOW_MS);
  const [reading, latest] = await Promise.all([
    readSeats(secrets).catch(() => null),
    onScreen && config.commitment === "finalized" ? snapshot([], "processed").catch(() => null) : null,
  ]);
  clearTimeout(slow);
  const readAt = reading && reading.slot > view.value.slot ? performance.now() : view.value.readAt;
  offline.value = reading === null || (reading !== undefined && performance.now() - readAt > STALL_MS);
  // Behind a load balancer, a later answer can come from a node that is further behind.
  if (!reading || reading.slot < view.value.slot) return;

  const { now, tables, lamports } = reading;
  // The player opened another table during this read. The answer lacks that table, and would hide it.
  if (onScreen !== null && !tables.has(onScreen)) return;
  for (const secret of secrets) {
    const table = tables.get(secret.table);
    const age = Date.now() - secret.savedAt;
    const session = secret.key && reading.sessions.get(secret.key.address);
    if (table) everSeen.add(secret.table);
    if (table && session) noteBudget(secret, table, session.data.budget);
    if (secret.key && lamports.get(secret.key.address)) continue;
    const gone = everSeen.has(secret.table) || age > ARRIVAL_MS;
    if (table ? !isRunning(table, now) : gone) finished.add(secret.id);
    if (!table && age > KEEP_MS) {
      forgetSecret(secret);
      forgetBudget(secret);
    }
  }
  view.value = { ...reading, lag: latest ? Math.max(0, Number(latest.now - now)) : view.value.lag, readAt };
}

export async function keepWatching(): Promise<never> {
  document.addEventListener("visibilitychange", () => void refresh());
  for (;;) {
    await refresh();
    await sleep(POLL_MS);
  }
}
