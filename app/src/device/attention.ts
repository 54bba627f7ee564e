// Alerts a player who has looked away, since a missed turn loses the pot.
import { signal } from "@preact/signals";
import { recall, remember } from "./memory";

export const sound = signal(recall("sound") !== "off");

export function setSound(on: boolean): void {
  sound.value = on;
  remember("sound", on ? null : "off");
}

export function canAskToNotify(): boolean {
  return "Notification" in window && Notification.permission === "default";
}

/** Notes, in hertz. */
const CHIME = [660, 880];
export const FANFARE = [523, 659, 784, 1047, 784, 1047, 1319];

export function alertPlayer(news: string, tune = CHIME): void {
  // Browsers refuse sound and vibration until the page has been touched.
  if (sound.value && navigator.userActivation?.hasBeenActive) {
    play(tune);
    navigator.vibrate?.([80, 60, 80]);
  }
  if (document.hidden && "Notification" in window && Notification.permission === "granted") {
    try {
      new Notification("Parlor", { body: news, tag: "parlor", icon: "icon.svg" }).onclick = () => window.focus();
    } catch {
      // Android allows notifications only from a service worker; it still has the vibration.
    }
  }
}

let audio: AudioContext | undefined;

function play(tune: number[]): void {
  audio ??= new AudioContext();
  for (const [i, frequency] of tune.entries()) {
    const start = audio.currentTime + i * 0.12;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/** Keeps the screen on until the returned function is called: a sleeping phone can't reveal its dice. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
