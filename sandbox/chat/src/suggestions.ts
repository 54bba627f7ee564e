// What could be typed next in a slash command.
import type { Choice, Option } from "./api";

const [SUBCOMMAND, GROUP, BOOLEAN, USER] = [1, 2, 5, 6];

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line once this is chosen. */
  line: string;
}

export interface Reading {
  command?: Option;
  /** The option whose value is being typed, and the line up to that value. */
  typing?: { option: Option; before: string };
  suggestions: Suggestion[];
}

/** Every command that can be sent, with subcommands named in full. */
function runnable(commands: Option[], prefix = "/"): Option[] {
  return commands.flatMap((command) => {
    const [name, options] = [prefix + command.name, command.options ?? []];
    const nests = options.some(({ type }) => type === SUBCOMMAND || type === GROUP);
    return nests ? runnable(options, `${name} `) : [{ ...command, name }];
  });
}

export function read(line: string, commands: Option[], members: string[]): Reading {
  if (!line.startsWith("/")) return { suggestions: [] };
  const all = runnable(commands);
  const command = all.find(({ name }) => `${line} `.startsWith(`${name} `));
  if (!command) {
    const suggest = ({ name, description, options }: Option) => {
      const first = options?.find(({ required }) => required);
      return { label: name, detail: description, line: first ? `${name} ${first.name}:` : `${name} ` };
    };
    const position = ({ name }: Option) => name.indexOf(line.slice(1));
    const matching = all.filter((each) => position(each) >= 0).sort((a, b) => position(a) - position(b));
    return { suggestions: matching.map(suggest) };
  }

  const placed = (command.options ?? []).map((option) => ({ option, at: line.lastIndexOf(` ${option.name}:`) }));
  const last = placed.filter(({ at }) => at >= 0).sort((a, b) => b.at - a.at)[0];
  const typing = last && { option: last.option, before: line.slice(0, last.at + last.option.name.length + 2) };
  const spaced = line === command.name ? `${line} ` : line;
  const word = spaced.slice(spaced.lastIndexOf(" ") + 1);
  const unused = placed.filter(({ option, at }) => at < 0 && option.name.startsWith(word));
  const names = unused.map(({ option }) => ({
    label: `${option.name}:`,
    detail: option.required ? option.description : `${option.description} (optional)`,
    line: `${spaced.slice(0, spaced.length - word.length)}${option.name}:`,
  }));
  if (!typing || names.length > 0 || word === "") return { command, suggestions: names };
  return { command, typing, suggestions: values(line, typing, members) };
}

function values(line: string, { option, before }: NonNullable<Reading["typing"]>, members: string[]): Suggestion[] {
  const typed = line.slice(before.length);
  const mention = /@\w*$/.exec(typed)?.[0] ?? (option.type === USER && typed === "" ? "" : null);
  if (mention !== null) {
    const start = line.slice(0, line.length - mention.length);
    const matching = members.map((name) => `@${name}`).filter((name) => name.startsWith(mention));
    return matching.map((label) => ({ label, detail: "", line: `${start}${label} ` }));
  }
  const choices = option.type === BOOLEAN ? ["true", "false"].map((name) => ({ name, value: name })) : option.choices;
  return offer(before, choices?.filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase())) ?? []);
}

export function offer(before: string, choices: Choice[]): Suggestion[] {
  return choices.map(({ name, value }) => ({ label: name, detail: "", line: `${before}${value} ` }));
}
