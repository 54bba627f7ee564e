import { useEffect, useRef } from "preact/hooks";
import { findStakes, type Stake } from "../../chain/stakes";
import { type Holding, stateOf } from "../../chain/purse";
import { TransactionRefused } from "../../chain/refusals";
import { type ReportProgress, send } from "../../chain/send";
import { ActionStatus, useAction } from "../../parts/Action";
import { Loading } from "../../parts/Page";
import { useLiveReading } from "../../parts/reading";
import { dateOf } from "../../parts/wording";
import type { Player } from "../../wallet/connection";
import { inUnits } from "./AmountField";

const POLL_MS = 10_000;
const ATTEMPTS = 2;

/** Anyone may end an overdue game, so the stake is looked for again before each attempt, and after a refusal. */
async function reclaim(player: Player, holding: Holding, { address }: Stake, report: ReportProgress): Promise<string> {
  let refusal: TransactionRefused | undefined;
  for (let attempt = 1; ; attempt++) {
    const stake = (await findStakes(holding)).find((each) => each.address === address);
    if (!stake) return "Someone else has just done that. Your purse has what it was owed.";
    if (refusal && (!refusal.stale || attempt > ATTEMPTS)) throw refusal;
    if (!stake.instructions) return "That game has moved on, and is no longer overdue.";
    try {
      await send(player, stake.instructions, report);
      return stake.refund ? "Refunded to your purse." : "Settled.";
    } catch (error) {
      if (!(error instanceof TransactionRefused)) throw error;
      refusal = error;
    }
  }
}

/** The games that a purse is in, with a button for each that is overdue. */
export function Stakes({
  player,
  holding,
  onChange,
}: {
  player: Player;
  holding: Holding;
  onChange: () => Promise<void>;
}) {
  const action = useAction(stateOf(holding));
  const inPlay = holding.purse?.inPlay ?? 0n;
  const find = async () => (inPlay > 0n ? findStakes(holding) : []);
  const { value, error, refresh } = useLiveReading(`${holding.address} ${inPlay > 0n}`, find, POLL_MS);
  const stakes = value ?? [];
  // The last list stays until a new one has been read, so that a busy node takes no button away.
  const listed = useRef(inPlay);
  useEffect(() => {
    if (listed.current > 0n && listed.current !== inPlay) void refresh();
    listed.current = inPlay;
  }, [inPlay]);
  const end = (stake: Stake) =>
    action.run(async (report) => {
      const done = await reclaim(player, holding, stake, report);
      await onChange();
      return done;
    });
  return (
    <>
      {inPlay > 0n && !value && <Loading error={error && `Your stakes can't be listed yet. ${error}`} />}
      {stakes.length > 0 && (
        <ul class="list" aria-label="In play">
          {stakes.map((stake) => (
            <li key={stake.address} class="note row">
              <p>
                {stake.game}: {inUnits(holding, stake.amount)}{" "}
                {!stake.instructions ? "is in play." : stake.refund ? "is overdue." : "was bet, and the result is in."}{" "}
                <span class="quiet">
                  Staked on {dateOf(stake.since)}.
                  {!stake.instructions && ` If it has no result by ${dateOf(stake.deadline)}, you can refund it here.`}
                </span>
              </p>
              {stake.instructions && (
                <button disabled={action.busy} onClick={() => end(stake)}>
                  {stake.refund ? "Refund" : "Settle"}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      <ActionStatus of={action} />
    </>
  );
}
