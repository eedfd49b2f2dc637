// The turn timer: its tab of the tools dialog, and the pill that stays on the table.

import { _ } from "../i18n.js";
import { Alarm } from "./alarm.js";
import { Countdown } from "./countdown.js";
import { isIntegerIn, loadSetting, saveSetting } from "./storage.js";

const LONGEST_SECONDS = 99 * 60 + 59;
const STATES = { paused: _("Paused"), up: _("Time is up") };
const PAUSE_BUTTON = { running: _("Pause"), paused: _("Resume") };

export class Timer {
  #alarm = new Alarm();
  #tick;
  #end;

  constructor(part, pill, path) {
    this.part = part;
    this.pill = pill;
    this.countdown = new Countdown(`timer:${path}`); // dialogs.js looks for this key.
    const { seconds, sound } = loadSetting("timer") ?? {};
    this.#field("sound").checked = sound !== false;
    this.#choose(isIntegerIn(seconds, 1, LONGEST_SECONDS) ? seconds : 60);
    this.#fillIn();

    for (const place of [part, pill]) place.addEventListener("click", ({ target }) => this.#press(target));
    part.addEventListener("input", ({ target }) => this.#read(target));
    part.addEventListener("focusin", ({ target }) => target.inputMode && target.select());
    document.addEventListener("click", () => this.#prepareSound()); // Any tap will do, after a reload.
    document.addEventListener("visibilitychange", () => this.#follow());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#restore());
    addEventListener("storage", ({ key }) => key === this.countdown.key && this.#restore());
    this.#follow();
  }

  #press(target) {
    const { countdown } = this;
    const isPause = target.closest("[data-pause]");
    if (target.closest("[data-stop]")) countdown.stop();
    else if (isPause && countdown.state === "running") countdown.pause();
    else if (isPause && countdown.state === "paused") countdown.resume();
    else if (isPause || target.closest("[data-next]")) countdown.start(this.seconds * 1000);
    else return;
    this.#fillIn();
    this.#follow();
  }

  // A new length applies from the next turn, so a stray tap cannot spoil this one.
  #read(field) {
    if (field.inputMode) {
      const typed = ["minutes", "seconds"].map((name) => this.#field(name).value.trim());
      const seconds = typed.every((text) => /^\d*$/.test(text)) ? typed[0] * 60 + Number(typed[1]) : NaN;
      const isValid = isIntegerIn(seconds, 1, LONGEST_SECONDS);
      this.#showProblem(isValid ? "" : _("Use whole numbers, from 0:01 to {time}.", { time: clock(LONGEST_SECONDS) }));
      if (isValid) this.#choose(seconds);
    } else {
      this.#choose(field.name === "length" ? Number(field.value) : this.seconds);
      this.#fillIn();
    }
    this.#paint();
  }

  #choose(seconds) {
    this.seconds = seconds;
    saveSetting("timer", { seconds, sound: this.#field("sound").checked });
    for (const preset of this.part.querySelectorAll("[name=length]")) preset.checked = Number(preset.value) === seconds;
  }

  #fillIn() {
    this.#field("minutes").value = Math.floor(this.seconds / 60);
    this.#field("seconds").value = this.seconds % 60;
    this.#showProblem("");
  }

  #showProblem(words) {
    write(this.part, ".problem", words);
  }

  #prepareSound() {
    if (this.countdown.state !== "stopped" && this.#field("sound").checked) this.#alarm.prepare();
  }

  #restore() {
    this.countdown.restore();
    this.#follow();
  }

  // The end has a timeout of its own, because a hidden page's chain of ticks may be put off for a minute.
  #follow() {
    clearTimeout(this.#end);
    if (this.countdown.state === "running") this.#end = setTimeout(() => this.#follow(), this.countdown.left);
    this.#paint();
  }

  #paint() {
    const { state } = this.countdown;
    const { left, length } = state === "stopped" ? { left: this.seconds * 1000, length: this.seconds * 1000 } : this.countdown;
    for (const place of [this.part, this.pill]) {
      place.dataset.is = state;
      write(place, "[data-time]", clock(Math.ceil(left / 1000)));
      write(place, "[data-state]", STATES[state] ?? "");
    }
    this.pill.hidden = state === "stopped";
    this.part.querySelector("[data-left]").setAttribute("width", `${(100 * left) / length}%`);
    write(this.part, "[data-hint]", state === "stopped" ? _("Tap to start") : _("Tap for the next player: {time}", { time: clock(this.seconds) }));
    write(this.part, "[data-pause]", PAUSE_BUTTON[state] ?? _("Start"));

    if (state !== "up") this.#alarm.clear();
    else if (this.countdown.takeAlarm()) this.#alarm.ring(this.#field("sound").checked);
    clearTimeout(this.#tick);
    if (state === "running") this.#tick = setTimeout(() => this.#paint(), left % 1000 || 1000);
  }

  #field(name) {
    return this.part.querySelector(`[name=${name}]`);
  }
}

function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// Edits the existing text node, because replacing a node makes the big screen rescale.
function write(within, selector, words) {
  const element = within.querySelector(selector);
  const text = element.firstChild ?? element.appendChild(new Text());
  if (text.data !== words) text.data = words;
}
