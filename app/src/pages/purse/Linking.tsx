import { useEffect, useState } from "preact/hooks";
import { ActionStatus, useAction } from "../../parts/Action";
import { Loading } from "../../parts/Page";
import { useReading } from "../../parts/reading";
import { short } from "../../parts/wording";
import { relayer, RelayerRefused } from "../../relayer";
import type { Player } from "../../wallet/connection";
import { signAsMemo, signAsMessage, signsMessages } from "../../wallet/proof";
import { rememberLink, rememberReplaced } from "./link";
import { useFundsOf } from "./OtherWallet";

interface Props {
  player: Player;
  token: string;
  /** The aliases that this wallet has been linked to, or has allowed. */
  known: string[];
  /** Whether the wallet is linked to anyone. If so, a spent link is no obstacle. */
  isLinked?: boolean;
  onLinked: () => Promise<void>;
}

type Request = Awaited<ReturnType<typeof relayer.linkMessage>>;

/** Links the wallet to the Discord user whose `token` this is. Shows nothing if they are linked to it already. */
export function Linking(props: Props) {
  const { player, token, isLinked, onLinked } = props;
  const [attempt, setAttempt] = useState(1);
  // The error is returned as a value so that only the player retries it: each request counts against the bot's limit.
  const { value: request } = useReading(`${token} ${attempt}`, () =>
    relayer.linkMessage(token, player.address).catch((error: Error) => error),
  );
  const standing = request instanceof Error || request?.linkedWallet !== player.address ? undefined : request;
  useEffect(() => {
    if (!standing) return;
    rememberLink(player.address, standing);
    void onLinked();
  }, [standing]);

  if (standing) return null;
  if (request instanceof RelayerRefused && isLinked)
    return <p class="quiet">That link from Discord has expired. You need a new one only to link another user.</p>;
  if (request && !(request instanceof Error)) return <Signing {...props} request={request} />;
  return (
    <>
      <Loading error={request?.message} from="bot" />
      {request && !(request instanceof RelayerRefused) && (
        <button class="primary" onClick={() => setAttempt(attempt + 1)}>
          Try again
        </button>
      )}
    </>
  );
}

function Signing({ player, token, known, onLinked, request }: Props & { request: Request }) {
  // A hardware wallet may never answer a request for a message, which must not hold up the other way to sign.
  const [usual, hardware] = [useAction(), useAction()];
  const [byHardware, setByHardware] = useState(false);
  const [agreed, setAgreed] = useState(false);
  const earlier = request.linkedWallet;
  const { value: funds } = useFundsOf(earlier);
  // Until the earlier wallet's purses have been read, they are taken to hold something.
  const mustAgree = earlier !== null && funds !== "";

  const prove = (isHardware: boolean) => {
    setByHardware(isHardware);
    const asMemo = isHardware || !signsMessages(player);
    (isHardware ? hardware : usual).run(async (report) => {
      report(
        asMemo
          ? "Approve in your wallet. It may warn that this transaction can't run: it is never sent…"
          : "Sign the message in your wallet…",
      );
      const proof = await (asMemo ? signAsMemo : signAsMessage)(player, request.message);
      rememberLink(player.address, await relayer.prove(token, player.address, proof));
      if (earlier) rememberReplaced(player.address, earlier);
      await onLinked();
    });
  };

  return (
    <section class="card stack">
      <h2>
        Link {short(player.address)} to <bdi>{request.name}</bdi>
      </h2>
      {known.some((alias) => alias !== request.alias) && (
        <p class="note danger" role="alert">
          This is not the Discord user that this wallet has played as. If someone sent you the link, close this page.
        </p>
      )}
      {earlier && (
        <p class={mustAgree ? "note danger" : "note"} role="alert">
          <bdi>{request.name}</bdi> is linked to another wallet, {short(earlier)}
          {funds && `, whose purse holds ${funds}`}. Signing replaces that link.
          {mustAgree &&
            " Its funds won't move here, and only it can withdraw them. To play with them, switch to that wallet."}
        </p>
      )}
      <p class="note">
        Go on only if that is your Discord username, and you typed /wallet yourself. Whoever owns this link can play
        with what you allow. Signing costs nothing.
      </p>
      {mustAgree && (
        <label class="tick">
          <input type="checkbox" checked={agreed} onChange={() => setAgreed(!agreed)} />
          Replace the link, and leave the funds with {short(earlier)}
        </label>
      )}
      <button class="primary" disabled={usual.busy || (mustAgree && !agreed)} onClick={() => prove(false)}>
        Sign to link
      </button>
      {signsMessages(player) && (
        <button class="plain" disabled={hardware.busy || (mustAgree && !agreed)} onClick={() => prove(true)}>
          Link with a hardware wallet
        </button>
      )}
      <ActionStatus of={byHardware ? hardware : usual} />
    </section>
  );
}
