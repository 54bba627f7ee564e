// The box where a member types commands, with Discord's help and autocomplete.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { post } from "./api";
import { checkMentions, unknownName } from "./mentions";
import { attempt, channel, commands, draft, member, mentionable, problem } from "./state";
import { useReading } from "./useReading";

export function Composer({ onSend }: { onSend: () => void }) {
  const line = draft.value;
  const form = useRef<HTMLFormElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const completing = useRef<Promise<void>>();
  const [moved, setMoved] = useState<{ line: string; to: number }>();
  // The list stays closed until the draft changes.
  const [closedAt, setClosedAt] = useState<string>();
  const { reading, complete } = useReading(line);
  const isClosed = closedAt === line;
  const suggestions = isClosed ? [] : reading.suggestions;
  // Enter picks the highlighted suggestion, and sends if there is none.
  const wanted = moved?.line === line ? moved.to : reading.unfinished ? 0 : null;
  const highlighted = wanted !== null && wanted < suggestions.length ? wanted : null;

  useLayoutEffect(() => {
    if (line) input.current?.focus();
  }, [line, member.value]);

  useEffect(
    () => document.getElementById(`suggestion-${highlighted}`)?.scrollIntoView({ block: "nearest" }),
    [highlighted],
  );

  // Closing moves the messages. On blur, that would pull a button from under the pointer in the middle of a click.
  useEffect(() => {
    const close = ({ target }: Event) => {
      if (!form.current?.contains(target as Node)) setClosedAt(draft.value);
    };
    const listening = new AbortController();
    for (const type of ["click", "keyup"])
      document.addEventListener(type, close, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const send = () =>
    attempt(async () => {
      await completing.current;
      const typed = draft.value;
      if (!typed.trim()) return;
      setClosedAt(typed);
      if (!typed.startsWith("/")) throw new Error("Parlor reads only commands. Type / to see them.");
      const { text, unknown } = checkMentions(typed, commands.value, mentionable.value);
      if (unknown) throw new Error(unknownName(unknown, mentionable.value));
      draft.value = "";
      onSend();
      await post("command", { member: member.value, channel: channel.value?.id, text }).catch((error: unknown) => {
        draft.value ||= typed;
        throw error;
      });
    });

  const edit = (next: string) => {
    draft.value = next;
    problem.value = "";
    setClosedAt(undefined);
    setMoved(undefined);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    const choice = suggestions[highlighted ?? 0];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isTab = event.key === "Tab" && !event.shiftKey;
    if (event.key === "Escape") setClosedAt(line);
    else if (step && isClosed) setClosedAt(undefined);
    else if (step && choice)
      setMoved({ line, to: ((highlighted ?? Math.min(0, -step)) + step + suggestions.length) % suggestions.length });
    else if (isTab && complete && !isClosed && highlighted === null) {
      completing.current ??= complete().then(({ suggestions: [first] }) => {
        completing.current = undefined;
        // What was typed during the wait goes after the completion.
        if (first && draft.value.startsWith(line)) edit(first.line + draft.value.slice(line.length));
      });
    } else if (choice && (isTab || (event.key === "Enter" && highlighted !== null))) edit(choice.line);
    else return;
    event.preventDefault();
  };

  const { about } = reading;
  return (
    <form
      ref={form}
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      {suggestions.length > 0 && (
        <ul id="suggestions" role="listbox" aria-label="Suggestions" tabIndex={-1}>
          {suggestions.map((suggestion, index) => (
            <li
              id={`suggestion-${index}`}
              role="option"
              aria-selected={index === highlighted}
              onClick={() => edit(suggestion.line)}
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
          onInput={(event) => edit(event.currentTarget.value)}
          onClick={() => setClosedAt(undefined)}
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
