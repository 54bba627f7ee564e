// Liar's Dice for SOL.
import { type Address, unwrapOption } from "@solana/kit";
import { type TableCollected, type TableLeft, TablePhase, type TableState } from "parlor-client";
import { MAX_FEE_BPS, rateOf } from "parlor-client/rules/money";
import { cutOf } from "parlor-client/rules/roll";
import { endingOf, feeOf, other, seatAt, SEATS, wagered } from "parlor-client/rules/table";
import { howItEnded } from "../parts/wording";
import { percent, sol } from "../rules/amount";
import { bidsStep, commitmentStep, cutStep, handStep } from "./hands";
import { type Checked, compare, type Step } from "./steps";

export function checkLeft({ table }: TableLeft): Checked {
  const steps = [
    { what: "Nobody had joined", ok: table.phase === TablePhase.Open },
    compare("Refund", "One stake", sol(table.stake), sol(table.pot)),
  ];
  const outcome = "Nobody joined this table of Liar's Dice, so it was refunded.";
  return {
    outcome,
    checked: ["The host got their whole stake back."],
    trusted: [],
    parts: [{ title: "The money", steps }],
  };
}

/** `paid` is missing until the pot has been collected, which is when the chain records a result. */
export function checkWalletDice(address: Address, table: TableState, now: bigint, paid?: TableCollected): Checked {
  const ending = endingOf(table, now);
  if (!ending) {
    const steps = [{ what: "The game was over when its pot was paid", ok: false }];
    return { outcome: "Its pot was paid too early.", checked: [], trusted: [], parts: [{ title: "The game", steps }] };
  }
  const dice: Step[] = [];
  for (const seat of SEATS) {
    const { wallet, commitment, ...shown } = seatAt(table, seat);
    const [cut, secret] = [unwrapOption(shown.cut), unwrapOption(shown.secret)];
    const others = unwrapOption(seatAt(table, other(seat)).secret);
    if (cut && secret) dice.push(cutStep(seat, secret, cut));
    if (cut) dice.push(commitmentStep(seat, address, wallet, cut, commitment));
    if (ending.by === "showdown" && secret && others) {
      dice.push(handStep(seat, secret, cutOf(others), paid && (unwrapOption(paid.hands)?.[seat]?.join(" ") ?? "none")));
    }
  }
  const how = howItEnded(table, ending, null);
  const winner = compare("Winner", how, `Player ${ending.winner + 1}`, paid && `Player ${paid.winner}`);

  const [one, two, fee] = [wagered(table, 0), wagered(table, 1), feeOf(table)];
  const money = [
    compare("Pot", `${sol(one)} from player 1 and ${sol(two)} from player 2`, sol(one + two), sol(table.pot)),
    compare(
      "Fee",
      `${percent(table.fee.feeBps)} of the pot, rounded down`,
      sol(fee),
      paid && sol(paid.houseFee + paid.reward),
    ),
    compare("Payout", "The pot less the fee", sol(table.pot - fee), paid && sol(paid.payout)),
  ];
  if (paid && (unwrapOption(paid.referrer) || paid.reward > 0n)) {
    const rate = unwrapOption(paid.referrer) ? table.fee.referralBps : 0;
    money.push(compare("Referrer's reward", `${percent(rate)} of the fee`, sol(rateOf(fee, rate)), sol(paid.reward)));
  }
  if (table.fee.feeBps > MAX_FEE_BPS) money.push({ what: "The fee is within its limit", ok: false });
  return {
    outcome: `Player ${ending.winner + 1} won at Liar's Dice. ${how}`,
    checked: [
      ending.by === "showdown"
        ? "Both hands follow from secrets that the players fixed with their stakes, so nobody could choose a hand."
        : "The game ended when a deadline passed, and so shows no dice.",
      paid ? "The right player won, and the pot, the fee and the payout add up." : "Who won, and that the pot adds up.",
    ],
    trusted: [],
    parts: [
      { title: "The dice", steps: dice },
      { title: "The game", steps: table.bids.length > 0 ? [bidsStep(table.bids), winner] : [winner] },
      { title: "The money", steps: money },
    ],
    unfinished: paid ? undefined : "The pot has not been collected yet, so there is no payout to compare.",
  };
}
