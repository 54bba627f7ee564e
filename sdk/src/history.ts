// Results, read back from the events in past transactions.
import { type Address, getBase58Encoder, type Signature } from "@solana/kit";
import { decodeEvent, type GameEvent } from "./events.js";
import type { Chain } from "./site.js";

const PAGE = 100;
const CONCURRENT_READS = 4;

/** An event, and the transaction that it happened in. */
export type PastEvent = GameEvent & { signature: Signature };

/** The part of a getTransaction answer that events are read from. */
export interface RecordedTransaction {
  transaction: { message: { accountKeys: readonly Address[] } };
  meta: {
    err: unknown;
    innerInstructions?: readonly { instructions: readonly { programIdIndex: number; data: string }[] }[] | null;
    loadedAddresses?: { writable: readonly Address[]; readonly: readonly Address[] };
  } | null;
}

/** The program's events about one game. A failed transaction has none, whatever it logged. */
export function eventsIn({ transaction, meta }: RecordedTransaction, program: Address, game: Address): GameEvent[] {
  if (!meta || meta.err) return [];
  const { writable = [], readonly = [] } = meta.loadedAddresses ?? {};
  const keys = [...transaction.message.accountKeys, ...writable, ...readonly];
  return (meta.innerInstructions ?? [])
    .flatMap(({ instructions }) => instructions)
    .filter(({ programIdIndex }) => keys[programIdIndex] === program)
    .flatMap(({ data }) => decodeEvent(getBase58Encoder().encode(data)) ?? [])
    .filter(({ address }) => address === game);
}

/** The events of each transaction that names a game, newest first. */
export async function* pastEvents({ rpc, programId, commitment }: Chain, game: Address): AsyncGenerator<PastEvent[]> {
  const read = async (signature: Signature) => {
    const options = { commitment, encoding: "json", maxSupportedTransactionVersion: 1 } as const;
    const recorded = await rpc.getTransaction(signature, options).send();
    if (!recorded) throw new Error("The RPC node lists a transaction that it can't give. Try again.");
    return eventsIn(recorded, programId, game).map((event) => ({ ...event, signature }));
  };
  for (let before: Signature | undefined; ;) {
    const page = await rpc.getSignaturesForAddress(game, { commitment, limit: PAGE, before }).send();
    const landed = page.filter(({ err }) => !err).map(({ signature }) => signature);
    // The ending of a table or match is nearly always its last transaction.
    for (let count = 1; landed.length > 0; count = CONCURRENT_READS) {
      yield* await Promise.all(landed.splice(0, count).map(read));
    }
    if (page.length < PAGE) return;
    before = page.at(-1)?.signature;
  }
}

/** Nodes may list the transactions of one slot in any order, but each event says how far its question had got. */
function position(event: GameEvent): bigint {
  if (event.name === "QuestionPaid") return 1n + BigInt(event.question.betsPaid);
  if (event.name !== "QuestionCorrected") return 0n;
  const { round, winnersPaid, losersPaid } = event.correction;
  return (BigInt(round) << 128n) + winnersPaid + losersPaid;
}

/**
 * The event that ended a game, followed for a question by its payouts and corrections so far, oldest first. Empty if
 * the node knows of no ending. `goOn` hears how many transactions have been read, and can call the search off.
 */
export async function fetchResult(
  chain: Chain,
  game: Address,
  goOn: (read: number) => boolean = () => true,
): Promise<PastEvent[]> {
  const found: PastEvent[] = [];
  let read = 0;
  for await (const events of pastEvents(chain, game)) {
    found.unshift(...events);
    if (events.some((event) => position(event) === 0n)) return found.sort((a, b) => Number(position(a) - position(b)));
    if (!goOn(++read)) break;
  }
  return [];
}
