// What a session key offers for priority. A wallet prices its own transactions; a key follows the relayer's rule.
import { getSetComputeUnitLimitInstruction, getSetComputeUnitPriceInstruction } from "@solana-program/compute-budget";
import { type Instruction, isWritableRole } from "@solana/kit";
import { rpc, sleep } from "./rpc";

/** In micro-lamports a compute unit. */
const [LEAST_PRICE, MOST_PRICE] = [1000n, 100_000n];
/** A move is on the clock, so it waits no longer than this to learn the going price. */
const ASKING_MS = 1500;

export interface Priority {
  /** These go first in the transaction. */
  instructions: Instruction[];
  /** In lamports, on top of the fee for the signature. */
  fee: bigint;
}

/** The upper quartile of the slots that had a price. A node reports each slot's cheapest transaction, which is mostly free. */
async function goingPrice(instructions: Instruction[]): Promise<bigint> {
  const written = instructions.flatMap(({ accounts = [] }) => accounts.filter(({ role }) => isWritableRole(role)));
  const slots = await rpc.getRecentPrioritizationFees([...new Set(written.map(({ address }) => address))]).send();
  const prices = slots.map((slot) => slot.prioritizationFee).filter((price) => price > 0n);
  return prices.sort((a, b) => Number(a - b))[Math.floor((prices.length * 3) / 4)] ?? 0n;
}

/** The going price, raised tenfold for each time that the transaction has expired, between a floor and a cap. */
export async function priorityFor(
  instructions: Instruction[],
  simulatedUnits: bigint,
  expiries: number,
): Promise<Priority> {
  const going = await Promise.race([goingPrice(instructions).catch(() => 0n), sleep(ASKING_MS).then(() => 0n)]);
  const raised = (going > LEAST_PRICE ? going : LEAST_PRICE) * 10n ** BigInt(expiries);
  const microLamports = raised < MOST_PRICE ? raised : MOST_PRICE;
  // The margin leaves room for the state to change before the transaction lands.
  const units = simulatedUnits + simulatedUnits / 5n + 5000n;
  return {
    instructions: [
      getSetComputeUnitLimitInstruction({ units: Number(units) }),
      getSetComputeUnitPriceInstruction({ microLamports }),
    ],
    fee: (units * microLamports + 999_999n) / 1_000_000n,
  };
}
