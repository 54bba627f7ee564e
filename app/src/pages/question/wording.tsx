// A question's wording comes from the bot, and is shown only if it matches the hash on chain.
import type { Address } from "@solana/kit";
import { isWordingOf, type QuestionState } from "parlor-client";
import { messageOf } from "../../parts/Action";
import { dateOf } from "../../parts/wording";
import { type OddsPoint, relayer, RelayerRefused } from "../../relayer";

export type Wording =
  | { is: "checked"; text: string; answers: string[]; odds: OddsPoint[] }
  | { is: "wrong" }
  | { is: "missing"; why: string };

/** Discord's markup for a server's emoji and for a time. */
function plain(text: string): string {
  return text
    .replace(/<a?(:\w{1,32}:)\d+>/g, "$1")
    .replace(/<t:(-?\d{1,11})(?::\w)?>/g, (tag, seconds: string) => dateOf(BigInt(seconds)) ?? tag);
}

export async function readWording(address: Address, key: string | null, question: QuestionState): Promise<Wording> {
  if (key === null) return { is: "missing", why: "This link has no key to its wording." };
  const given = await relayer.wording(address, key).catch((error: Error) => error);
  if (given instanceof RelayerRefused) return { is: "missing", why: messageOf(given) };
  if (given instanceof Error) return { is: "missing", why: "The bot, which keeps its wording, can't be reached." };
  const isText = Array.isArray(given.answers) && [given.text, ...given.answers].every((it) => typeof it === "string");
  if (!isText || !/^[0-9a-f]{32}$/.test(key) || !isWordingOf(question, key, given)) return { is: "wrong" };
  return { is: "checked", text: plain(given.text), answers: given.answers.map(plain), odds: given.odds ?? [] };
}

/** An answer within a sentence. The isolates keep right-to-left text from reordering the words around it. */
export function answerNamer(wording: Wording | undefined): (position: number) => string {
  const answers = wording?.is === "checked" ? wording.answers : [];
  return (position) => (position in answers ? `“\u2068${answers[position]}\u2069”` : `answer ${position + 1}`);
}

export function WordingNote({ of: wording }: { of: Wording | undefined }) {
  if (!wording) return <p class="quiet">Asking the bot for its wording…</p>;
  if (wording.is === "checked") return <p class="good">✓ This wording matches the hash on chain.</p>;
  const numbered = "The answers are shown by number, in the order that the question gave them.";
  return wording.is === "missing" ? (
    <p class="note">
      {wording.why} {numbered}
    </p>
  ) : (
    <p class="note danger" role="alert">
      The wording that the bot gives is not the one on chain, so it is not shown. Tell a moderator. {numbered}
    </p>
  );
}
