import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { fleetCrdFile } from "../../scripts/crd.ts";
import { loadFleet } from "../../src/fleet/members.ts";
import { rollOut } from "../../src/fleet/rollout.ts";
import { Lease } from "../../src/kube/lease.ts";
import { KubeWriter } from "../../src/kube/writer.ts";
import { fleetObjectSchema } from "../../src/model/fleet-resource.ts";
import { policySchema } from "../../src/model/policy.ts";
import type { OperatorConfig } from "../../src/operator/config.ts";
import { FleetWorker } from "../../src/operator/hub/fleet-worker.ts";
import type { AnnouncedStatus } from "../../src/signals/message.ts";
import { PATIENTLY, QUICK_SPEC, startSlack, windowIn } from "../operator/stage.ts";
import { readiness } from "../run/churn.ts";
import { nodesOf, setNode } from "../run/machines.ts";
import { belay } from "../support/belay.ts";
import { installChart } from "../support/chart.ts";
import { startCluster, type Cluster } from "../support/cluster.ts";
import { tempFile, tempFolder } from "../support/files.ts";
import { apply, installCrd, node, remove, workload } from "../support/objects.ts";
import { knowledge } from "../support/snapshots.ts";
import {
  declareFleet,
  expectFleet,
  FLEET,
  fleetStatusIn,
  hubsFor,
  kubeconfigOf,
  memberSecret,
  MERGE,
  NEW,
  OLD,
  resetHub,
  resetMembers,
  secret,
  wave,
} from "./waves-stage.ts";

// The hub runs in `a`, with the chart's rights.
let a: Cluster;
let b: Cluster;
let kubeconfig: string;
let machines: Awaited<ReturnType<typeof resetMembers>>;

beforeAll(async () => {
  [a, b] = await Promise.all([startCluster("1.34"), startCluster("1.34")]);
  ({ kubeconfig } = await installChart(a, { hub: { enabled: true, namespaces: ["fleet"] } }));
});
afterAll(() => Promise.all([a?.stop(), b?.stop()]));
beforeEach(async () => {
  await resetHub(a);
  machines = await resetMembers({ a, b });
});

test("the chart's CRD is the one that the types give", () => {
  const [path, content] = fleetCrdFile();
  expect(readFileSync(path, "utf8")).toBe(content);
});

test("the hub halts at a failure, goes on when asked, and tells of each wave once", async () => {
  const caData = readFileSync(b.caFile, "base64");
  const config = JSON.stringify({ bearerToken: b.tokens.admin, tlsClientConfig: { insecure: false, caData } });
  const labels = { "argocd.argoproj.io/secret-type": "cluster", env: "prod" };
  await apply(a, memberSecret("a", "staging", kubeconfigOf(a)));
  await apply(a, secret("cluster-127.0.0.1-123", labels, { name: "b", server: b.url, config }));
  machines.hooks.during = () => Promise.reject(new Error("disk full"));
  const slack = await startSlack();
  const hub = await (await hubsFor(kubeconfig, machines.driver, slack.env))();
  await declareFleet(a, {
    clusters: [
      { secrets: { namespace: "fleet", selector: { matchLabels: { wave: "staging" } } } },
      { argoCD: { namespace: "fleet" } },
    ],
    waves: [wave("staging", { soak: "2s" }), { name: "prod" }],
  });
  await expectFleet(a, { state: "failed", wave: "staging", message: expect.stringMatching(/^a: .*disk full/) });
  const metrics = await (await hub.get("/metrics")).text();
  expect(metrics).toContain('belay_upgrade_failed{cluster="a"} 1');
  expect(metrics).toContain('belay_upgrade_state{cluster="b",state="ready"} 1');

  machines.hooks.during = undefined;
  await a.must("PATCH", FLEET, { metadata: { annotations: { "kube-belay.io/retry": "1" } } }, MERGE);
  await expectFleet(a, { state: "completed", message: `runs ${NEW}` });
  expect(machines.order()).toEqual(["a", "b"]);
  expect(machines.upgrades[1]!.began - machines.upgrades[0]!.ended).toBeGreaterThanOrEqual(2000);
  const titles = () => slack.messages.map((text) => /fleet, wave (\w+): .*? has (\w+)/.exec(text)?.slice(1).join(" "));
  await expect
    .poll(() => titles().sort(), PATIENTLY)
    .toEqual(["prod finished", "prod started", "staging failed", "staging finished", "staging started"]);
  expect(JSON.stringify([hub.log, await a.must("GET", FLEET), slack.messages])).not.toContain(b.tokens.admin);
});

