import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { ClusterSession } from "../../src/jobs/session.ts";
import type { Bump } from "../../src/model/bump.ts";
import { policySchema } from "../../src/model/policy.ts";
import { standInMachines } from "../run/machines.ts";
import { published } from "../run/stand-in.ts";
import { belay, belayJson } from "../support/belay.ts";
import { startCluster, type Cluster } from "../support/cluster.ts";
import { tempFile, tempFolder } from "../support/files.ts";
import { startGitea, type Gitea } from "../support/gitea.ts";
import { apply, installCrd, node, remove } from "../support/objects.ts";
import { startRegistry, type Registry } from "../support/registry.ts";
import { knowledge } from "../support/snapshots.ts";
import { newestChart, programsIn, pushAddon, widgetCrd } from "./charts.ts";
import { helmRelease } from "./declarations.ts";
import { policyWith, runningTags, startWorkloads, until } from "./estate.ts";

// The real helm installs the charts, where a cluster would have Flux or Argo CD. test/real/gitops.real.ts has Flux.
const [OLD, NEW] = [newestChart("cilium", "1.17"), newestChart("cilium", "1.18")];
const broken = new Set<string>();
let [cluster, gitea, registry, pods] = [] as unknown as [Cluster, Gitea, Registry, { stop(): Promise<void> }];
let env: NodeJS.ProcessEnv;
let repositories = 0;

beforeAll(async () => {
  [cluster, gitea, registry] = await Promise.all([startCluster("1.32"), startGitea(), startRegistry()]);
  pods = await startWorkloads(cluster, broken);
  await pushAddon(registry, "cilium", OLD, { "templates/crd.json": widgetCrd("string") });
});
afterAll(async () => {
  await pods.stop();
  await Promise.all([cluster.stop(), gitea.stop(), registry.stop()]);
});
beforeEach(async () => {
  env = { ...(await programsIn(cluster.folder)), BELAY_GIT_TOKEN: gitea.token };
  broken.clear();
  await cluster.send("DELETE", "/api/v1/namespaces/kube-system/configmaps/belay-run");
  await pushAddon(registry, "cilium", NEW, { "templates/crd.json": widgetCrd("string") });
  await install(OLD);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${OLD}`);
});

function install(version: string) {
  const args = ["upgrade", "--install", "cilium", `${registry.url}/cilium`, "--version", version, "--plain-http"];
  return promisify(execFile)("helm", [...args, "--kubeconfig", cluster.kubeconfig], { env });
}

/** Its driver fails the preflight, so that a run stops at the Kubernetes step and the cluster serves the next test. */
function sessionWith(policy: object) {
  const obstacle = {
    rule: "test",
    severity: "block",
    subject: "the Kubernetes step",
    message: "is reached",
    remedy: "",
    evidence: [],
  };
  const driver = { ...standInMachines(cluster).driver, preflight: async () => [obstacle] as never };
  return new ClusterSession({
    kubeconfig: cluster.kubeconfig,
    knowledge,
    published,
    env,
    driver,
    policy: policySchema.parse(policy),
  });
}
const REACHED = { state: "waiting", message: "the Kubernetes step is reached" };

async function inGit(settings: object = {}, addonUpgrades: object = {}, files?: Record<string, string>) {
  const content = files ?? { "cilium.yaml": helmRelease("cilium", OLD, { url: registry.url }) };
  const repository = await gitea.createRepository(`fleet-${++repositories}`, content);
  const policy = policyWith({ repository: { url: repository.url, forge: "gitea", ...settings } }, addonUpgrades);
  return { repository, policy, session: sessionWith(policy) };
}

test("with nothing configured, the step is the user's and nothing is written", async () => {
  expect(await sessionWith(policyWith({})).upgrade("1.33")).toMatchObject({
    state: "blocked",
    run: undefined,
    findings: [{ remedy: expect.stringContaining(`--version ${NEW}`) }],
  });
});

test("a run proposes, waits for the merge and for the rollout, and goes on to Kubernetes", async () => {
  const { repository, policy, session } = await inGit({}, { rolloutTimeout: "3s" });
  const args = [
    "upgrade",
    "--to",
    "v1.33.4",
    "--kubeconfig",
    cluster.kubeconfig,
    "--config",
    tempFile("belay.yaml", policy),
  ];
  const { code, stdout, stderr } = await belay(args, { env });
  const [request] = await repository.openRequests();
  expect([code, stdout]).toEqual([4, expect.stringContaining(`waits for review: ${request!.url}`)]);
  expect(stdout + stderr).not.toContain(gitea.token);
  expect(request!.body).toContain("against the cluster's and the objects that it stores");
  expect(await session.upgrade("1.33")).toMatchObject({ reason: "review", run: { change: { url: request!.url } } });

  await repository.merge(request!.number);
  expect(await session.upgrade("1.33")).toMatchObject({
    reason: "rollout",
    message: expect.stringContaining("not applied yet"),
  });
  await install(NEW);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${NEW}`);
  expect(await session.upgrade("1.33")).toMatchObject({
    ...REACHED,
    run: { changes: [{ state: "done", url: request!.url }] },
  });
});

