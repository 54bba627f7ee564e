import { getBase58Decoder } from "@solana/kit";
import { SolanaSignMessage } from "@solana/wallet-standard-features";
import { useState } from "preact/hooks";
import { ActionStatus, useAction } from "../../parts/Action";
import { Loading } from "../../parts/Page";
import { useReading } from "../../parts/reading";
import { short } from "../../parts/wording";
import { relayer, RelayerRefused } from "../../relayer";
import type { Player } from "../../wallet/connection";
import { promptWallet } from "../../wallet/prompts";
import { rememberLink } from "./link";

interface Props {
  player: Player;
  token: string;
  /** The aliases that this wallet has been linked to, or has allowed. */
  known: string[];
  onLinked: () => Promise<void>;
}

export function Linking({ player, token, known, onLinked }: Props) {
  const action = useAction();
  const [attempt, setAttempt] = useState(1);
  // The error is returned as a value so that only the player retries it: each request counts against the bot's limit.
  const { value: request } = useReading(`${token} ${attempt}`, () =>
    relayer.linkMessage(token, player.address).catch((error: Error) => error),
  );
  if (!request || request instanceof Error) {
    return (
      <>
        <Loading error={request?.message} />
        {request && !(request instanceof RelayerRefused) && (
          <button class="primary" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </button>
        )}
      </>
    );
  }

  const prove = () =>
    action.run(async (report) => {
      const signer = player.features[SolanaSignMessage];
      if (!signer) throw new Error("This wallet can't sign messages, which linking needs. Try another.");
      report("Sign the message in your wallet…");
      const [signed] = await promptWallet(() =>
        signer.signMessage({ account: player.account, message: new TextEncoder().encode(request.message) }),
      );
      if (!signed) throw new Error("Your wallet returned no signature.");
      const link = await relayer.prove(token, player.address, getBase58Decoder().decode(signed.signature));
      rememberLink(player.address, link);
      await onLinked();
    });

  return (
    <section class="card stack">
      <h2>
        Link {short(player.address)} to <bdi>{request.name}</bdi>
      </h2>
      <p class="note">
        Go on only if that is your Discord username, and you typed /wallet yourself. Whoever owns this link can play
        with what you allow. Signing costs nothing.
      </p>
      {known.some((alias) => alias !== request.alias) && (
        <p class="note danger" role="alert">
          This is not the Discord user that this wallet has played as. If someone sent you the link, close this page.
        </p>
      )}
      <button class="primary" disabled={action.busy} onClick={prove}>
        Sign to link
      </button>
      <ActionStatus of={action} />
    </section>
  );
}
