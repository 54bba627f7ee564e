import type { Address } from "@solana/kit";
import { PROFILE, REFERRAL, rentOf } from "../chain/accounts";
import { recall } from "../device/memory";
import { readReferrer } from "../game/seating";
import { sol } from "../rules/amount";
import { Loading } from "./Page";
import { useReading } from "./reading";
import { short } from "./wording";

/** What registering costs a newcomer, and who will be recorded as having invited them. */
export function Registration({ wallet }: { wallet: Address }) {
  const { value, error } = useReading(`${wallet} ${recall("referrer")}`, () =>
    Promise.all([rentOf(REFERRAL, PROFILE), readReferrer(wallet)]),
  );
  if (!value) return <Loading error={error} />;
  const [rent, { named, referrer }] = value;
  return (
    <p class="quiet">
      The same approval makes your two accounts on Solana, for your record and for referral rewards. Their rent of{" "}
      {sol(rent)} is paid once and not returned.
      {referrer && ` You were invited by ${short(referrer)}.`}
      {named && !referrer && ` Your link names ${short(named)}, who has no profile here, so you will have no referrer.`}
    </p>
  );
}
