import { unwrapOption } from "@solana/kit";
import { claim } from "../chain/player";
import { send } from "../chain/send";
import { ActionStatus, useAction } from "../parts/Action";
import { Facts } from "../parts/Facts";
import { Page } from "../parts/Page";
import { type RegisteredPlayer, Registered } from "../parts/Registered";
import { Share } from "../parts/Share";
import { short } from "../parts/wording";
import { YourTables } from "../parts/YourTables";
import { shareUrl } from "../route";
import { percent, sol } from "../rules/amount";

export function Profile() {
  return (
    <Page title="Your record">
      <Registered to="see it">{(registered) => <Statistics registered={registered} />}</Registered>
    </Page>
  );
}

function Statistics({ registered: { player, house, registration, refresh } }: { registered: RegisteredPlayer }) {
  const action = useAction();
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
      <YourTables wallet={player.address} />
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
