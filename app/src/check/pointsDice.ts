// Liar's Dice for points.
import type { DealtRefunded, DealtSettled } from "parlor-client";
import type { Hand } from "parlor-client/rules/bids";
import { settle } from "parlor-client/rules/dealt";
import { cutOf, roll } from "parlor-client/rules/roll";
import { other, type Seat, SEATS } from "parlor-client/rules/table";
import { bidsStep, commitmentStep, cutStep, handStep, showdownInWords } from "./hands";
import { type Checked, compare, type Show, type Step } from "./steps";

export function checkDealtRefund({ table }: DealtRefunded, show: Show): Checked {
  const steps = table.seats.map(({ held }, seat) =>
    compare(
      `To player ${seat + 1}`,
      `${held} stakes of ${show(table.stake)}`,
      show(table.stake * BigInt(held)),
      undefined,
    ),
  );
  return {
    outcome: "This game of Liar's Dice was refunded.",
    checked: ["The program recorded a refund, which returns every stake."],
    trusted: ["The bot's reason for calling it off."],
    parts: [{ title: "The money", steps }],
  };
}

export function handsOf({ secrets: [one, two] }: DealtSettled): [Hand, Hand] {
  return one && two ? [roll(one, cutOf(two)), roll(two, cutOf(one))] : [[], []];
}

export function checkPointsDice(event: DealtSettled, show: Show): Checked {
  const { address, table, secrets, bids, challenged } = event;
  const dice = SEATS.flatMap((seat): Step[] => {
    const [seated, secret, others] = [table.seats[seat], secrets[seat], secrets[other(seat)]];
    if (!seated || !secret || !others) return [{ what: `Player ${seat + 1} was seated`, ok: false }];
    const committed = [
      cutStep(seat, secret),
      commitmentStep(seat, address, seated.purse, cutOf(secret), seated.commitment),
    ];
    return challenged ? [...committed, handStep(seat, secret, cutOf(others))] : committed;
  });
  const [hands, last, mover] = [handsOf(event), bids.at(-1), (bids.length % 2) as Seat];
  const held = [table.seats[0]?.held ?? 0, table.seats[1]?.held ?? 0] as const;
  const settled = settle(held, bids, challenged, hands);
  const how = challenged && last ? showdownInWords(mover, last, hands) : `Player ${mover + 1} ran out of time.`;
  const game = [...(last ? [bidsStep(bids)] : []), { what: "Each move could be paid for", ok: settled !== null }];
  const money: Step[] = [];
  if (settled) {
    const { winner, wagered, paid } = settled;
    game.push(compare("Winner", how, `Player ${winner + 1}`, `Player ${event.winner}`));
    for (const seat of SEATS) {
      const pot = seat === winner ? `, and the pot of ${wagered[0] + wagered[1]}` : "";
      const stakes = `In stakes of ${show(table.stake)}: ${held[seat]} held, less ${wagered[seat]} put in${pot}`;
      const recorded = show(event.payouts[seat] ?? 0n);
      money.push(compare(`To player ${seat + 1}`, stakes, show(table.stake * BigInt(paid[seat])), recorded));
    }
  }
  return {
    outcome: `Player ${event.winner} won at Liar's Dice. ${how}`,
    checked: [
      "The dice were fixed when each player sat down, before any bid.",
      "Every move was legal, the right player won, and both payouts add up.",
    ],
    trusted: [
      "That the bot dealt fairly. It made both secrets, so its operator could see or choose the hands.",
      "That these are the moves that were made: the bot reports them. Compare them with the game's thread. Player 1 is the host.",
    ],
    parts: [
      { title: "The dice", steps: dice },
      { title: "The game", steps: game },
      { title: "The money", steps: money },
    ],
  };
}
