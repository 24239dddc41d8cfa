import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, STAMP: "readonly", MEDIA_BYTES: "readonly", LATER_PARTS: "readonly", FILE_SUMS: "readonly" } } },
  { files: ["export/**", "tests/**"], languageOptions: { globals: globals.node } },
];
