// Holds scripts and styles to the oldest browsers that we support: `browserslist` in package.json.
// Those have all of ES2023, to which tsconfig.json holds the built-ins. Biome does other linting.

import css from "@eslint/css";
import compat from "eslint-plugin-compat";

// What became Baseline after 2022, but is in all our browsers or only polishes those that have it.
const laterStyles = {
  allowAtRules: ["container", "page", "property"],
  allowFunctions: ["color-mix", "cos", "sin"],
  allowSelectors: ["has", "nesting"],
  allowUnits: ["lh"],
  allowProperties: [
    ...["container", "container-name", "container-type", "outline", "overscroll-behavior"],
    ...["accent-color", "forced-color-adjust", "paint-order", "print-color-adjust"],
    ...["scrollbar-color", "scrollbar-width", "text-wrap", "user-select"],
  ],
};

export default [
  {
    files: ["**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      "compat/compat": "error",
      // What the plugin's data lacks.
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any" },
        { object: "URL", property: "canParse" },
        { object: "URL", property: "parse" },
        ...["checkVisibility", "startViewTransition"].map((property) => ({ property })),
        ...["popover", "showPopover", "togglePopover"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Program:has(> ExportNamedDeclaration) AwaitExpression:not(:function *)",
          message: "WebKit runs the importers of a module with a top-level await too early.",
        },
      ],
    },
  },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": ["error", { available: 2022, ...laterStyles }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Rule Rule > SelectorList > Selector > TypeSelector:first-child",
          message: "iOS 16 drops a nested rule that starts with an element's name. Put & first.",
        },
        {
          selector:
            "Block:not(:has(> [property=-webkit-user-select])) > Declaration[property=user-select]",
          message: "Safari needs -webkit-user-select too.",
        },
      ],
    },
  },
];
