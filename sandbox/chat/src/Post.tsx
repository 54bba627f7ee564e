// One message, with its embeds, buttons and thread.
import { useSignal } from "@preact/signals";
import { type Button, type Embed, type Message, post } from "./api";
import { ServerEmoji } from "./Emoji";
import { destination, linkedPlace } from "./links";
import { Markdown } from "./Markdown";
import { attempt, form, member, open, view } from "./state";

const STYLES = ["", "primary", "", "success", "danger"];

export function Post({ message }: { message: Message }) {
  const thread = view.value?.channels.find(({ id }) => id === message.id);
  const classes = ["post", message.private && "private", message.pings.includes(member.value) && "pinged"];
  return (
    <article id={`message-${message.id}`} class={classes.filter(Boolean).join(" ")}>
      {message.invocation && (
        <p class="invocation">
          {message.invocation.member} used <span class="mention">{message.invocation.command}</span>
        </p>
      )}
      <img class="avatar" src="/icon.svg" alt="" />
      <div class="body">
        <header>
          <b>{message.notice ? "Discord" : "Parlor"}</b>
          {!message.notice && <span class="tag">APP</span>}
          <small>
            {new Date(message.at).toLocaleTimeString("en", { timeStyle: "short" })}
            {message.edited && " (edited)"}
          </small>
        </header>
        {message.loading && <p class="quiet">Parlor is thinking…</p>}
        {message.content && <Text text={message.content} />}
        {message.embeds.map((embed) => (
          <Card embed={embed} />
        ))}
        {message.files.map(({ name, url }) => (
          <a href={url} download={name}>
            {name}
          </a>
        ))}
        {message.components.map((row) => (
          <div class="row">
            {row.components.map((button) => (
              <Action key={button.custom_id} button={button} message={message.id} />
            ))}
          </div>
        ))}
        {thread && (
          <button class="thread" onClick={() => open(thread.id)}>
            <b>{thread.name}</b> <span>Open thread ({thread.count}) ›</span>
          </button>
        )}
        {message.private && <small>Only you can see this</small>}
      </div>
    </article>
  );
}

function Text({ text, class: name = "" }: { text: string; class?: string }) {
  return (
    <div class={`text ${name}`}>
      <Markdown text={text} />
    </div>
  );
}

function Card({ embed }: { embed: Embed }) {
  const borderLeftColor = embed.color ? `#${embed.color.toString(16).padStart(6, "0")}` : undefined;
  return (
    <div class="embed" style={{ borderLeftColor }}>
      {embed.author && <b>{embed.author.name}</b>}
      {embed.title && <Text class="title" text={embed.title} />}
      {embed.description && <Text text={embed.description} />}
      {!!embed.fields?.length && (
        <div class="fields">
          {embed.fields.map(({ name, value, inline }) => (
            <div class={inline ? "inline" : ""}>
              <Text class="name" text={name} />
              <Text text={value} />
            </div>
          ))}
        </div>
      )}
      {embed.image?.url.startsWith("data:image/") && (
        <img
          class="picture"
          src={embed.image.url}
          alt={embed.image.description ?? `Image: ${embed.title ?? "attached"}`}
        />
      )}
      {embed.footer && <small>{embed.footer.text}</small>}
    </div>
  );
}

function Action({ button, message }: { button: Button; message: string }) {
  const pressed = useSignal(false);
  const { emoji } = button;
  const label = (
    <>
      {emoji?.id ? <ServerEmoji name={emoji.name} /> : emoji?.name}
      {emoji && button.label && " "}
      {button.label}
    </>
  );
  const place = button.url && linkedPlace(button.url);
  if (place) {
    return (
      <button class="button" onClick={() => open(place.channel, place.message)}>
        {label}
      </button>
    );
  }
  if (button.url) {
    return (
      <a class="button" href={destination(button.url)} target="_blank" rel="noreferrer">
        {label} <span aria-hidden="true">↗</span>
      </a>
    );
  }
  const press = async () => {
    pressed.value = true;
    await attempt(async () => {
      const outcome = await post("press", { member: member.value, message, custom_id: button.custom_id });
      if (outcome.form) form.value = { message, form: outcome.form };
    });
    pressed.value = false;
  };
  return (
    <button
      class={`button ${STYLES[button.style]}`}
      disabled={button.disabled || pressed.value}
      onClick={() => void press()}
    >
      {label}
    </button>
  );
}
