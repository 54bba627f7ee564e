// A timestamp in one of Discord's styles.
import { now } from "./state";

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { year: "numeric", month: "2-digit", day: "2-digit" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { year: "numeric", month: "2-digit", day: "2-digit", hour: "numeric", minute: "2-digit" },
  S: { year: "numeric", month: "2-digit", day: "2-digit", hour: "numeric", minute: "2-digit", second: "2-digit" },
};

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

export function Time({ seconds, style = "f" }: { seconds: number; style?: string }) {
  const date = new Date(seconds * 1000);
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString("en", FORMATS.F)}>
      {style === "R" ? <Relative seconds={seconds} /> : date.toLocaleString("en", FORMATS[style])}
    </time>
  );
}

function Relative({ seconds }: { seconds: number }) {
  const left = seconds - now.value;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(left) > length) ?? ["second", 1];
  return <>{new Intl.RelativeTimeFormat("en").format(Math.round(left / length), unit)}</>;
}