test("a request that is closed holds the run", async () => {
  const { repository, session } = await inGit();
  await session.upgrade("1.33");
  await repository.close((await repository.openRequests())[0]!.number);
  expect(await session.upgrade("1.33")).toMatchObject({
    state: "held",
    findings: [{ message: expect.stringContaining("closed unmerged") }],
  });
});

test("a CRD that a stored object would not survive blocks before anything is proposed", async () => {
  const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "big" }, spec: { size: "large" } };
  await cluster.must("POST", "/apis/example.com/v1/widgets", widget);
  await pushAddon(registry, "cilium", NEW, { "templates/crd.json": widgetCrd("integer") });
  const { repository, session } = await inGit();
  const outcome = await session.upgrade("1.33");
  expect(outcome).toMatchObject({ state: "blocked", run: undefined });
  expect(outcome.findings.map(({ rule }) => rule)).toContain("crd-stored-objects");
  expect(await repository.openRequests()).toEqual([]);

  await cluster.must("DELETE", "/apis/example.com/v1/widgets/big");
  expect((await session.upgrade("1.33")).reason).toBe("review");
  expect((await repository.openRequests())[0]!.body).toContain("changes what it accepts in spec.size");
});

test("a straight commit needs the chart's checks, and its failed rollout is reverted only by request", async () => {
  const { repository, policy, session } = await inGit({ change: "commit" }, { rolloutTimeout: "3s" });
  const blind = sessionWith(policy).with({ env: { ...env, PATH: process.env.PATH!.replace(/[^:]*helm[^:]*/g, "") } });
  expect(await blind.upgrade("1.33")).toMatchObject({
    reason: "preflight",
    run: undefined,
    findings: [{ rule: "preflight-chart" }],
  });

  broken.add(`v${NEW}`);
  expect((await session.upgrade("1.33")).reason).toBe("rollout");
  expect(await repository.read("cilium.yaml")).toContain(NEW);
  await install(NEW);
  const outcome = await session.upgrade("1.33");
  const [revert] = await repository.openRequests();
  expect(outcome.failure).toMatchObject({
    message: expect.stringContaining("1 new pod is not ready"),
    remedy: expect.stringContaining(revert!.url),
  });
  await repository.merge(revert!.number);
  await install(OLD);
  expect((await session.upgrade("1.33")).state).toBe("held");
  expect(await repository.read("cilium.yaml")).toContain(OLD);
});

test("a chart that would be left behind stops a straight commit, and a request names it", async () => {
  const files = {
    "cilium.yaml": helmRelease("cilium", OLD, { url: registry.url }),
    "crds.yaml": helmRelease("cilium-crds", OLD, { url: registry.url }),
  };
  const straight = await inGit({ change: "commit" }, {}, files);
  expect((await straight.session.upgrade("1.33")).findings).toMatchObject([
    { rule: "preflight-chart", message: expect.stringContaining("whether chart cilium-crds") },
  ]);
  expect(await straight.repository.read("cilium.yaml")).toBe(files["cilium.yaml"]);

  const reviewed = await inGit({}, {}, files);
  await reviewed.session.upgrade("1.33");
  expect(await reviewed.repository.openRequests()).toMatchObject([
    { body: expect.stringMatching(/chart cilium.{1,2}crds/) },
  ]);
});

test("a straight commit that somebody takes back after its soak is not made again", async () => {
  const { repository, session } = await inGit({ change: "commit" }, { rolloutTimeout: "3s" });
  const before = await repository.read("cilium.yaml");
  await session.upgrade("1.33");
  await install(NEW);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${NEW}`);
  expect(await session.upgrade("1.33")).toMatchObject(REACHED);
  await repository.commit({ "cilium.yaml": before });
  await install(OLD);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${OLD}`);
  expect((await session.upgrade("1.33")).state).toBe("held");
  expect(await repository.read("cilium.yaml")).toBe(before);
});

