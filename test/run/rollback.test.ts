import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { ClusterSession } from "../../src/jobs/session.ts";
import { builtInKnowledge } from "../../src/knowledge/built-in.ts";
import { policySchema } from "../../src/model/policy.ts";
import { StepError } from "../../src/run/driver.ts";
import { startSlack } from "../operator/stage.ts";
import { belay } from "../support/belay.ts";
import type { KnownMinor } from "../support/binaries.ts";
import { apply, node, pod, remove, systemConfigMap, workload } from "../support/objects.ts";
import { listen } from "../support/processes.ts";
import { startPrometheus } from "../support/prometheus.ts";
import { appPod, setNode } from "./machines.ts";
import { published, QUICK } from "./stand-in.ts";
import { staticPodCluster } from "./static-pod-machines.ts";

const at = (release: string) => ["cp", "w1", "w2"].map((name) => `${name} ${release}`);
const AT_133 = ["v1.33.4 serves 1.33", "v1.33.4", ...at("v1.33.4")];
const EMULATING = ["v1.34.3 serves 1.33", "v1.34.3 as 1.33", ...at("v1.33.4")];
const AT_1340 = ["v1.34.0 serves 1.34", "v1.34.0", ...at("v1.34.0")];
const SOAKING = { state: "waiting", reason: "soak" };
const WINDOW = { rollback: { window: "1h" } };
const LONG = { timeout: 400_000 };

async function aCluster(minor: KnownMinor) {
  const world = await staticPodCluster(minor);
  const { cluster, driver } = world;
  const { kubeconfig } = cluster;
  function session(policy: object = {}, more: object = {}) {
    const settings = { kubeconfig, knowledge: builtInKnowledge(), published, driver, env: {}, leaseSeconds: 1 };
    return new ClusterSession({ ...settings, policy: policySchema.parse({ ...QUICK, ...policy }), ...more });
  }
  return { ...world, session, command: (...args: string[]) => belay([...args, "--kubeconfig", kubeconfig]) };
}

/** A real Prometheus, whose one alert follows `set`. It scrapes a page with the least that the gate wants of it. */
async function anAlert() {
  let value = 0;
  const page = () =>
    `broken ${value}\napiserver_request_total{resource="namespaces",version="v1",verb="GET",code="200"} 1\nprocess_start_time_seconds 1\n`;
  const server = createServer((_, response) => response.end(page()));
  onTestFinished(() => server.close().closeAllConnections());
  const targets = [`127.0.0.1:${await listen(server)}`];
  const rules = { groups: [{ name: "shop", rules: [{ alert: "CheckoutErrors", expr: "broken > 0" }] }] };
  const { url, firing, until } = await startPrometheus(
    [{ job_name: "apiserver", static_configs: [{ targets }] }],
    rules,
  );
  async function set(to: number) {
    value = to;
    await until(async () => (await firing()).length === to);
  }
  await set(1).then(() => set(0));
  return { prometheus: { url }, set };
}

