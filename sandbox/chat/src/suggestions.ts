// What could be typed next in a slash command.
import type { Choice, Option } from "./api";
import { parse, runnable, written } from "./command";
import { isKnown } from "./mentions";

const [INTEGER, BOOLEAN, USER, ROLE] = [4, 5, 6, 8];

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line once this is chosen. */
  line: string;
}

export interface Reading {
  /** The command, or its option whose value is being typed. */
  about?: Option;
  suggestions: Suggestion[];
  /** The line ends in half a command or half a member's name, so it can't be sent as it is. */
  unfinished?: boolean;
  /** If the bot has choices for the last option: the line up to that option's value. */
  botCompletes?: string;
}

export interface Names {
  members: string[];
  roles: string[];
}

/** `fromBot` holds the bot's choices for this line, once they have come. */
export function read(line: string, commands: Option[], { members, roles }: Names, fromBot: Choice[] = []): Reading {
  if (!line.startsWith("/")) return { suggestions: [] };
  const parsed = parse(line, commands);
  if (!parsed) return { suggestions: commandNames(line, commands), unfinished: true };

  const { command, given } = parsed;
  const unused = command.options?.filter((option) => !given.some((each) => each.option === option)) ?? [];
  const last = given.at(-1);
  if (!last) return { about: command, suggestions: optionNames(line === command.name ? `${line} ` : line, unused) };

  const { option, start } = last;
  const [before, typed] = [line.slice(0, start), line.slice(start).trimStart()];
  const mention =
    /(?<![\p{L}\p{N}<])@\w*$/u.exec(typed) ?? ([USER, ROLE].includes(option.type) ? /^\w*$/.exec(typed) : null);
  if (mention) {
    const [word] = mention;
    const known = option.type === USER ? members : option.type === ROLE ? roles : [...members, ...roles];
    const unfinished = word !== "" && !(word.startsWith("@") && isKnown(word.slice(1), known));
    return { about: option, suggestions: mentionNames(line, word, known), unfinished };
  }

  const choices = option.autocomplete ? fromBot : fixedChoices(option, typed);
  const values = choices.map(({ name, value }) => ({
    label: name,
    detail: "",
    line: `${before}${written(String(value), command)} `,
  }));
  const botCompletes = option.autocomplete ? before : undefined;
  if (!typed.includes(" ")) return { about: option, suggestions: values, botCompletes };

  // After a space comes either more of the value or the next option's name.
  const names = optionNames(line, unused);
  const head = typed.slice(0, typed.lastIndexOf(" ")).trimEnd();
  const isWhole =
    values.some((value) => lower(value.line) === lower(`${before}${head} `)) ||
    (option.type === INTEGER && /^\d+$/.test(head));
  const longer = values.filter((value) =>
    lower(value.line)
      .trimEnd()
      .startsWith(lower(before + typed)),
  );
  let suggestions = [...values, ...names];
  if (isWhole) suggestions = typed.endsWith(" ") ? [...names, ...longer] : [...longer, ...names];
  return { about: names.length > 0 && suggestions[0] === names[0] ? command : option, suggestions, botCompletes };
}

const lower = (text: string) => text.toLowerCase();

function commandNames(line: string, commands: Option[]): Suggestion[] {
  const position = ({ name }: Option) => name.indexOf(lower(line.slice(1)));
  const matching = runnable(commands).filter((command) => position(command) >= 0);
  return matching
    .sort((a, b) => position(a) - position(b))
    .map(({ name, description, options }) => {
      const first = options?.find(({ required }) => required);
      return { label: name, detail: description, line: first ? `${name} ${first.name}:` : `${name} ` };
    });
}

function optionNames(line: string, unused: Option[]): Suggestion[] {
  const start = line.lastIndexOf(" ") + 1;
  return unused
    .filter(({ name }) => name.startsWith(line.slice(start)))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: required ? description : `${description} (optional)`,
      line: `${line.slice(0, start)}${name}:`,
    }));
}

function mentionNames(line: string, word: string, names: string[]): Suggestion[] {
  const before = line.slice(0, line.length - word.length);
  return names
    .filter((name) => name.startsWith(lower(word.replace("@", ""))))
    .map((name) => ({ label: `@${name}`, detail: "", line: `${before}@${name} ` }));
}

function fixedChoices({ type, choices = [] }: Option, typed: string): Choice[] {
  const all = type === BOOLEAN ? ["true", "false"].map((name) => ({ name, value: name })) : choices;
  return all.filter(({ name }) => lower(name).startsWith(lower(typed.trimEnd())));
}
