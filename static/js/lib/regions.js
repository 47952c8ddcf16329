// What depends on where the player lives, whatever the page's language. All of this is pure.
// `browser` is the browser's locale, such as "it" or "en-GB".

/** From Unicode's CLDR, since Firefox has no `getWeekInfo`. Any other week begins on Monday. */
const WEEK_BEGINS = {
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  7: `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT
    MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
};
/** They write a decimal point, and yet their spreadsheets split a line at semicolons. */
const POINT_AND_SEMICOLON = ["CH", "LI"];

/** @param {string} browser If it names no region, the likeliest: "it" is in Italy. */
const regionOf = (browser) => new Intl.Locale(browser).maximize().region ?? "001";

/** @param {string} browser From 1 for Monday to 7 for Sunday. */
export function firstWeekdayIn(browser) {
  const region = regionOf(browser);
  const found = Object.entries(WEEK_BEGINS).find(([, regions]) => regions.includes(region));
  return Number(found?.[0] ?? 1);
}

/** @type {(language: string, browser: string) => string} That language's words, the region's style. */
export function dateLocale(language, browser) {
  const wanted = new Intl.Locale(language, { region: regionOf(browser) }).toString();
  const { locale } = new Intl.DateTimeFormat(wanted).resolvedOptions();
  const { hourCycle } = new Intl.DateTimeFormat(browser, { hour: "numeric" }).resolvedOptions();
  // With no data for a pair such as en-TR, Intl falls back to American English. en-001 is the world's.
  return new Intl.Locale(locale === "en" ? "en-001" : locale, { hourCycle }).toString();
}

/** @type {(browser: string) => {separator: string, decimalSign: string}} As a spreadsheet reads it. */
export function csvStyle(browser) {
  const hasComma = new Intl.NumberFormat(browser).format(0.5).includes(",");
  const hasSemicolon = hasComma || POINT_AND_SEMICOLON.includes(regionOf(browser));
  return { separator: hasSemicolon ? ";" : ",", decimalSign: hasComma ? "," : "." };
}
