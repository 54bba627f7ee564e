import type { Address } from "@solana/kit";
import type { TableState } from "parlor-client";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { read, TABLE } from "../chain/accounts";
import { hasTerms } from "../chain/dice";
import { findClosing } from "../chain/history";
import { recall, remember } from "../device/memory";
import { openTable } from "../game/seating";
import { ActionStatus, useAction } from "../parts/Action";
import { BetForm } from "../parts/BetForm";
import { Connected } from "../parts/Connect";
import { Dice } from "../parts/Dice";
import { Loading, Page } from "../parts/Page";
import { WithPlayer } from "../parts/Player";
import { useReading } from "../parts/reading";
import { short } from "../parts/wording";
import { relayer, RelayerRefused } from "../relayer";
import { redirect } from "../route";
import { sol } from "../rules/amount";
import { player } from "../wallet/connection";

/** Well within the relayer's limit for one visitor. */
const POLL_MS = 4000;

async function liveOrClosed(table: Address): Promise<TableState | null> {
  const live = await read(TABLE, table);
  if (live) return live;
  const closing = await findClosing(table);
  return closing && closing.how !== "unknown" ? closing.event.table : null;
}

async function readInvite(id: string) {
  try {
    const { stake, opponent, table, awaitsOpponent } = await relayer.invite(id);
    const terms = { stake: BigInt(stake), invited: opponent };
    // The address is announced before the stake is sent. The host may never send it, or use the address for another bet.
    const opened = table && (await liveOrClosed(table));
    return { ...terms, awaitsOpponent, table: opened && hasTerms(opened, terms) ? table : null };
  } catch (error) {
    if (error instanceof RelayerRefused) return "expired";
    throw error;
  }
}

function ReserveSeat({ reserve }: { reserve: (wallet: Address) => Promise<void> }) {
  const action = useAction();
  return (
    <Connected to="reserve your seat">
      {({ address }) => (
        <>
          <p class="note">Anyone who reads the card in Discord can then see this wallet. Nothing is staked yet.</p>
          <button class="primary" disabled={action.busy} onClick={() => action.run(() => reserve(address))}>
            Reserve it for {short(address)}
          </button>
          <ActionStatus of={action} />
        </>
      )}
    </Connected>
  );
}

/** Stands for a wallet that has not connected yet. */
const NOBODY = "";

/**
 * Remembers the key of a wallet's latest invitation, so that the card's public link also leads its host on. A key that
 * arrives before any wallet has connected goes to the first that does.
 */
function useHostKey(id: string, linked: string | null): string | null {
  const wallet = player.value?.address ?? NOBODY;
  const savedFor = (owner: string) => {
    const [hosted, key = null] = recall(`hosting:${owner}`)?.split(" ") ?? [];
    return hosted === id ? key : null;
  };
  const key = linked ?? savedFor(wallet) ?? savedFor(NOBODY);
  // An ordinary effect runs after the page is drawn, and the host may have left by then.
  useLayoutEffect(() => {
    if (!key) return;
    remember(`hosting:${NOBODY}`, null);
    remember(`hosting:${wallet}`, `${id} ${key}`);
  }, [wallet, id, key]);
  return key;
}

interface Props {
  id: string;
  /** Only in the host's own link. */
  hostKey: string | null;
  /** Only in the link of an opponent who has accepted, and has no linked wallet. */
  guestKey: string | null;
}

/** Where a `/dice` card leads. */
export function Invite({ id, hostKey: linkedKey, guestKey }: Props) {
  const hostKey = useHostKey(id, linkedKey);
  const { value, error, refresh } = useReading(id, () => readInvite(id), POLL_MS);
  const table = value === "expired" ? null : value?.table;
  useEffect(() => {
    if (table) redirect(`/table/${table}`);
  }, [table]);

  if (value === "expired") {
    return (
      <Page
        title="This invitation has expired"
        lead="It was declined, or no table was opened for it. Start a new one with /dice."
      >
        <a class="button primary" href="#/">
          Find another game
        </a>
      </Page>
    );
  }
  if (!value || table) {
    return (
      <Page title="An invitation">
        <Loading error={error} from="bot" />
      </Page>
    );
  }
  const { stake, invited } = value;
  if (value.awaitsOpponent && guestKey !== null) {
    return (
      <Page title="Reserve your seat" lead={`${sol(stake)} a bid. The host opens the table once you have a seat.`}>
        <ReserveSeat reserve={(wallet) => relayer.reserveSeat(id, guestKey, wallet).then(refresh)} />
      </Page>
    );
  }
  if (value.awaitsOpponent) {
    return (
      <Page
        title="Waiting for the opponent"
        lead={`${sol(stake)} a bid. This page goes on once they accept in Discord.`}
      >
        {error && <Loading error={error} />}
        <div class="felt shaking">
          <Dice label="The dice" hand={null} />
        </div>
      </Page>
    );
  }
  const offer = `${sol(stake)} a bid, ${invited ? `reserved for ${short(invited)}` : "open to anyone"}.`;
  if (hostKey === null) {
    const mayBeHost = guestKey === null && invited !== player.value?.address;
    const watching = invited !== null && player.value !== null && invited !== player.value.address;
    return (
      <Page title="Waiting for the host" lead={`${offer} The table appears here once its host has bet.`}>
        {error && <Loading error={error} />}
        {mayBeHost && (
          <p class="note">
            Did you type /dice? Then you are the host: go back to Discord, and press <b>Open my table</b> in the answer
            that only you can see.
          </p>
        )}
        <div class="felt shaking">
          <Dice label="The dice" hand={null} />
        </div>
        {watching ? (
          <p class="note">The seat is reserved for another wallet. Stay here to watch the game.</p>
        ) : (
          <WithPlayer to="be ready">{() => <p class="centre good">Your wallet is ready.</p>}</WithPlayer>
        )}
      </Page>
    );
  }
  return (
    <Page title="Open your table" lead={`${offer} Its card in Discord will follow the game.`}>
      {error && <Loading error={error} />}
      <WithPlayer to="open it">
        {(state) => (
          <BetForm
            state={state}
            stake={stake}
            fee={state.house.fee}
            opening
            onBet={async (bet, report) => {
              const terms = { stake, invited, fee: state.house.fee };
              const announce = (number: bigint) => relayer.announce(id, hostKey, bet.player.address, number);
              redirect(`/table/${await openTable(bet, terms, report, announce)}`);
            }}
          />
        )}
      </WithPlayer>
    </Page>
  );
}
