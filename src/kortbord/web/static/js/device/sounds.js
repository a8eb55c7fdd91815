/** Short sounds, made on the spot: filtered noise for paper, and soft notes for news. */

import { settings } from "./settings.js";

/** @typedef {(audio: AudioContext, at: number) => void} Voice */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/** Each sound is a list of voices, with the seconds after which they come in. */
const SOUNDS = /** @satisfies {Record<string, [number, Voice][]>} */ ({
  card: [
    [0, rustle(2600, 0.012, 0.5)],
    [0.012, rustle(420, 0.018, 0.7)],
  ],
  draw: [[0, rustle(4200, 0.04, 0.16)]],
  deal: Array.from({ length: 8 }, (_none, n) => [
    0.06 * n,
    rustle(2400 + 170 * (n % 3), 0.012, 0.35),
  ]),
  trick: [
    [0, rustle(2600, 0.012, 0.5)],
    [0.25, rustle(1500, 0.07, 0.25)],
    [0.33, rustle(900, 0.06, 0.25)],
  ],
  knock: [0, 0.14].map((at) => [at, note(170, 0.02, 0.6)]),
  turn: melody([659, 880], 0.12, 0.1),
  talk: melody([988], 0, 0.04),
  dealOver: melody([523, 659, 784], 0.09, 0.1),
  win: melody([523, 659, 784, 1047, 784, 1047, 1319], 0.12, 0.22),
});

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  const audio = wakeAudio();
  // What is scheduled while the browser holds sound back would all come at once later.
  if (audio?.state !== "running") return;
  for (const [delay, voice] of SOUNDS[name]) voice(audio, audio.currentTime + delay);
}

/** Browsers let sound start only from a tap or a key, so call this on each of those. */
export function wakeAudio() {
  if (settings().muted || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  // A device with no speaker refuses.
  context.resume().catch(() => {});
  return context;
}

/** @type {(hertz: number[], gap: number, fade: number) => [number, Voice][]} */
function melody(hertz, gap, fade) {
  return hertz.map((frequency, n) => [n * gap, note(frequency, fade, 0.14)]);
}

/** @type {(frequency: number, fade: number, loudness: number) => Voice} */
function note(frequency, fade, loudness) {
  return (audio, at) => {
    const source = new OscillatorNode(audio, { frequency });
    source.connect(envelope(audio, at, fade, loudness));
    source.start(at);
    source.stop(at + 8 * fade);
  };
}

/** @type {(frequency: number, fade: number, loudness: number) => Voice} */
function rustle(frequency, fade, loudness) {
  return (audio, at) => {
    if (!noise) {
      noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
    source.connect(filter).connect(envelope(audio, at, fade, loudness));
    source.start(at, Math.random() / 3, 8 * fade);
  };
}

/** @type {(audio: AudioContext, at: number, fade: number, loudness: number) => GainNode} */
function envelope(audio, at, fade, loudness) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(loudness, at, fade / 10);
  volume.gain.setTargetAtTime(0, at + fade / 2, fade);
  volume.connect(audio.destination);
  return volume;
}
