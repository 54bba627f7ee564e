// A seated player's controls: the clock, the move, and the budget that pays for it.
import { DICE_MOVE_SECONDS, TablePhase } from "parlor-client";
import { inTurn, type Seat, seatAt } from "parlor-client/rules/table";
import type { Table } from "../../chain/dice";
import { send } from "../../chain/send";
import { fund, type Session } from "../../chain/session";
import { keyFor } from "../../device/secrets";
import { refresh, view } from "../../game/watch";
import { ActionStatus, useAction } from "../../parts/Action";
import { Connected } from "../../parts/Connect";
import { Countdown } from "../../parts/Countdown";
import { Dock } from "../../parts/Dock";
import { counted } from "../../parts/wording";
import { sol } from "../../rules/amount";
import { DEFAULT_BUDGET, meansOf } from "../../rules/budget";
import type { Player } from "../../wallet/connection";
import { Move } from "./Move";

export function Turn({ table, me, secret }: { table: Table; me: Seat; secret: Uint8Array | null }) {
  const { data } = table;
  const { wallet, commitment } = seatAt(data, me);
  const key = keyFor(commitment);
  const session = key && view.value.sessions.get(key.address);
  const held = key && session ? { key, session } : null;
  const inWallet = view.value.lamports.get(wallet);
  const means = meansOf(me, data.stake, session?.data.budget ?? null, inWallet ?? 0n);
  const bidding = data.phase === TablePhase.Bidding;
  const moving = bidding && inTurn(data) === me && inWallet !== undefined;
  const move = moving && (
    <Move key={data.bids.length} table={table} wallet={wallet} secret={secret} held={held} means={means} />
  );
  const dock = (
    <Dock label={moving ? "Your move" : "The clock"} uncover={moving ? ".seat.near .hand" : undefined}>
      <Countdown label="Time left" deadline={data.deadline} total={DICE_MOVE_SECONDS} />
      {session ? (
        move
      ) : (
        <Connected to="play" as={wallet}>
          {() => move}
        </Connected>
      )}
    </Dock>
  );
  if (!session) return dock;
  const more = means.walletBids < DEFAULT_BUDGET ? means.walletBids : DEFAULT_BUDGET;
  return (
    <>
      {dock}
      {bidding && (
        <p class="quiet centre">
          Your budget has {sol(session.data.budget)}: {counted(means.keyBids, "more bid")}
          {means.keyBids === 0n ? ", but" : " and"} a challenge, with no approval.
        </p>
      )}
      {bidding && means.keyBids <= 1n && more > 0n && (
        <Connected to="bid beyond your budget" as={wallet}>
          {(player) => <AddToBudget player={player} session={session} amount={more * data.stake} />}
        </Connected>
      )}
    </>
  );
}

function AddToBudget({ player, session, amount }: { player: Player; session: Session; amount: bigint }) {
  const action = useAction();
  const add = () =>
    action.run(async (report) => {
      await send(player, [fund(session, amount)], report);
      await refresh();
    });
  return (
    <>
      <button disabled={action.busy} onClick={add}>
        Add {sol(amount)} to my budget
      </button>
      <ActionStatus of={action} />
    </>
  );
}
