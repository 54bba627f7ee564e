// When a game is over, its session key collects the pot, closes the sessions and returns its own float, unprompted.
import { effect, signal } from "@preact/signals";
import type { Address, Instruction } from "@solana/kit";
import { endingOf, isRunning, seatOf } from "parlor-client/rules/table";
import { decode, SESSION, snapshot, TABLE } from "../chain/accounts";
import { addressOf } from "../chain/addresses";
import { TransactionRefused } from "../chain/refusals";
import { sleep } from "../chain/rpc";
import { send } from "../chain/send";
import * as sessions from "../chain/session";
import { type Saved, savedSecrets } from "../device/secrets";
import type { SessionKey } from "../device/sessionKey";
import { collecting, leaving } from "./closing";
import { refresh, view } from "./watch";

/** Lets the other page read the result first. Without history, a node can't show a table that has closed. */
const WINNER_WAITS_MS = 2500;
/** The loser's budget is held until the table closes, so their page pays a winner who has not collected by then. */
const LOSER_WAITS_MS = 15_000;
const TICK_MS = 250;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** The keys whose last attempt failed. They keep trying, and meanwhile the pages offer the wallet. */
const failing = signal<ReadonlySet<Address>>(new Set());

/** Whether this device will pay out with this key, so that the wallet need not be asked. */
export function paysOut(key: Address | undefined): boolean {
  return key !== undefined && (view.value.lamports.get(key) ?? 0n) > 0n && !failing.value.has(key);
}

/** The keys that this page has emptied, and whose sessions it has therefore seen closed. */
const emptied = signal<ReadonlySet<Address>>(new Set());

export function hasPaidOut(key: Address): boolean {
  return emptied.value.has(key);
}

export function startPayouts(): void {
  const underway = new Set<string>();
  effect(() => {
    const { tables, lamports, now } = view.value;
    for (const saved of savedSecrets()) {
      const [{ id, key }, table] = [saved, tables.get(saved.table)];
      if (!key || !lamports.get(key.address) || underway.has(id) || (table && isRunning(table, now))) continue;
      underway.add(id);
      queueMicrotask(() => void keepTrying(saved, key).finally(() => underway.delete(id)));
    }
  });
}

async function keepTrying(saved: Saved, key: SessionKey): Promise<void> {
  await letOpponentSee(saved);
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    try {
      await payOut(saved, key);
      await refresh();
      return;
    } catch (error) {
      // Another page closing the table first is no failure: the next attempt has only the float to return.
      if (!(error instanceof TransactionRefused && error.stale))
        failing.value = new Set(failing.value).add(key.address);
      await sleep(pause);
    }
  }
}

async function letOpponentSee({ table: address, wallet }: Saved): Promise<void> {
  const table = view.value.tables.get(address);
  const ending = table && endingOf(table, view.value.now);
  if (!ending) return;
  const until = performance.now() + (ending.winner === seatOf(table, wallet) ? WINNER_WAITS_MS : LOSER_WAITS_MS);
  while (performance.now() < until && view.value.tables.get(address)) await sleep(TICK_MS);
}

async function payOut({ table: address, wallet }: Saved, key: SessionKey): Promise<void> {
  // One call reads all three. In `view` they may be from different slots, where a new table can look like a closed one.
  const session = await addressOf().session(address, wallet);
  const { now, accounts } = await snapshot([address, session, key.address]);
  const [data, open, float] = [decode(TABLE, accounts[0]), decode(SESSION, accounts[1]), accounts[2]?.lamports];
  if (!float || (data && isRunning(data, now))) return;

  let closing: Instruction[] = open ? [sessions.close({ address: session, data: open })] : [];
  if (data) {
    const [table, ending] = [{ address, data }, endingOf(data, now)];
    closing = await (ending ? collecting(table, ending.winner) : leaving(key.address, table));
  }
  const sweeping = (fee: bigint) => [...closing, sessions.transfer(key.address, wallet, float - fee)];
  await send(key, sweeping, () => undefined);
  emptied.value = new Set(emptied.value).add(key.address);
}
