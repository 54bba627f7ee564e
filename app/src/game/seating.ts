// Finding a table and sitting down. Every way in saves its secret before the stake is sent.
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Address, isNone, unwrapOption } from "@solana/kit";
import { decode, PROFILE, read, search, snapshot, TABLE } from "../chain/accounts";
import { addressOf } from "../chain/addresses";
import * as dice from "../chain/dice";
import { TransactionRefused } from "../chain/refusals";
import { awaitPending, type ReportProgress, send } from "../chain/send";
import { savedSecrets, saveSecret, secretFor } from "../device/secrets";
import { type FeeTerms, TablePhase } from "../generated";
import { freshSecret } from "../rules/roll";
import { isRunning, seatAt, seatOf } from "../rules/table";
import type { Player } from "../wallet/connection";

const PHASE_OFFSET = 9;
/** A table with less time left is not offered, as it could expire while the wallet's prompt is open. */
const APPROVAL_SECONDS = 15n;
const ATTEMPTS = 3;

/** Tables that this page opened because it found nobody waiting. Their owner wants any opponent. */
export const openedForAnyone = new Set<Address>();

export function olderFirst(a: dice.Table, b: dice.Table): number {
  return Number(a.data.createdAt - b.data.createdAt) || (a.address < b.address ? -1 : 1);
}

/** The tables that anyone may join, oldest first. */
export async function waitingTables(): Promise<dice.Table[]> {
  const [tables, { now }] = await Promise.all([
    search(TABLE, PHASE_OFFSET, Uint8Array.of(TablePhase.Open)),
    snapshot([]),
  ]);
  return tables.filter(({ data }) => isNone(data.invited) && isRunning(data, now + APPROVAL_SECONDS)).sort(olderFirst);
}

/** Other people's tables that have the stake and the fee that `wallet` was shown. */
export function joinableTables(
  tables: dice.Table[],
  wallet: Address | undefined,
  { stake, fee }: { stake: bigint; fee: FeeTerms },
): dice.Table[] {
  return tables.filter(
    ({ data }) => data.stake === stake && data.fee.feeBps === fee.feeBps && seatAt(data, 0).wallet !== wallet,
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
  report: ReportProgress,
  announce?: (number: bigint) => Promise<unknown>,
): Promise<Address> {
  const number = (await read(PROFILE, await addressOf.profile(player.address)))?.tablesOpened ?? 0n;
  const table = await addressOf.table(player.address, number);
  const commitment = saveSecret(table, player.address, freshSecret(word));
  await announce?.(number);
  await send(player, [await dice.open(player.address, number, terms, commitment)], report);
  return table;
}

export async function joinTable(
  player: Player,
  table: dice.Table,
  word: string,
  report: ReportProgress,
): Promise<void> {
  const commitment = saveSecret(table.address, player.address, freshSecret(word));
  await send(player, [await dice.join(player.address, table, commitment)], report);
}

/** Joins the oldest table at these terms, or opens one. */
export async function findGame(
  player: Player,
  terms: dice.Terms,
  word: string,
  report: ReportProgress,
): Promise<Address> {
  for (let attempt = 1; ; attempt++) {
    // A stake sent before a reload, or from another tab, must not be followed by a second.
    await awaitPending(player, report);
    const { now, tables } = await tablesOf(player.address);
    const current = tables.find(({ data }) => isRunning(data, now));
    if (current) return current.address;

    const [rival] = joinableTables(await waitingTables(), player.address, terms);
    const explain: ReportProgress = (progress) => report(attempt > 1 ? `That table was taken. ${progress}` : progress);
    if (!rival) {
      const table = await openTable(player, terms, word, explain);
      openedForAnyone.add(table);
      return table;
    }
    try {
      await joinTable(player, rival, word, explain);
      return rival.address;
    } catch (error) {
      if (!(error instanceof TransactionRefused && error.stale) || attempt === ATTEMPTS) throw error;
    }
  }
}

/** Leaves one's own table and joins another in one transaction, so the stake is never on both, or on neither. */
export async function moveTable(
  player: Player,
  own: dice.Table,
  rival: dice.Table,
  report: ReportProgress,
): Promise<void> {
  // The lucky word is never saved, so the old secret, which was made from it, takes its place.
  const word = bytesToHex(secretFor(seatAt(own.data, 0).commitment) ?? new Uint8Array());
  const commitment = saveSecret(rival.address, player.address, freshSecret(word));
  try {
    await send(
      player,
      [await dice.leave(player.address, own), await dice.join(player.address, rival, commitment)],
      report,
    );
  } catch (error) {
    throw error instanceof TransactionRefused && error.stale
      ? new TransactionRefused("That table was taken first. Yours is as it was.")
      : error;
  }
}
