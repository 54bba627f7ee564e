// Tables as the chain would hold them, for tests to vary.
import { type Address, getAddressDecoder, none, some } from "@solana/kit";
import { Payout, type QuestionState, TablePhase, type TableState } from "parlor-client";
import { commitmentOf, cutOf } from "parlor-client/rules/roll";

export const filled = (byte: number) => new Uint8Array(32).fill(byte);
export const addressOf = (byte: number): Address => getAddressDecoder().decode(filled(byte));

export const TABLE = addressOf(9);
export const WALLETS = [addressOf(1), addressOf(2)] as const;
export const SECRETS = [filled(11), filled(12)] as const;
export const DEADLINE = 1000n;

export function table(phase: TablePhase, bids: [number, number][] = [], revealed: number[] = []): TableState {
  return {
    version: 1,
    phase,
    stake: 20_000_000n,
    pot: 20_000_000n * BigInt(2 + bids.length + (phase >= TablePhase.Revealing ? bids.length % 2 : 0)),
    fee: { feeBps: 200, referralBps: 2000 },
    createdAt: 0n,
    deadline: DEADLINE,
    seats: ([0, 1] as const).map((seat) => ({
      wallet: WALLETS[seat],
      commitment: commitmentOf(TABLE, WALLETS[seat], cutOf(SECRETS[seat])),
      cut: bids.length > 0 ? some(cutOf(SECRETS[seat])) : none(),
      secret: revealed.includes(seat) ? some(SECRETS[seat]) : none(),
    })),
    invited: none(),
    bids: bids.map(([quantity, face]) => ({ quantity, face })),
  };
}

/** 100 wins against 400. */
export function question(): QuestionState {
  return {
    ...{ version: 3, asset: addressOf(7), rentPayer: addressOf(8), server: new Uint8Array(16), createdAt: 0n },
    terms: { number: 1, textHash: filled(0), answers: 2, minBet: 1n, maxBet: 999n, closesAt: 0n, deadline: DEADLINE },
    ...{ bets: 3, betsPaid: 0, winnersPaid: 0n, losersPaid: 0n, pools: [100n, 400n], payout: Payout.Capped },
    phase: { __kind: "Resolved", right: 1n },
    ...{ changes: false, hold: 0, edits: 0, rulings: 1, prize: none(), judge: none() },
  };
}
