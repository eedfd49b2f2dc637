// The dot, and the line that says when taps are waiting for a connection.

const WORDS = {
  offline: "No connection.",
  failing: "The server is having trouble.",
  unknown: "The server does not know this phone. Scan the table's code again.",
};

export function showConnection(trouble, hearing, waiting) {
  const dot = document.getElementById("dot");
  dot.classList.toggle("lost", Boolean(trouble));
  dot.classList.toggle("online", Boolean(hearing && !trouble));
  dot.setAttribute("aria-label", trouble ? "Not connected" : hearing ? "Connected" : "Connecting");

  const kept = waiting === 1 ? "1 tap is kept for later." : `${waiting} taps are kept for later.`;
  const words = trouble ? `${WORDS[trouble]} ${waiting ? kept : "Trying again…"}` : "";
  const line = document.getElementById("offline");
  if (line.textContent !== words) line.textContent = words;
}
