// One channel's messages, with a way to the older ones and a sign for new ones below the view.
import { type ComponentChildren, Fragment, type RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Post } from "./Post";
import { markRead, member, messages, settled, showFrom, sought } from "./state";

const OLDER_AT_ONCE = 200;
const HIGHLIGHT_MS = 2500;
/** Allows for rounding on zoomed screens. */
const END_PX = 2;

/** The column is reversed, so `scrollTop` is 0 at its end and negative above. */
export function scrollToEnd(scroller: RefObject<HTMLElement>): void {
  scroller.current?.scrollTo({ top: 0 });
  // On a phone the page itself may be scrolled down to the members.
  scroller.current?.closest("main")?.scrollIntoView({ block: "nearest" });
}

export function Log({ scroller, children }: { scroller: RefObject<HTMLDivElement>; children: ComponentChildren }) {
  const shown = messages.value;
  // The newest message when the view was last at the end.
  const [reached, setReached] = useState(0n);
  const below = shown.filter(({ id }) => BigInt(id) > reached).length;

  const checkEnd = () => {
    const last = shown.at(-1);
    if (!last || !scroller.current || scroller.current.scrollTop < -END_PX) return;
    setReached((earlier) => (BigInt(last.id) > earlier ? BigInt(last.id) : earlier));
    markRead(last);
  };
  useLayoutEffect(() => {
    if (sought.value === undefined) return;
    const post = document.getElementById(`message-${sought.value}`);
    // It may be among the older messages, which the sandbox sends only when asked.
    if (!post) return showFrom(0);
    sought.value = undefined;
    post.scrollIntoView({ block: "nearest" });
    post.animate({ background: ["#ecc46c55", "transparent"] }, HIGHLIGHT_MS);
  }, [shown, sought.value]);
  useLayoutEffect(checkEnd, [shown, member.value]);

  return (
    <div class="log">
      <div ref={scroller} class="scroll" tabIndex={0} onScroll={checkEnd}>
        <div role="log" aria-label="Messages">
          {children}
          {shown.map((message, index) => (
            <Fragment key={message.id}>
              <Older from={(shown[index - 1]?.position ?? -1) + 1} to={message.position} />
              <Post message={message} />
            </Fragment>
          ))}
        </div>
      </div>
      {below > 0 && (
        <button class="button primary below" onClick={() => scrollToEnd(scroller)}>
          {below} new {below === 1 ? "message" : "messages"} <span aria-hidden="true">↓</span>
        </button>
      )}
    </div>
  );
}

/** Stands for the messages at positions `from` up to `to`, which the sandbox has not sent. */
function Older({ from, to }: { from: number; to: number }) {
  if (from >= to || !settled.value) return null;
  return (
    <button class="older" onClick={() => showFrom(Math.max(from, to - OLDER_AT_ONCE))}>
      Show older messages ({(to - from).toLocaleString("en")})
    </button>
  );
}
