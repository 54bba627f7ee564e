// Finding a table and sitting down. Every way in saves its secret before the stake is sent.
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Address, isNone, unwrapOption } from "@solana/kit";
import { decode, PROFILE, read, search, snapshot, TABLE } from "../chain/accounts";
import { addressOf } from "../chain/addresses";
import * as dice from "../chain/dice";
import { Refused } from "../chain/refusals";
import { awaitPending, type Report, send } from "../chain/send";
import { savedSecrets, saveSecret, secretFor } from "../device/secrets";
import { type FeeTerms, TablePhase } from "../generated";
import { freshSecret } from "../rules/roll";
import { isRunning, seated, seatOf } from "../rules/table";
import type { Player } from "../wallet/connection";

const PHASE_OFFSET = 9;
/** A table about to expire would do so while the wallet's prompt is open. */
const APPROVAL_SECONDS = 15n;
const ATTEMPTS = 3;

/** Tables that this page opened because it found nobody waiting. Their owner wants any opponent. */
export const seeking = new Set<Address>();

export function olderFirst(a: dice.Table, b: dice.Table): number {
  return Number(a.data.createdAt - b.data.createdAt) || (a.address < b.address ? -1 : 1);
}

/** The tables that anyone may join, oldest first. */
export async function waitingTables(): Promise<dice.Table[]> {
  const [tables, { now }] = await Promise.all([
    search(TABLE, PHASE_OFFSET, Uint8Array.of(TablePhase.Open)),
    snapshot([]),
  ]);
  return tables.filter(({ data }) => isNone(data.invited) && now + APPROVAL_SECONDS < data.deadline).sort(olderFirst);
}

/** Those that `wallet` could join on the terms it was shown. */
export function rivals(
  tables: dice.Table[],
  wallet: Address | undefined,
  { stake, fee }: { stake: bigint; fee: FeeTerms },
): dice.Table[] {
  return tables.filter(
    ({ data }) => data.stake === stake && data.fee.feeBps === fee.feeBps && seated(data, 0).wallet !== wallet,
  );
}

/** The wallet's tables that still hold money: those played on this device, and its latest anywhere. */
export async function tablesOf(wallet: Address): Promise<{ now: bigint; tables: dice.Table[] }> {
  const profile = await read(PROFILE, await addressOf.profile(wallet));
  const latest = profile && unwrapOption(profile.lastTable);
  const addresses = [...new Set([...(latest ? [latest] : []), ...savedSecrets().map(({ table }) => table)])];
  const { now, accounts } = await snapshot(addresses);
  const tables = addresses.flatMap((address, i) => {
    const data = decode(TABLE, accounts[i]);
    return data && seatOf(data, wallet) !== null ? [{ address, data }] : [];
  });
  return { now, tables };
}

/** `announce` is told which of the wallet's tables this is, before the stake is sent. */
export async function openTable(
  player: Player,
  terms: dice.Terms,
  word: string,
  report: Report,
  announce?: (number: bigint) => Promise<unknown>,
): Promise<Address> {
  const number = (await read(PROFILE, await addressOf.profile(player.address)))?.tablesOpened ?? 0n;
  const table = await addressOf.table(player.address, number);
  const commitment = saveSecret(table, player.address, freshSecret(word));
  await announce?.(number);
  await send(player, [await dice.open(player.address, number, terms, commitment)], report);
  return table;
}

export async function joinTable(player: Player, table: dice.Table, word: string, report: Report): Promise<void> {
  const commitment = saveSecret(table.address, player.address, freshSecret(word));
  await send(player, [await dice.join(player.address, table, commitment)], report);
}

/** Joins the oldest table at these terms, or opens one. */
export async function findGame(player: Player, terms: dice.Terms, word: string, report: Report): Promise<Address> {
  for (let attempt = 1; ; attempt++) {
    // A stake sent before a reload, or from another tab, must not be followed by a second.
    await awaitPending(player, report);
    const { now, tables } = await tablesOf(player.address);
    const current = tables.find(({ data }) => isRunning(data, now));
    if (current) return current.address;

    const [rival] = rivals(await waitingTables(), player.address, terms);
    const explain: Report = (progress) => report(attempt > 1 ? `That table was taken. ${progress}` : progress);
    if (!rival) {
      const table = await openTable(player, terms, word, explain);
      seeking.add(table);
      return table;
    }
    try {
      await joinTable(player, rival, word, explain);
      return rival.address;
    } catch (error) {
      if (!(error instanceof Refused && error.overtaken) || attempt === ATTEMPTS) throw error;
    }
  }
}

/** Leaves one's own table and joins another in one transaction, so the stake is never on both, or on neither. */
export async function moveTable(player: Player, own: dice.Table, rival: dice.Table, report: Report): Promise<void> {
  // The lucky word is not kept, but the secret that was made from it carries it on.
  const word = bytesToHex(secretFor(seated(own.data, 0).commitment) ?? new Uint8Array());
  const commitment = saveSecret(rival.address, player.address, freshSecret(word));
  try {
    await send(
      player,
      [await dice.leave(player.address, own), await dice.join(player.address, rival, commitment)],
      report,
    );
  } catch (error) {
    throw error instanceof Refused && error.overtaken
      ? new Refused("That table was taken first. Yours is as it was.")
      : error;
  }
}
