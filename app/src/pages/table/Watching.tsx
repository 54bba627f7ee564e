// What someone without a seat is told.
import type { Address } from "@solana/kit";
import type { Table } from "../../chain/dice";
import { savedSecrets } from "../../device/secrets";
import { Connect } from "../../parts/Connect";
import { player } from "../../wallet/connection";

export function Watching({ table }: { table: Table }) {
  return (
    <>
      <MissedSeat table={table.address} />
      <p class="note">
        You are watching: both seats are taken. <a href="#/">Find another game</a>
      </p>
      {!player.value && (
        <details class="card">
          <summary>Is one of them yours?</summary>
          <Connect to="play" />
        </details>
      )}
    </>
  );
}

/** For a visitor without a seat. A secret saved for this table means that they bet on it. */
export function MissedSeat({ table }: { table: Address }) {
  if (!savedSecrets().some((saved) => saved.table === table && saved.wallet === player.value?.address)) return null;
  return (
    <p class="note danger" role="alert">
      Someone else took the seat first. You are not in this game, and nothing was staked.
    </p>
  );
}
