// Helpers for the few elements that are built without the server. Text is never parsed as HTML.

export function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(label, onclick, kind = "") {
  return element("button", { type: "button", className: `button ${kind}`, onclick }, label);
}