/** Takes a worker that lags to the control plane's patch. */
async function patchAWorker(session: ClusterSession, meanwhile?: () => Promise<void>) {
  const worker = node("w", "v1.32.1");
  await apply(cluster, worker);
  const { driver, hooks } = standInMachines(cluster);
  hooks.afterUpgrade = meanwhile;
  const outcome = await session.with({ driver }).upgrade(cluster.version);
  await remove(cluster, worker);
  expect(outcome.state).toBe("completed");
  expect(outcome.run?.done).toMatchObject([{ action: "upgrade-workers" }]);
  return outcome;
}

test("a step that is taken back after its run has completed is held in the next run", async () => {
  const { repository, session } = await inGit({ change: "commit" }, { rolloutTimeout: "1s" });
  const before = await repository.read("cilium.yaml");
  await session.upgrade("1.33");
  await install(NEW);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${NEW}`);
  expect(await session.upgrade("1.33")).toMatchObject(REACHED);
  await patchAWorker(session);
  await repository.commit({ "cilium.yaml": before });
  await install(OLD);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${OLD}`);
  expect((await session.upgrade("1.33")).state).toBe("held");
  expect(await repository.read("cilium.yaml")).toBe(before);
});

test("a request that is merged while a patch goes ahead of it is followed through its rollout", async () => {
  const { repository, session } = await inGit({}, { rolloutTimeout: "1s" });
  await session.upgrade("1.33");
  const [request] = await repository.openRequests();
  const { run } = await patchAWorker(session, async () => {
    await repository.merge(request!.number);
    await install(NEW);
    await until(async () => (await runningTags(cluster)).join() === `cilium v${NEW}`);
  });
  expect(run?.changes).toMatchObject([{ state: "done", url: request!.url }]);
});

test("clusters that share a file each get a request of their own, from a run and from bump", async () => {
  const files = ["dev", "prod"].map((name) => {
    const source = { repoURL: registry.url, chart: "cilium", targetRevision: OLD };
    const spec = { source, destination: { name, namespace: "default" } };
    return JSON.stringify({ apiVersion: "argoproj.io/v1alpha1", kind: "Application", metadata: { name }, spec });
  });
  const content = { "cni.yaml": files.join("\n---\n") };
  const { repository } = await inGit({}, {}, content);
  const clone = tempFolder();
  await promisify(execFile)("git", ["clone", "--quiet", repository.url, clone]);

  const dev = sessionWith(policyWith({ repository: { url: repository.url, forge: "gitea", cluster: "dev" } }));
  expect((await dev.upgrade("1.33")).reason).toBe("review");
  const route = ["--repo", clone, "--from", "1.32", "--to", "1.33", "--pr", "--forge", "gitea"];
  const bump = async (name: string) =>
    (await belayJson<Bump>(["bump", ...route, "--repo-cluster", name], { env })).changes;
  expect(await bump("dev")).toMatchObject([{ state: "open" }]);
  expect(await bump("prod")).toMatchObject([{ state: "opened" }]);
  expect(await repository.openRequests()).toHaveLength(2);
});

test("a rollout that leaves no workload fails at every attempt, and is not taken for a revert", async () => {
  const { session } = await inGit({ change: "commit" }, { rolloutTimeout: "1s" });
  await session.upgrade("1.33");
  await promisify(execFile)("helm", ["uninstall", "cilium", "--kubeconfig", cluster.kubeconfig], { env });
  // No garbage collector runs here.
  await cluster.must("DELETE", "/apis/apps/v1/namespaces/default/replicasets");
  await cluster.must("DELETE", "/api/v1/namespaces/default/pods?gracePeriodSeconds=0");
  for (let attempt = 0; attempt < 2; attempt++)
    expect((await session.upgrade("1.33")).failure?.message).toContain("cilium no longer runs");
});

test("a helm upgrade that fails after its pods have changed is not done on the retry", async () => {
  const session = sessionWith(policyWith({}, { helm: [{ name: "cilium", chart: `${registry.url}/cilium` }] }));
  const hook = { name: "late", namespace: "absent", annotations: { "helm.sh/hook": "post-upgrade" } };
  await pushAddon(registry, "cilium", NEW, {
    "templates/crd.json": widgetCrd("string"),
    "templates/hook.json": JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: hook }),
  });
  expect((await session.upgrade("1.33")).failure?.step).toBe("helm upgrade");
  await until(async () => (await runningTags(cluster)).join() === `cilium v${NEW}`);
  expect((await session.upgrade("1.33")).failure?.message).toContain(`is not deployed at chart ${NEW}`);
});

