// Reads the accounts that are stored in more than one layout.
import { createDecoder, type Decoder, fixBytes, none, type Offset } from "@solana/kit";
import * as parlor from "./generated/index.js";

/** The version byte follows the discriminator. */
const VERSION_OFFSET = 8;

/** A question of version 1, which pays by the capped rule, or of version 2, which pays by the pool rule. */
export function fromQuestionV1({ phase, ...same }: parlor.QuestionV1): parlor.QuestionState {
  return {
    ...same,
    phase: phase.__kind === "Resolved" ? { __kind: "Resolved", right: 1n << BigInt(phase.outcome) } : phase,
    payout: same.version === 2 ? parlor.Payout.Pool : parlor.Payout.Capped,
    ...{ changes: false, hold: 0, edits: 0, rulings: 0, prize: none(), judge: none() },
  };
}

export const questionDecoder: Decoder<parlor.QuestionState> = createDecoder({
  read(bytes, offset): [parlor.QuestionState, Offset] {
    const start = offset + VERSION_OFFSET;
    if (bytes[start] !== 1 && bytes[start] !== 2) return parlor.getQuestionStateDecoder().read(bytes, start);
    const [old, end] = parlor.getQuestionV1Decoder().read(bytes, start);
    return [fromQuestionV1(old), end];
  },
});

/** The fields that version 1 lacks come last, and read as zero. */
export const betDecoder: Decoder<parlor.Bet> = createDecoder({
  read(bytes, offset): [parlor.Bet, Offset] {
    const decoder = parlor.getBetDecoder();
    return [decoder.decode(fixBytes(bytes.slice(offset), decoder.fixedSize)), bytes.length];
  },
});
