// The main path through each view: the short test, for the browsers that do not get the whole suite.
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { eventually, file, nativeRows } from "./support.js";

/** `browser` can `visit` an address, `reload`, `run` a function in the page, `click` and `type`. */
export function testMainPath(name, browser) {
  const { visit, reload, run, click, type } = browser;
  const read = (selector) =>
    run((all) => [...document.querySelectorAll(all)].map((each) => each.value || each.textContent), selector);
  const shows = (selector, expected) => eventually(() => read(selector), expected);
  const travel = async (steps) => {
    await eventually(() => run(() => document.querySelector("#task").hidden), true); // Its end may write the address.
    await run((by) => history.go(by), steps);
  };
  const open = async (link) => {
    await visit("about:blank");
    await visit(`${file}#${link}`);
  };
  afterEach(async () => assert.ok(await run(() => document.documentElement.scrollWidth <= innerWidth)));

  test(`${name}: solve as you type, with reload, Back and Forward`, async () => {
    await open("cards=3,3,8,8");
    await shows("#simplest", ["8 ÷ (3 − 8 ÷ 3) = 24"]);
    await shows("#chart-title", new RegExp(`reaches ${nativeRows("targets", "3 3 8 8")[0].count} of`));
    await type("#cards input", "2");
    const second = [`${nativeRows("2 3 8 8")[0].simplest} = 24`];
    await shows("#simplest", second);
    await reload();
    await shows("#simplest", second);
    await travel(-1);
    await shows("#cards input", ["3", "3", "8", "8"]);
    await travel(1);
    await shows("#simplest", second);
  });

  test(`${name}: more keys than Safari allows writes to the history`, async () => {
    await open("cards=3,8");
    await shows("#simplest", ["3 × 8 = 24"]);
    await run(() => {
      for (let target = 140; target >= 11; --target) {
        document.querySelector("#target").value = target;
        document.querySelector("#target").dispatchEvent(new Event("input", { bubbles: true }));
      }
    });
    await shows("#simplest", ["3 + 8 = 11"]);
    await eventually(() => run(() => location.hash), "#cards=3,8&target=11");
  });

  test(`${name}: a hand won by tapping and one by typing, with reload and Back`, async () => {
    const move = async (left, operation, right) => {
      for (const part of [`#dealt :nth-child(${left})`, `[value=${operation}]`, `#dealt :nth-child(${right})`])
        await click(part);
    };
    await open("view=play&cards=3,3,8,8");
    await shows("#table:not([inert]) #dealt button", ["3", "3", "8", "8"]);
    await move(3, "divide", 1);
    await shows("#working li", ["8 ÷ 3 = 8/3"]);
    await reload();
    await shows("#table:not([inert]) #dealt button", ["8/3", "3", "", "8"]);
    await move(2, "subtract", 1);
    await move(4, "divide", 1);
    await shows("#standing", ["That is the only solution."]);
    await click("#next");
    await shows("#table:not([inert]) #dealt button", /^(\d+,){3}\d+$/);
    const dealt = await read("#dealt button");
    await click("#new-hand");
    await shows("#stake[open] p", /streak of 1/);
    await click("#keep-playing");
    await type("#answer", `${nativeRows(...dealt)[0].simplest}\n`);
    await shows("#score", /Streak: 2$/);
    await travel(-1);
    await shows("#standing", ["That is the only solution."]);
  });

  test(`${name}: the same sheet, with reload and Back`, async () => {
    await open("view=worksheet&game=countdown&grade=hard&count=20&sheet=7");
    const expected = nativeRows("generate", "--game=countdown", "--count=20", "--seed=7", "--grade=hard")
      .sort((a, b) => a.difficulty - b.difficulty)
      .map(({ simplest, target }) => `${simplest} = ${target}`);
    await shows("#key li", expected);
    await type("#sheet-sheet", "8");
    await reload();
    await shows(".label", /Sheet 8/);
    await travel(-1);
    await shows("#key li", expected);
    await shows("#sheet-sheet", ["7"]);
  });
}
