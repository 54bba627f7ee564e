import type { Address, Signature } from "@solana/kit";
import type { TableCollected } from "parlor-client";
import { endingOf, seatAt } from "parlor-client/rules/table";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../../chain/dice";
import { findClosing, type FoundClosing } from "../../chain/history";
import { offline, show, view } from "../../game/watch";
import { Loading, Page } from "../../parts/Page";
import { useReading } from "../../parts/reading";
import { short } from "../../parts/wording";
import { YourBudgets } from "../../parts/YourTables";
import { sol } from "../../rules/amount";
import { BudgetBack } from "./BudgetBack";

const RETRY_MS = 2000;

export interface FoundTable {
  table: Table;
  now: bigint;
  /** Whether the pot has been paid out, which closes the table. */
  collected: boolean;
  /** The record of that payment, if the node keeps history. */
  paid?: { event: TableCollected; signature: Signature };
}

/** Finds a table, live or in the chain's history, for `children` to show. If there is no game, says why. */
export function WithTable({
  address,
  children,
}: {
  address: Address;
  children: (found: FoundTable) => ComponentChildren;
}) {
  useEffect(() => show(address), [address]);
  const { tables, now } = view.value;
  const live = tables.get(address);
  // A node can drop the account a moment before its history has the transaction, so a miss is asked again.
  const known = useRef<FoundClosing | null>(null);
  const history = useReading(
    `${address} ${live === null}`,
    async () => (live === null ? (known.current ??= await findClosing(address)) : undefined),
    RETRY_MS,
  );
  const closing = history.value;
  // Keeps the result on screen while the transaction that closed it is looked up.
  const last = useRef<FoundTable | null>(null);
  if (live) last.current = { table: { address, data: live }, now, collected: false };

  let found = last.current && (live || endingOf(last.current.table.data, last.current.now)) ? last.current : null;
  if (closing?.how === "collected")
    found = {
      table: { address, data: closing.event.table },
      now: closing.event.collectedAt,
      collected: true,
      paid: closing,
    };
  // Collecting is the only way to close a table whose game has ended.
  if (found && closing?.how === "unknown") found = { ...found, collected: true };
  if (found) return <>{children(found)}</>;

  const restart = (
    <>
      <YourBudgets table={address} />
      <a class="button primary" href="#/">
        Go Back to Restart
      </a>
    </>
  );
  if (closing?.how === "left") {
    const { table } = closing.event;
    return (
      <Page
        title="Table closed"
        lead={`Nobody joined, and ${sol(table.stake)} went back to ${short(seatAt(table, 0).wallet)}.`}
      >
        <BudgetBack table={{ address, data: table }} seat={0} />
        {restart}
      </Page>
    );
  }
  if (closing?.how === "unknown") {
    return (
      <Page
        title={last.current ? "Table closed" : "No table here"}
        lead={`${last.current ? "Everything on it has been paid out." : "Check the link."} This site's RPC node keeps no history, so it can't show how a closed table ended.`}
      >
        {restart}
      </Page>
    );
  }
  if (closing === null && !last.current) {
    return (
      <Page
        title="No table here"
        lead="Check the link. If the game is an old one, this site's RPC node may no longer keep its history."
      >
        {restart}
      </Page>
    );
  }
  return <Page title="Finding the table">{!offline.value && <Loading error={history.error} />}</Page>;
}
