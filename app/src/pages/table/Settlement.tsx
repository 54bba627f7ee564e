import { type Ending, feeOf, type Seat, seatAt, wagered } from "parlor-client/rules/table";
import type { Table } from "../../chain/dice";
import { send } from "../../chain/send";
import { keyFor } from "../../device/secrets";
import { collecting } from "../../game/closing";
import { paysOut } from "../../game/payout";
import { refresh } from "../../game/watch";
import { ActionStatus, Status, useAction } from "../../parts/Action";
import { Connect, Connected } from "../../parts/Connect";
import { Facts } from "../../parts/Facts";
import { Bids, Felt } from "../../parts/Felt";
import { Page } from "../../parts/Page";
import { howItEnded } from "../../parts/wording";
import { YourBudgets } from "../../parts/YourTables";
import { percent, sol } from "../../rules/amount";
import { type Player, player } from "../../wallet/connection";
import { MissedSeat } from "./Watching";

export function Settlement({
  table,
  ending,
  me,
  paid,
}: {
  table: Table;
  ending: Ending;
  me: Seat | null;
  paid: boolean;
}) {
  const { address, data } = table;
  const action = useAction();
  const won = ending.winner === me;
  const payout = data.pot - feeOf(data);
  const hands = ending.by === "showdown" ? ending.hands : undefined;
  const close = (payer: Player) =>
    action.run(async (report) => {
      await send(payer, await collecting(table, ending.winner), report);
      await refresh();
    });
  const payer = player.value;
  const unprompted = me !== null && paysOut(keyFor(seatAt(data, me).commitment)?.address);
  const needsWallet = !paid && !unprompted;
  const paidOut = won ? `${sol(payout)} was paid to your wallet.` : "The winner has been paid.";
  const paying = won ? "Collecting the pot…" : "Returning the rest of your budget…";

  return (
    <Page
      title={me === null ? `Player ${ending.winner + 1} won` : won ? "You won!" : "You lost"}
      lead={howItEnded(data, ending, me)}
      variant={won ? "wide won" : "wide"}
    >
      {me === null && <MissedSeat table={address} />}
      <div class="columns">
        <Felt table={data} me={me} hands={hands} counting={hands !== undefined} lit={ending.winner} />
        <div class="stack">
          <section class="card stack" aria-label="Settlement">
            <Facts
              of={{
                "You put in": me !== null && sol(wagered(data, me)),
                [`Fee (${percent(data.fee.feeBps)})`]: sol(feeOf(data)),
                [won ? "You receive" : "The winner receives"]: <b>{sol(payout)}</b>,
              }}
            />
            {won && needsWallet ? (
              <Connected to="withdraw">
                {(winner) => (
                  <button class="primary" disabled={action.busy} onClick={() => close(winner)}>
                    Withdraw
                  </button>
                )}
              </Connected>
            ) : (
              <a class="button primary" href="#/">
                {me === null ? "Play a game" : won ? "Play again" : "Go Back to Restart"}
              </a>
            )}
            {me !== null && !won && needsWallet && payer && (
              <button class="plain" disabled={action.busy} onClick={() => close(payer)}>
                Pay the winner now and get back what is yours
              </button>
            )}
            {needsWallet ? (
              <ActionStatus of={action} />
            ) : (
              <Status of={{ busy: !paid, progress: paid ? paidOut : paying, error: "" }} />
            )}
          </section>
          {me === null && !paid && !payer && <Connect to="collect, if this is your game" />}
          {me !== null && paid && <YourBudgets table={address} />}
          <Bids table={data} me={me} />
          <a class="centre" href={`#/check/${address}`}>
            Check this result
          </a>
        </div>
      </div>
    </Page>
  );
}
