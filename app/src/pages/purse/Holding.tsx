import { hexToBytes } from "@noble/hashes/utils.js";
import type { Instruction } from "@solana/kit";
import { findOverdue } from "../../chain/overdue";
import * as purses from "../../chain/purse";
import { send } from "../../chain/send";
import { hex } from "../../game/audit";
import { ActionStatus, useAction } from "../../parts/Action";
import { Facts } from "../../parts/Facts";
import { useReading } from "../../parts/reading";
import { short } from "../../parts/wording";
import type { Link } from "../../relayer";
import { formatAmount } from "../../rules/amount";
import type { Player } from "../../wallet/connection";
import { Funding } from "./Funding";

const OVERDUE_POLL_MS = 10_000;

interface Props {
  player: Player;
  holding: purses.Holding;
  now: bigint;
  link: Link | null;
  onChange: () => Promise<void>;
}

export function Holding({ player, holding, now, link, onChange }: Props) {
  const action = useAction();
  const { purse, custody, asset } = holding;
  const { symbol, decimals } = asset.data;
  const amount = (units: bigint) => `${formatAmount(units, decimals)} ${symbol}`;
  const [balance, inPlay] = [purse?.balance ?? 0n, purse?.inPlay ?? 0n];
  const { value: overdue = [] } = useReading(
    `${holding.address} ${inPlay}`,
    async () => (inPlay > 0n ? findOverdue(holding) : []),
    OVERDUE_POLL_MS,
  );

  const allowance = custody && now < custody.expiresAt ? custody : null;
  const allowedBefore = purses.lastAllowed(holding);
  const alias = link ? hexToBytes(link.alias) : allowedBefore;
  const mint = purses.tokenOf(asset)?.mint;
  const perform = (build: () => Instruction[] | Promise<Instruction[]>, done: string, after?: () => void) =>
    action.run(async (report) => {
      await send(player, await build(), report);
      after?.();
      await onChange();
      return done;
    });

  return (
    <section class="card stack" aria-label={symbol}>
      <div class="row">
        <h2>{symbol}</h2>
        <p class="figure">{amount(balance)}</p>
      </div>
      <Facts
        of={{
          "In play": inPlay > 0n && amount(inPlay),
          "The bot may stake": allowance
            ? `${formatAmount(allowance.remaining, decimals)} of ${amount(allowance.limit)}`
            : "Nothing",
          Until: allowance ? dateOf(allowance.expiresAt) : false,
          "In your wallet": amount(holding.inWallet),
          Mint: mint ? <span title={mint}>{short(mint)}</span> : false,
        }}
      />
      {allowance && link && allowedBefore && hex(allowedBefore) !== link.alias && (
        <p class="note danger">This allowance is for another Discord user. Revoke it, or allow again to replace it.</p>
      )}
      {overdue.map(({ address, game, stake, refund, instructions }) => (
        <div key={address} class="note row">
          {game}: {amount(stake)} {refund ? "is overdue." : "was bet, and the result is in."}
          <button
            disabled={action.busy}
            onClick={() => perform(() => instructions, refund ? "Refunded to your purse." : "Settled.")}
          >
            {refund ? "Refund" : "Settle"}
          </button>
        </div>
      ))}
      {alias && !link && <p class="quiet">A new allowance is for the Discord user that this purse last allowed.</p>}
      {alias && (
        <Funding
          holding={holding}
          busy={action.busy}
          onFund={(deposit, limit, seconds, clear) =>
            perform(
              () => purses.fund(holding, deposit, { alias, limit, expiresAt: now + seconds }),
              "Done. You can play in Discord.",
              clear,
            )
          }
        />
      )}
      {purse && (
        <div class="pair">
          <button
            disabled={action.busy || !allowance}
            onClick={() => perform(() => purses.revoke(holding), "The bot can no longer stake from this purse.")}
          >
            Revoke
          </button>
          <button
            disabled={action.busy || balance === 0n}
            onClick={() => perform(() => purses.withdrawAll(holding), "Withdrawn to your wallet.")}
          >
            Withdraw all
          </button>
        </div>
      )}
      <ActionStatus of={action} />
    </section>
  );
}

function dateOf(seconds: bigint): string {
  const date = new Date(Number(seconds) * 1000);
  // Other clients can set an expiry beyond any calendar.
  return Number.isNaN(date.getTime())
    ? "You revoke it"
    : date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
