import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface Server {
  endpoint: string;
  tokenFor(email: string): string;
  stop(): Promise<void>;
}

/** Starts bin/gias on a small invented register of its own. */
export async function startServer(): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "gias-standards-"));
  const gias = spawn("../../bin/gias", ["demo", "--scale=0.01", "--addr=127.0.0.1:0", `--data-dir=${folder}/data`], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(gias.stdout)) {
    const endpoint = /http:\S+\/graphql$/.exec(line)?.[0];
    if (endpoint) {
      gias.stdout.resume();
      return {
        endpoint,
        tokenFor: (email) => execFileSync("../../bin/gias", ["token", "create", `--email=${email}`, `--data-dir=${folder}/data-demo`], { encoding: "utf8" }).trim(),
        async stop() {
          gias.kill();
          await once(gias, "exit");
          rmSync(folder, { recursive: true });
        },
      };
    }
  }
  throw new Error("gias ended before it served");
}
