// Starts the real binary for a test file.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.MAZE_BINARY ?? fileURLToPath(new URL("../../target/release/maze-solver", import.meta.url));

/** @returns {Promise<{url: string, stop: () => Promise<void>}>} */
export async function startService() {
  // The long timeout keeps a debug build on a busy machine from failing a test.
  const child = spawn(BINARY, ["--port", "0", "--solve-timeout-ms", "120000"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const url = await new Promise((resolve, reject) => {
    child.on("error", (cause) => reject(new Error(`Cannot run ${BINARY}. Build it, or set MAZE_BINARY.`, { cause })));
    child.on("exit", (status) => reject(new Error(`${BINARY} ended with status ${status} before it listened.`)));
    // The listener stays, so that the log never fills the pipe.
    createInterface(child.stdout).on("line", (line) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
      if (address) resolve(address[0]);
    });
  });
  const exited = once(child, "exit");
  return {
    url,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** Runs the command line, and returns its JSON answer. */
export const runCommand = (...words) => JSON.parse(spawnSync(BINARY, [...words, "--format", "json"], { encoding: "utf8" }).stdout);
