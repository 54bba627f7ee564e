// A question's text is not on chain. Its hash is, and whoever has the key from its link can check the one by the other.
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { bytesEqual, Endian, getU64Encoder } from "@solana/kit";
import type { QuestionState } from "./generated/index.js";

export interface Wording {
  text: string;
  answers: string[];
}

/** Each part comes after its length, so that no two wordings run together. `key` is the salt in hexadecimal. */
export function wordingHash(key: string, { text, answers }: Wording): Uint8Array {
  const length = (part: Uint8Array) => Uint8Array.from(getU64Encoder({ endian: Endian.Big }).encode(part.length));
  const parts = [utf8ToBytes("parlor:question"), hexToBytes(key), ...[text, ...answers].map((it) => utf8ToBytes(it))];
  return sha256(concatBytes(...parts.flatMap((part) => [length(part), part])));
}

export function isWordingOf(question: QuestionState, key: string, wording: Wording): boolean {
  return (
    wording.answers.length === question.pools.length && bytesEqual(wordingHash(key, wording), question.terms.textHash)
  );
}
