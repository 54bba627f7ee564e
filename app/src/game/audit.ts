// Recomputes a finished game from its public record, one checkable step at a time.
import { bytesToHex } from "@noble/hashes/utils.js";
import { type ReadonlyUint8Array as Bytes, unwrapOption } from "@solana/kit";
import type { TableCollected } from "parlor-client";
import { commitmentOf, cutOf } from "parlor-client/rules/roll";
import { type Ending, feeOf, seatAt, SEATS, wagered } from "parlor-client/rules/table";
import type { Table } from "../chain/dice";
import { percent, sol } from "../rules/amount";

export interface Step {
  what: string;
  how: string;
  computed: string;
  /** What the chain holds for the same thing. It records a result only when the pot is collected. */
  recorded?: string;
}

export function hex(bytes: Bytes): string {
  return bytesToHex(Uint8Array.from(bytes));
}

/** `paid` is missing until the pot has been collected. */
export function audit({ address, data: table }: Table, ending: Ending, paid?: TableCollected): Step[] {
  const steps: Step[] = [];
  const step = (what: string, how: string, computed: string, recorded?: string) =>
    steps.push({ what, how, computed, recorded });

  for (const seat of SEATS) {
    const { wallet, commitment, ...shown } = seatAt(table, seat);
    const [name, cut, secret] = [`Player ${seat + 1}`, unwrapOption(shown.cut), unwrapOption(shown.secret)];
    if (cut)
      step(
        `${name}'s commitment`,
        "H(“parlor:commit” ‖ table ‖ wallet ‖ cut)",
        hex(commitmentOf(address, wallet, cut)),
        hex(commitment),
      );
    if (cut && secret) step(`${name}'s cut`, "H(“parlor:cut” ‖ secret)", hex(cutOf(secret)), hex(cut));
    if (ending.by === "showdown") {
      const recorded = paid && (unwrapOption(paid.hands)?.[seat]?.join(" ") ?? "none");
      step(
        `${name}'s dice`,
        "H(“parlor:dice” ‖ secret ‖ opponent's cut), read in base 6",
        ending.hands[seat].join(" "),
        recorded,
      );
    }
  }

  const [one, two] = [wagered(table, 0), wagered(table, 1)];
  step("Pot", `${sol(one)} from player 1 and ${sol(two)} from player 2`, sol(one + two), sol(table.pot));
  const fee = feeOf(table);
  step("Winner", "By the ending above", `Player ${ending.winner + 1}`, paid && `Player ${paid.winner}`);
  const charged = paid && sol(paid.houseFee + paid.reward);
  step("Fee", `${percent(table.fee.feeBps)} of the pot, rounded down`, sol(fee), charged);
  if (paid && unwrapOption(paid.referrer)) {
    const reward = (fee * BigInt(table.fee.referralBps)) / 10_000n;
    step("Referrer's reward", `${percent(table.fee.referralBps)} of the fee`, sol(reward), sol(paid.reward));
  }
  step("Payout", "The pot less the fee", sol(table.pot - fee), paid && sol(paid.payout));
  return steps;
}
