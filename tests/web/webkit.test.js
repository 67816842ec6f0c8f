// WebKit, the engine of Safari and of every browser on an iPhone. Selenium drives its GTK port, on a virtual screen.
import { spawn } from "node:child_process";
import { after } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { testErrors } from "./errors.js";
import { testMainPath } from "./main_path.js";
import { testNotation } from "./notation.js";

const port = await findFreePort();
const command = ["--auto-servernum", process.env.WEBKIT ?? "WebKitWebDriver", `--port=${port}`];
const server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
process.on("exit", () => process.kill(-server.pid)); // With the screen and the browser.
server.unref();

const address = `http://127.0.0.1:${port}`;
await waitForServer(address, 60_000);
const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
after(() => driver.quit());

const click = (selector) => driver.findElement(By.css(selector)).click();
const actions = {
  visit: (to) => driver.get(to),
  reload: () => driver.navigate().refresh(),
  run: (...call) => driver.executeScript(...call),
  click,
  photograph: () => driver.takeScreenshot(),
  type: (selector, text) =>
    click(selector).then(() => driver.actions().sendKeys(text.replace("\n", Key.ENTER)).perform()),
};
testMainPath("WebKit", actions);
testErrors("WebKit", actions);
testNotation("WebKit", actions);
