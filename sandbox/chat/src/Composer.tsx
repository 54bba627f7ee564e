// The box where a member types commands, with Discord's help and autocomplete.
import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "./api";
import { attempt, channel, draft, member, problem, view } from "./state";
import { offer, read, type Suggestion } from "./suggestions";

const TYPING_PAUSE_MS = 120;

export function Composer() {
  const line = draft.value;
  const input = useRef<HTMLInputElement>(null);
  const [fromBot, setFromBot] = useState<{ line: string; suggestions: Suggestion[] }>();
  const [moved, setMoved] = useState<{ line: string; to: number }>();
  const reading = read(line, view.value?.commands ?? [], view.value?.members.map(({ name }) => name) ?? []);
  const suggestions = fromBot?.line === line ? fromBot.suggestions : reading.suggestions;
  const highlighted = moved?.line === line ? moved.to : null;
  const typed = { member: member.value, channel: channel.value?.id, text: line };

  useEffect(() => {
    if (line) input.current?.focus();
    const { typing } = reading;
    if (!typing?.option.autocomplete) return;
    const ask = async () => {
      // Without choices, the member can still type a value.
      const { choices = [] } = await post("complete", typed).catch(() => ({ choices: [] }));
      setFromBot({ line, suggestions: offer(typing.before, choices) });
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [line, member.value]);

  useEffect(
    () => document.getElementById(`suggestion-${highlighted}`)?.scrollIntoView({ block: "nearest" }),
    [highlighted],
  );

  const send = () =>
    attempt(async () => {
      if (!line.startsWith("/")) throw new Error("Parlor reads only commands. Type / to see them.");
      draft.value = "";
      await post("command", typed).catch((error: unknown) => {
        draft.value ||= line;
        throw error;
      });
    });

  const onKeyDown = (event: KeyboardEvent) => {
    const choice = suggestions[highlighted ?? 0];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chooses =
      event.key === "Enter" ? highlighted !== null || !reading.command : event.key === "Tab" && !event.shiftKey;
    if (event.key === "Escape") draft.value = "";
    else if (step && choice)
      setMoved({ line, to: ((highlighted ?? Math.min(0, -step)) + step + suggestions.length) % suggestions.length });
    else if (chooses && choice && !event.isComposing) draft.value = choice.line;
    else return;
    event.preventDefault();
  };

  const about = reading.typing?.option ?? reading.command;
  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (line.trim()) void send();
      }}
    >
      {suggestions.length > 0 && (
        <ul id="suggestions" role="listbox" aria-label="Suggestions">
          {suggestions.map((suggestion, index) => (
            <li
              id={`suggestion-${index}`}
              role="option"
              aria-selected={index === highlighted}
              onClick={() => (draft.value = suggestion.line)}
            >
              <b>{suggestion.label}</b> <span>{suggestion.detail}</span>
            </li>
          ))}
        </ul>
      )}
      <div class="entry">
        <input
          ref={input}
          value={line}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
            problem.value = "";
          }}
          onKeyDown={onKeyDown}
          placeholder={`Type / for commands, as ${member.value}`}
          aria-label="Command"
          role="combobox"
          aria-expanded={suggestions.length > 0}
          aria-controls="suggestions"
          aria-activedescendant={highlighted === null ? undefined : `suggestion-${highlighted}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        <button class="button primary">Send</button>
      </div>
      {problem.value ? (
        <p class="hint problem" role="alert">
          {problem.value}
        </p>
      ) : (
        <p class="hint">{about ? `${about.name} · ${about.description}` : "Tab completes, Enter sends."}</p>
      )}
    </form>
  );
}
