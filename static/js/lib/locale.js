// Dates and weeks, in the page's language and the browser's region.
import { html } from "./dom.js";
import { dateLocale, firstWeekdayIn } from "./regions.js";

/** On Linux it can be "C" or "en-US@posix", which Intl refuses. */
export const browserLocale = () => navigator.language.match(/^[a-z]{2,3}(-\w+)*/)?.[0] ?? "en";

export const firstWeekday = () => firstWeekdayIn(browserLocale());

/** @type {Record<string, Intl.DateTimeFormat>} Making one takes far longer than using it. */
const formats = {};

/** @type {(when: string | number, style: Intl.DateTimeFormatOptions) => string} A day or a moment. */
export function formatDate(when, style) {
  const options = { ...style, timeZone: typeof when === "string" ? "UTC" : undefined };
  const key = html.lang + JSON.stringify(options);
  formats[key] ??= new Intl.DateTimeFormat(dateLocale(html.lang, browserLocale()), options);
  return formats[key].format(new Date(when));
}
