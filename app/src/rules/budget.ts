// What a player can pay for, from a session's budget and from the wallet.
import type { Seat } from "parlor-client/rules/table";

/** In stakes, beside the one that the seat costs. Two pay for a bid and a challenge in either seat. */
export const LEAST_BUDGET = 2n;
export const DEFAULT_BUDGET = 5n;
/** What stays in a wallet, for network fees and the minimum that Solana makes it keep. */
export const WALLET_RESERVE = 2_000_000n;

/** How many whole stakes a wallet can spare. */
export function spareStakes(lamports: bigint, stake: bigint): bigint {
  return lamports > WALLET_RESERVE ? (lamports - WALLET_RESERVE) / stake : 0n;
}

export interface Means {
  /** How many more bids the session's key can make. */
  keyBids: bigint;
  /** How many more the wallet can pay for after those. */
  walletBids: bigint;
  keyCanChallenge: boolean;
}

/**
 * `budget` is null if this device has no session. Player 2's challenge costs a stake, and a player who can neither bid
 * nor challenge loses by the clock, so that stake is never counted towards a bid.
 */
export function meansOf(seat: Seat, stake: bigint, budget: bigint | null, inWallet: bigint): Means {
  const reserve = seat === 1 ? 1n : 0n;
  const [budgeted, spare] = [(budget ?? 0n) / stake, spareStakes(inWallet, stake)];
  if (budget !== null && budgeted >= reserve)
    return { keyBids: budgeted - reserve, walletBids: spare, keyCanChallenge: true };
  return { keyBids: 0n, walletBids: spare > reserve ? spare - reserve : 0n, keyCanChallenge: false };
}
