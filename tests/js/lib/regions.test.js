import assert from "node:assert/strict";
import { test } from "node:test";

import { csvStyle, dateLocale, firstWeekdayIn } from "../../../static/js/lib/regions.js";

test("the week begins on the day that it does in the browser's region", () => {
  const expected = { it: 1, "nl-NL": 1, "en-GB": 1, en: 7, "es-MX": 7, es: 1, ja: 7, "ar-EG": 6 };
  for (const [browser, day] of Object.entries(expected)) {
    assert.equal(firstWeekdayIn(browser), day, browser);
  }
});

test("a date has the page's words, in the region's order and with its clock", () => {
  const style = { day: "numeric", month: "long", hour: "numeric", timeZone: "UTC" };
  const formatDate = (language, browser) =>
    new Intl.DateTimeFormat(dateLocale(language, browser), style).format(Date.UTC(2027, 0, 2, 15));
  for (const browser of ["it", "nl-NL", "tr"]) {
    assert.match(formatDate("en", browser), /^2 January\D+15$/);
  }
  assert.match(formatDate("en", "en-US"), /^January 2\D+3\sPM$/);
  assert.match(formatDate("de", "de-AT"), /^2\. Jänner/);
  assert.match(formatDate("ru", "it"), /^2 января/);
});

test("a spreadsheet gets its region's separator and decimal sign", () => {
  const expected = { de: ";,", "fr-CA": ";,", "en-US": ",.", "es-MX": ",.", "de-CH": ";." };
  for (const [browser, signs] of Object.entries(expected)) {
    const { separator, decimalSign } = csvStyle(browser);
    assert.equal(separator + decimalSign, signs, browser);
  }
});
