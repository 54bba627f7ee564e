// Rock-Paper-Scissors.
import type { MatchRefunded, MatchSettled } from "parlor-client";
import { MAX_FEE_BPS, sum } from "parlor-client/rules/money";
import { payoutsOf, PICKS, roundScores, roundsOf, scores } from "parlor-client/rules/rps";
import { percent } from "../rules/amount";
import { type Checked, compare, shareByHand, type Show, type Step } from "./steps";

export function checkMatchRefund({ game }: MatchRefunded, show: Show): Checked {
  const steps = [compare("To each player", "Their stake, with no fee", show(game.terms.stake), undefined)];
  return {
    outcome: "This match of Rock-Paper-Scissors was refunded.",
    checked: ["The program recorded a refund, which returns every stake."],
    trusted: ["The bot's reason for calling it off."],
    parts: [{ title: "The money", steps }],
  };
}

export function checkMatch(event: MatchSettled, show: Show): Checked {
  const { stake, feeBps, rounds } = event.game.terms;
  const [players, picks] = [event.game.players.length, [...event.picks]];
  const checked = [
    "Each score follows from the picks.",
    "The pot, less the fee, was split by score, with nothing lost.",
  ];
  const trusted = [
    "That these are the picks that were made. The bot reports them, and its operator could see them early. Compare them with the match's thread: players are in the order that they joined.",
  ];
  if (players === 0 || picks.length !== players * rounds || picks.some((pick) => pick >= PICKS.length)) {
    const steps = [{ what: "Every player has a pick in each round", ok: false }];
    return { outcome: "Its record is not a whole match.", checked, trusted, parts: [{ title: "The rounds", steps }] };
  }

  const [byRound, totals] = [roundsOf(players, picks), scores(players, picks)];
  const played = byRound.map((round, at) => ({
    what: `Round ${at + 1}`,
    how: round.map((pick) => PICKS[pick]).join(", "),
  }));
  const scored = totals.map((total, seat) => {
    const how = `By round: ${byRound.map((round) => roundScores(round)[seat]).join(" + ")}`;
    return compare(`Player ${seat + 1}'s score`, how, String(total), String(event.points[seat]));
  });
  const scoring = {
    what: "Scoring",
    how: "Against each other player: 2 for a win, 1 for a tie. A missed pick loses to any other.",
  };

  const [pot, all, { payouts, fee }] = [stake * BigInt(players), sum(totals), payoutsOf(stake, feeBps, totals)];
  const paid = totals.map((score, seat): Step => {
    const how = all > 0n ? `${score}/${all} of ${show(pot - fee)}` : "Nobody scored, so their stake";
    const step = compare(`To player ${seat + 1}`, how, show(payouts[seat] ?? 0n), show(event.payouts[seat] ?? 0n));
    return all > 0n ? { ...step, byHand: shareByHand(pot - fee, all, sum(totals.slice(0, seat)), score) } : step;
  });
  const money = [
    compare("Pot", `${players} stakes of ${show(stake)}`, show(pot), show(sum(event.payouts) + event.fee)),
    compare(
      "Fee",
      all > 0n ? `${percent(feeBps)} of the pot, rounded down` : "Nobody scored",
      show(fee),
      show(event.fee),
    ),
    ...(feeBps > MAX_FEE_BPS ? [{ what: "The fee is within its limit", ok: false }] : []),
    ...paid,
  ];
  return {
    outcome: `Rock-Paper-Scissors for ${show(stake)} each. The scores were ${totals.join(", ")}.`,
    checked,
    trusted,
    parts: [
      { title: "The rounds", steps: [...played, scoring, ...scored] },
      { title: "The money", steps: money },
    ],
  };
}
