import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { rentOf, TABLE } from "../chain/accounts";
import type { ReportProgress } from "../chain/send";
import { DICE_MOVE_SECONDS, type FeeTerms } from "../generated";
import { percent, sol } from "../rules/amount";
import { ActionStatus, useAction } from "./Action";
import { LuckyWord } from "./LuckyWord";
import { useReading } from "./reading";
import type { RegisteredPlayer } from "./Registered";
import { duration } from "./wording";

/** For a game's network fees and the minimum that a wallet must keep. */
const RESERVE = 2_000_000n;

interface Props {
  registered: RegisteredPlayer;
  stake: bigint;
  fee: FeeTerms;
  /** Whether the bet is expected to open a table, whose rent the player lends. */
  opening: boolean;
  onBet: (word: string, report: ReportProgress) => Promise<void>;
  children?: ComponentChildren;
}

export function BetForm({ registered: { house, lamports }, stake, fee, opening, onBet, children }: Props) {
  const action = useAction();
  const [word, setWord] = useState("");
  const tableRent = useReading("rent", () => rentOf(TABLE)).value ?? 0n;
  const rent = opening ? tableRent : 0n;
  // Either player's first move costs a stake, and one who can't pay it loses by the clock.
  const needed = 2n * stake + rent + RESERVE;
  const moves = (lamports - needed) / stake + 1n;

  const submit = (event: Event) => {
    event.preventDefault();
    action.run(async (report) => {
      if (lamports < needed) {
        throw new Error(
          `Too little SOL: your seat, your first move and fees need ${sol(needed)}, and your wallet has ${sol(lamports)}.`,
        );
      }
      await onBet(word, report);
    });
  };

  return (
    <form class="card stack" onSubmit={submit}>
      {children}
      <LuckyWord word={word} onWord={setWord} />
      <p class="note">
        Your seat costs {sol(stake)}, and <strong>every bid costs another {sol(stake)}</strong>. You have{" "}
        {duration(DICE_MOVE_SECONDS)}
        for each move, or you lose the pot.
        {lamports >= needed && moves < 5n && ` Your wallet covers only ${moves} ${moves === 1n ? "move" : "moves"}.`}
      </p>
      {house.paused && <p class="note danger">New games are paused. Running games and withdrawals still work.</p>}
      <button class="primary" disabled={action.busy || house.paused}>
        Bet to Continue
      </button>
      <ActionStatus of={action} />
      <p class="quiet centre">
        The winner takes the pot less {percent(fee.feeBps)}.{" "}
        {rent > 0n && `Opening a table also takes ${sol(rent)} of rent, returned when it closes. `}
        You have {sol(lamports)}.
      </p>
    </form>
  );
}
