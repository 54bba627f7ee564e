// Checks the @names in a command. The sandbox makes a member of any name that it is sent, so a typo must stop here.
import type { Option } from "./api";
import { parse, ROLE, written } from "./command";

/** Names that are no member's or role's but can be mentioned. */
export const RESERVED = ["parlor", "everyone", "here"];
/** One @name, or several with nothing between. An address such as a@b.example holds none. */
const MENTIONS = /(?<![\p{L}\p{N}<])(?:@[\p{L}\p{N}_]+)+/gu;
const NAME = /(?<=@)\p{L}[\p{L}\p{N}_]*/gu;

export interface Unknown {
  name: string;
  kind: "member" | "role";
}

/** Whether `text` starts with a whole name, in any case. A role's name may be several words. */
function startsWithName(text: string, known: string[]): boolean {
  return [...known, ...RESERVED].some(
    (name) => text.toLowerCase().startsWith(name.toLowerCase()) && !/^[\p{L}\p{N}_]/u.test(text.slice(name.length)),
  );
}

/** The line with its @names in lower case, as the sandbox reads them, and the first that is nobody's. */
export function checkMentions(line: string, commands: Option[], known: string[]): { text: string; unknown?: Unknown } {
  const parsed = parse(line, commands);
  if (!parsed) return { text: line };
  let unknown: Unknown | undefined;
  let [text, done] = ["", 0];
  for (const { option, value, start, end } of parsed.given) {
    const lowered = value.replace(MENTIONS, (mentions, at: number) =>
      mentions.replace(NAME, (name, offset: number) => {
        if (!startsWithName(value.slice(at + offset), known))
          unknown ??= { name, kind: option.type === ROLE ? "role" : "member" };
        return name.toLowerCase();
      }),
    );
    if (lowered === value) continue;
    text += line.slice(done, start) + written(lowered, parsed.command);
    done = end;
  }
  return { text: text + line.slice(done), unknown };
}

export function unknownName({ name, kind }: Unknown, known: string[]): string {
  const near = known.find((each) => each.toLowerCase().startsWith(name.toLowerCase()));
  const advice = near ? `Did you mean @${near}?` : `Choose one from the list of ${kind}s, or add it there first.`;
  return `There is no ${kind} @${name}, so nothing was sent. ${advice}`;
}
