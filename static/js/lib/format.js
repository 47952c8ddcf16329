/** @typedef {Record<string, string | number>} Values */

/**
 * Fill in a gettext message. A plural one has its forms under sample counts, and `num` picks one.
 * @type {(message: string | Record<string, string>, values: Values, language: string) => string}
 */
export function format(message, values, language) {
  if (typeof message !== "string") {
    const rules = new Intl.PluralRules(language);
    const wanted = rules.select(Number(values.num));
    const sample = Object.keys(message).find((count) => rules.select(Number(count)) === wanted);
    message = message[sample ?? 100];
  }
  return message.replace(/%\((\w+)\)s|%%/g, (_, name) => (name ? String(values[name]) : "%"));
}
