// The middle: one channel's messages, above the composer.
import { Avatar } from "./Avatar";
import { SIGNS } from "./Channels";
import { Composer } from "./Composer";
import { Post } from "./Post";
import { channel, draft, member, messages, online, view } from "./state";

export function Room() {
  const room = channel.value;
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
      {!online.value && (
        <p class="offline" role="alert">
          The sandbox has stopped. This page will reconnect when it is back.
        </p>
      )}
      <div class="scroll" key={room?.id} tabIndex={0}>
        <div role="log" aria-label="Messages">
          {room?.kind === "text" && <Welcome />}
          {messages.value.map((message) => (
            <Post key={message.id} message={message} />
          ))}
        </div>
      </div>
      <Composer />
    </main>
  );
}

function Welcome() {
  const others = view.value?.members.filter(({ name }) => name !== member.value).map(({ name }) => `@${name}`) ?? [];
  const ideas = [
    ["Get your points", "/register"],
    ["Play Rock-Paper-Scissors", `/rps new players:${others.slice(0, 2).join(" ")} amount:100 rounds:3`],
    ["Ask something to bet on", "/question question:Will it snow tomorrow?"],
    ["Play Liar's Dice", "/dice stake:0.02"],
  ] as const;
  return (
    <section class="welcome">
      <h2>Welcome to the parlor</h2>
      <p>
        The real bot and the real Solana program are running on this machine, with money that is worth nothing. You play
        everyone: pick a member to act as them, and <code>/register</code> each one who plays for points.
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
