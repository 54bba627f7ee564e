// Dividing money without creating or losing a base unit.

export const MAX_FEE_BPS = 1000;

/** So many hundredths of a percent of an amount, rounded down. */
export function rateOf(amount: bigint, basisPoints: number): bigint {
  return (amount * BigInt(basisPoints)) / 10_000n;
}

export function sum(amounts: readonly bigint[]): bigint {
  return amounts.reduce((all, amount) => all + amount, 0n);
}

/** The share of `amount` for a payee of `weight`, after payees weighing `before` out of `total`. All add up to `amount`. */
export function share(amount: bigint, total: bigint, before: bigint, weight: bigint): bigint {
  return (amount * (before + weight)) / total - (amount * before) / total;
}
