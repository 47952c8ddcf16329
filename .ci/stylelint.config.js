// Only one question is asked of the style sheets: can the oldest supported browsers read them?
import project from "./package.json" with { type: "json" };

// A browser that lacks one of these ignores it, and nothing is lost but polish.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"], // it needs tslib for @font-face, and does not say so
  // Each exception says what an older browser does instead.
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: project.browserslist,
        allow: { features: [...HARMLESS, "selectors.popover-open"] },
      },
    ],
    // The plugin knows of none of these.
    "function-disallowed-list": ["light-dark"],
    // WebKit takes only the kind of line in this shorthand.
    "declaration-property-value-disallowed-list": { "text-decoration": [/ /] },
    "max-nesting-depth": [
      0,
      { ignore: ["blockless-at-rules"], ignoreAtRules: ["supports", "container", "media"] },
    ],
    // Outside `:is()`, an unknown selector voids its whole rule. The class is the polyfill's.
    "selector-disallowed-list": [/(?<!:is\(|\\):popover-open/],
  },
};
