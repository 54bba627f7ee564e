import { DICE_MOVE_SECONDS, type FeeTerms } from "parlor-client";
import { isRunning } from "parlor-client/rules/table";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PROFILE, REFERRAL, rentOf, SESSION, TABLE } from "../chain/accounts";
import type { ReportProgress } from "../chain/send";
import { readFloat } from "../chain/session";
import { AlreadySeated, type Bet } from "../game/seating";
import { view } from "../game/watch";
import { percent, sol } from "../rules/amount";
import { DEFAULT_BUDGET, LEAST_BUDGET, spareStakes, WALLET_RESERVE } from "../rules/budget";
import { suggestWord } from "../rules/word";
import { ActionStatus, useAction } from "./Action";
import { LuckyWord } from "./LuckyWord";
import { Loading } from "./Page";
import type { PlayerState } from "./Player";
import { useReading } from "./reading";
import { Registration } from "./Registration";
import { duration } from "./wording";

/** In stakes. */
const BUDGETS = [LEAST_BUDGET, 3n, 4n, DEFAULT_BUDGET, 10n, 20n];

interface Props {
  state: PlayerState;
  stake: bigint;
  fee: FeeTerms;
  /** Whether the bet is expected to open a table, whose rent the player lends. */
  opening: boolean;
  onBet: (bet: Bet, report: ReportProgress) => Promise<void>;
  children?: ComponentChildren;
}

async function readRents() {
  const [table, session, float, registration] = await Promise.all([
    rentOf(TABLE),
    rentOf(SESSION),
    readFloat(),
    rentOf(REFERRAL, PROFILE),
  ]);
  return { table, session: session + float, registration };
}

export function BetForm({ state, stake, fee, opening, onBet, children }: Props) {
  const { player, house, lamports, registration } = state;
  const action = useAction();
  const [word, setWord] = useState(suggestWord);
  const [wanted, setWanted] = useState(DEFAULT_BUDGET);
  const [refusal, setRefusal] = useState<AlreadySeated | "too little">();
  const { value: rents, error, slow } = useReading("rents", readRents);
  const lent = rents ? rents.session + (opening ? rents.table : 0n) : 0n;
  const seat = stake + lent + (rents && !registration ? rents.registration : 0n);
  const affordable = BUDGETS.filter((stakes) => stakes <= spareStakes(lamports - seat, stake));
  const budget = affordable.findLast((stakes) => stakes <= wanted);

  const submit = (event: Event) => {
    event.preventDefault();
    action.run(async (report) => {
      setRefusal(budget === undefined ? "too little" : undefined);
      if (budget === undefined) return;
      await onBet({ player, word, budget: budget * stake }, report).catch((error: unknown) => {
        if (!(error instanceof AlreadySeated)) throw error;
        setRefusal(error);
      });
    });
  };

  // These refusals are shown only for as long as their cause lasts.
  const seated = refusal instanceof AlreadySeated ? refusal : undefined;
  const isFree = seated !== undefined && hasEnded(seated);
  useEffect(() => void (isFree && setRefusal(undefined)), [isFree]);
  const needed = seat + LEAST_BUDGET * stake + WALLET_RESERVE;
  const tooLittle =
    refusal === "too little" && budget === undefined
      ? `Too little SOL: a seat, a bid and a challenge need ${sol(needed)} with rent and fees, and your wallet has ${sol(lamports)}.`
      : "";

  return (
    <form class="card stack bet" onSubmit={submit}>
      {children}
      <LuckyWord word={word} onWord={setWord} />
      {house.paused && <p class="note danger">New games are paused. Running games and withdrawals still work.</p>}
      <button class="primary priced" disabled={action.busy || house.paused || !rents}>
        Bet to Continue{" "}
        <small>
          {sol(stake)} now, and {sol((budget ?? LEAST_BUDGET) * stake)} set aside
        </small>
      </button>
      {!rents && (slow || error) && <Loading error={error} />}
      {seated && (
        <a class="button" href={`#/table/${seated.table.address}`}>
          Go to that table
        </a>
      )}
      <ActionStatus of={{ ...action, error: action.error || (seated?.message ?? tooLittle) }} />
      <p class="quiet">
        <strong>Every bid costs another {sol(stake)}</strong>, from what you set aside. The rest comes back. Move within{" "}
        {duration(DICE_MOVE_SECONDS)}, or lose the pot.
        {budget !== undefined && budget < wanted && ` Your wallet covers a budget of only ${budget} stakes.`}
      </p>
      {!registration && <Registration wallet={player.address} />}
      <details>
        <summary>Budget and fees</summary>
        <div class="stack">
          {budget !== undefined && (
            <div class="field">
              <label for="budget">Budget for your moves</label>
              <select
                id="budget"
                value={String(budget)}
                onChange={(event) => setWanted(BigInt(event.currentTarget.value))}
              >
                {affordable.map((stakes) => (
                  <option key={String(stakes)} value={String(stakes)}>
                    {`${stakes} stakes, ${sol(stakes * stake)}`}
                  </option>
                ))}
              </select>
            </div>
          )}
          <p class="quiet">
            Your wallet is asked once. The winner takes the pot less {percent(fee.feeBps)}.{" "}
            {lent > 0n && `Sitting down also takes ${sol(lent)} for rent and network fees; what is left is returned. `}
            You have {sol(lamports)}.
          </p>
        </div>
      </details>
    </form>
  );
}

/** A table that this device does not watch is taken to be running. */
function hasEnded({ table: { address } }: AlreadySeated): boolean {
  const { tables, now } = view.value;
  const table = tables.get(address);
  return table === null || (table !== undefined && !isRunning(table, now));
}
