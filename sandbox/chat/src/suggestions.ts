// What could be typed next in a slash command.
import type { Choice, Option } from "./api";
import { BOOLEAN, CHANNEL, INTEGER, parse, ROLE, runnable, USER, written } from "./command";
import { RESERVED } from "./mentions";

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
  /** The line ends in half a command or half a name, so it can't be sent as it is. */
  unfinished?: boolean;
  /** If the bot has choices for the last option: the line up to that option's value. */
  botCompletes?: string;
}

export interface Names {
  members: string[];
  roles: string[];
  channels: string[];
}

/** `fromBot` holds the bot's choices for this line, once they have come. */
export function read(line: string, commands: Option[], known: Names, fromBot: Choice[] = []): Reading {
  if (!line.startsWith("/")) return { suggestions: [] };
  const parsed = parse(line, commands);
  if (!parsed) return { suggestions: commandNames(line, commands), unfinished: true };

  const { command, given } = parsed;
  const unused = command.options?.filter((option) => !given.some((each) => each.option === option)) ?? [];
  const last = given.at(-1);
  if (!last) return { about: command, suggestions: optionNames(line === command.name ? `${line} ` : line, unused) };

  const { option, start } = last;
  const [before, typed] = [line.slice(0, start), line.slice(start).trimStart()];
  const mention = readMention(line, typed, option, known);
  if (mention) return mention;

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

/** The members, roles or channels that fit, if the value ends in the start of a name. */
function readMention(line: string, typed: string, about: Option, names: Names): Reading | undefined {
  const { roles, channels } = names;
  // The bot can be an opponent, but is offered only to one who has begun its name.
  const members = /@p\w*$/i.test(typed) ? [...names.members, "parlor"] : names.members;
  const only = { [USER]: members, [ROLE]: roles, [CHANNEL]: channels }[about.type];
  // An option that takes nothing but a name needs no sign before it.
  const signed = /(?<![\p{L}\p{N}<])([@#])([\p{L}\p{N}_ -]*)$/u.exec(typed);
  const [word, sign, start] = signed ?? (only ? [typed, about.type === CHANNEL ? "#" : "@", typed] : []);
  if (word === undefined || start === undefined) return undefined;
  const known = only ?? (sign === "#" ? channels : [...members, ...roles]);
  const fitting = known.filter((name) => lower(name).startsWith(lower(start)));
  // After a whole name and a space comes the rest of the line, and "#1" may be a question's number.
  if (fitting.length === 0 && (start.includes(" ") || sign === "#")) return undefined;
  const before = line.slice(0, line.length - word.length);
  const isWhole = signed !== null && [...known, ...RESERVED].some((name) => lower(name) === lower(start.trimEnd()));
  return {
    about,
    suggestions: fitting.map((name) => ({ label: sign + name, detail: "", line: `${before}${sign}${name} ` })),
    // In free text, a # need not name a channel.
    unfinished: word !== "" && !isWhole && (only !== undefined || sign === "@"),
  };
}

function fixedChoices({ type, choices = [] }: Option, typed: string): Choice[] {
  const all = type === BOOLEAN ? ["true", "false"].map((name) => ({ name, value: name })) : choices;
  return all.filter(({ name }) => lower(name).startsWith(lower(typed.trimEnd())));
}
