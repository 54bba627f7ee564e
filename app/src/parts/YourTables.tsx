// What a wallet still has at dice tables, found on the chain so that any device can get it back.
import type { Address } from "@solana/kit";
import { endingOf, feeOf, isRunning, seatAt, seatOf } from "parlor-client/rules/table";
import type { Table } from "../chain/dice";
import { TransactionRefused } from "../chain/refusals";
import { send } from "../chain/send";
import { close, type Session, sessionsAt, sessionsOf } from "../chain/session";
import { keyFor } from "../device/secrets";
import { playing } from "../game/news";
import { hasPaidOut, paysOut } from "../game/payout";
import { tablesOf } from "../game/seating";
import { sol } from "../rules/amount";
import { type Player, player } from "../wallet/connection";
import { ActionStatus, useAction } from "./Action";
import { useLiveReading, useReading } from "./reading";

/** Each poll searches the program's accounts, which nodes ration. */
const POLL_MS = 10_000;

async function readTablesAndSessions(wallet: Address) {
  const sessions = await sessionsOf(wallet);
  const sessionTables = sessions.map(({ data }) => data.table);
  return { sessions, ...(await tablesOf(wallet, sessionTables)) };
}

/** Null where there is nothing to do, or this device does it unprompted. */
function rowOf({ address, data }: Table, wallet: Address, now: bigint, hasSession: boolean) {
  const seat = seatOf(data, wallet) ?? 0;
  if (isRunning(data, now)) {
    if (playing.value.some((game) => game.address === address)) return null;
    return { text: `You have a ${sol(data.stake)} table on another device.`, link: "See the table" };
  }
  if (paysOut(keyFor(seatAt(data, seat).commitment)?.address)) return null;
  const ending = endingOf(data, now);
  if (!ending) return { text: `Nobody joined your ${sol(data.stake)} table.`, link: "Get the refund" };
  if (ending.winner === seat) return { text: `You won ${sol(data.pot - feeOf(data))}.`, link: "Collect it" };
  if (!hasSession && seat === 1) return null;
  return { text: `A table you lost still holds your ${hasSession ? "budget" : "rent"}.`, link: "See the table" };
}

export function YourTables({ player }: { player: Player }) {
  const wallet = player.address;
  // A table that this device has just paid out leaves `playing`, and is then looked for again.
  const subject = `${wallet} ${playing.value.length}`;
  const { value, error, slow, refresh } = useLiveReading(subject, () => readTablesAndSessions(wallet), POLL_MS);
  if (!value) return slow || error ? <Unread /> : null;
  const { sessions, tables, now } = value;
  const rows = tables.flatMap((table) => {
    const hasSession = sessions.some(({ data }) => data.table === table.address);
    const row = rowOf(table, wallet, now, hasSession);
    return row ? [{ ...row, address: table.address }] : [];
  });
  const left = sessions.filter(({ data }) => !tables.some(({ address }) => address === data.table));
  return (
    <>
      {rows.length > 0 && (
        <ul class="card list" aria-label="Your tables">
          {rows.map(({ address, text, link }) => (
            <li key={address} class="row">
              {text}
              <a class="button" href={`#/table/${address}`}>
                {link}
              </a>
            </li>
          ))}
        </ul>
      )}
      <Budgets player={player} sessions={left} onClosed={refresh} />
    </>
  );
}

/** The connected wallet's session at a table that has closed, if it was left open. */
export function YourBudgets({ table }: { table: Address }) {
  const owner = player.value;
  const find = async () => (owner ? sessionsAt(table, [owner.address]) : []);
  const { value = [], error, slow, refresh } = useReading(`${table} ${owner?.address}`, find, POLL_MS);
  if (value.length === 0 && (slow || error)) return <Unread />;
  return owner && <Budgets player={owner} sessions={value} onClosed={refresh} />;
}

function Unread() {
  return (
    <p class="note">The RPC node has not said whether a dice table still holds anything of yours. Still asking…</p>
  );
}

function Budgets({
  player,
  sessions,
  onClosed,
}: {
  player: Player;
  sessions: Session[];
  onClosed: () => Promise<void>;
}) {
  const action = useAction();
  const reclaim = (session: Session) =>
    action.run(async (report) => {
      await send(player, [close(session)], report).catch((error: unknown) => {
        // Anyone may close a session, and it pays the same wallet whoever does.
        if (!(error instanceof TransactionRefused && error.stale)) throw error;
      });
      await onClosed();
      return "The budget and its rent are back in your wallet.";
    });
  return (
    <>
      {sessions
        .filter(({ data }) => !paysOut(data.key) && !hasPaidOut(data.key))
        .map((session) => (
          <div key={session.address} class="note row">
            A finished game still holds {sol(session.data.budget)} of your budget, and some rent.
            <button disabled={action.busy} onClick={() => reclaim(session)}>
              Get it back
            </button>
          </div>
        ))}
      <ActionStatus of={action} />
    </>
  );
}
