// The events in which the program records how a game ended. Those of earlier versions are read as today's.
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { containsBytes, none, type ReadonlyUint8Array as Bytes, some, unwrapOption } from "@solana/kit";
import * as parlor from "./generated/index.js";
import { fromQuestionV1 } from "./layouts.js";
import { poolOf } from "./rules/prediction.js";

/** Anchor emits an event by calling its own program with data that starts like this. Nobody else can make that call. */
const EVENT_TAG = hexToBytes("e445a52e51cb9a1d");

interface Events {
  TableLeft: parlor.TableLeft;
  TableCollected: parlor.TableCollected;
  MatchSettled: parlor.MatchSettled;
  MatchRefunded: parlor.MatchRefunded;
  DealtSettled: parlor.DealtSettled;
  DealtRefunded: parlor.DealtRefunded;
  QuestionSettled: parlor.QuestionSettled;
  QuestionPaid: parlor.QuestionPaid;
  QuestionCorrected: parlor.QuestionCorrected;
}

export type GameEvent = { [Name in keyof Events]: Events[Name] & { name: Name } }[keyof Events];

function fromDecided({ address, decidedAt, ...old }: parlor.QuestionDecided): GameEvent {
  const question = fromQuestionV1(old.question);
  const ruledAt = question.phase.__kind === "Resolved" ? some(decidedAt) : none<bigint>();
  return { name: "QuestionSettled", address, question, ruledAt, decidedAt };
}

function fromCorrected(event: parlor.BetsCorrected): GameEvent | null {
  const { poolRule, pools, outcome, ...same } = event.correction;
  const position = unwrapOption(outcome);
  const payout = poolRule ? parlor.Payout.Pool : parlor.Payout.Capped;
  const pool = poolOf({ payout, pools, prize: none() }, position === null ? 0n : 1n << BigInt(position));
  return pool && { ...event, name: "QuestionCorrected", correction: { ...same, ...pool, sponsorHeld: none() } };
}

const READERS: Record<string, (data: Bytes) => GameEvent | null> = {
  TableLeft: (data) => ({ name: "TableLeft", ...parlor.getTableLeftDecoder().decode(data) }),
  TableCollected: (data) => ({ name: "TableCollected", ...parlor.getTableCollectedDecoder().decode(data) }),
  MatchSettled: (data) => ({ name: "MatchSettled", ...parlor.getMatchSettledDecoder().decode(data) }),
  MatchRefunded: (data) => ({ name: "MatchRefunded", ...parlor.getMatchRefundedDecoder().decode(data) }),
  DealtSettled: (data) => ({ name: "DealtSettled", ...parlor.getDealtSettledDecoder().decode(data) }),
  DealtRefunded: (data) => ({ name: "DealtRefunded", ...parlor.getDealtRefundedDecoder().decode(data) }),
  QuestionSettled: (data) => ({ name: "QuestionSettled", ...parlor.getQuestionSettledDecoder().decode(data) }),
  QuestionPaid: (data) => ({ name: "QuestionPaid", ...parlor.getQuestionPaidDecoder().decode(data) }),
  QuestionCorrected: (data) => ({ name: "QuestionCorrected", ...parlor.getQuestionCorrectedDecoder().decode(data) }),
  QuestionDecided: (data) => fromDecided(parlor.getQuestionDecidedDecoder().decode(data)),
  BetsCorrected: (data) => fromCorrected(parlor.getBetsCorrectedDecoder().decode(data)),
  BetsPaid: (data) => {
    const old = parlor.getBetsPaidDecoder().decode(data);
    return { ...old, name: "QuestionPaid", question: fromQuestionV1(old.question) };
  },
};

/** Reads the data of an instruction that the program sent to itself. */
export function decodeEvent(data: Bytes): GameEvent | null {
  for (const [name, read] of Object.entries(READERS)) {
    const prefix = concatBytes(EVENT_TAG, sha256(utf8ToBytes(`event:${name}`)).subarray(0, 8));
    if (containsBytes(data, prefix, 0)) return read(data.slice(prefix.length));
  }
  return null;
}
