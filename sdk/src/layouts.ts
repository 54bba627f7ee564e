// Reads the accounts that are stored in more than one layout.
import { createDecoder, type Decoder, fixBytes, type Offset } from "@solana/kit";
import * as parlor from "./generated/index.js";

/** The version byte follows the discriminator. */
const VERSION_OFFSET = 8;

/** What every layout of a question has. */
export type AnyQuestion = Pick<parlor.Question, "terms" | "phase">;

export const questionDecoder: Decoder<AnyQuestion> = createDecoder({
  read(bytes, offset): [AnyQuestion, Offset] {
    const version = bytes[offset + VERSION_OFFSET];
    if (version !== 1 && version !== 2) return parlor.getQuestionDecoder().read(bytes, offset);
    const [{ terms, phase }, end] = parlor.getQuestionV1Decoder().read(bytes, offset + VERSION_OFFSET);
    if (phase.__kind !== "Resolved") return [{ terms, phase }, end];
    return [{ terms, phase: { __kind: "Resolved", right: 1n << BigInt(phase.outcome) } }, end];
  },
});

/** The fields that version 1 lacks come last, and read as zero. */
export const betDecoder: Decoder<parlor.Bet> = createDecoder({
  read(bytes, offset): [parlor.Bet, Offset] {
    const decoder = parlor.getBetDecoder();
    return [decoder.decode(fixBytes(bytes.slice(offset), decoder.fixedSize)), bytes.length];
  },
});
