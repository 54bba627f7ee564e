import type { Address } from "@solana/kit";
import { tablesOf } from "../game/seating";
import { sol } from "../rules/amount";
import { endingOf, feeOf, isRunning, seatOf } from "../rules/table";
import { useReading } from "./reading";

const POLL_MS = 5000;

/** Finished tables that still hold something of the wallet's. */
export function YourTables({ wallet }: { wallet: Address }) {
  const { value } = useReading(wallet, () => tablesOf(wallet), POLL_MS);
  if (!value) return null;
  const rows = value.tables.flatMap(({ address, data }) => {
    if (isRunning(data, value.now)) return [];
    const ending = endingOf(data, value.now);
    if (!ending) return [{ address, text: `Nobody joined your ${sol(data.stake)} table.`, link: "Get the refund" }];
    if (ending.winner === seatOf(data, wallet))
      return [{ address, text: `You won ${sol(data.pot - feeOf(data))}.`, link: "Collect it" }];
    return seatOf(data, wallet) === 0
      ? [{ address, text: "A table you lost still holds your rent.", link: "See the table" }]
      : [];
  });
  if (rows.length === 0) return null;
  return (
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
  );
}
