// A prediction: its result, each bet's payout, and any corrections.
import { unwrapOption } from "@solana/kit";
import type { GameEvent, QuestionSettled } from "parlor-client";
import { sum } from "parlor-client/rules/money";
import { payerOf, poolOf, prizeReturned, rightOf } from "parlor-client/rules/prediction";
import { duration } from "../parts/wording";
import { hex } from "../rules/hex";
import { betStep, bonusStep, type Placed, resultInWords, type Words } from "./bets";
import { checkCorrections } from "./corrections";
import { type Checked, compare, type Step } from "./steps";

function whoDecided({ question, ruledAt }: QuestionSettled): Pick<Checked, "checked" | "trusted"> {
  const judge = question.bets > 0 ? unwrapOption(question.judge) : null;
  if (unwrapOption(ruledAt) === null) return { checked: [], trusted: [] };
  if (!judge) return { checked: [], trusted: ["That this result is what really happened. The bot reported it."] };
  return {
    checked: ["Only the judge's wallet could give this result, and the bot could not."],
    trusted: [`That this result is what really happened. The judge signed it, with the wallet ${judge}.`],
  };
}

/** `later` are the question's payouts and corrections, in the order that they were made. */
export function checkQuestion(event: QuestionSettled, later: GameEvent[], words: Words): Checked & { own?: Placed } {
  const [{ question }, { show, answer }] = [event, words];
  const [right, { checked, trusted }] = [rightOf(question), whoDecided(event)];
  const pool = poolOf(question, right);
  if (!pool) {
    const steps = [{ what: "The result is one of the answers", ok: false }];
    return { outcome: "Its result is none of its answers.", checked, trusted, parts: [{ title: "The result", steps }] };
  }

  const [paid, pay] = [later.flatMap((it) => (it.name === "QuestionPaid" ? it.bets : [])), payerOf(pool)];
  const bets = paid.map(({ alias, payout, ...bet }, at) => ({
    ...bet,
    number: at + 1,
    alias: hex(alias),
    held: payout,
  }));
  const payouts = bets.map((bet) => betStep(bet, pool, pay(bet.outcome, bet.stake), bet.held, words));
  const [unpaid, won] = [question.bets - bets.length, pool.prize - prizeReturned(pool)];

  const stakes = question.pools.flatMap((staked, position): Step[] => {
    const found = sum(bets.filter(({ outcome }) => outcome === position).map(({ stake }) => stake));
    const step = compare(
      `Staked on ${answer(position)}`,
      "",
      show(unpaid > 0 ? staked : found),
      unpaid > 0 ? undefined : show(staked),
    );
    return staked > 0n || found > 0n ? [step] : [];
  });
  const totals = [...stakes, bonusStep(pool, words)];
  if (pool.prize > 0n) {
    totals.push(
      compare(
        "Prize",
        won > 0n ? "The winners share it too" : "No bet won, so it goes back",
        show(pool.prize),
        undefined,
      ),
    );
  }
  if (unpaid <= 0) {
    const [how, all] = [won > 0n ? "Everything staked, and the prize" : "Everything staked", sum(question.pools) + won];
    totals.push(compare("Paid in all", how, show(all), show(sum(bets.map(({ held }) => held)))));
  }
  const [ruledAt, hold] = [unwrapOption(event.ruledAt), BigInt(question.hold)];
  if (ruledAt !== null && hold > 0n && question.bets > 0) {
    totals.unshift({
      what: `The result was held for ${duration(hold)} before it was paid`,
      ok: event.decidedAt - ruledAt >= hold,
    });
  }

  const byAlias = new Map(bets.map((bet) => [bet.alias, bet]));
  const batches = later.filter((it) => it.name === "QuestionCorrected");
  const corrections = checkCorrections(question, batches, byAlias, words);
  const latest = batches.at(-1)?.correction.right;
  const change = latest === undefined ? "" : ` It was then corrected to ${resultInWords(latest, words)}.`;
  return {
    outcome: `Prediction #${question.terms.number} ended in ${resultInWords(right, words)}.${change}`,
    checked: [
      ...checked,
      "Each bet was paid what the rule gives it, and the payouts add up to the stakes.",
      ...(change ? ["Each correction moved every bet to what its new result pays."] : []),
    ],
    trusted: [
      ...trusted,
      ...(change ? ["That the corrected result is right. The bot reported it for a moderator."] : []),
      ...(question.edits > 0 ? ["That its edits were fair. The chain vouches for its last wording only."] : []),
    ],
    parts: [{ title: "The stakes", steps: totals }, { title: "The bets", steps: payouts }, ...corrections.parts],
    unfinished: unpaid > 0 ? `Still to be paid: ${unpaid} of its bets.` : corrections.unfinished,
    own: byAlias.get(words.own ?? ""),
  };
}