test(
  "a write made under emulation outlives the rollback, and the release is held until it is cleared",
  LONG,
  async () => {
    const { cluster, session, state, command, effects } = await aCluster("1.33");
    const { commands, plan } = await session(WINDOW).dryRun("1.34");
    expect(plan.steps[0]).toMatchObject({ emulates: "1.33", pointOfNoReturn: true, wayBack: { by: "rollback" } });
    expect(commands.join("\n")).toMatch(
      /change kube-apiserver on cp.*change kube-scheduler.*# soak for 1h.*upgrade cp/s,
    );

    expect(await session(WINDOW).upgrade("1.34")).toMatchObject(SOAKING);
    expect(await state()).toEqual(EMULATING);
    await apply(cluster, systemConfigMap("written-meanwhile", { order: "42" }));
    expect((await command("status")).stdout).toMatch(
      /^SOAKING.*v1.34.3 soaks until 20.*control plane v1.33.4 → v1.34.3, emulating 1.33 \(3 pods\)/s,
    );
    expect((await command("status", "-o", "html")).stdout).toContain("Rollback window ends");

    // Neither another target nor a cancel may strand the emulation, and a look at the soak writes nothing.
    const record = () => cluster.must("GET", "/api/v1/namespaces/kube-system/configmaps/belay-run");
    const before = await record();
    expect(await session().upgrade("latest")).toMatchObject(SOAKING);
    for (const lower of ["patch", "v1.33.4", "v1.34.2"])
      expect(await session().upgrade(lower)).toMatchObject({ state: "blocked", findings: [{ rule: "reversible" }] });
    expect(JSON.parse(before.data["run.json"]).formatVersion).toBe(2);
    expect(await record()).toEqual(before);
    await expect(session().cancel()).rejects.toThrow("end it with belay rollback or belay finalize");
    expect((await session().check("patch")).verdict.findings).toContainEqual(
      expect.objectContaining({ rule: "reversible", severity: "block" }),
    );

    effects.length = 0;
    expect((await session().dryRunRollback()).commands.slice(1)).toEqual(
      ["controller-manager", "scheduler", "apiserver"].map((name) => `change kube-${name} on cp to v1.33.4`),
    );
    expect(await session().rollback({ confirm: async () => false })).toMatchObject({
      reason: "interrupted",
      run: undefined,
    });
    await apply(cluster, node("w3", "v1.34.3"));
    expect(await session().rollback()).toMatchObject({ state: "blocked", findings: [{ subject: "w3" }] });
    await remove(cluster, node("w3", "v1.34.3"));
    expect(effects).toEqual([]);

    const closed = { maintenance: { windows: [{ start: "0 0 29 2 *", duration: "1m" }] } };
    expect(await session(closed).rollback()).toMatchObject({
      state: "completed",
      message: "v1.34.3 was rolled back to v1.33.4",
    });
    expect(await state()).toEqual(AT_133);
    expect((await cluster.must("GET", "/api/v1/namespaces/kube-system/configmaps/written-meanwhile")).data).toEqual({
      order: "42",
    });
    expect(await session().rollback()).toMatchObject({
      state: "completed",
      message: "the cluster is back at v1.33.4 already",
    });

    expect(await session().upgrade("1.34")).toMatchObject({
      state: "held",
      findings: [{ rule: "rolled-back", subject: "v1.34.3" }],
    });
    expect(await command("fleet", "upgrade", "--all-contexts", "--to", "v1.34.3")).toMatchObject({
      code: 5,
      stdout: expect.stringContaining("was rolled back from v1.34.3"),
    });
    expect(await command("check", "--to", "v1.34.3")).toMatchObject({ code: 4 });
    expect((await session().check("v1.34.2")).verdict.verdict).toBe("safe");
    const retry = session({ rollback: { window: "0s" } }, { retryBefore: new Date() });
    const held = async () => (await session().status()).status.rolledBack?.length;
    await retry.upgrade("1.34", { confirm: async () => false });
    expect(await held()).toBe(1);
    expect(await retry.upgrade("1.34")).toMatchObject(SOAKING);
    expect(await held()).toBeUndefined();
    expect(await session(closed).upgrade("1.34")).toMatchObject({ reason: "window" });
    expect(await session().upgrade("v1.33.4")).toMatchObject({ state: "blocked" });
    expect(await session().upgrade("1.34")).toMatchObject({ state: "completed" });
    expect(await state()).toEqual(["v1.34.3 serves 1.34", "v1.34.3", ...at("v1.34.3")]);
  },
);

test(
  "an alert starts the soak again, or rolls back where the policy says so; a silent Prometheus does not",
  LONG,
  async () => {
    const [{ session, state }, { prometheus, set }] = await Promise.all([aCluster("1.33"), anAlert()]);
    const { run } = await session(WINDOW, { prometheus }).upgrade("1.34");
    await set(1);
    const again = await session(WINDOW, { prometheus }).upgrade("1.34");
    expect(again).toMatchObject({ ...SOAKING, findings: [{ subject: "CheckoutErrors" }] });
    expect(again.run!.emulation!.endsAt! > run!.emulation!.endsAt!).toBe(true);
    expect(await session(WINDOW, { prometheus }).finalize()).toMatchObject({ state: "waiting", reason: "preflight" });

    const automatic = { rollback: { automatic: true } };
    const silent = { url: `${prometheus.url}/nowhere` };
    expect(await session(automatic, { prometheus: silent }).upgrade("1.34")).toMatchObject(SOAKING);
    expect(await state()).toEqual(EMULATING);
    expect(await session(automatic, { prometheus }).upgrade("1.34")).toMatchObject({
      state: "held",
      findings: [{ rule: "rolled-back", message: expect.stringContaining("CheckoutErrors is firing") }],
    });
    expect(await state()).toEqual(AT_133);
  },
);

