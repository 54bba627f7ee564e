// The middle: one channel's messages, above the composer.
import { useRef } from "preact/hooks";
import { Avatar } from "./Avatar";
import { SIGNS } from "./Channels";
import { Composer } from "./Composer";
import { Log, scrollToEnd } from "./Log";
import { channel, draft, isUnread, member, online, open, unread, view } from "./state";

export function Room() {
  const room = channel.value;
  const scroller = useRef<HTMLDivElement>(null);
  return (
    <main>
      <header>
        <h2>
          <span class="sign">{room && SIGNS[room.kind]}</span> {room?.name}
        </h2>
        <p class="you">
          You are <Avatar name={member.value} /> <b>{member.value}</b>
        </p>
      </header>
      <UnreadElsewhere />
      {!online.value && (
        <p class="offline" role="alert">
          The sandbox has stopped. This page will reconnect when it is back.
        </p>
      )}
      <Log key={room?.id} scroller={scroller}>
        {room?.kind === "text" && <Welcome />}
      </Log>
      <Composer onSend={() => scrollToEnd(scroller)} />
    </main>
  );
}

/** On a narrow screen the list of channels, with its counts, is below the view. */
function UnreadElsewhere() {
  const others = view.value?.channels.filter(({ id }) => id !== channel.value?.id) ?? [];
  const newest = view.value?.messages.findLast(
    (message) => others.some(({ id }) => id === message.channel) && isUnread(message),
  );
  const where = others.find(({ id }) => id === newest?.channel);
  if (!where) return null;
  return (
    <button class="elsewhere" onClick={() => open(where.id)}>
      {unread(where.id)} unread in {SIGNS[where.kind]} {where.name}
    </button>
  );
}

function Welcome() {
  const others = view.value?.members.filter(({ name }) => name !== member.value).map(({ name }) => `@${name}`) ?? [];
  const ideas = [
    ["Play the bot at Liar's Dice", "/dice stake:100 opponent:@Parlor"],
    ["Play Rock-Paper-Scissors", `/rps new players:${others.slice(0, 2).join(" ")} amount:100 rounds:3`],
    ["Ask something to bet on", "/question question:Will it snow tomorrow?"],
    ["Play Liar's Dice for points", "/dice stake:100 token:points"],
    ...(view.value?.hasTokens ? ([["Play Liar's Dice for SOL", "/dice stake:0.02"]] as const) : []),
  ] as const;
  return (
    <section class="welcome">
      <h2>Welcome to the parlor</h2>
      <p>
        The real bot and the real Solana program are running on this machine, with money that is worth nothing. You play
        everyone: pick a member to act as them. A member's first stake gives them their points.
      </p>
      <div class="ideas">
        {ideas.map(([title, command]) => (
          <button onClick={() => (draft.value = command)}>
            <b>{title}</b>
            <code>{command}</code>
          </button>
        ))}
      </div>
    </section>
  );
}
