// "Nudge me": vibrates and beeps when another player's move makes it this phone's turn. Off by default.

import { _ } from "../i18n.js";
import { Alarm } from "../tools/alarm.js";
import { loadSetting, saveSetting } from "../tools/storage.js";

const WORDS = _("Your turn");

export class Nudge {
  isOn = Boolean(loadSetting("nudge"));
  #alarm = new Alarm(`${WORDS}.`, 1);
  #title = document.title;
  #wasDue = isDue();

  constructor() {
    addEventListener("click", () => {
      if (this.isOn) this.#alarm.prepare();
      this.#hush();
    });
  }

  toggle() {
    this.isOn = !this.isOn;
    saveSetting("nudge", this.isOn || null);
    if (!this.isOn) return;
    this.#alarm.prepare();
    if (isSecureContext) window.Notification?.requestPermission();
  }

  shown(isOurs) {
    if (this.isOn && isDue() && !this.#wasDue && !isOurs) this.#ring();
    this.#wasDue = isDue();
    if (!this.#wasDue) this.#hush();
  }

  async #ring() {
    this.#alarm.ring(true);
    document.title = `${WORDS} · ${this.#title}`;
    if (!document.hidden || window.Notification?.permission !== "granted") return;
    const registration = await navigator.serviceWorker?.getRegistration();
    registration?.active && registration.showNotification(WORDS, { body: this.#title, tag: location.pathname, renotify: true, data: location.href });
  }

  #hush() {
    this.#alarm.clear();
    document.title = this.#title;
  }
}

function isDue() {
  return "due" in document.getElementById("version").dataset;
}
