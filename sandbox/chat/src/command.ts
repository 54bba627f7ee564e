// Reads a typed slash command the way the sandbox will (sandbox/src/discord/slash.rs).
import type { Option } from "./api";

/** Discord's types of option. */
export const [SUBCOMMAND, GROUP, INTEGER, BOOLEAN, USER, CHANNEL, ROLE] = [1, 2, 4, 5, 6, 7, 8];

/** An option in a line. Its value is written from `start` to `end`. */
export interface Given {
  option: Option;
  value: string;
  start: number;
  end: number;
}

export interface Parsed {
  command: Option;
  given: Given[];
}

/** Every command that can be sent, with subcommands named in full. */
export function runnable(commands: Option[], prefix = "/"): Option[] {
  return commands.flatMap((command) => {
    const [name, options] = [prefix + command.name, command.options ?? []];
    const nests = options.some(({ type }) => type === SUBCOMMAND || type === GROUP);
    return nests ? runnable(options, `${name} `) : [{ ...command, name }];
  });
}

export function parse(line: string, commands: Option[]): Parsed | undefined {
  for (const command of runnable(commands)) {
    const name = new RegExp(`^/+\\s*${command.name.slice(1).replace(/ /g, "\\s+")}(\\s+|$)`).exec(line);
    if (name) return { command, given: split(line, name[0].length, command.options ?? []) };
  }
}

/** How to write a value: as a JSON string if it would otherwise be read as something else. */
export function written(value: string, command: Option): string {
  const holdsName = command.options?.some(({ name }) => new RegExp(`\\s${name}:`).test(value));
  return holdsName || /^["\s]|\s$|[\n\r]/.test(value) ? JSON.stringify(value) : value;
}

/** A value runs to the next option's name, unless it is wholly a JSON string. */
function split(line: string, from: number, options: Option[]): Given[] {
  const optionAt = (at: number) => options.find(({ name }) => line.startsWith(`${name}:`, at));
  const skipSpaces = (at: number) => line.length - line.slice(at).trimStart().length;
  const endsValue = (at: number) => skipSpaces(at) === line.length || optionAt(skipSpaces(at)) !== undefined;
  const given: Given[] = [];
  for (let at = from, option = optionAt(at); option; option = optionAt(at)) {
    const start = at + option.name.length + 1;
    const quoted = jsonString(line.slice(start));
    let end = start;
    if (quoted && endsValue(start + quoted.length)) {
      end += quoted.length;
      given.push({ option, value: quoted.value, start, end });
    } else {
      while (end < line.length && !(/\s/.test(line.charAt(end)) && endsValue(end))) end++;
      given.push({ option, value: line.slice(start, end).trim(), start, end });
    }
    at = skipSpaces(end);
  }
  return given;
}

/** The JSON string that a text starts with, if any. */
function jsonString(text: string): { value: string; length: number } | undefined {
  const source = /^\s*"(?:[^"\\]|\\[^])*"/.exec(text)?.[0];
  if (!source) return undefined;
  try {
    return { value: JSON.parse(source) as string, length: source.length };
  } catch {
    return undefined;
  }
}
