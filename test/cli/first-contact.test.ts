import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { FAULTS, startProxy } from "../faults/proxy.ts";
import { belay, check } from "../support/belay.ts";
import { bundled } from "../support/bundle.ts";
import { startCluster, type Cluster } from "../support/cluster.ts";
import { tempFile } from "../support/files.ts";

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster("1.34");
});
afterAll(() => cluster?.stop());

/** It resolves when the process exits, even if a process that it started still holds its output open. */
function runProcess(args: string[]) {
  return new Promise<{ code: number | null; stderr: string }>((resolve) => {
    let stderr = "";
    const child = execFile(process.execPath, args, { env: { PATH: process.env.PATH } });
    child.stderr!.on("data", (chunk) => (stderr += chunk));
    child.on("exit", (code) => setTimeout(() => resolve({ code, stderr }), 100));
  });
}

test.each(["check", "upgrade"])("%s gives up on a credential plugin that hangs, at --timeout", async (command) => {
  const pids = tempFile("pids", "");
  onTestFinished(() => void process.kill(Number(readFileSync(pids, "utf8"))));
  const script = `trap "" TERM; (trap - TERM; exec sleep 600) & echo $! > ${pids}; wait`;
  const exec = { apiVersion: "client.authentication.k8s.io/v1", command: "sh", args: ["-c", script] };
  const flags = ["--to", "1.35", "--kubeconfig", await cluster.writeKubeconfig({ exec }), "--timeout", "2s"];
  expect(await runProcess([await bundled("src/main.ts"), command, ...flags])).toEqual({
    code: 3,
    stderr: expect.stringMatching(
      /belay: the kubeconfig's credential plugin sh gave no answer in 2 seconds \(--timeout\)\n$/,
    ),
  });
});

test("a kubeconfig without credentials gets one line, which says that it is anonymous", async () => {
  expect(await belay(["check", "--to", "1.35", "--kubeconfig", await cluster.writeKubeconfig({})])).toEqual({
    code: 3,
    stdout: "",
    stderr: expect.stringMatching(
      /^belay: \S+ refused an anonymous request: the kubeconfig's context has no token.*\n$/,
    ),
  });
});

test("one 401 through a proxy that holds the credentials is tried again", async () => {
  let requests = 0;
  const proxy = await startProxy(cluster, (passage) =>
    ++requests === 1 ? FAULTS["answer 401"](passage, 0) : passage.pass(),
  );
  onTestFinished(proxy.stop);
  expect((await check(proxy, "1.35")).code).toBe((await check(cluster, "1.35")).code);
});

test("a cluster without nodes is not called safe without a word", async () => {
  expect((await check(cluster, "1.35")).findings).toContainEqual(
    expect.objectContaining({
      rule: "node-health",
      severity: "warn",
      message: expect.stringContaining("has no nodes"),
    }),
  );
});

test.each([
  ["thrown in a callback", 'throw new Error("stray")'],
  ["of a promise that nobody awaits", 'Promise.reject(new Error("stray"))'],
])("an error %s is one line and exit 3", async (_, fault) => {
  const preload = tempFile("fault.cjs", `process.once("beforeExit", () => setImmediate(() => { ${fault} }));`);
  expect(await runProcess(["--require", preload, await bundled("src/main.ts"), "--version"])).toEqual({
    code: 3,
    stderr: "belay: unexpected error (BELAY_DEBUG=1 shows where): stray\n",
  });
});
