// A question: reading it, and what a bettor's or its judge's wallet can sign.
import { type Address, createNoopSigner, type Instruction, type ReadonlyUint8Array as Bytes } from "@solana/kit";
import * as parlor from "parlor-client";
import { ASSET, type At, BET, decode, HOUSE, QUESTION, read, snapshot } from "./accounts";
import { addressOf, eventAccounts, programConfig } from "./addresses";
import { requireHouse } from "./player";
import { fund, type Holding } from "./purse";

/** The bot's consent lasts at most 180 seconds, and its node's clock may be behind this one's. */
const CONSENT_SECONDS = 150n;

export interface Question extends At<parlor.QuestionState> {
  asset: At<parlor.Asset>;
  house: parlor.House;
  now: bigint;
}

let lastAsset: At<parlor.Asset> | undefined;

/** Null once it has closed, or if it never opened. */
export async function readQuestion(address: Address): Promise<Question | null> {
  const { now, accounts } = await snapshot([address, await addressOf().house()]);
  const data = decode(QUESTION, accounts[0]);
  if (!data) return null;
  if (lastAsset?.address !== data.asset) {
    const asset = await read(ASSET, data.asset);
    if (!asset) throw new Error("This site's RPC node lacks the question's token.");
    lastAsset = { address: data.asset, data: asset };
  }
  return { address, data, now, asset: lastAsset, house: requireHouse(decode(HOUSE, accounts[1])) };
}

export async function readBet(question: Address, alias: Bytes): Promise<parlor.Bet | null> {
  return read(BET, await addressOf().bet(question, alias));
}

/** Deposits what the purse lacks, and bets. It fails if the wording or the judge is no longer the one that was shown. */
export async function placeBet(question: Question, holding: Holding, wager: parlor.Wager): Promise<Instruction[]> {
  const { terms, edits, judge } = question.data;
  const lacking = wager.amount - (holding.purse?.balance ?? 0n);
  const revision = (holding.custody?.revision ?? 0) + Number(lacking > 0n);
  const seen = { textHash: terms.textHash, edits, judge, revision, expiresAt: question.now + CONSENT_SECONDS };
  const bet = parlor.getBetSignInstruction(
    {
      wallet: createNoopSigner(holding.wallet),
      relayer: createNoopSigner(question.house.relayer),
      house: await addressOf().house(),
      question: question.address,
      purse: holding.address,
      bet: await addressOf().bet(question.address, wager.alias),
      wager,
      ...seen,
    },
    programConfig(),
  );
  return [...(lacking > 0n ? await fund(holding, lacking, null) : []), bet];
}

export async function undoBet({ wallet, purse }: Holding, bet: parlor.Bet): Promise<Instruction> {
  const accounts = { ...bet, house: await addressOf().house(), bet: await addressOf().bet(bet.question, bet.alias) };
  return parlor.getBetUndoInstruction(
    { ...accounts, caller: createNoopSigner(wallet), betsUndone: purse?.betsUndone ?? 0 },
    programConfig(),
  );
}

/** With no `right` answer, it is a refund. */
export async function rule(judge: Address, { address, data }: Question, right: bigint): Promise<Instruction> {
  const ruling = { textHash: data.terms.textHash, rulings: data.rulings, right, hold: 0 };
  const accounts = { caller: createNoopSigner(judge), house: await addressOf().house(), question: address };
  return parlor.getQuestionRuleInstruction({ ...accounts, ...(await eventAccounts()), ...ruling }, programConfig());
}
