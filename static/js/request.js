// One request for the table's screen, and how long to wait before another if it fails.

const PATIENCE_MS = 6000;
const SCREENS = [200, 400, 409, 422];

// Resolves to the status with { html }, or with { trouble }, which is a key of WORDS in connection.js.
export async function askForScreen(url, fields) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const post = fields && { method: "POST", body: new URLSearchParams({ ...fields, csrfmiddlewaretoken: csrfToken() }) };
  try {
    const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: giveUp.signal, ...post });
    const html = await response.text();
    // A hotel's sign-in page also answers 200, so the answer must be seen to be ours.
    if (SCREENS.includes(response.status) && html.includes('id="version"')) return { html, status: response.status };
    return { trouble: [403, 404].includes(response.status) ? "unknown" : "failing", status: response.status };
  } catch {
    return { trouble: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

export function backOff(failures) {
  return Math.min(250 * 2 ** failures, 4000);
}

function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}
