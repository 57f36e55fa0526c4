// Quiet sounds, made of a few tones that die away, and the buzz of a phone.

/** @import { Cue, Mood } from "./types" */

/**
 * @typedef {object} Tone
 * @property {number} hertz
 * @property {number} at Seconds from the start.
 * @property {number} seconds
 * @property {number} volume
 */

/** Something hard on wood: a thud, and two brief overtones.
 * @param {number} hertz @returns {Tone[]} */
function knock(hertz, at = 0, volume = 0.12) {
  return [
    { hertz, at, seconds: 0.09, volume },
    { hertz: hertz * 4.3, at, seconds: 0.035, volume: volume * 0.7 },
    { hertz: hertz * 7.1, at, seconds: 0.02, volume: volume * 0.4 },
  ];
}

/** @param {number[]} semitones Above the C in the middle of a treble staff. @returns {Tone[]} */
function tune(semitones, gap = 0.09) {
  return semitones.map((semitone, index) => ({
    hertz: 523.25 * 2 ** (semitone / 12),
    at: index * gap,
    seconds: 0.4,
    volume: 0.05,
  }));
}

/** @type {Record<Cue | Mood | "banner", Tone[]>} */
const SOUNDS = {
  deal: [0, 1, 2, 3, 4, 5, 6].flatMap((it) => knock(400 + 37 * (it % 3), it * 0.07, 0.05)),
  place: knock(340),
  // A player who passes knocks twice on the table.
  pass: [...knock(150), ...knock(140, 0.14)],
  draw: knock(520, 0, 0.06),
  take: knock(620, 0, 0.07),
  walk: knock(430, 0, 0.08),
  climb: tune([0, 4, 7], 0.07),
  slide: tune([-1, -5, -8], 0.07),
  banner: tune([7, 12]),
  won: tune([0, 4, 7, 12], 0.12),
  lost: tune([-5, -8], 0.18),
  neither: tune([0, 0], 0.18),
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers refuse to sound or buzz until the page has been touched. */
function hasBeenTouched() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** Some browsers start sound only during a tap or a key. */
export function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (hasBeenTouched()) wakeSound();
  if (audio?.state !== "running" || document.hidden) return;
  for (const { hertz, at, seconds, volume } of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(volume, start + 0.002);
    level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** @param {number[]} milliseconds On, off, on, and so on. */
export function vibrate(milliseconds) {
  if (hasBeenTouched()) navigator.vibrate?.(milliseconds);
}
