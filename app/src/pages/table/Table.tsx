import type { Address } from "@solana/kit";
import { TablePhase } from "parlor-client";
import { endingOf, seatOf } from "parlor-client/rules/table";
import { useEffect } from "preact/hooks";
import { stayAwake } from "../../device/attention";
import { playing } from "../../game/news";
import { player } from "../../wallet/connection";
import { Join } from "./Join";
import { Play } from "./Play";
import { Settlement } from "./Settlement";
import { Waiting } from "./Waiting";
import { type FoundTable, WithTable } from "./WithTable";

export function Table({ address }: { address: Address }) {
  return <WithTable address={address}>{(found) => <Phase {...found} />}</WithTable>;
}

function Phase({ table, now, collected }: FoundTable) {
  const here = playing.value.find(({ address }) => address === table.address);
  // The saved secret tells whose seat it is while the wallet is still locked after a reload.
  const me = seatOf(table.data, player.value?.address) ?? here?.seat ?? null;
  const running = here?.running ?? false;
  useEffect(() => (running ? stayAwake() : undefined), [running]);

  const ending = endingOf(table.data, now);
  if (ending) return <Settlement table={table} ending={ending} me={me} paid={collected} />;
  if (table.data.phase !== TablePhase.Open) return <Play table={table} me={me} />;
  return me === 0 ? <Waiting table={table} now={now} /> : <Join table={table} now={now} />;
}
