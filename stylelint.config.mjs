const ANY_VALUE = ["/.+/"];

// Each of these works there in part, or is a nicety that a page can do without.
const EXCEPTIONS = {
  // Without @page, the print dialogue chooses the paper and the margins.
  ignoreAtRules: ["page"],
  ignoreSelectors: ["focus-visible", "selection"],
  ignoreProperties: {
    "accent-color": ANY_VALUE,
    "break-after": ["avoid"],
    "break-before": ["avoid"],
    "color-scheme": ANY_VALUE,
    outline: ANY_VALUE,
    "overflow-wrap": ["anywhere"],
    "paint-order": ANY_VALUE, // it works in SVG
    resize: ANY_VALUE,
    "user-select": ANY_VALUE,
  },
};

/** Holds the CSS to the oldest browsers in docs/web.md. Biome's rule misses functions and units. */
export default {
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "media-feature-range-notation": "prefix",
    "plugin/use-baseline": [true, { available: 2021, ...EXCEPTIONS }],
  },
};
