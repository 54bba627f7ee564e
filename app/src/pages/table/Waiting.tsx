import { unwrapOption } from "@solana/kit";
import { DICE_MOVE_SECONDS, DICE_OPEN_SECONDS } from "parlor-client";
import { isRunning, seatAt } from "parlor-client/rules/table";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../chain/dice";
import { send } from "../../chain/send";
import { canAskToNotify } from "../../device/attention";
import { keyFor, secretFor } from "../../device/secrets";
import { leaving } from "../../game/closing";
import { paysOut } from "../../game/payout";
import { moveTable, olderFirst, joinableTables, justOpened, mayMoveFrom, waitingTables } from "../../game/seating";
import { refresh } from "../../game/watch";
import { Status, useAction } from "../../parts/Action";
import { Connected } from "../../parts/Connect";
import { Countdown } from "../../parts/Countdown";
import { Dock } from "../../parts/Dock";
import { Felt } from "../../parts/Felt";
import { Page } from "../../parts/Page";
import { useReading } from "../../parts/reading";
import { FoldedRules } from "../../parts/Rules";
import { Share } from "../../parts/Share";
import { duration, short } from "../../parts/wording";
import { redirect, shareUrl } from "../../route";
import { sol } from "../../rules/amount";
import type { Player } from "../../wallet/connection";

const POLL_MS = 2000;

export function Waiting({ table, now }: { table: Table; now: bigint }) {
  const { address, data } = table;
  const [canNotify, setCanNotify] = useState(canAskToNotify);
  const open = isRunning(data, now);
  const invited = unwrapOption(data.invited);
  const returning = !open && paysOut(keyFor(seatAt(data, 0).commitment)?.address);
  const lead = open
    ? `Keep this page open: once they sit down, you have ${duration(DICE_MOVE_SECONDS)} to bid.`
    : `The table has expired.${returning ? "" : " Take your stake back."}`;
  return (
    <Page
      title={open ? `Waiting for ${invited ? short(invited) : "an opponent"}` : "Nobody joined"}
      lead={lead}
      variant="wide at-table"
    >
      <div class="columns">
        <Felt table={data} me={0} shaking={open} />
        <div class="stack">
          {open && !secretFor(seatAt(data, 0).commitment) && (
            <p class="note danger">
              This browser does not have this table's dice. Play where you opened it, or leave now.
            </p>
          )}
          {open && <Share label="Invite someone" url={shareUrl(`/table/${address}`, seatAt(data, 0).wallet)} />}
          {open && canNotify && (
            <button onClick={() => void Notification.requestPermission().then(() => setCanNotify(false))}>
              Turn on notifications
            </button>
          )}
          <Dock label="Your table">
            {open && <Countdown label="Open for" deadline={data.deadline} total={DICE_OPEN_SECONDS} />}
            {returning ? (
              <Status of={{ busy: true, progress: "Returning your stake…", error: "" }} />
            ) : (
              <Connected to="leave or play" as={seatAt(data, 0).wallet}>
                {(player) => <Choices player={player} table={table} open={open} />}
              </Connected>
            )}
          </Dock>
          {open && <FoldedRules />}
        </div>
      </div>
    </Page>
  );
}

function Choices({ player, table, open }: { player: Player; table: Table; open: boolean }) {
  const action = useAction();
  const mayMove = open && mayMoveFrom(table);
  const { value: tables = [] } = useReading(`${mayMove}`, async () => (mayMove ? waitingTables() : []), POLL_MS);
  const [rival] = joinableTables(tables, player.address, { ...table.data, invited: unwrapOption(table.data.invited) });
  const move = (to: Table) =>
    action.run(async (report) => {
      await moveTable(player, table, to, report);
      redirect(`/table/${to.address}`);
    });

  // If two players opened tables at the same moment, the one with the newer table is asked, once, to join the other.
  useEffect(() => {
    if (rival && olderFirst(rival, table) < 0 && justOpened.delete(table.address)) move(rival);
  }, [rival?.address]);

  const withdraw = () =>
    action.run(async (report) => {
      await send(player, await leaving(player.address, table), report);
      await refresh();
    });
  return (
    <>
      {rival && (
        <p class="note">
          Someone is waiting at another {sol(table.data.stake)} table. One approval closes this one, and moves your
          stake there.
        </p>
      )}
      <Status of={action} />
      <div class="pair">
        {rival && (
          <button class="primary" disabled={action.busy} onClick={() => move(rival)}>
            Play them
          </button>
        )}
        <button class={open ? "" : "primary"} disabled={action.busy} onClick={withdraw}>
          Withdraw and leave
        </button>
      </div>
    </>
  );
}
