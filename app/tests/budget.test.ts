import { expect, test } from "vitest";
import { meansOf, WALLET_RESERVE } from "../src/rules/budget";

const STAKE = 20_000_000n;

test.each([
  // The seat, then the budget and the wallet in stakes, then the bids by key and by wallet.
  [0, 5n, 0n, 5n, 0n, true],
  [1, 5n, 0n, 4n, 0n, true],
  [0, 0n, 1n, 0n, 1n, true],
  [1, 1n, 1n, 0n, 1n, true],
  [1, 0n, 2n, 0n, 1n, false],
  [0, null, 1n, 0n, 1n, false],
  [1, null, 1n, 0n, 0n, false],
  [1, null, 0n, 0n, 0n, false],
] as const)(
  "seat %i, with a budget of %s and %s in the wallet",
  (seat, budget, wallet, keyBids, walletBids, keyCanChallenge) => {
    const means = meansOf(seat, STAKE, budget === null ? null : budget * STAKE, wallet * STAKE + WALLET_RESERVE);
    expect(means).toEqual({ keyBids, walletBids, keyCanChallenge });
  },
);

test("a wallet's last lamports are kept for fees", () => {
  expect(meansOf(0, STAKE, null, STAKE + WALLET_RESERVE - 1n).walletBids).toBe(0n);
  expect(meansOf(0, STAKE, null, 0n).walletBids).toBe(0n);
});