test(
  "a component that does not start takes the others back, and a stuck drain leaves the way back open",
  LONG,
  async () => {
    const { cluster, session, state, hooks } = await aCluster("1.33");
    hooks.beforeUpgrade = (name) => {
      if (name !== "kube-scheduler") return;
      hooks.beforeUpgrade = undefined;
      throw new StepError({ node: "cp", step: "wait for kube-scheduler", message: "failed", remedy: "Read its log" });
    };
    expect(await session({ rollback: { window: "1h", automatic: true } }).upgrade("1.34")).toMatchObject({
      state: "held",
    });
    expect(await state()).toEqual(AT_133);

    await session().clearRolledBack();
    await session(WINDOW).upgrade("1.34");
    hooks.beforeUpgrade = () => {
      hooks.beforeUpgrade = undefined;
      throw new StepError(
        { node: "cp", step: "install kubeadm", message: "failed", remedy: "" },
        { changedNothing: true },
      );
    };
    expect((await session().finalize()).run).toMatchObject({ state: "failed", emulation: { from: "v1.33.4" } });
    await apply(cluster, appPod("slow", "cp", { spec: { terminationGracePeriodSeconds: 600 } }));
    expect(await session({ nodes: { drainTimeout: "2s" } }).finalize()).toMatchObject({
      state: "failed",
      failure: { step: "drain" },
    });
    expect(await session().rollback()).toMatchObject({ state: "completed" });
    expect(await state()).toEqual(AT_133);
  },
);

test("each hop of a longer run has its own window, and a rollback goes back one", LONG, async () => {
  const { session, state } = await aCluster("1.32");
  expect(await session(WINDOW).upgrade("1.34")).toMatchObject({ ...SOAKING, run: { emulation: { to: "v1.33.4" } } });
  expect((await state())[0]).toBe("v1.33.4 serves 1.32");
  expect(await session().finalize()).toMatchObject({
    ...SOAKING,
    run: { request: "1.34", target: "v1.34.3", emulation: { from: "v1.33.4", to: "v1.34.3" } },
  });
  await session().rollback();
  expect(await state()).toEqual(["v1.33.4 serves 1.33", "v1.33.4", "cp v1.33.4", "w1 v1.32.3", "w2 v1.32.3"]);
});

test("a command that finds a soak under way tells of it once", LONG, async () => {
  const [{ cluster, session }, slack] = await Promise.all([aCluster("1.33"), startSlack()]);
  await session(WINDOW).upgrade("1.34");
  const flags = ["--kubeconfig", cluster.kubeconfig, "--notify-state", `${cluster.kubeconfig}.sent`];
  for (let look = 0; look < 2; look++)
    await belay(["upgrade", "--to", "1.34", "--yes", "--no-wait", ...flags], { env: slack.env });
  expect(slack.messages).toEqual([expect.stringContaining("soaks until")]);
});

test("a control plane that is NotReady after its API server's restart is waited for", LONG, async () => {
  const { cluster, session, state, driver } = await aCluster("1.33");
  const report = (status: string) => setNode(cluster, "cp", { conditions: [{ type: "Ready", status }] });
  const { change } = driver.emulation!;
  driver.emulation!.change = async (work, host, component) => {
    await change(work, host, component);
    if (component !== "kube-apiserver") return;
    await report("Unknown");
    setTimeout(report, 2000, "True");
  };
  expect(await session(WINDOW).upgrade("1.34")).toMatchObject(SOAKING);
  expect(await state()).toEqual(EMULATING);
});

test("an alpha gate stops a reversible hop before any change, and a beta gate does not", LONG, async () => {
  const { cluster, session, effects } = await aCluster("1.33");
  const command = ["kube-scheduler", "--feature-gates=ContainerStopSignals=true,ImageVolume=true"];
  await apply(
    cluster,
    pod("kube-system", "kube-scheduler-cp2", "registry.k8s.io/kube-scheduler:v1.33.4", {
      nodeName: "cp",
      owner: ["Node", "cp"],
      labels: { component: "kube-scheduler" },
      container: { command },
    }),
  );
  expect((await session(WINDOW).upgrade("1.34")).findings).toMatchObject([
    { rule: "preflight-alpha-gate", subject: "ContainerStopSignals" },
  ]);
  expect(effects).toEqual([]);
});

