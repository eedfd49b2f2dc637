// Shares a page's picture and text. Only HTTPS has a share sheet, so plain HTTP saves and copies.

import { _ } from "./i18n.js";

const RETRY_MS = 2000;
const MOST_TRIES = 30;
const UNREACHABLE = _("The picture could not be fetched. Check the connection, and reload the page.");

const [picture, words, status, copy, save, share] = ["picture", "share-text", "share-status", "copy", "save", "share"].map((id) => document.getElementById(id));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const say = (message) => { status.textContent = message; };

async function copyText() {
  try {
    await navigator.clipboard.writeText(words.textContent);
  } catch {
    getSelection().selectAllChildren(words);
    if (!document.execCommand("copy")) {
      words.scrollIntoView({ block: "center" });
      return say(_("The text is selected. Press and hold it to copy it."));
    }
    getSelection().removeAllRanges();
  }
  say(_("The text is copied."));
}

// The server draws one picture at a time, and turns others away while it is busy.
async function fetchPicture(method) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(picture.src, { method });
    if (!response.headers.has("Retry-After") || tries === MOST_TRIES) return response;
    await pause(RETRY_MS);
  }
}

async function reasonIn(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.querySelector("main p")?.textContent ?? UNREACHABLE;
}

// Returns the picture as a file, if there is a share sheet to take it.
async function preparePicture() {
  const isShown = await picture.decode().then(() => true, () => false);
  const response = await fetchPicture(isShown && !navigator.canShare ? "HEAD" : "GET");
  if (!response.ok) return isShown ? undefined : showProblem(await reasonIn(response));
  if (!isShown) picture.src = picture.getAttribute("src");
  if (response.headers.has("Tableside-Warning")) picture.before(paragraph("caution", picture.dataset.fontWarning));
  return navigator.canShare && new File([await response.blob()], save.download, { type: "image/png" });
}

function paragraph(className, textContent) {
  return Object.assign(document.createElement("p"), { className, textContent });
}

function showProblem(message) {
  picture.replaceWith(paragraph("problem", message));
  save.hidden = true;
}

// The file must be ready before the tap: a share sheet opens only straight after one.
function offerShareSheet(file) {
  const text = words.textContent;
  const takesFile = file && navigator.canShare({ files: [file] });
  share.addEventListener("click", () => navigator.share(takesFile ? { text, files: [file] } : { text }).catch((error) => {
    if (error.name !== "AbortError") say(_("This phone could not share it. Save the picture, or copy the text."));
  }));
  if (takesFile) save.classList.remove("primary");
  else share.textContent = _("Share text");
  share.disabled = false;
}

if (picture) {
  copy.hidden = false;
  copy.addEventListener("click", copyText);
  // It takes its place at once, so that no button moves under a thumb.
  if (navigator.share) Object.assign(share, { hidden: false, disabled: true });
  const file = await preparePicture().catch(() => (picture.naturalWidth ? undefined : showProblem(UNREACHABLE)));
  if (navigator.share) offerShareSheet(file);
}
