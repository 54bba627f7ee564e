import { isNone, unwrapOption } from "@solana/kit";
import { DICE_MOVE_SECONDS, DICE_OPEN_SECONDS } from "parlor-client";
import { isRunning, seatAt } from "parlor-client/rules/table";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../chain/dice";
import { send } from "../../chain/send";
import { canAskToNotify } from "../../device/attention";
import { keyFor, secretFor } from "../../device/secrets";
import { leaving } from "../../game/closing";
import { paysOut } from "../../game/payout";
import { moveTable, olderFirst, joinableTables, openedForAnyone, waitingTables } from "../../game/seating";
import { refresh } from "../../game/watch";
import { ActionStatus, Status, useAction } from "../../parts/Action";
import { Connected } from "../../parts/Connect";
import { Countdown } from "../../parts/Countdown";
import { Felt } from "../../parts/Felt";
import { Page } from "../../parts/Page";
import { useReading } from "../../parts/reading";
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
      variant="wide"
    >
      <div class="columns">
        <Felt table={data} me={0} shaking={open} />
        <div class="card stack">
          {open && <Countdown label="Open for" deadline={data.deadline} total={DICE_OPEN_SECONDS} />}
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
          {returning ? (
            <Status of={{ busy: true, progress: "Returning your stake…", error: "" }} />
          ) : (
            <Connected to="leave or play" as={seatAt(data, 0).wallet}>
              {(player) => <Choices player={player} table={table} open={open} />}
            </Connected>
          )}
        </div>
      </div>
    </Page>
  );
}

function Choices({ player, table, open }: { player: Player; table: Table; open: boolean }) {
  const action = useAction();
  const { value: tables = [] } = useReading("waiting", waitingTables, POLL_MS);
  const [rival] = open && isNone(table.data.invited) ? joinableTables(tables, player.address, table.data) : [];
  const move = (to: Table) =>
    action.run(async (report) => {
      await moveTable(player, table, to, report);
      redirect(`/table/${to.address}`);
    });

  // If two players opened tables at the same moment, the one with the newer table is asked, once, to join the other.
  useEffect(() => {
    if (rival && olderFirst(rival, table) < 0 && openedForAnyone.delete(table.address)) move(rival);
  }, [rival?.address]);

  const withdraw = () =>
    action.run(async (report) => {
      await send(player, await leaving(player.address, table), report);
      await refresh();
    });
  return (
    <>
      {rival && (
        <>
          <p class="note">
            Someone is waiting at another {sol(table.data.stake)} table. One approval moves your stake there.
          </p>
          <button class="primary" disabled={action.busy} onClick={() => move(rival)}>
            Play them
          </button>
        </>
      )}
      <button class={open ? "" : "primary"} disabled={action.busy} onClick={withdraw}>
        Withdraw and leave
      </button>
      <ActionStatus of={action} />
    </>
  );
}
