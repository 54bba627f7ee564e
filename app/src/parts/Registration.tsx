import type { Address } from "@solana/kit";
import { PROFILE, REFERRAL, rentOf } from "../chain/accounts";
import { firstReferrer } from "../device/referrer";
import { readReferrer } from "../game/seating";
import { sol } from "../rules/amount";
import { Loading } from "./Page";
import { useReading } from "./reading";
import { short } from "./wording";

/** What registering costs a newcomer, and who will be recorded as having invited them. */
export function Registration({ wallet }: { wallet: Address }) {
  const { value, error } = useReading(`${wallet} ${firstReferrer()}`, () =>
    Promise.all([rentOf(REFERRAL, PROFILE), readReferrer(wallet)]),
  );
  if (!value) return <Loading error={error} />;
  const [rent, { named, referrer }] = value;
  return (
    <p class="quiet">
      This also opens accounts for your record and rewards. Their rent of {sol(rent)} is not returned.
      {referrer && ` You were invited by ${short(referrer)}.`}
      {named && !referrer && ` Your link names ${short(named)}, who has no profile here, so you will have no referrer.`}
    </p>
  );
}
