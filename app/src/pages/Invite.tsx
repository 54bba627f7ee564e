import type { Address } from "@solana/kit";
import { useEffect } from "preact/hooks";
import { read, TABLE } from "../chain/accounts";
import { findClosing } from "../chain/history";
import { openTable } from "../game/seating";
import { BetForm } from "../parts/BetForm";
import { Dice } from "../parts/Dice";
import { Loading, Page } from "../parts/Page";
import { useReading } from "../parts/reading";
import { Registered } from "../parts/Registered";
import { short } from "../parts/wording";
import { relayer } from "../relayer";
import { redirect } from "../route";
import { sol } from "../rules/amount";

/** Well within the relayer's limit for one visitor. */
const POLL_MS = 4000;

async function wasOpened(table: Address): Promise<boolean> {
  if (await read(TABLE, table)) return true;
  const closing = await findClosing(table);
  return closing !== null && closing.how !== "unknown";
}

async function readInvite(id: string) {
  const { stake, opponent, table } = await relayer.invite(id);
  // The address is announced before the stake is sent, and the host may never send it.
  const opened = table !== null && (await wasOpened(table));
  return { stake: BigInt(stake), invited: opponent, table: opened ? table : null };
}

/** Where a `/dice` card leads. Only its host has `hostKey`. */
export function Invite({ id, hostKey }: { id: string; hostKey: string | null }) {
  const { value, error } = useReading(id, () => readInvite(id), POLL_MS);
  useEffect(() => {
    if (value?.table) redirect(`/table/${value.table}`);
  }, [value?.table]);

  if (!value || value.table) {
    return (
      <Page title="An invitation">
        <Loading error={error} />
      </Page>
    );
  }
  const { stake, invited } = value;
  const terms = `${sol(stake)} a bid, ${invited ? `reserved for ${short(invited)}` : "open to anyone"}.`;
  if (hostKey === null) {
    return (
      <Page title="Waiting for the host" lead={`${terms} The table appears here once its host has bet.`}>
        {error && <Loading error={error} />}
        <div class="felt shaking">
          <Dice label="The dice" hand={null} />
        </div>
        <Registered to="be ready">{() => <p class="centre good">Your wallet is ready.</p>}</Registered>
      </Page>
    );
  }
  return (
    <Page title="Open your table" lead={`${terms} Its card in Discord will follow the game.`}>
      <Registered to="open it">
        {(registered) => (
          <BetForm
            registered={registered}
            stake={stake}
            fee={registered.house.fee}
            opening
            onBet={async (word, report) => {
              const terms = { stake, invited, fee: registered.house.fee };
              const announce = (number: bigint) => relayer.announce(id, hostKey, registered.player.address, number);
              redirect(`/table/${await openTable(registered.player, terms, word, report, announce)}`);
            }}
          />
        )}
      </Registered>
    </Page>
  );
}
