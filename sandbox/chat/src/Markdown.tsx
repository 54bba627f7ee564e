// Discord's Markdown, drawn as elements so that no text ever becomes HTML.
import type { ComponentChildren } from "preact";
import { destination, now, view } from "./state";

type Rule = [RegExp, (parts: string[]) => ComponentChildren];

const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([escaped]) => escaped],
  [/```(?:\w*\n)?([^]+?)```\n?/y, ([code]) => <pre>{code}</pre>],
  [/`([^`]+)`/y, ([code]) => <code>{code}</code>],
  [/(?<=^|\n)#{1,3} (.+)\n?/y, ([text]) => <strong class="heading">{draw(text)}</strong>],
  [/(?<=^|\n)-# (.+)\n?/y, ([text]) => <small>{draw(text)}</small>],
  [/(?<=^|\n)[-*] /y, () => "• "],
  [/(?<=^|\n)> (.+)\n?/y, ([text]) => <blockquote>{draw(text)}</blockquote>],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, ([text]) => <strong>{draw(text)}</strong>],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, ([text]) => <u>{draw(text)}</u>],
  [/~~((?:\\.|[^\\])+?)~~/y, ([text]) => <s>{draw(text)}</s>],
  [/\*(?!\s)((?:\\.|[^\\*])+?)\*/y, ([text]) => <em>{draw(text)}</em>],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, ([text]) => <em>{draw(text)}</em>],
  [/<@!?(\d+)>/y, ([id]) => <span class="mention">@{nameOf(view.value?.members, id)}</span>],
  [/<#(\d+)>/y, ([id]) => <span class="mention">#{nameOf(view.value?.channels, id)}</span>],
  [/<(\/[\w -]+):\d+>/y, ([name]) => <span class="mention">{name}</span>],
  [/<t:(\d{1,12})(?::(\w))?>/y, ([seconds, style]) => <Time seconds={Number(seconds)} relative={style === "R"} />],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, ([text, url = ""]) => <Link url={url}>{text}</Link>],
  [/(https?:\/\/[^\s<]*[^\s<.,:;)])/y, ([url = ""]) => <Link url={url}>{url}</Link>],
  [/([\p{L}\p{N}]+|[^])/uy, ([text]) => text],
];

export function Markdown({ text }: { text: string }) {
  return <>{draw(text)}</>;
}

function draw(text = ""): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, element] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const [part, last] = [element(match.slice(1)), parts.at(-1)];
      if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
      else parts.push(part);
      at += match[0].length;
      break;
    }
  }
  return parts;
}

function nameOf(things: { id: string; name: string }[] | undefined, id: string | undefined): string {
  return things?.find((thing) => thing.id === id)?.name ?? "unknown";
}

function Link({ url, children }: { url: string; children: ComponentChildren }) {
  return (
    <a href={destination(url)} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

function Time({ seconds, relative }: { seconds: number; relative: boolean }) {
  if (!relative)
    return <time>{new Date(seconds * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}</time>;
  const left = seconds - now.value;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(left) > length) ?? ["second", 1];
  return <time>{new Intl.RelativeTimeFormat("en").format(Math.round(left / length), unit)}</time>;
}
