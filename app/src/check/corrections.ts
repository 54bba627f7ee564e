// A question has closed by the time that it is corrected, so the program takes its pools and bets from the bot.
// This holds them to what the question itself recorded.
import { unwrapOption } from "@solana/kit";
import type { QuestionCorrected, QuestionState } from "parlor-client";
import { corrected, payerOf, type Pool, poolOf, prizeReturned, rightOf } from "parlor-client/rules/prediction";
import { hex } from "../rules/hex";
import { betStep, bonusStep, type Placed, resultInWords, type Words } from "./bets";
import { type Checked, compare, type Step } from "./steps";

/** Also brings what each of the `bets` holds up to date. */
export function checkCorrections(
  question: QuestionState,
  batches: QuestionCorrected[],
  bets: Map<string, Placed>,
  words: Words,
): Pick<Checked, "parts" | "unfinished"> {
  const { show } = words;
  const first = poolOf(question, rightOf(question));
  let [returned, unfinished] = [first ? prizeReturned(first) : 0n, undefined as string | undefined];

  const parts = [...new Set(batches.map(({ correction }) => correction.round))].map((number) => {
    const round = batches.filter(({ correction }) => correction.round === number);
    const right = round[0]?.correction.right ?? 0n;
    const [title, pool] = [`Correction ${number}: ${resultInWords(right, words)}`, poolOf(question, right)];
    if (!pool) return { title, steps: [{ what: "The result is one of the answers", ok: false }] };

    const isFaithful = ({ asset, correction, bets }: QuestionCorrected) =>
      asset === question.asset &&
      (Object.keys(pool) as (keyof Pool)[]).every((key) => correction[key] === pool[key]) &&
      bets.length === correction.bets.length + Number(unwrapOption(correction.sponsorHeld) !== null);
    const steps: Step[] = [
      { what: "It names one result, and the question's own stakes and rule", ok: round.every(isFaithful) },
      bonusStep(pool, words),
    ];
    const [pay, left] = [payerOf(pool), new Set(bets.values())];
    for (const { correction, bets: results } of round) {
      for (const [at, wrong] of correction.bets.entries()) {
        const result = results[at];
        const bet = result && bets.get(hex(result.alias));
        if (!result || !bet || bet.outcome !== wrong.outcome || bet.stake !== wrong.stake || !left.delete(bet)) {
          steps.push({ what: `A bet of ${show(wrong.stake)} was placed, and is corrected once`, ok: false });
          continue;
        }
        const payment = pay(bet.outcome, bet.stake);
        const held = corrected(bet.held, payment?.payout ?? 0n, wrong.spendable);
        const before = compare(`Bet ${bet.number} had been paid`, "", show(bet.held), show(wrong.held));
        const how = `The bot reported that only ${show(wrong.spendable)} could be taken back`;
        const after = compare(`Bet ${bet.number} keeps`, held > result.due ? how : "", show(held), show(result.held));
        // The last two say nothing new unless something is amiss.
        steps.push(betStep(bet, pool, payment, result.due, words));
        steps.push(...[before, after].filter(({ ok, how }) => !ok || how));
        bet.held = result.held;
      }
      const [had, sponsor] = [unwrapOption(correction.sponsorHeld), results.at(-1)];
      if (had === null || !sponsor) continue;
      const prize = unwrapOption(question.prize);
      steps.push(
        { what: "The prize had a sponsor", ok: prize !== null && unwrapOption(prize.sponsor) !== null },
        compare("Its sponsor had been given back", "", show(returned), show(had)),
        compare("Its sponsor now has back", "All of it if no bet won", show(prizeReturned(pool)), show(sponsor.held)),
      );
      returned = sponsor.held;
    }
    unfinished = left.size > 0 ? `Correction ${number} has not reached ${left.size} of the bets.` : undefined;
    return { title, steps };
  });
  return { parts, unfinished };
}