test("a Cluster API member waits for its own window, and for another process that holds its Lease", async () => {
  await installCrd(a, "cluster.x-k8s.io", "v1beta2", "Cluster");
  const metadata = { namespace: "fleet", name: "b", labels: { region: "eu" } };
  await apply(a, { apiVersion: "cluster.x-k8s.io/v1beta2", kind: "Cluster", metadata });
  await apply(a, secret("b-kubeconfig", {}, { value: kubeconfigOf(b) }));
  const { opens, maintenance } = windowIn(120);
  const overrides = [{ selector: { matchLabels: { region: "eu" } }, policy: { maintenance } }];
  await declareFleet(a, { clusters: [{ clusterApi: { namespace: "fleet" } }], overrides });
  await (
    await hubsFor(kubeconfig, machines.driver)
  )();
  const waitsFor = (more: object) => ({
    shards: { default: { waves: [{ clusters: [{ name: "fleet/b", ...more }] }] } },
  });
  await expectFleet(a, {
    state: "waiting",
    ...waitsFor({ reason: "window", nextWindow: opens.toISOString().replace(".000", "") }),
  });

  const client = await KubeWriter.connect({ kubeconfig: b.kubeconfig });
  onTestFinished(() => client.close());
  const lease = await Lease.acquire(
    client,
    { namespace: "kube-system", name: "belay-run" },
    15,
    AbortSignal.timeout(60_000),
  );
  await a.must("PATCH", FLEET, { spec: { overrides: null } }, MERGE);
  await expectFleet(a, waitsFor({ reason: "other-run" }));
  expect(machines.upgrades).toEqual([]);
  await lease.release();
  await expectFleet(a, { state: "completed" });
  expect(machines.order()).toEqual(["b"]);
});

test("a kubeconfig from a Secret runs a program only where that is allowed", async () => {
  const ran = join(tempFolder(), "ran");
  const apiVersion = "client.authentication.k8s.io/v1beta1";
  const answer = JSON.stringify({ apiVersion, kind: "ExecCredential", status: { token: b.tokens.admin } });
  const exec = { apiVersion, command: "/bin/sh", args: ["-c", `: > '${ran}'; echo '${answer}'`] };
  await apply(a, memberSecret("b", "all", kubeconfigOf(b, b.url, { exec })));
  await declareFleet(a, {});
  const start = await hubsFor(kubeconfig, machines.driver);
  const hub = await start();
  await expectFleet(a, { state: "unknown", message: expect.stringContaining('Secret/fleet/b sets "exec"') });
  expect(existsSync(ran)).toBe(false);
  await hub.end("SIGTERM");
  await start({ trustKubeconfigs: true, mode: "report" });
  await expectFleet(a, { state: "ready" });
  expect([existsSync(ran), machines.upgrades]).toEqual([true, []]);
});

