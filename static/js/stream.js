// Listens for the table's new screens, or their versions. Each connection begins with the current version, so a phone that was away catches up.

import { backOff } from "./request.js";

// The server pings every 10 seconds.
const IDLE_TIMEOUT_MS = 25000;
// A browser allows six connections to a host. Its newest windows hold this many streams, and the others poll.
const STREAMS = 3;
const POLL_MS = 1000;

// Gives a function that connects again, for when `address` has changed.
export function follow(address, { onVersion, onLost, isWanted }) {
  const windows = new BroadcastChannel("streams");
  const id = Math.random();
  const newer = new Set();
  let source;
  let timer;
  let latest;
  let failures = 0;
  let isBack = false;

  // A page that draws more slowly than screens arrive skips to the latest. A timer would be slow in a hidden tab.
  const nextTask = new MessageChannel();
  nextTask.port1.onmessage = () => {
    if (!latest) return;
    const { version, pushed } = latest;
    latest = undefined;
    onVersion(version, isBack, pushed);
    isBack = false;
  };

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function fail() {
    close();
    isBack = true;
    // One dropped connection that comes straight back is not worth a warning.
    if (failures) onLost();
    timer = setTimeout(open, backOff(failures++));
  }

  function resetTimeout() {
    clearTimeout(timer);
    timer = setTimeout(fail, IDLE_TIMEOUT_MS);
  }

  // A poll is a stream that is closed after its first message.
  function pollIfCrowded() {
    if (newer.size < STREAMS) return;
    close();
    timer = setTimeout(open, POLL_MS);
  }

  function open() {
    close();
    // A hidden page stays connected only if "Nudge me" is on.
    if (document.hidden && !isWanted()) return stop();
    const { url, query } = address();
    source = new EventSource(url);
    source.onerror = fail;
    source.addEventListener("ping", resetTimeout);
    source.onmessage = ({ type, lastEventId, data }) => {
      failures = 0;
      resetTimeout();
      latest = { version: Number(lastEventId), pushed: type === "screen" && { html: data, query } };
      nextTask.port2.postMessage(0);
      pollIfCrowded();
    };
    source.addEventListener("screen", source.onmessage);
    resetTimeout();
  }

  function start() {
    isBack = Boolean(source);
    newer.clear();
    windows.postMessage([id, true]);
    open();
  }

  function stop() {
    close();
    windows.postMessage([id]);
  }

  windows.onmessage = ({ data: [other, isOpen] }) => {
    if (isOpen) newer.add(other);
    else newer.delete(other);
    if (isOpen) pollIfCrowded();
  };
  document.addEventListener("visibilitychange", start);
  addEventListener("pageshow", (event) => event.persisted && start());
  addEventListener("pagehide", stop);
  addEventListener("online", start);
  addEventListener("offline", () => {
    onLost();
    fail();
  });
  start();
  return open;
}
