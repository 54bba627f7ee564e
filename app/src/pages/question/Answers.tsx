import type { QuestionState } from "parlor-client";
import { sum } from "parlor-client/rules/money";
import { bitsOf, bonusOf, poolOf } from "parlor-client/rules/prediction";
import type { Question } from "../../chain/question";
import { showIn } from "../../check/steps";
import { formatAmount } from "../../rules/amount";

interface Props {
  question: Question;
  /** Empty if the wording is not known. */
  names: string[];
  choosing: "one" | "several" | null;
  chosen: number[];
  onChoose: (positions: number[]) => void;
}

/** What the bets on an answer return as things stand, rounded down as on its card. */
function multiplier(question: QuestionState, position: number): string | null {
  const pool = poolOf(question, bitsOf([position]));
  if (!pool?.winners) return null;
  const hundredths = 100n + ((bonusOf(pool) + pool.prize) * 100n) / pool.winners;
  return hundredths > 100n ? `×${formatAmount(hundredths < 200n ? hundredths : (hundredths / 10n) * 10n, 2)}` : null;
}

export function Answers({ question: { data, asset }, names, choosing, chosen, onChoose }: Props) {
  const [total, show] = [sum(data.pools), showIn(asset.data)];
  const toggle = (position: number) =>
    chosen.includes(position) ? chosen.filter((it) => it !== position) : [...chosen, position];
  return (
    <fieldset class="answers">
      <legend class="unseen-text">Answers</legend>
      {data.pools.map((staked, position) => {
        const share = total > 0n ? Number((staked * 200n + total) / (2n * total)) : 0;
        return (
          <label key={position} class="answer">
            {choosing && (
              <input
                type={choosing === "one" ? "radio" : "checkbox"}
                name="answer"
                checked={chosen.includes(position)}
                onChange={() => onChoose(choosing === "one" ? [position] : toggle(position))}
              />
            )}
            <b>
              <bdi>{names[position] ?? `Answer ${position + 1}`}</bdi>
            </b>
            {total > 0n && (
              <span class="quiet">
                {[show(staked), `${share}%`, multiplier(data, position)].filter(Boolean).join(" · ")}
              </span>
            )}
            {total > 0n && <progress max={100} value={share} aria-hidden="true" />}
          </label>
        );
      })}
    </fieldset>
  );
}
