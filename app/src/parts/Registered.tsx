import { type Address, isAddress } from "@solana/kit";
import type { ComponentChildren } from "preact";
import { PROFILE, read, REFERRAL, rentOf } from "../chain/accounts";
import { addressOf } from "../chain/addresses";
import { readPlayerAccounts, register, type PlayerAccounts } from "../chain/player";
import { send } from "../chain/send";
import { recall } from "../device/memory";
import { sol } from "../rules/amount";
import type { Player } from "../wallet/connection";
import { ActionStatus, useAction } from "./Action";
import { Connected } from "./Connect";
import { Facts } from "./Facts";
import { Loading } from "./Page";
import { useReading } from "./reading";
import { short } from "./wording";

const POLL_MS = 3000;

export interface RegisteredPlayer extends PlayerAccounts {
  player: Player;
  registration: NonNullable<PlayerAccounts["registration"]>;
  refresh: () => Promise<void>;
}

type Content = (registered: RegisteredPlayer) => ComponentChildren;

/** Leads a newcomer through connecting and registering, then shows `children`. */
export function Registered({ to, children }: { to: string; children: Content }) {
  return <Connected to={to}>{(player) => <RequireProfile player={player} content={children} />}</Connected>;
}

function RequireProfile({ player, content }: { player: Player; content: Content }) {
  const { value, error, refresh } = useReading(player.address, () => readPlayerAccounts(player.address), POLL_MS);
  if (!value) return <Loading error={error} />;
  if (!value.registration) return <FirstVisit player={player} lamports={value.lamports} onDone={refresh} />;
  return <>{content({ ...value, registration: value.registration, player, refresh })}</>;
}

async function readRegistrationTerms(wallet: Address) {
  const linked = recall("referrer");
  const named = linked !== null && isAddress(linked) && linked !== wallet ? linked : null;
  const known = named && (await read(REFERRAL, await addressOf.referral(named)));
  return { rent: await rentOf(REFERRAL, PROFILE), named, referrer: known ? named : null };
}

function FirstVisit({ player, lamports, onDone }: { player: Player; lamports: bigint; onDone: () => Promise<void> }) {
  const action = useAction();
  const { value, error } = useReading(`${player.address} ${recall("referrer")}`, () =>
    readRegistrationTerms(player.address),
  );
  if (!value) return <Loading error={error} />;
  const { rent, named, referrer } = value;
  const create = () =>
    action.run(async (report) => {
      await send(player, [await register(player.address, referrer)], report);
      await onDone();
    });
  return (
    <section class="card stack">
      <h2>First time here</h2>
      <p class="quiet">
        One approval makes your two accounts on Solana: one for your record, one for referral rewards. Their rent is
        paid once and not returned.
      </p>
      <Facts
        of={{ Rent: sol(rent), "In your wallet": sol(lamports), "Invited by": referrer ? short(referrer) : false }}
      />
      {named && !referrer && (
        <p class="note">Your link names {short(named)}, who has no profile here, so you will have no referrer.</p>
      )}
      <button class="primary" disabled={action.busy} onClick={create}>
        Create my profile
      </button>
      <ActionStatus of={action} />
    </section>
  );
}