test("the command keeps production behind staging, and trouble there begins the soak anew", async () => {
  const clusters = Object.entries({ a, b }).map(([name, cluster]) => {
    return { name, labels: { wave: name }, kubeconfig: cluster.kubeconfig, context: "test" };
  });
  const fileWith = (soak: string) => tempFile("fleet.yaml", { clusters, waves: [wave("a", { soak }), wave("b")] });
  const base = { knowledge, env: {}, offline: true, policy: policySchema.parse(QUICK_SPEC), driver: machines.driver };
  const [slow, soakStarts] = [await loadFleet({ fleet: fileWith("1h") }, base), new Map()];
  machines.hooks.during = () => Promise.reject(new Error("disk full"));
  expect((await rollOut(slow, NEW)).state).toBe("failed");
  machines.hooks.during = undefined;
  expect([(await rollOut(slow, NEW)).state, machines.order()]).toEqual(["failed", []]);
  const first = await rollOut(slow, NEW, { soakStarts, retry: true });
  expect([first.waves.map(({ state }) => state), machines.order()]).toEqual([["soaking", "pending"], ["a"]]);

  await setNode(a, "a.cp", readiness("False"));
  const sickAt = Date.now();
  expect((await rollOut(slow, NEW, { soakStarts })).waves[0]).toMatchObject({ clusters: [{ unhealthy: true }] });
  await setNode(a, "a.cp", readiness("True"));
  const { soakEndsAt } = (await rollOut(slow, NEW, { soakStarts })).waves[0]!;
  expect(Date.parse(soakEndsAt!)).toBeGreaterThanOrEqual(sickAt + 3_600_000);

  const dry = await belay(["fleet", "upgrade", "--fleet", fileWith("0s"), "--to", NEW, "--dry-run"]);
  expect(dry.stdout).toMatch(/Wave a {2}runs v1.34.3[^]*Wave b {2}ready: b/);
  expect(machines.order()).toEqual(["a"]);
  expect((await rollOut(await loadFleet({ fleet: fileWith("0s") }, base), NEW)).state).toBe("completed");
  expect(machines.order()).toEqual(["a", "b"]);
});

/** A hub in this process, which reconciles only when the test says so. */
async function hubByHand(more: Partial<OperatorConfig> = {}) {
  const client = await KubeWriter.connect({ kubeconfig });
  const told: AnnouncedStatus[] = [];
  const config = {
    client,
    session: { kubeconfig, knowledge, env: {}, offline: true, policy: policySchema.parse({}), driver: machines.driver },
    mode: "upgrade",
    namespace: "belay",
    interval: 1000,
    leaseSeconds: 2,
    log() {},
    onMemberStatus() {},
    onWaveStatus: (_fleet: string, _wave: string, status: AnnouncedStatus) => told.push(status),
    ...more,
  };
  const worker = new FleetWorker(config as OperatorConfig, () => {});
  onTestFinished(() => worker.stop().finally(() => client.close()));
  async function reconcile() {
    const object = fleetObjectSchema.parse(await a.must("GET", FLEET));
    worker.setGeneration(object.metadata.generation);
    await worker.reconcile(object, knowledge);
    return fleetStatusIn(a);
  }
  return { reconcile, told };
}

test("a silent shard holds its wave, and after ten minutes a shard that reports says so", async () => {
  // "central" comes first by name, so it would be the one to speak.
  await apply(a, memberSecret("a", "all", kubeconfigOf(a)), memberSecret("b", "all", kubeconfigOf(b), "central"));
  await declareFleet(a, {});
  const { reconcile, told } = await hubByHand();
  const message = "has not reported on its 1 cluster";
  const began = Date.now();
  onTestFinished(() => void vi.useRealTimers());
  function after(minutes: number) {
    vi.setSystemTime(began + minutes * 60_000);
    return reconcile();
  }
  for (const minutes of [0, 9]) expect((await after(minutes)).state).not.toBe("unknown");
  expect(told.flatMap(({ findings }) => findings)).toEqual([]);

  expect(await after(11)).toMatchObject({
    state: "unknown",
    message: `shard central: ${message}`,
    shards: { default: { upgrading: [] } },
  });
  expect(told.at(-1)).toMatchObject({ state: "blocked", findings: [{ subject: "shard central", message }] });

  await (await hubByHand({ hub: { shard: "central", trustKubeconfigs: false }, mode: "report" })).reconcile();
  expect((await reconcile()).shards.default.upgrading).toMatchObject([{ name: "a" }]);
});

