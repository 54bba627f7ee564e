import type { Address } from "@solana/kit";
import { DICE_MOVE_SECONDS, type FeeTerms } from "parlor-client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PROFILE, REFERRAL, rentOf, SESSION, TABLE } from "../chain/accounts";
import type { ReportProgress } from "../chain/send";
import { readFloat } from "../chain/session";
import { AlreadySeated, type Bet } from "../game/seating";
import { percent, sol } from "../rules/amount";
import { DEFAULT_BUDGET, LEAST_BUDGET, spareStakes, WALLET_RESERVE } from "../rules/budget";
import { ActionStatus, useAction } from "./Action";
import { LuckyWord } from "./LuckyWord";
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
  const [word, setWord] = useState("");
  const [wanted, setWanted] = useState(DEFAULT_BUDGET);
  const [seatedAt, setSeatedAt] = useState<Address>();
  const { value: rents } = useReading("rents", readRents);
  const lent = rents ? rents.session + (opening ? rents.table : 0n) : 0n;
  const seat = stake + lent + (rents && !registration ? rents.registration : 0n);
  const affordable = BUDGETS.filter((stakes) => stakes <= spareStakes(lamports - seat, stake));
  const budget = affordable.findLast((stakes) => stakes <= wanted);

  const submit = (event: Event) => {
    event.preventDefault();
    action.run(async (report) => {
      setSeatedAt(undefined);
      if (budget === undefined) {
        const needed = sol(seat + LEAST_BUDGET * stake + WALLET_RESERVE);
        throw new Error(
          `Too little SOL: a seat, a bid and a challenge need ${needed} with rent and fees, and your wallet has ${sol(lamports)}.`,
        );
      }
      await onBet({ player, word, budget: budget * stake }, report).catch((error: unknown) => {
        if (error instanceof AlreadySeated) setSeatedAt(error.table.address);
        throw error;
      });
    });
  };

  return (
    <form class="card stack" onSubmit={submit}>
      {children}
      <LuckyWord word={word} onWord={setWord} />
      {budget !== undefined && (
        <div class="field">
          <label for="budget">Budget for your moves</label>
          <select id="budget" value={String(budget)} onChange={(event) => setWanted(BigInt(event.currentTarget.value))}>
            {affordable.map((stakes) => (
              <option key={String(stakes)} value={String(stakes)}>
                {`${stakes} stakes, ${sol(stakes * stake)}`}
              </option>
            ))}
          </select>
        </div>
      )}
      <p class="note">
        Your seat costs {sol(stake)}, and <strong>every bid costs another {sol(stake)}</strong>. Your wallet is asked
        once: moves are paid from the budget, and the rest of it comes back. You have {duration(DICE_MOVE_SECONDS)} for
        each move, or you lose the pot.
        {budget !== undefined && budget < wanted && ` Your wallet covers a budget of only ${budget} stakes.`}
      </p>
      {house.paused && <p class="note danger">New games are paused. Running games and withdrawals still work.</p>}
      <button class="primary" disabled={action.busy || house.paused || !rents}>
        Bet to Continue
      </button>
      {seatedAt && (
        <a class="button" href={`#/table/${seatedAt}`}>
          Go to that table
        </a>
      )}
      <ActionStatus of={action} />
      <p class="quiet">
        The winner takes the pot less {percent(fee.feeBps)}.{" "}
        {lent > 0n && `Sitting down also takes ${sol(lent)} for rent and network fees; what is left is returned. `}
        You have {sol(lamports)}.
      </p>
      {!registration && <Registration wallet={player.address} />}
    </form>
  );
}
