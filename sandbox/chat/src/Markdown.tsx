// Discord's Markdown, drawn as elements so that no text ever becomes HTML.
import type { ComponentChildren } from "preact";
import { ChannelMention } from "./ChannelMention";
import { ServerEmoji } from "./Emoji";
import { destination, linkedPlace } from "./links";
import { view } from "./state";
import { Time } from "./Time";

type Rule = [RegExp, (parts: string[]) => ComponentChildren];

const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([escaped]) => escaped],
  [/```(?:\w*\n)?([^]+?)```\n?/y, ([code]) => <pre>{code}</pre>],
  [/`([^`]+)`/y, ([code]) => <code>{code}</code>],
  [
    /(?<=^|\n)(#{1,3}) (.+)\n?/y,
    ([marks = "", text]) => <strong class={`heading level-${marks.length}`}>{draw(text)}</strong>,
  ],
  [/(?<=^|\n)-# (.+)\n?/y, ([text]) => <small>{draw(text)}</small>],
  [/(?<=^|\n)[-*] /y, () => "• "],
  [/(?<=^|\n)> (.+)\n?/y, ([text]) => <blockquote>{draw(text)}</blockquote>],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, ([text]) => <strong>{draw(text)}</strong>],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, ([text]) => <u>{draw(text)}</u>],
  [/~~((?:\\.|[^\\])+?)~~/y, ([text]) => <s>{draw(text)}</s>],
  [/\*(?!\s)((?:\\.|[^\\*])+?)\*/y, ([text]) => <em>{draw(text)}</em>],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, ([text]) => <em>{draw(text)}</em>],
  [/<@!?(\d+)>/y, ([id]) => <span class="mention">@{memberName(id)}</span>],
  [/<@&(\d+)>/y, ([id]) => <span class="mention">@{roleName(id)}</span>],
  [/<#(\d+)>/y, ([id = ""]) => <ChannelMention id={id} />],
  [/<a?:(\w+):\d+>/y, ([name]) => <ServerEmoji name={name} />],
  [/<(\/[\w -]+):\d+>/y, ([name]) => <span class="mention">{name}</span>],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([seconds, style]) => <Time seconds={Number(seconds)} style={style} />],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, ([text, url = ""]) => <Link url={url}>{text}</Link>],
  [/(https?:\/\/[^\s<]*[^\s<.,:;)])/y, ([url = ""]) => <Link url={url} />],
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

function memberName(id: string | undefined): string {
  return view.value?.members.find((member) => member.id === id)?.name ?? "unknown";
}

function roleName(id: string | undefined): string {
  return view.value?.roles?.find((role) => role.id === id)?.name ?? "unknown-role";
}

function Link({ url, children }: { url: string; children?: ComponentChildren }) {
  const place = linkedPlace(url);
  if (place)
    return (
      <ChannelMention id={place.channel} message={place.message}>
        {children}
      </ChannelMention>
    );
  return (
    <a href={destination(url)} target="_blank" rel="noreferrer">
      {children ?? url}
    </a>
  );
}
