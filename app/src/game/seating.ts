// Finding a table and sitting down. One transaction registers a newcomer, stakes and opens the session, and every way
// in saves its secret and its session key first.
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Address, type Instruction, unwrapOption } from "@solana/kit";
import { TablePhase } from "parlor-client";
import { freshSecret } from "parlor-client/rules/roll";
import { isRunning, seatAt, seatOf } from "parlor-client/rules/table";
import { decode, PROFILE, read, REFERRAL, search, snapshot, TABLE } from "../chain/accounts";
import { addressOf } from "../chain/addresses";
import * as dice from "../chain/dice";
import { register } from "../chain/player";
import { TransactionRefused } from "../chain/refusals";
import { awaitPending, type ReportProgress, send } from "../chain/send";
import * as sessions from "../chain/session";
import { recall, remember } from "../device/memory";
import { firstReferrer } from "../device/referrer";
import { savedSecrets, saveSecret, secretFor } from "../device/secrets";
import { sol } from "../rules/amount";
import { LEAST_BUDGET } from "../rules/budget";
import type { Player } from "../wallet/connection";
import { leaving } from "./closing";

const PHASE_OFFSET = 9;
/** A table with less time left is not offered, as it could expire while the wallet's prompt is open. */
const APPROVAL_SECONDS = 15n;
const ATTEMPTS = 3;

/** What a player chooses when sitting down. */
export interface Bet {
  player: Player;
  word: string;
  /** In lamports. */
  budget: bigint;
}

/** A wallet plays one table at a time, since each has its own clock. */
export class AlreadySeated extends Error {
  constructor(readonly table: dice.Table) {
    super(`You already have a ${sol(table.data.stake)} table, so nothing was staked. Finish or leave it first.`);
  }
}

/** Tables that this page opened because it found none to join. Their owner is asked, once, to move to an older one. */
export const justOpened = new Set<Address>();

/** Whether this device opened the table for want of one to join. Any other may have a card in Discord that leads to it. */
export function mayMoveFrom({ address, data }: dice.Table): boolean {
  return recall(`seeking:${seatAt(data, 0).wallet}`) === address;
}

export function olderFirst(a: dice.Table, b: dice.Table): number {
  return Number(a.data.createdAt - b.data.createdAt) || (a.address < b.address ? -1 : 1);
}

/** The tables that have a free seat, oldest first. */
export async function waitingTables(): Promise<dice.Table[]> {
  const [tables, { now }] = await Promise.all([
    search(TABLE, PHASE_OFFSET, Uint8Array.of(TablePhase.Open)),
    snapshot([]),
  ]);
  return tables.filter(({ data }) => isRunning(data, now + APPROVAL_SECONDS)).sort(olderFirst);
}

/**
 * Other people's tables that have the stake and the fee that `wallet` was shown. They are open to anyone or, if
 * `invited` names an opponent, kept by that opponent for `wallet`.
 */
export function joinableTables(
  tables: dice.Table[],
  wallet: Address,
  { stake, fee, invited }: dice.Terms,
): dice.Table[] {
  return tables.filter(({ data }) => {
    const host = seatAt(data, 0).wallet;
    const hasSeat = dice.hasTerms(data, { stake, invited: invited && wallet });
    return hasSeat && data.fee.feeBps === fee.feeBps && (invited ? host === invited : host !== wallet);
  });
}

async function readProfile(wallet: Address) {
  return read(PROFILE, await addressOf().profile(wallet));
}

/** The wallet's tables that still hold money: those played on this device, its latest anywhere, and any of `more`. */
export async function tablesOf(wallet: Address, more: Address[] = []): Promise<{ now: bigint; tables: dice.Table[] }> {
  const profile = await readProfile(wallet);
  const latest = profile && unwrapOption(profile.lastTable);
  const addresses = [...new Set([...(latest ? [latest] : []), ...savedSecrets().map(({ table }) => table), ...more])];
  const { now, accounts } = await snapshot(addresses);
  const tables = addresses.flatMap((address, i) => {
    const data = decode(TABLE, accounts[i]);
    return data && seatOf(data, wallet) !== null ? [{ address, data }] : [];
  });
  return { now, tables };
}