test("$(name) is refused where two members would share it, and only there", async () => {
  await installCrd(a, "cluster.x-k8s.io", "v1beta2", "Cluster");
  await apply(a, {
    apiVersion: "cluster.x-k8s.io/v1beta2",
    kind: "Cluster",
    metadata: { namespace: "fleet", name: "b" },
  });
  await apply(a, secret("b-kubeconfig", {}, { value: kubeconfigOf(b) }), memberSecret("b", "all", kubeconfigOf(a)));
  const clusters = [
    { clusterApi: { namespace: "fleet" } },
    { secrets: { namespace: "fleet", selector: { matchLabels: { wave: "all" } } } },
  ];
  const { reconcile } = await hubByHand({ mode: "report" });
  await declareFleet(a, { clusters });
  expect((await reconcile()).state).toBe("ready");

  const policy = { prometheus: { url: a.url, selector: 'cluster="$(name)"' } };
  for (const more of [{ policy }, { overrides: [{ selector: {}, policy }] }]) {
    await declareFleet(a, { clusters, ...more });
    expect(await reconcile()).toMatchObject({
      state: "unknown",
      message: expect.stringMatching(/\$\(name\) would be the same for fleet\/b.* b$/),
    });
  }
});

test("a soak goes on through a reboot within the budget, but not with a worker that stays down", async () => {
  const clusters = Object.entries({ a, b }).map(([name, cluster]) => {
    return { name, labels: { wave: name }, kubeconfig: cluster.kubeconfig, context: "test" };
  });
  const file = tempFile("fleet.yaml", { clusters, waves: [wave("a", { soak: "24h" }), wave("b")] });
  const soakStarts = new Map();
  async function staging(maxUnhealthyWorkers: number | string = 1) {
    const policy = policySchema.parse({ ...QUICK_SPEC, preflight: { ...QUICK_SPEC.preflight, maxUnhealthyWorkers } });
    const fleet = await loadFleet(
      { fleet: file },
      { knowledge, env: {}, offline: true, policy, driver: machines.driver },
    );
    return (await rollOut(fleet, NEW, { soakStarts })).waves[0]!;
  }
  const { soakEndsAt } = await staging();

  const kured = workload("DaemonSet", "apps", "reboots", "app:1");
  const annotations = { "weave.works/kured-node-lock": JSON.stringify({ nodeID: "a.w" }) };
  await apply(a, { ...kured, metadata: { ...kured.metadata, annotations } });
  onTestFinished(async () => void (await remove(a, kured)));
  onTestFinished(() => void vi.useRealTimers());
  const downAt = Date.now() + 60_000;
  const lastTransitionTime = new Date(downAt).toISOString();
  await setNode(a, "a.w", { conditions: [{ type: "Ready", status: "False", lastTransitionTime }] });
  vi.setSystemTime(downAt + 60_000);
  expect(await staging()).toMatchObject({ state: "soaking", soakEndsAt });

  const unhealthy = [{ unhealthy: true, findings: [{ subject: "a.w" }] }];
  expect((await staging("10%")).clusters).toMatchObject(unhealthy);
  vi.setSystemTime(downAt + 3_600_000);
  expect((await staging()).clusters).toMatchObject(unhealthy);
});

test("a suspended hub finishes the node that a dead one began, also in a member that was away at first", async () => {
  await apply(b, node("b.w2", OLD));
  await apply(a, memberSecret("b", "all", kubeconfigOf(b)));
  const dying = await (await hubsFor(kubeconfig, machines.driver))();
  await declareFleet(a, {});
  await new Promise((resolve) => {
    machines.hooks.during = async () => {
      resolve(await dying.end("SIGKILL"));
      throw new Error("the hub is gone");
    };
  });
  machines.hooks.during = undefined;
  expect(await nodesOf(b)).toEqual([`b.cp ${NEW}`, `b.w ${OLD} cordoned`, `b.w2 ${OLD}`]);

  await a.must("PATCH", FLEET, { spec: { suspend: true } }, MERGE);
  await apply(a, memberSecret("b", "all", ""));
  const errors: string[] = [];
  const { reconcile } = await hubByHand({ log: (level, line) => void (level === "error" && errors.push(line)) });
  await reconcile();
  await expect.poll(() => errors).toEqual([expect.stringContaining("holds no kubeconfig")]);

  await apply(a, memberSecret("b", "all", kubeconfigOf(b)));
  await expect
    .poll(() => reconcile().then(() => nodesOf(b)), { timeout: 45_000, interval: 1000 })
    .toEqual([`b.cp ${NEW}`, `b.w ${NEW}`, `b.w2 ${OLD}`]);
});
