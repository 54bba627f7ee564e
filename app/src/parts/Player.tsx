import type { ComponentChildren } from "preact";
import { type PlayerAccounts, readPlayerAccounts } from "../chain/player";
import type { Player } from "../wallet/connection";
import { Connected } from "./Connect";
import { Loading } from "./Page";
import { useLiveReading } from "./reading";

const POLL_MS = 3000;

export interface PlayerState extends PlayerAccounts {
  player: Player;
  refresh: () => Promise<void>;
}

type Content = (state: PlayerState) => ComponentChildren;

/** Has the visitor connect a wallet, and then shows `children` what the chain holds for it. */
export function WithPlayer({ to, children }: { to: string; children: Content }) {
  return <Connected to={to}>{(player) => <WithAccounts player={player} content={children} />}</Connected>;
}

function WithAccounts({ player, content }: { player: Player; content: Content }) {
  const { value, error, refresh } = useLiveReading(player.address, () => readPlayerAccounts(player.address), POLL_MS);
  return value ? <>{content({ ...value, player, refresh })}</> : <Loading error={error} />;
}
