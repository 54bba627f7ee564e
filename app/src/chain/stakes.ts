// Finds the games that hold a purse's stakes, so that its owner can get overdue ones back without the relayer.
import { AccountRole, type Address, createNoopSigner, getAddressEncoder, type Instruction } from "@solana/kit";
import * as parlor from "parlor-client";
import { dueAt, isDecided, isOverdue } from "parlor-client/rules/overdue";
import { BET, decode, MATCH, QUESTION, search, snapshot } from "./accounts";
import { addressOf, programConfig, eventAccounts } from "./addresses";
import type { Holding } from "./purse";

const MATCH_ASSET_OFFSET = 10;
const BET_PURSE_OFFSET = 41;

export interface Stake {
  address: Address;
  game: string;
  amount: bigint;
  since: bigint;
  /** From then on, anyone can refund a game that has no result. */
  deadline: bigint;
  /** False for a bet on a question with a result, which is paid by that result. */
  refund: boolean;
  /** What ends the stake. Null until the game is overdue. */
  instructions: Instruction[] | null;
}

function withAccounts(instruction: Instruction, addresses: Address[]): Instruction {
  const more = addresses.map((address) => ({ address, role: AccountRole.WRITABLE }));
  return { ...instruction, accounts: [...(instruction.accounts ?? []), ...more] };
}

/** Oldest first. */
export async function findStakes({ wallet, asset, address: purse }: Holding): Promise<Stake[]> {
  const [matches, bets] = await Promise.all([
    search(MATCH, MATCH_ASSET_OFFSET, getAddressEncoder().encode(asset.address)),
    search(BET, BET_PURSE_OFFSET, getAddressEncoder().encode(purse)),
  ]);
  const { now, accounts } = await snapshot(bets.map(({ data }) => data.question));
  const common = { caller: createNoopSigner(wallet), house: await addressOf().house(), ...(await eventAccounts()) };
  const stakes: Stake[] = [];

  for (const { address, data } of matches) {
    const purses = data.players.map((player) => player.purse);
    if (!purses.includes(purse)) continue;
    const refund = parlor.getMatchRefundInstruction(
      { ...common, game: address, rentPayer: data.rentPayer, revision: data.revision },
      programConfig(),
    );
    stakes.push({
      address,
      game: "Rock-Paper-Scissors",
      amount: data.terms.stake,
      since: data.createdAt,
      deadline: data.deadline,
      refund: true,
      instructions: isOverdue({ match: data }, now) ? [withAccounts(refund, purses)] : null,
    });
  }

  for (const [i, { address, data: bet }] of bets.entries()) {
    const question = decode(QUESTION, accounts[i]);
    if (!question) continue;
    const pay = parlor.getQuestionPayInstruction(
      { ...common, question: bet.question, rentPayer: bet.rentPayer },
      programConfig(),
    );
    const instructions = [withAccounts(pay, [address, purse])];
    const { phase } = question;
    const decide = phase.__kind === "Held" ? parlor.getQuestionReleaseInstruction : parlor.getQuestionRefundInstruction;
    if (!isDecided(question)) instructions.unshift(decide({ ...common, question: bet.question }, programConfig()));
    stakes.push({
      address,
      game: `Prediction #${question.terms.number}`,
      amount: bet.total,
      since: bet.createdAt,
      deadline: dueAt(question),
      refund: !("right" in phase && phase.right > 0n),
      instructions: isOverdue({ question }, now) ? instructions : null,
    });
  }
  return stakes.sort((a, b) => Number(a.since - b.since));
}
