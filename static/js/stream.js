// Listens for the table's new versions. Each connection begins with the current one, so a phone that was away catches up.

import { backOff } from "./request.js";

// The server pings every 10 seconds.
const SILENCE_MS = 25000;

export function follow(url, { heard, lost, isWanted }) {
  let source;
  let timer;
  let failures = 0;
  let opened = 0;

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function fail() {
    close();
    // One dropped connection that comes straight back is not worth a warning.
    if (failures) lost();
    timer = setTimeout(open, backOff(failures++));
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(fail, SILENCE_MS);
  }

  // A browser allows six connections to a host, so a hidden page holds one only to nudge.
  function open() {
    close();
    if (document.hidden && !isWanted()) return;
    source = new EventSource(url);
    let isBack = opened++ > 0;
    source.onerror = fail;
    source.addEventListener("ping", expectMore);
    source.onmessage = (event) => {
      failures = 0;
      expectMore();
      heard(Number(event.lastEventId), isBack);
      isBack = false;
    };
    expectMore();
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", close);
  addEventListener("online", open);
  addEventListener("offline", () => {
    lost();
    fail();
  });
  open();
}
