// How a question stands, and the terms that the program holds it to.
import { unwrapOption } from "@solana/kit";
import { Payout } from "parlor-client";
import { rightOf, takesBets } from "parlor-client/rules/prediction";
import type { Question } from "../../chain/question";
import { resultInWords } from "../../check/bets";
import type { Show } from "../../check/steps";
import { Facts } from "../../parts/Facts";
import { dateOf, duration } from "../../parts/wording";

export function stateInWords({ data, now }: Question, answer: (position: number) => string): string {
  const { phase, terms } = data;
  switch (phase.__kind) {
    case "AwaitingJudge":
      return "Betting opens when its judge presses Accept in Discord.";
    case "Held":
      return `The ruling is ${resultInWords(phase.right, { answer })}. It can be paid from ${dateOf(phase.payableAt)}.`;
    case "Resolved":
    case "Refunded":
      return `It ended in ${resultInWords(rightOf(data), { answer })}, and is being paid.`;
    default:
      return takesBets(data, now) ? `Betting closes ${dateOf(terms.closesAt)}.` : "Betting is closed.";
  }
}

export function Terms({ question: { data }, show }: { question: Question; show: Show }) {
  const [judge, prize] = [unwrapOption(data.judge), unwrapOption(data.prize)];
  const unsigned =
    data.phase.__kind === "AwaitingJudge"
      ? "Its judge's wallet, once they accept"
      : "The bot reports it, for whoever rules in Discord";
  return (
    <section class="card stack">
      <h2>Terms</h2>
      <Facts
        variant="long"
        of={{
          "The result": judge ? (
            <>
              Once there is a bet, only the judge's wallet can give it: <code>{judge}</code>
            </>
          ) : (
            unsigned
          ),
          "Before it is paid": data.hold > 0 && `It waits ${duration(BigInt(data.hold))}`,
          "With no result": `Anyone can refund every bet from ${dateOf(data.terms.deadline)}`,
          Winners:
            data.payout === Payout.Pool
              ? "Share all that the losers staked"
              : `Share the losers' stakes, but get at most ${data.pools.length} times their own`,
          Prize: prize ? `${show(prize.amount)}, which the winners share too` : false,
          Undo: data.changes ? "Until betting closes" : "In a bet's first five minutes, while betting is open",
          Bets: data.bets,
        }}
      />
    </section>
  );
}
