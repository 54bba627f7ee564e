import { hexToBytes } from "@noble/hashes/utils.js";
import type { Custody } from "parlor-client";
import * as purses from "../../chain/purse";
import { hex } from "../../rules/hex";
import { BackToDiscord } from "../../parts/BackToDiscord";
import { Facts } from "../../parts/Facts";
import { dateOf, short } from "../../parts/wording";
import { formatAmount } from "../../rules/amount";
import type { Player } from "../../wallet/connection";
import type { Wish } from "../../route";
import { inUnits, readTyped } from "./AmountField";
import { Funding } from "./Funding";
import { type LinkState, recallLink } from "./link";
import { Stakes } from "./Stakes";
import { Withdrawal } from "./Withdrawal";

interface Props {
  player: Player;
  holding: purses.Holding;
  now: bigint;
  paused: boolean;
  /** Missing until the bot has been asked. */
  link?: LinkState;
  /** Set if the player came here from a stake in this token that was refused. */
  wish?: Wish;
  onChange: () => Promise<void>;
}

/** Whom a new allowance is for. While the bot can't say, it is whom this browser linked, or the purse last allowed. */
function aliasFor(holding: purses.Holding, link: LinkState | undefined) {
  if (link?.state === "linked") return hexToBytes(link.alias);
  if (link?.state !== "unknown") return null;
  const saved = recallLink(holding.wallet);
  return purses.lastAllowed(holding) ?? (saved && hexToBytes(saved.alias));
}

/** What stands between a linked wallet and a game in Discord. */
function NextStep({
  holding,
  allowance,
  alias,
  paused,
}: {
  holding: purses.Holding;
  allowance: Custody | null;
  alias: string;
  paused: boolean;
}) {
  const { purse, asset } = holding;
  const { symbol, minStake } = asset.data;
  if (allowance && purse && hex(purse.alias) !== alias)
    return (
      <p class="note danger">This allowance is for another Discord user. Revoke it, or allow again to replace it.</p>
    );
  if (paused) return <p class="quiet">You can play with {symbol} in Discord once the pause is over.</p>;
  if (!purse?.balance) return <p class="quiet">To play with {symbol} in Discord, deposit some.</p>;
  if (!allowance?.remaining) return <p class="note">To play with {symbol} in Discord, set a new allowance.</p>;
  if (purse.balance < minStake || allowance.remaining < minStake) {
    return (
      <p class="note">
        The smallest stake is {inUnits(holding, minStake)}. To play in Discord,{" "}
        {purse.balance < minStake ? "deposit more" : "set a larger allowance"}.
      </p>
    );
  }
  return <p class="good">You can play in Discord.</p>;
}

export function Holding({ player, holding, now, paused, link, wish, onChange }: Props) {
  const { purse, custody, asset } = holding;
  const { symbol, decimals } = asset.data;
  const inPlay = purse?.inPlay ?? 0n;
  const granted = custody && custody.limit > 0n ? custody : null;
  const allowance = granted && now < granted.expiresAt ? granted : null;
  const alias = aliasFor(holding, link);
  const mint = purses.tokenOf(asset)?.mint;
  const owner = { player, holding, onChange };
  const balance = purse?.balance ?? 0n;
  const stake = readTyped(holding, wish?.amount ?? "", balance).amount ?? 0n;
  const lack = {
    deposit: stake > balance ? stake - balance : 0n,
    limit: stake > (allowance?.remaining ?? 0n) ? stake : 0n,
  };
  const isShort = lack.deposit + lack.limit > 0n;

  return (
    <section class="card stack" aria-label={symbol}>
      <div class="row wrapping">
        <h2>{symbol}</h2>
        <p class="figure">{inUnits(holding, balance)}</p>
      </div>
      <Facts
        of={{
          "In play": inPlay > 0n && inUnits(holding, inPlay),
          "The bot may stake": allowance
            ? `${formatAmount(allowance.remaining, decimals)} of ${inUnits(holding, allowance.limit)}`
            : granted
              ? `Your allowance of ${inUnits(holding, granted.limit)} has expired`
              : "Nothing",
          // Other clients can set an expiry beyond any calendar.
          [allowance ? "Until" : "Expired"]: granted ? (dateOf(granted.expiresAt) ?? "You revoke it") : false,
          "In your wallet": inUnits(holding, holding.inWallet),
          Mint: mint ? <span title={mint}>{short(mint)}</span> : false,
        }}
      />
      {link?.state === "linked" &&
        (isShort && !paused ? (
          <p class="note">What your stake of {inUnits(holding, stake)} lacks is filled in below.</p>
        ) : (
          <NextStep holding={holding} allowance={allowance} alias={link.alias} paused={paused} />
        ))}
      {wish && !isShort && <BackToDiscord to={wish.back} isNext={stake > 0n} />}
      <Stakes {...owner} />
      {link?.state === "unknown" && purses.lastAllowed(holding) && (
        <p class="quiet">A new allowance is for the Discord user that this purse last allowed.</p>
      )}
      {alias && <Funding {...owner} now={now} alias={alias} lack={lack} />}
      {purse && <Withdrawal {...owner} canRevoke={allowance !== null} />}
    </section>
  );
}
