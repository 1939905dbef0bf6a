import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Schema } from "../client";
import { memory } from "../memory";

/** A choice that this browser keeps. It starts on. */
function preference(key: string) {
  const on = signal(memory.get(key) !== "off");
  function flip() {
    on.value = !on.value;
    memory.set(key, on.value ? "" : "off");
  }
  return { on, flip };
}

export const sound = preference("sound");
export const vibration = preference("vibration");

/** Calls a player whenever something new is waiting on them, and marks the tab until it is dealt with. */
export function useAttention(view: Schema<"View">) {
  const { scene } = view;
  const asked = view.prompts?.findLast((prompt) => prompt.yours);
  const turn = view.yours?.includes(scene.turn) ? `${scene.round}/${scene.turn}` : undefined;
  const wanted = view.gm ? undefined : (asked?.id ?? turn);
  useEffect(() => {
    if (!wanted) return;
    const { title } = document;
    document.title = `● ${asked ? "Your answer" : "Your turn"} · ${title}`;
    return () => {
      document.title = title;
    };
  }, [wanted]);

  // Going back to one's own turn after a prompt is no news.
  useEffect(() => void (turn && !view.gm && call()), [turn]);
  useEffect(() => void (asked && !turn && !view.gm && call()), [asked?.id]);
}

function call() {
  if (navigator.userActivation?.hasBeenActive === false) return; // a browser allows neither before the first tap
  if (vibration.on.value) navigator.vibrate?.([120, 60, 120]);
  if (sound.on.value) chime();
}

let audio: AudioContext | undefined;

// Safari plays only through a context that a tap has started.
addEventListener("pointerup", () => {
  if (sound.on.value) audio ??= new AudioContext();
  audio?.resume();
});

/** Two rising notes, in hertz. */
const notes = [660, 880];
const noteSeconds = 0.14;

function chime() {
  audio ??= new AudioContext();
  for (const [i, frequency] of notes.entries()) {
    const start = audio.currentTime + i * noteSeconds;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * noteSeconds);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * noteSeconds);
  }
}

/** Keeps the screen on while that is wanted. Browsers allow it only over HTTPS, or on the GM's own computer. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function request() {
      // A hidden page loses its lock. A phone that is low on battery refuses one, and then just sleeps.
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
