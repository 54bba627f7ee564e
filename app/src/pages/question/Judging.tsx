import { bitsOf } from "parlor-client/rules/prediction";
import { isDecided } from "parlor-client/rules/overdue";
import { type Question, rule } from "../../chain/question";
import { send } from "../../chain/send";
import { resultInWords } from "../../check/bets";
import { ActionStatus, useAction } from "../../parts/Action";
import { duration } from "../../parts/wording";
import type { Player } from "../../wallet/connection";

interface Props {
  player: Player;
  question: Question;
  chosen: number[];
  answer: (position: number) => string;
  onChange: () => Promise<void>;
}

export function Judging({ player, question, chosen, answer, onChange }: Props) {
  const action = useAction();
  const { data, now } = question;
  const [held, right] = [data.phase.__kind === "Held" ? data.phase : null, bitsOf(chosen)];
  const isTooLate = isDecided(data) || now >= (held?.payableAt ?? data.terms.deadline);
  const sign = (right: bigint) =>
    action.run(async (report) => {
      await send(player, [await rule(player.address, question, right)], report);
      await onChange();
      return `You signed ${resultInWords(right, { answer })}.`;
    });
  const effect =
    data.hold > 0 && data.bets > 0
      ? `It is paid ${duration(BigInt(data.hold))} later, and until then you can replace it.`
      : "It is paid at once, and can't be changed.";

  return (
    <section class="card stack">
      <h2>You are its judge</h2>
      {isTooLate ? (
        <p>It is too late to give or to change a result.</p>
      ) : (
        <>
          <p class="quiet">Tick the right answer above, or several. Signing ends the betting. {effect}</p>
          <button
            class="primary"
            disabled={action.busy || right === 0n || right === held?.right}
            onClick={() => sign(right)}
          >
            {right === 0n ? "Sign the result" : `Sign the result: ${resultInWords(right, { answer })}`}
          </button>
          <button disabled={action.busy || held?.right === 0n} onClick={() => sign(0n)}>
            Refund every bet
          </button>
        </>
      )}
      <ActionStatus of={action} />
    </section>
  );
}