test("Argo CD's word counts: an Application that is degraded before, or whose sync has failed, stops the run", async () => {
  await installCrd(cluster, "argoproj.io", "v1alpha1", "Application");
  const source = { repoURL: registry.url, chart: "cilium", targetRevision: OLD };
  const spec = { source, destination: { namespace: "default" } };
  const application = {
    apiVersion: "argoproj.io/v1alpha1",
    kind: "Application",
    metadata: { name: "cni", namespace: "default" },
    spec,
  };
  const patch = (path: string, body: object) => cluster.must("PATCH", path, body, "application/merge-patch+json");
  const setStatus = (status: object) =>
    patch("/apis/argoproj.io/v1alpha1/namespaces/default/applications/cni", { status });
  const track = (name: string | null) =>
    patch("/apis/apps/v1/namespaces/default/deployments/cilium", {
      metadata: { labels: { "argocd.argoproj.io/instance": name } },
    });
  await apply(cluster, application);
  await track("cni");
  onTestFinished(async () => void (await Promise.all([track(null), remove(cluster, application)])));
  const { repository, session } = await inGit({}, {}, { "cni.yaml": JSON.stringify(application) });

  await setStatus({ health: { status: "Degraded" } });
  expect((await session.upgrade("1.33")).message).toContain("Argo CD Application cni is Degraded");
  await setStatus({
    health: { status: "Healthy" },
    operationState: { phase: "Failed", syncResult: { revision: "0a1b2c3" } },
  });
  expect((await session.upgrade("1.33")).message).toContain("failed to sync");
  await setStatus({ operationState: null });
  await session.upgrade("1.33");
  await repository.merge((await repository.openRequests())[0]!.number);
  await setStatus({
    operationState: { phase: "Failed", message: "one or more objects failed to apply", syncResult: { revision: NEW } },
  });
  expect((await session.upgrade("1.33")).failure?.message).toContain("failed to sync: one or more objects");
});

test("Helm upgrades a release that only it owns, where the policy allows", async () => {
  const session = sessionWith(policyWith({}, { helm: [{ name: "cilium", chart: `${registry.url}/cilium` }] }));
  await pushAddon(registry, "cilium", NEW, { "crds/new.json": widgetCrd("string").replaceAll("idget", "rench") });
  expect((await session.upgrade("1.33")).findings).toMatchObject([
    { rule: "crd-missing", severity: "warn" },
    { message: expect.stringContaining("Helm will not install") },
  ]);
  await pushAddon(registry, "cilium", NEW, { "templates/crd.json": widgetCrd("string") });
  expect(await session.upgrade("1.33")).toMatchObject({
    ...REACHED,
    run: { changes: [{ via: "helm", state: "done" }] },
  });
  expect(await runningTags(cluster)).toEqual([`cilium v${NEW}`]);
});

test("a repository that cannot be read blocks, and names the cause", async () => {
  const session = sessionWith(policyWith({ repository: { url: `${gitea.url}/platform/absent.git` } }));
  expect(await session.upgrade("1.33")).toMatchObject({
    state: "blocked",
    findings: [{ rule: "repository", missingEvidence: true }],
  });
});

test("where git owns the cluster's version, the hop is a pull request, and no driver acts", async () => {
  await install(NEW);
  await until(async () => (await runningTags(cluster)).join() === `cilium v${NEW}`);
  const terraform = (version: string) =>
    `resource "aws_eks_cluster" "main" {\n  name    = "prod"\n  version = "${version}"\n}\n`;
  const { repository, policy } = await inGit(
    { kubernetes: true },
    { rolloutTimeout: "1s" },
    { "main.tf": terraform("1.32") },
  );
  const session = sessionWith(policy).with({ driver: undefined, env: { ...env, HOME: tempFolder() } });
  expect((await session.upgrade("1.33")).reason).toBe("review");
  await repository.merge((await repository.openRequests())[0]!.number);
  expect(await repository.read("main.tf")).toBe(terraform("1.33"));
  expect((await session.upgrade("1.33")).message).toContain("the control plane runs v1.32");
  await standInMachines(cluster).driver.upgradeNode(
    { to: "v1.33.4" } as never,
    { name: "cp", controlPlane: true } as never,
  );
  expect(await session.upgrade("1.33")).toMatchObject({
    state: "completed",
    run: { changes: [{ action: "upgrade-control-plane" }] },
  });
});
