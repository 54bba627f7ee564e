import { unwrapOption } from "@solana/kit";
import { claim, type PlayerAccounts, register } from "../chain/player";
import { send } from "../chain/send";
import { readReferrer } from "../game/seating";
import { ActionStatus, useAction } from "../parts/Action";
import { Facts } from "../parts/Facts";
import { Page } from "../parts/Page";
import { type PlayerState, WithPlayer } from "../parts/Player";
import { Registration } from "../parts/Registration";
import { Share } from "../parts/Share";
import { short } from "../parts/wording";
import { YourTables } from "../parts/YourTables";
import { shareUrl } from "../route";
import { percent, sol } from "../rules/amount";

export function Profile() {
  return (
    <Page title="Your record">
      <WithPlayer to="see it">
        {({ registration, ...state }) =>
          registration ? <Statistics {...state} registration={registration} /> : <FirstVisit {...state} />
        }
      </WithPlayer>
    </Page>
  );
}

/** A first bet also registers. This is for someone who wants a referral link before playing. */
function FirstVisit({ player, refresh }: Pick<PlayerState, "player" | "refresh">) {
  const action = useAction();
  const create = () =>
    action.run(async (report) => {
      const { referrer } = await readReferrer(player.address);
      await send(player, [await register(player.address, referrer)], report);
      await refresh();
    });
  return (
    <section class="card stack">
      <h2>First time here</h2>
      <p>Your first bet makes your profile. To get a referral link before you play, make it now.</p>
      <Registration wallet={player.address} />
      <button class="primary" disabled={action.busy} onClick={create}>
        Create my profile
      </button>
      <ActionStatus of={action} />
    </section>
  );
}

type Registered = PlayerState & { registration: NonNullable<PlayerAccounts["registration"]> };

function Statistics({ player, house, registration, refresh }: Registered) {
  const action = useAction(String(registration.referral.rewards));
  const { profile, referral } = registration;
  const [referrer, lastTable] = [unwrapOption(referral.referrer), unwrapOption(profile.lastTable)];
  const collect = () =>
    action.run(async (report) => {
      await send(player, [await claim(player.address)], report);
      await refresh();
      return "The rewards are in your wallet.";
    });
  const net = (
    <span
      class={profile.net < 0n ? "bad" : profile.net > 0n ? "good" : ""}
    >{`${profile.net > 0n ? "+" : ""}${sol(profile.net)}`}</span>
  );
  return (
    <>
      <Facts
        variant="tiles"
        of={{ Games: String(profile.games), Wins: String(profile.wins), Wagered: sol(profile.wagered), Net: net }}
      />
      {lastTable && (
        <a class="centre" href={`#/table/${lastTable}`}>
          Your latest table
        </a>
      )}
      <YourTables player={player} />
      <section class="card stack">
        <h2>Invite friends</h2>
        <p class="quiet">
          When someone who registered through your link wins, {percent(house.fee.referralBps)} of the house's fee is
          yours.
        </p>
        <Share label="Your referral link" url={shareUrl("/", player.address)} />
        <Facts
          of={{
            "Friends invited": referral.invitees,
            "Invited by": referrer ? short(referrer) : false,
            Rewards: sol(referral.rewards),
          }}
        />
        <button class="primary" disabled={action.busy || referral.rewards === 0n} onClick={collect}>
          Claim rewards
        </button>
        <ActionStatus of={action} />
      </section>
    </>
  );
}
