// The suggestions for the draft, with the choices that only the bot knows.
import { useEffect, useState } from "preact/hooks";
import { type Choice, post } from "./api";
import { checkMentions } from "./mentions";
import { channel, channelNames, commands, member, memberNames, mentionable, roleNames } from "./state";
import { read, type Reading } from "./suggestions";

const TYPING_PAUSE_MS = 120;

/** `reading` is what is known now. `complete` asks the bot at once, and is there only while its answer is missing. */
export function useReading(line: string): { reading: Reading; complete?: () => Promise<Reading> } {
  const asker = { member: member.value, channel: channel.value?.id };
  const question = JSON.stringify([asker, line]);
  const [answer, setAnswer] = useState<{ question: string; before: string; choices: Choice[] }>();
  const readWith = (choices?: Choice[]) =>
    read(
      line,
      commands.value,
      { members: memberNames.value, roles: roleNames.value, channels: channelNames.value },
      choices,
    );
  const before = readWith().botCompletes;
  // The option's last choices stay until the next come, so that the list doesn't blink at each key.
  const reading = readWith(answer?.before === before ? answer?.choices : undefined);

  const ask = async (): Promise<Choice[]> => {
    const { text, unknown } = checkMentions(line, commands.value, mentionable.value);
    if (unknown) return [];
    // Without choices, the member can still type a value.
    const outcome = await post("complete", { ...asker, text }).catch(() => undefined);
    return outcome?.choices ?? [];
  };

  useEffect(() => {
    if (!before) return;
    let isCurrent = true;
    const timer = setTimeout(
      () => void ask().then((choices) => isCurrent && setAnswer({ question, before, choices })),
      TYPING_PAUSE_MS,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [question, before]);

  return { reading, complete: before && answer?.question !== question ? () => ask().then(readWith) : undefined };
}
