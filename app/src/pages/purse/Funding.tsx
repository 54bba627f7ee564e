import type { ReadonlyUint8Array as Bytes } from "@solana/kit";
import { useId, useState } from "preact/hooks";
import { PURSE, rentOf } from "../../chain/accounts";
import { fund, type Holding, lastAllowed, stateOf, tokenOf } from "../../chain/purse";
import { send } from "../../chain/send";
import { ActionStatus, useAction } from "../../parts/Action";
import { useReading } from "../../parts/reading";
import { formatAmount, sol } from "../../rules/amount";
import type { Player } from "../../wallet/connection";
import { afterSending, AmountField, inUnits, readTyped } from "./AmountField";

const DAYS = [1, 7, 30, 90];
const DEFAULT_DAYS = 30;
/** What a deposit leaves in a wallet of SOL, which must still be able to pay for the withdrawal. */
const SOL_KEPT = 10_000_000n;
/** Room for the deposit's own network fee, to which a wallet may add for priority. */
const FEE_ROOM = 500_000n;

interface Props {
  player: Player;
  holding: Holding;
  now: bigint;
  /** The Discord user whom a new allowance is for. */
  alias: Bytes;
  /** What the fields start with. Zero leaves one empty. */
  lack: { deposit: bigint; limit: bigint };
  onChange: () => Promise<void>;
}

export function Funding({ player, holding, now, alias, lack, onChange }: Props) {
  const id = useId();
  const action = useAction(stateOf(holding));
  const [text, setText] = useState(() => {
    const [deposit = "", limit = ""] = [lack.deposit, lack.limit].map((amount) =>
      amount > 0n ? formatAmount(amount, holding.asset.data.decimals) : "",
    );
    return { deposit, limit };
  });
  const [days, setDays] = useState(DEFAULT_DAYS);
  const { value: rent } = useReading("rent", () => rentOf(PURSE));
  const { asset, purse, inWallet } = holding;

  const kept = tokenOf(asset) ? 0n : SOL_KEPT;
  // Until the rent of a first deposit is known, no SOL is spare.
  const costs = kept && FEE_ROOM + (purse ? 0n : (rent ?? inWallet));
  const spare = inWallet > kept + costs ? inWallet - kept - costs : 0n;
  const tooMuch = kept
    ? `at most ${sol(spare)}, so that after this deposit's costs your wallet keeps ${sol(kept)} to pay for withdrawing`
    : `your wallet has only ${inUnits(holding, inWallet)}`;
  const typedDeposit = readTyped(holding, text.deposit, spare, tooMuch);
  const deposit = typedDeposit.amount ?? 0n;
  const after = (purse?.balance ?? 0n) + deposit;
  const typedLimit = readTyped(holding, text.limit, after);
  // Only a first deposit brings an allowance unasked. One that was set, has expired or was revoked is left alone.
  const isFirst = lastAllowed(holding) === null;
  const limit = typedLimit.amount ?? (isFirst && deposit > 0n ? after : null);
  const ready = !typedDeposit.problem && !typedLimit.problem && (deposit > 0n || limit !== null);

  const label = () => {
    if (!ready) return isFirst ? "Deposit and allow" : "Deposit or allow";
    if (limit === null) return `Deposit ${inUnits(holding, deposit)}`;
    if (deposit === 0n) return `Allow ${inUnits(holding, limit)}`;
    return `Deposit ${inUnits(holding, deposit)} and allow ${inUnits(holding, limit)}`;
  };
  const submit = (event: Event) => {
    event.preventDefault();
    action.run(async (report) => {
      const allowance = limit === null ? null : { alias, limit, expiresAt: now + BigInt(days) * 86_400n };
      await send(player, await fund(holding, deposit, allowance), report);
      setText((current) => ({
        deposit: afterSending(text.deposit, current.deposit),
        limit: afterSending(text.limit, current.limit),
      }));
      await onChange();
      return allowance ? "Done." : "Deposited. Your allowance is as it was.";
    });
  };

  return (
    <form class="stack part" onSubmit={submit}>
      <AmountField
        label="Deposit"
        placeholder="0"
        typed={typedDeposit}
        parts={{ of: spare, decimals: asset.data.decimals }}
        onText={(deposit) => setText((old) => ({ ...old, deposit }))}
      />
      {kept > 0n && <p class="quiet">{sol(kept)} stays in your wallet, to pay the network fee of a withdrawal.</p>}
      <div class="with-days">
        <AmountField
          label="Allowance"
          placeholder={isFirst ? "all" : "unchanged"}
          typed={typedLimit}
          onText={(limit) => setText((old) => ({ ...old, limit }))}
        />
        <div class="field">
          <label for={id}>Days</label>
          <select
            id={id}
            value={days}
            disabled={!isFirst && text.limit.trim() === ""}
            onChange={(event) => setDays(Number(event.currentTarget.value))}
          >
            {DAYS.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </div>
      </div>
      <p class="quiet">
        Payouts refill an allowance up to its limit, but one that is set while you have stakes in play is not refilled
        until nothing is in play.
      </p>
      <button class="primary" disabled={action.busy || !ready}>
        {label()}
      </button>
      <ActionStatus of={action} />
      {!purse && rent !== undefined && <p class="quiet centre">Opening this purse takes {sol(rent)} of rent, once.</p>}
    </form>
  );
}
