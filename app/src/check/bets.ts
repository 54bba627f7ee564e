// What the working of a question's payouts and that of its corrections have in common.
import { Payout } from "parlor-client";
import { bonusOf, isRight, type Payment, type Pool, positionsOf } from "parlor-client/rules/prediction";
import { compare, shareByHand, type Show, type Step } from "./steps";

export interface Words {
  show: Show;
  /** An answer's text, or else its number. */
  answer: (position: number) => string;
  /** The alias of the reader's bet in hex, if their link has it. */
  own: string | null;
}

/** A bet as it was paid. `held` is what its bettor has from the question by now. */
export interface Placed {
  number: number;
  alias: string;
  outcome: number;
  stake: bigint;
  held: bigint;
}

export function resultInWords(right: bigint, { answer }: Pick<Words, "answer">): string {
  return right === 0n ? "a refund" : positionsOf(right).map(answer).join(" and ");
}

export function bonusStep(pool: Pool, { show }: Words): Step {
  const [right, losers] = [positionsOf(pool.right).length, show(pool.losers)];
  const cap = `${show(pool.winners)} × (${pool.answers} answers − ${right} right) ÷ ${right}`;
  const rule =
    pool.payout === Payout.Pool
      ? "All that the losers staked"
      : `The losers' ${losers}, but at most the winners' ${cap}`;
  const how = pool.winners === 0n ? "No bet won, so each goes back" : rule;
  return compare("From the losers to the winners", how, show(bonusOf(pool)), undefined);
}

/** `payment` is what the rules give a bet, and `recorded` what the chain says that it was due. */
export function betStep(bet: Placed, pool: Pool, payment: Payment | null, recorded: bigint, words: Words): Step {
  const { show, answer, own } = words;
  const [what, isOwn] = [`Bet ${bet.number}: ${show(bet.stake)} on ${answer(bet.outcome)}`, bet.alias === own];
  if (!payment) return { what, isOwn, how: "It is more than its side has left of its stakes.", ok: false };
  const { shared, side, before, payout } = payment;
  const part = `${show(bet.stake)} ÷ ${show(side)} of the ${show(shared)}`;
  const lost = shared === 0n ? "It lost" : `${part} left for the bets that did not win`;
  const how = isRight(pool.right, bet.outcome) ? `It won: its stake, plus ${part} that the winners share` : lost;
  return {
    ...compare(what, how, show(payout), show(recorded)),
    isOwn,
    byHand: shareByHand(shared, side, before, bet.stake),
  };
}
