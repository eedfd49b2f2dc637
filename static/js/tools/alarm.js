// An alarm: a screen reader alert, with vibration and sound where the browser supports them.

import { _ } from "../i18n.js";

const BUZZES_MS = [200, 100, 200, 100, 400];
const BEEPS_AT = [0, 0.3, 0.6];
const BEEP_SECONDS = 0.22;
const BEEP_HZ = 880;

export class Alarm {
  #audio;
  #words;

  constructor(says = _("Time is up."), beeps = BEEPS_AT.length) {
    this.says = says;
    this.beeps = BEEPS_AT.slice(0, beeps);
  }

  // A page may only start its sound during a tap.
  prepare() {
    if (window.AudioContext) (this.#audio ??= new AudioContext()).resume().catch(() => {});
  }

  ring(aloud) {
    // An open dialog hides the rest of the page from a screen reader, so the alert goes inside it.
    this.clear();
    this.#words = Object.assign(document.createElement("p"), { className: "unseen", textContent: this.says });
    this.#words.setAttribute("role", "alert");
    (document.querySelector("dialog[open]") ?? document.getElementById("table")).append(this.#words);
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZES_MS);
    if (aloud && this.#audio?.state === "running") this.beeps.forEach((delay) => beep(this.#audio, delay));
  }

  clear() {
    this.#words?.remove();
  }
}

function beep(audio, delay) {
  const [tone, volume, at] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
  tone.frequency.value = BEEP_HZ;
  volume.gain.setValueAtTime(0.5, at);
  volume.gain.exponentialRampToValueAtTime(0.01, at + BEEP_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + BEEP_SECONDS);
}
