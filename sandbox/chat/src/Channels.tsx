// The left side: servers, channels and the chain's clock.
import { AddName } from "./AddName";
import { type Channel, post } from "./api";
import { attempt, channel, member, now, open, server, unread, view } from "./state";

const SKIPS = { "1 min": 61, "10 min": 601, "1 hour": 3_601, "1 day": 86_401 };
export const SIGNS = { text: "#", thread: "↳", dm: "@" };

export function Channels() {
  const ofKind = (wanted: Channel["kind"]) => view.value?.channels.filter(({ kind }) => kind === wanted) ?? [];
  return (
    <nav class="side channels" aria-label="Channels">
      <h1>
        <img src="/icon.svg" alt="" /> Parlor <small>sandbox</small>
      </h1>
      <select aria-label="Server" value={server.value} onChange={(event) => (server.value = event.currentTarget.value)}>
        {view.value?.servers.map((name) => (
          <option value={name}>Server: {name}</option>
        ))}
      </select>
      <div class="list">
        <Group channels={ofKind("text")} />
        <AddName of="channel" onName={(name) => post("channel", { server: server.value, name })} />
        <Group title="Threads" channels={ofKind("thread").reverse()} />
        <Group title={`${member.value}'s direct messages`} channels={ofKind("dm")} />
      </div>
      <section class="clock">
        <h2>Chain's clock</h2>
        <p>
          {new Date(now.value * 1000).toLocaleString("en", {
            dateStyle: "medium",
            timeStyle: "medium",
            hourCycle: "h23",
          })}
        </p>
        <div class="pairs">
          {Object.entries(SKIPS).map(([label, seconds]) => (
            <button class="button small" onClick={() => void attempt(() => post("wait", { seconds }))}>
              + {label}
            </button>
          ))}
        </div>
      </section>
    </nav>
  );
}

function Group({ title, channels }: { title?: string; channels: Channel[] }) {
  return (
    <>
      {title && channels.length > 0 && <h2>{title}</h2>}
      {channels.map((each) => (
        <Entry key={each.id} {...each} />
      ))}
    </>
  );
}

function Entry({ id, name, kind }: Channel) {
  const count = unread(id);
  return (
    <button class="entry" aria-current={id === channel.value?.id} title={name} onClick={() => open(id)}>
      <span class="sign">{SIGNS[kind]}</span>
      <span class="name">{name}</span>
      {count > 0 && <span class="count">{count}</span>}
    </button>
  );
}
