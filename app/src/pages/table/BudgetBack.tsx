import { type Seat, seatAt } from "parlor-client/rules/table";
import type { Table } from "../../chain/dice";
import { sessionsAt } from "../../chain/session";
import { keyFor } from "../../device/secrets";
import { budgetLeft } from "../../game/budgetLeft";
import { useReading } from "../../parts/reading";
import { sol } from "../../rules/amount";

const POLL_MS = 10_000;

/** Says, at a table that has closed, that the budget which this device set aside for a seat has been returned. */
export function BudgetBack({ table: { address, data }, seat }: { table: Table; seat: Seat }) {
  const { wallet, commitment } = seatAt(data, seat);
  // Another client can close a table and leave its sessions open.
  const isBack = async () => keyFor(commitment) !== null && (await sessionsAt(address, [wallet])).length === 0;
  const { value } = useReading(`${address} ${seat}`, isBack, POLL_MS);
  const left = budgetLeft(data, seat);
  if (!value || left === 0n) return null;
  return (
    <p class="good centre">
      {left === null ? "Whatever was left of your budget" : `Your unused budget of ${sol(left)}`} is back in your
      wallet.
    </p>
  );
}
