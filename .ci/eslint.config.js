import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import imports from "eslint-plugin-import-x";
import globals from "globals";
import project from "./package.json" with { type: "json" };

// A folder of static/js imports only from those before it.
const LAYERS = [
  // What every feature may use
  "lib",
  "storage",
  "clock",
  "offline",
  "sync",
  "screens",
  "history",
  "study",
  "board",
  // Features
  "daily",
  "coach",
  "game",
  "learn",
  "players",
  "household",
  "race",
  "home",
  "backups",
  "sharing",
  "settings",
  "review",
  "analysis",
  "statistics",
];
const folder = (name) => `static/js/${name}`;
const zones = LAYERS.map((layer, index) => ({
  target: folder(layer),
  from: [
    ...LAYERS.slice(index + 1),
    "routes.js",
    "screen-scripts.js",
    "board-screen.js",
    "main.js",
  ].map(folder),
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    plugins: { imports },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "imports/no-cycle": "error",
      "imports/no-restricted-paths": ["error", { zones }],
    },
  },
  // What the oldest supported browsers lack. The language itself is held by `lib` in tsconfig.json.
  {
    files: ["static/js/**"],
    plugins: { compat },
    settings: { browsers: project.browserslist },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^aria[A-Z]/]",
          message: "Before Firefox 119, ARIA has only attributes.",
        },
        {
          selector: "Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]",
          message: "Before Firefox 121, a selector with :has() throws.",
        },
      ],
    },
  },
];
