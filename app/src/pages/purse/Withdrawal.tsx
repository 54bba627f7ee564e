import { useState } from "preact/hooks";
import { type Holding, revoke, stateOf, withdraw } from "../../chain/purse";
import { send } from "../../chain/send";
import { ActionStatus, useAction } from "../../parts/Action";
import type { Player } from "../../wallet/connection";
import { afterSending, AmountField, inUnits, readTyped } from "./AmountField";

interface Props {
  player: Player;
  holding: Holding;
  canRevoke: boolean;
  onChange: () => Promise<void>;
}

/** The ways out of a purse. They need no link and no relayer. */
export function Withdrawal({ player, holding, canRevoke, onChange }: Props) {
  const action = useAction(stateOf(holding));
  const [text, setText] = useState("");
  const balance = holding.purse?.balance ?? 0n;
  const typed = readTyped(holding, text, balance, `your purse has only ${inUnits(holding, balance)}`);
  const take = (amount: bigint | null) =>
    action.run(async (report) => {
      await send(player, withdraw(holding, amount), report);
      setText((current) => afterSending(text, current));
      await onChange();
      return "Withdrawn to your wallet.";
    });
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed.amount !== null) take(typed.amount);
  };
  const stop = () =>
    action.run(async (report) => {
      await send(player, revoke(holding), report);
      await onChange();
      return "The bot can no longer stake from this purse.";
    });
  return (
    <form class="stack part" onSubmit={submit}>
      <AmountField
        label="Withdraw"
        placeholder="0"
        typed={typed}
        parts={{ of: balance, decimals: holding.asset.data.decimals }}
        onText={setText}
      />
      <div class="pair">
        <button type="button" disabled={action.busy || !canRevoke} onClick={stop}>
          Revoke
        </button>
        {typed.amount === null ? (
          // Not the form's own button, so that Enter in an empty box does not press it.
          <button
            type="button"
            disabled={action.busy || balance === 0n || typed.problem !== ""}
            onClick={() => take(null)}
          >
            Withdraw all
          </button>
        ) : (
          <button disabled={action.busy}>Withdraw {inUnits(holding, typed.amount)}</button>
        )}
      </div>
      <ActionStatus of={action} />
    </form>
  );
}
