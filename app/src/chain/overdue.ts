// Finds a purse's stakes in overdue games, so that its owner can get them back without the relayer.
import { AccountRole, type Address, createNoopSigner, getAddressEncoder, type Instruction } from "@solana/kit";
import * as parlor from "../generated";
import { isDecided, isOverdue } from "../rules/overdue";
import { BET, decode, MATCH, QUESTION, search, snapshot } from "./accounts";
import { addressOf, programConfig, eventAccounts } from "./addresses";
import type { Holding } from "./purse";

const MATCH_ASSET_OFFSET = 10;
const BET_PURSE_OFFSET = 41;

export interface OverdueStake {
  address: Address;
  game: string;
  stake: bigint;
  /** False for a bet on a question with a result, which is paid by that result. */
  refund: boolean;
  instructions: Instruction[];
}

function withAccounts(instruction: Instruction, addresses: Address[]): Instruction {
  const more = addresses.map((address) => ({ address, role: AccountRole.WRITABLE }));
  return { ...instruction, accounts: [...(instruction.accounts ?? []), ...more] };
}

export async function findOverdue({ wallet, asset, address: purse }: Holding): Promise<OverdueStake[]> {
  const [matches, bets] = await Promise.all([
    search(MATCH, MATCH_ASSET_OFFSET, getAddressEncoder().encode(asset.address)),
    search(BET, BET_PURSE_OFFSET, getAddressEncoder().encode(purse)),
  ]);
  const { now, accounts } = await snapshot(bets.map(({ data }) => data.question));
  const common = { caller: createNoopSigner(wallet), house: await addressOf.house(), ...(await eventAccounts()) };
  const overdue: OverdueStake[] = [];

  for (const { address, data } of matches) {
    const purses = data.players.map((player) => player.purse);
    if (!isOverdue({ match: data }, now) || !purses.includes(purse)) continue;
    const refund = parlor.getMatchRefundInstruction(
      { ...common, game: address, rentPayer: data.rentPayer, revision: data.revision },
      programConfig(),
    );
    overdue.push({
      address,
      game: "Rock-Paper-Scissors",
      stake: data.terms.stake,
      refund: true,
      instructions: [withAccounts(refund, purses)],
    });
  }

  for (const [i, { address, data: bet }] of bets.entries()) {
    const question = decode(QUESTION, accounts[i]);
    if (!question || !isOverdue({ question }, now)) continue;
    const pay = parlor.getQuestionPayInstruction(
      { ...common, question: bet.question, rentPayer: bet.rentPayer },
      programConfig(),
    );
    const instructions = [withAccounts(pay, [address, purse])];
    if (!isDecided(question))
      instructions.unshift(parlor.getQuestionRefundInstruction({ ...common, question: bet.question }, programConfig()));
    overdue.push({
      address,
      game: `Prediction #${question.terms.number}`,
      stake: bet.total,
      refund: question.phase.__kind !== "Resolved",
      instructions,
    });
  }
  return overdue;
}
