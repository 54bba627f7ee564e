import { type Ending, feeOf, type Seat, seatAt, wagered } from "parlor-client/rules/table";
import { useState } from "preact/hooks";
import type { Table } from "../../chain/dice";
import { send } from "../../chain/send";
import { keyFor } from "../../device/secrets";
import { collecting } from "../../game/closing";
import { paysOut } from "../../game/payout";
import { refresh } from "../../game/watch";
import { Status, useAction } from "../../parts/Action";
import { Connect, Connected } from "../../parts/Connect";
import { Dock } from "../../parts/Dock";
import { Facts } from "../../parts/Facts";
import { Bids, Felt } from "../../parts/Felt";
import { Page } from "../../parts/Page";
import { FoldedRules } from "../../parts/Rules";
import { howItEnded } from "../../parts/wording";
import { YourBudgets } from "../../parts/YourTables";
import { percent, sol } from "../../rules/amount";
import { type Player, player } from "../../wallet/connection";
import { BudgetBack } from "./BudgetBack";
import { Rematch, useRematchOffer } from "./Rematch";
import { MissedSeat } from "./Watching";
import { Winnings } from "./Winnings";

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
  const [wantsRematch, setWantsRematch] = useState(false);
  const offered = useRematchOffer(data, me);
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
  const gain = won ? payout - wagered(data, me) : 0n;

  if (wantsRematch && me !== null)
    return <Rematch table={data} me={me} offered={offered} onBack={() => setWantsRematch(false)} />;
  return (
    <Page
      title={me === null ? `Player ${ending.winner + 1} won` : won ? "You won!" : "You lost"}
      lead={howItEnded(data, ending, me)}
      variant={`wide at-table ${won ? "won" : ""}`}
    >
      {gain > 0n && <Winnings gain={gain} />}
      {me === null && <MissedSeat table={address} />}
      <div class="columns">
        <Felt
          table={data}
          me={me}
          hands={hands}
          counting={hands !== undefined}
          lit={ending.winner}
          winner={ending.winner}
        />
        <div class="stack">
          <Dock label="What next">
            {needsWallet ? (
              <Status of={action} />
            ) : (
              <Status of={{ busy: !paid, progress: paid ? paidOut : paying, error: "" }} />
            )}
            {me !== null && paid && <BudgetBack table={table} seat={me} />}
            {won && needsWallet ? (
              <Connected to="withdraw">
                {(winner) => (
                  <button class="primary" disabled={action.busy} onClick={() => close(winner)}>
                    Withdraw
                  </button>
                )}
              </Connected>
            ) : (
              <>
                {offered && (
                  <p class="note" role="status">
                    Your opponent wants a rematch.
                  </p>
                )}
                <div class="pair">
                  {me !== null && (
                    <button class="primary" onClick={() => setWantsRematch(true)}>
                      Rematch
                    </button>
                  )}
                  <a class={me === null ? "button primary" : "button"} href="#/">
                    {me === null ? "Play a game" : won ? "Play again" : "Go Back to Restart"}
                  </a>
                </div>
              </>
            )}
            {me !== null && !won && needsWallet && payer && (
              <button class="plain" disabled={action.busy} onClick={() => close(payer)}>
                Pay the winner now and get back what is yours
              </button>
            )}
          </Dock>
          <section class="card" aria-label="Settlement">
            <Facts
              of={{
                "You put in": me !== null && sol(wagered(data, me)),
                [`Fee (${percent(data.fee.feeBps)})`]: sol(feeOf(data)),
                [won ? "You receive" : "The winner receives"]: <b>{sol(payout)}</b>,
              }}
            />
          </section>
          {me === null && !paid && !payer && <Connect to="collect, if this is your game" />}
          {me !== null && paid && <YourBudgets table={address} />}
          <Bids table={data} me={me} />
          <a class="centre" href={`#/check/${address}`}>
            Check this result
          </a>
          <FoldedRules />
        </div>
      </div>
    </Page>
  );
}