/** A stake sent before a reload, or from another tab, is waited for, so that it is not followed by a second. */
async function currentTable(player: Player, report: ReportProgress): Promise<dice.Table | undefined> {
  await awaitPending(player, report);
  const { now, tables } = await tablesOf(player.address);
  return tables.find(({ data }) => isRunning(data, now));
}

/** `named` is the wallet in the link that brought this visitor. It is their `referrer` only if it has registered. */
export async function readReferrer(wallet: Address): Promise<{ named: Address | null; referrer: Address | null }> {
  const named = firstReferrer() === wallet ? null : firstReferrer();
  const known = named && (await read(REFERRAL, await addressOf().referral(named)));
  return { named, referrer: known ? named : null };
}

/** `take` builds the instruction that stakes, from the seat's commitment. */
async function seating(
  { player: { address: wallet }, word, budget }: Bet,
  table: Address,
  take: (commitment: Uint8Array) => Promise<Instruction>,
): Promise<Instruction[]> {
  const { commitment, key } = saveSecret(table, wallet, freshSecret(word));
  const [profile, session] = await Promise.all([
    readProfile(wallet),
    sessions.open(wallet, table, key.address, budget),
  ]);
  const registration = profile ? [] : [await register(wallet, (await readReferrer(wallet)).referrer)];
  return [...registration, await take(commitment), ...session];
}

function joining(bet: Bet, table: dice.Table): Promise<Instruction[]> {
  return seating(bet, table.address, (commitment) => dice.join(bet.player.address, table, commitment));
}

/** Is told which of the wallet's tables this is, before the stake is sent. */
type Announce = (number: bigint) => Promise<unknown>;

async function open(bet: Bet, terms: dice.Terms, report: ReportProgress, announce?: Announce): Promise<Address> {
  const wallet = bet.player.address;
  const number = (await readProfile(wallet))?.tablesOpened ?? 0n;
  const table = await addressOf().table(wallet, number);
  const instructions = await seating(bet, table, (commitment) => dice.open(wallet, number, terms, commitment));
  remember(`seeking:${wallet}`, announce ? null : table);
  await announce?.(number);
  await send(bet.player, instructions, report);
  return table;
}

export async function openTable(
  bet: Bet,
  terms: dice.Terms,
  report: ReportProgress,
  announce: Announce,
): Promise<Address> {
  const current = await currentTable(bet.player, report);
  if (current) throw new AlreadySeated(current);
  return open(bet, terms, report, announce);
}

export async function joinTable(bet: Bet, table: dice.Table, report: ReportProgress): Promise<void> {
  const current = await currentTable(bet.player, report);
  if (current?.address === table.address) return;
  if (current) throw new AlreadySeated(current);
  await send(bet.player, await joining(bet, table), report);
}

/** Joins the oldest table that fits these terms, or opens one. The same bet made twice leads to the first one's table. */
export async function findGame(bet: Bet, terms: dice.Terms, report: ReportProgress): Promise<Address> {
  for (let attempt = 1; ; attempt++) {
    const current = await currentTable(bet.player, report);
    if (current && dice.hasTerms(current.data, terms)) return current.address;
    if (current) throw new AlreadySeated(current);

    const [rival] = joinableTables(await waitingTables(), bet.player.address, terms);
    const explain: ReportProgress = (progress) => report(attempt > 1 ? `That table was taken. ${progress}` : progress);
    if (!rival) {
      const table = await open(bet, terms, explain);
      justOpened.add(table);
      return table;
    }
    try {
      await send(bet.player, await joining(bet, rival), explain);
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
  const [session] = await sessions.sessionsAt(own.address, [player.address]);
  const least = LEAST_BUDGET * rival.data.stake;
  const budget = session && session.data.budget > least ? session.data.budget : least;
  try {
    const instructions = [...(await leaving(player.address, own)), ...(await joining({ player, word, budget }, rival))];
    await send(player, instructions, report);
  } catch (error) {
    throw error instanceof TransactionRefused && error.stale
      ? new TransactionRefused("That table was taken first. Yours is as it was.")
      : error;
  }
}
