// Mathematics as it comes out on the screen, which each browser sets in its own way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, file } from "./support.js";

/** `browser` is as for `testMainPath`, and can also `photograph` the screen, as a PNG in base 64. */
export function testNotation(name, browser) {
  const { visit, run } = browser;
  const shows = (selector, expected) =>
    eventually(() => run((one) => document.querySelector(one)?.textContent, selector), expected);
  const open = async (link) => {
    await visit("about:blank");
    await visit(`${file}#${link}`);
  };

  test(`${name}: the bar of a repeating digit is clear of the root's, at any size`, async () => {
    await open("cards=4,4,4,4&target=73&ops=%2B-%2A%2Fr%21&join=1&repeating=1");
    await shows("#outcome", /distinct solution/);
    await shows("#chart-pick .root .bar", /4/);
    const pictureOf = async (part) => {
      const root = `${part} .root:has(> .bar)`;
      await run((one) => document.querySelector(one).scrollIntoView({ block: "center" }), root);
      // The share of each row of pixels that is ink, in the digit's columns, from above the root's bar down.
      const rows = await run(
        async (given) => {
          const [png, ...selectors] = JSON.parse(given);
          const [outer, digit] = selectors.map((each) => document.querySelector(each).getBoundingClientRect());
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
          await image.decode();
          const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
          canvas.getContext("2d").drawImage(image, 0, 0);
          const [left, top, width] = [digit.left + 1, outer.top - 1, digit.width - 3].map(Math.round);
          return Array.from({ length: Math.floor(outer.height) }, (_, y) => {
            const { data } = canvas.getContext("2d").getImageData(left, top + y, width, 1);
            return data.filter((level, i) => i % 4 === 0 && level < 190).length / width;
          });
        },
        JSON.stringify([await browser.photograph(), root, `${root} > .bar`]),
      );
      return rows.map((ink) => (ink === 1 ? "=" : ink === 0 ? "." : "4")).join("");
    };
    // Two bars with room between, and then the digit. A photograph may be from before the scroll was painted.
    for (const part of ["#simplest", "#steps", "#solutions", "#chart-pick"])
      await eventually(() => pictureOf(part), /^\.*=+\.{2,}=+\.+4/);
  });

  test(`${name}: a copy of a solution has every sign`, async () => {
    await open("cards=4,4,4,4&target=73&ops=%2B-%2A%2F%5Er%21&join=1&repeating=1");
    await shows("#outcome", /distinct solution/);
    const copy = await run(
      () => (getSelection().selectAllChildren(document.querySelector("#simplest")), `${getSelection()}`),
    );
    assert.equal(copy.trim(), "√√((√4) ^ 4!) + 4 ÷ .4̅ = 73");
  });
}
