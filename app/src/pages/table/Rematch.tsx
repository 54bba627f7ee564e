// Another game against the same wallet. Whoever asks first opens a table that is kept for the other.
import type { Address } from "@solana/kit";
import { TablePhase, type TableState } from "parlor-client";
import { isRunning, other, type Seat, seatAt } from "parlor-client/rules/table";
import { useEffect } from "preact/hooks";
import { hasTerms } from "../../chain/dice";
import { alertPlayer } from "../../device/attention";
import { findGame, tablesOf } from "../../game/seating";
import { BetForm } from "../../parts/BetForm";
import { Face } from "../../parts/Face";
import { Page } from "../../parts/Page";
import { WithPlayer } from "../../parts/Player";
import { useReading } from "../../parts/reading";
import { short } from "../../parts/wording";
import { go } from "../../route";
import { sol } from "../../rules/amount";

const POLL_MS = 4000;

async function isWaitingFor(opponent: Address, invited: Address, stake: bigint): Promise<boolean> {
  const { now, tables } = await tablesOf(opponent);
  return tables.some(
    ({ data }) => data.phase === TablePhase.Open && isRunning(data, now) && hasTerms(data, { stake, invited }),
  );
}

/** Whether the opponent at a finished table is keeping a seat for `me`. The player is alerted when they begin to. */
export function useRematchOffer(table: TableState, me: Seat | null): boolean {
  const look = async () =>
    me !== null && isWaitingFor(seatAt(table, other(me)).wallet, seatAt(table, me).wallet, table.stake);
  const { value: offered = false } = useReading(`${me}`, look, POLL_MS);
  useEffect(() => {
    if (offered) alertPlayer("Your opponent wants a rematch.");
  }, [offered]);
  return offered;
}

interface Props {
  table: TableState;
  me: Seat;
  offered: boolean;
  onBack: () => void;
}

export function Rematch({ table, me, offered, onBack }: Props) {
  const { stake } = table;
  const [wallet, invited] = [seatAt(table, me).wallet, seatAt(table, other(me)).wallet];
  const lead = offered ? `${short(invited)} is waiting for you` : `The seat will be kept for ${short(invited)}`;
  return (
    <Page title="Rematch" lead={`${lead}, at ${sol(stake)} a bid.`}>
      <p class="versus" aria-hidden="true">
        <Face wallet={wallet} /> v <Face wallet={invited} />
      </p>
      <WithPlayer to="play again">
        {(state) =>
          state.player.address === wallet ? (
            <BetForm
              state={state}
              stake={stake}
              fee={state.house.fee}
              opening={!offered}
              onBet={async (bet, report) =>
                go(`/table/${await findGame(bet, { stake, fee: state.house.fee, invited }, report)}`)
              }
            />
          ) : (
            <p class="note">You played as {short(wallet)}. Switch your wallet back to that account for a rematch.</p>
          )
        }
      </WithPlayer>
      <button class="plain" onClick={onBack}>
        Back to the result
      </button>
    </Page>
  );
}
