// Checks the @names in a command. The sandbox makes a member of any name that it is sent, so a typo must stop here.
import type { Option } from "./api";
import { parse, written } from "./command";

/** Names that are no member's or role's but can be mentioned. */
const RESERVED = ["parlor", "everyone", "here"];
/** One @name, or several with nothing between. An address such as a@b.example holds none. */
const MENTIONS = /(?<![\p{L}\p{N}<])(?:@[\p{L}\p{N}_]+)+/gu;
const NAME = /(?<=@)\p{L}[\p{L}\p{N}_]*/gu;

export function isKnown(name: string, known: string[]): boolean {
  return [...known, ...RESERVED].includes(name.toLowerCase());
}

/** The line with its @names in lower case, as the sandbox reads them, and the first that is nobody's. */
export function checkMentions(line: string, commands: Option[], known: string[]): { text: string; unknown?: string } {
  const parsed = parse(line, commands);
  if (!parsed) return { text: line };
  const names: string[] = [];
  const lower = (name: string) => {
    names.push(name);
    return name.toLowerCase();
  };
  let [text, done] = ["", 0];
  for (const { value, start, end } of parsed.given) {
    const lowered = value.replace(MENTIONS, (mentions) => mentions.replace(NAME, lower));
    if (lowered === value) continue;
    text += line.slice(done, start) + written(lowered, parsed.command);
    done = end;
  }
  return { text: text + line.slice(done), unknown: names.find((name) => !isKnown(name, known)) };
}

export function unknownMember(name: string, known: string[]): string {
  const near = known.find((each) => each.startsWith(name.toLowerCase()));
  const advice = near ? `Did you mean @${near}?` : "Choose one from the list of members, or add them there first.";
  return `There is no member @${name}, so nothing was sent. ${advice}`;
}