test("a patch whose postflight fails is rolled back by itself", LONG, async () => {
  const { cluster, session, state, hooks } = await aCluster("1.34.0");
  const shop = (readyReplicas: number) => ({
    ...workload("Deployment", "apps", "shop", "shop:1"),
    status: { replicas: 1, readyReplicas },
  });
  await apply(cluster, shop(1));
  hooks.afterUpgrade = (name) => name === "w2" && apply(cluster, shop(0));
  const outcome = await session({ rollback: { automatic: true }, nodes: { readyTimeout: "5s" } }).upgrade("v1.34.3");
  expect(outcome).toMatchObject({
    state: "held",
    run: { rollback: { reason: expect.stringMatching(/^postflight.*shop/) } },
  });
  expect(await state()).toEqual(AT_1340);
});

test(
  "a worker whose new kubelet never came up goes back too, and one that cannot be reached is named",
  LONG,
  async () => {
    const { cluster, session, state, hooks, driver, effects } = await aCluster("1.34.0");
    const down = { conditions: [{ type: "Ready", status: "False" }] };
    hooks.afterUpgrade = (name) =>
      name === "w2" && setNode(cluster, name, { ...down, nodeInfo: { kubeletVersion: "v1.34.0" } });
    expect(await session({ nodes: { readyTimeout: "5s" } }).upgrade("v1.34.3")).toMatchObject({
      state: "failed",
      failure: { node: "w2" },
    });
    await setNode(cluster, "w1", down);
    const visited: string[] = [];
    Object.assign(hooks, { afterUpgrade: (name: string) => visited.push(name) });
    const unreachable = {
      rule: "preflight-node",
      severity: "block",
      subject: "w1",
      message: "",
      remedy: "",
      evidence: [],
    } as never;
    driver.preflight = async ({ hosts }) => (hosts.some(({ name }) => name === "w1") ? [unreachable] : []);

    expect(await session().rollback()).toMatchObject({
      state: "completed",
      findings: [{ severity: "warn", evidence: ["w1"] }],
    });
    expect(visited).toEqual(["w2", "cp"]);
    expect(await state()).toEqual(["v1.34.0 serves 1.34", "v1.34.0", "cp v1.34.0", "w1 v1.34.3", "w2 v1.34.0"]);
    expect(effects).toContain("snapshot before v1.34.0");
  },
);

test(
  "an emulation that is undone by hand is not finalized, and one that is finalized by hand is followed",
  LONG,
  async () => {
    const { session, state, driver } = await aCluster("1.33");
    const brief = { rollback: { window: "0s" } };
    const [cp, work] = [{ name: "cp", controlPlane: true } as never, { hosts: [], controlPlanes: [] }];
    await session(brief).upgrade("1.34");
    await driver.emulation!.change({ ...work, to: "v1.33.4", rollback: true }, cp, "kube-apiserver");
    expect(await session().upgrade("1.34")).toMatchObject({ ...SOAKING, message: expect.stringContaining("by hand") });
    await session().rollback();
    expect(await state()).toEqual(AT_133);

    await session().clearRolledBack();
    await session(brief).upgrade("1.34");
    await driver.upgradeNode({ ...work, to: "v1.34.3" }, cp);
    expect(await session().rollback()).toMatchObject({ state: "blocked" });
    const { run } = await session().upgrade("1.34");
    expect([run?.state, run?.emulation]).toEqual(["completed", undefined]);
    expect(await state()).toEqual(["v1.34.3 serves 1.34", "v1.34.3", ...at("v1.34.3")]);
  },
);

test.each([
  ["1.33", WINDOW, "1.34", "kube-apiserver", AT_133, ["kube-apiserver"]],
  ["1.34.0", {}, "v1.34.3", "kube-controller-manager", AT_1340, ["cp", "w1", "w2"]],
] as const)(
  "from %s, a broken component goes back before what depends on it",
  LONG,
  async (minor, policy, to, component, end, order) => {
    const { cluster, session, state, hooks } = await aCluster(minor);
    await session(policy).upgrade(to);
    const status = { conditions: [{ type: "Ready", status: "False" }] };
    await cluster.must(
      "PATCH",
      `/api/v1/namespaces/kube-system/pods/${component}-cp/status`,
      { status },
      "application/merge-patch+json",
    );
    const visited: string[] = [];
    hooks.beforeUpgrade = (name) => visited.push(name);
    expect(await session().rollback()).toMatchObject({ state: "completed" });
    expect(visited.slice(0, order.length)).toEqual(order);
    expect(await state()).toEqual(end);
  },
);
