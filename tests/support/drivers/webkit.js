import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

const PAGE_DOWN = "\uE00F";
const WINDOW = { width: 1280, height: 800 };

/** The window cannot be as narrow as a phone, so a served page is framed in this one, from its own origin. */
export const FRAME_PAGE = {
  "/frame.html": {
    body: '<!doctype html><body style="margin:0"><iframe style="border:0;display:block"></iframe>',
  },
};

/** WebKitGTK under a display of its own, over plain WebDriver. It finds its own MiniBrowser. */
export async function startWebKit(program) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "ten-steps-webkit-"));
  // Under Xvfb the compositor draws with software OpenGL, whose driver can crash the page.
  const env = { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn(
    "xvfb-run",
    [
      "--auto-servernum",
      "--server-args=-screen 0 1400x900x24",
      program,
      "--host=127.0.0.1",
      `--port=${port}`,
    ],
    { detached: true, stdio: "ignore", env },
  );
  await once(server, "spawn");
  const stop = () => {
    process.off("exit", stop);
    process.kill(-server.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on("exit", stop);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000, intervals: [100] });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const ask = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    await ask("POST", "/window/rect", WINDOW);
    return driverOf(ask, stop);
  } catch (error) {
    stop();
    throw error;
  }
}

function driverOf(ask, stop) {
  const run = (script) => ask("POST", "/execute/sync", { script: `return ${script}`, args: [] });
  const act = (source) => ask("POST", "/actions", { actions: [{ id: source.type, ...source }] });
  return {
    async open(address, [width, height]) {
      await ask("POST", "/url", { url: "about:blank" });
      if (address.startsWith("file:")) return ask("POST", "/url", { url: address });
      await ask("POST", "/url", { url: new URL("/frame.html", address).href });
      const settings = JSON.stringify({ width, height, src: address });
      await run(
        `new Promise((onload) => Object.assign(document.querySelector("iframe"), ${settings}, { onload: () => onload() }))`,
      );
      await ask("POST", "/frame", { id: 0 });
    },
    run,
    click: (x, y) =>
      act({
        type: "pointer",
        actions: [
          { type: "pointerMove", x, y, duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    pageDown: () =>
      act({ type: "key", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: PAGE_DOWN })) }),
    screenshot: async () => Buffer.from(await ask("GET", "/screenshot"), "base64"),
    close: () => ask("DELETE", "").finally(stop),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
