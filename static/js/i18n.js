// Translations, from the djangojs catalogue that base.html puts in any page that is not in English.

export const LANGUAGE = document.documentElement.lang;
// For dates: the browser's own variety of the language, if it has one.
export const LOCALES = [...navigator.languages.filter((tag) => tag.startsWith(LANGUAGE)), LANGUAGE];
const catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "{}");

export function _(text, params) {
  return fill(catalog[text] ?? text, params);
}

// A catalogue's own rule for plurals is code, which the content security policy would not let us run.
export function ngettext(singular, plural, count, params) {
  const rules = new Intl.PluralRules(LANGUAGE);
  const kinds = ["zero", "one", "two", "few", "many", "other"].filter((kind) => rules.resolvedOptions().pluralCategories.includes(kind));
  const forms = [catalog[singular] ?? [singular, plural]].flat();
  return fill(forms[kinds.indexOf(rules.select(count))] ?? forms.at(-1), { count, ...params });
}

// A number or a sum, with this language's decimal mark.
export function localize(number) {
  return String(number).replaceAll(".", (0.5).toLocaleString(LANGUAGE)[1]);
}

function fill(text, params) {
  return params ? text.replace(/\{(\w+)\}/g, (whole, name) => params[name]) : text;
}
