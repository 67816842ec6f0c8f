import { page, useChromium } from "./chromium.js";
import { testErrors } from "./errors.js";

await useChromium();

testErrors("Chromium", {
  visit: (address) => page.goto(address),
  run: (...call) => page.evaluate(...call),
  click: (selector) => page.click(selector),
});
