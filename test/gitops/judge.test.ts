import { expect, test } from "vitest";
import type { Plan } from "../../src/model/plan.ts";
import { clusterLine } from "../../src/report/scope.ts";
import { belay, belayJson, findingsOf } from "../support/belay.ts";
import { tempFile, tempFolder } from "../support/files.ts";
import { aSnapshot } from "../support/snapshots.ts";
import { fluxWorkload, helmRelease, kubeadmConfig } from "./declarations.ts";

function check(files: object, ...flags: string[]) {
  return belayJson(["check", "--repo", tempFolder({ ...files }), ...flags]);
}

function over(version: string, ...workloads: ReturnType<typeof fluxWorkload>[]) {
  return ["--snapshot", tempFile("snapshot.json", aSnapshot(version, { workloads, pods: [] }))];
}

const CILIUM_17 = fluxWorkload("cilium", "1.17.2", "1.17.2");

test("a repository alone is judged by the add-on version that each chart installs, with file and line", async () => {
  const files = { "apps/kyverno.yaml": helmRelease("kyverno", "3.1.4"), "apps/web.yaml": helmRelease("web", "1.0.0") };
  const blocked = await check(files, "--from", "1.28", "--to", "1.29");
  expect(blocked).toMatchObject({ code: 2, scope: { addons: 1, notAssessed: [{ images: ["web:1.0.0"] }] } });
  expect(findingsOf(blocked, "addon-support")).toMatchObject([
    {
      subject: "kyverno",
      message: expect.stringMatching(/^1.11.4 /),
      location: { file: "apps/kyverno.yaml", line: 9 },
    },
  ]);
  expect(blocked.coverage).toContainEqual({ rule: "node-health", state: "skipped", reason: "it needs a cluster" });
  expect((await check(files, "--from", "1.27", "--to", "1.28")).code).toBe(0);
});

test.each([
  "resources: [https://github.com/kubernetes-sigs/gateway-api/releases/download/v1.4.1/standard-install.yaml]",
  'resources: ["github.com/kubernetes-sigs/gateway-api/config/crd?ref=v1.4.1"]',
  'helmCharts: [{ name: gateway-api-crds, repo: "oci://ghcr.io/wiremind/wiremind-helm-charts", version: 1.4.1 }]',
])("Gateway API is recognised in %s", async (kustomization) => {
  const verdict = await check({ "kustomization.yaml": kustomization }, "--from", "1.33", "--to", "1.34");
  expect(verdict).toMatchObject({ code: 0, scope: { addons: 1, notAssessed: [] } });
});

test("the running version comes from the repository, unless that already declares the target", async () => {
  const cilium = helmRelease("cilium", "1.17.2");
  expect(await check({ "a.yaml": cilium, "k.yaml": kubeadmConfig("v1.32.3") })).toMatchObject({
    code: 2,
    current: "v1.32.3",
    target: "v1.33",
  });
  const bumped = { "a.yaml": cilium, "k.yaml": kubeadmConfig("v1.33.4") };
  for (const to of ["declared", "1.33", "v1.33.4"])
    expect(await check(bumped, "--to", to)).toMatchObject({ code: 2, current: "v1.32.0" });
  expect((await check(bumped, "--to", "v1.33.5")).code).toBe(0);
  expect(findingsOf(await check(bumped, "--from", "1.31", "--to", "1.32"), "repository")).toMatchObject([
    { severity: "block", message: expect.stringContaining("skips a minor"), location: { file: "k.yaml", line: 3 } },
  ]);
});

test.each([
  ['">=1.17.0"', 2, 'the range ">=1.17.0"'],
  ['"*"', 2, 'the range "*"'],
  ["${CILIUM_VERSION}", 2, "CILIUM_VERSION"],
  ["1.18.x", 0, undefined],
  ["~1.18.1", 0, undefined],
])("the version %s exits with %i", async (version, code, cause) => {
  const result = await check({ "a.yaml": helmRelease("cilium", version) }, "--from", "1.32", "--to", "1.33");
  expect(result.code).toBe(code);
  expect(findingsOf(result, "repository").map(({ message }) => message)).toEqual(
    cause ? [expect.stringContaining(cause)] : [],
  );
});

function talos(kubelet: string, controlPlane: string) {
  const components = ["apiserver", "scheduler"].map((name) => `image: registry.k8s.io/kube-${name}:${controlPlane}`);
  return { "talos/node.yaml": [`image: ghcr.io/siderolabs/kubelet:${kubelet}`, ...components].join("\n---\n") };
}

test("a kubelet that is declared ahead of the control plane blocks", async () => {
  const ahead = talos("v1.34.0", "v1.33.4");
  for (const cluster of [[], over("v1.33.4")]) {
    const result = await check(ahead, "--to", "declared", ...cluster);
    expect(result.code).toBe(2);
    expect(findingsOf(result, "repository")).toContainEqual(
      expect.objectContaining({
        severity: "block",
        message: "is declared at v1.34.0, ahead of a control plane at 1.33",
        location: expect.objectContaining({ file: "talos/node.yaml", line: 1 }),
      }),
    );
  }
  for (const kubelet of ["v1.32.3", "v1.33.5"])
    expect((await check(talos(kubelet, "v1.33.4"), "--to", "declared")).code).toBe(0);
});

test("the assumed running version is noted once, however often the target is declared", async () => {
  expect(findingsOf(await check(talos("v1.33.4", "v1.33.4"), "--to", "declared"), "repository")).toMatchObject([
    { severity: "info", message: expect.stringContaining("judged as an upgrade from 1.32") },
  ]);
});

test("the working folder is named in words", () => {
  expect(clusterLine({ scope: { cluster: "prod", repository: "." } })).toEqual([
    "Cluster prod. Repository in this folder.",
  ]);
});

test("a mirror's chart is known by name and version; a repackaged one is not", async () => {
  const at = (url: string) => check({ "a.yaml": helmRelease("cilium", "1.17.2", { url }) }, "--from", "1.32");
  expect((await at("oci://registry.example.com/mirror")).code).toBe(2);
  expect((await at("https://charts.bitnami.com/bitnami")).scope).toMatchObject({ addons: 0, notAssessedCount: 1 });
});

function rebuilt(newTag: string) {
  const containers = [{ name: "agent", image: "quay.io/cilium/cilium:v1.17.0" }];
  return {
    "base/kustomization.yaml": {
      resources: ["agent.yaml"],
      images: [{ name: "quay.io/cilium/cilium", newName: "example.test/ours/cni" }],
    },
    "base/agent.yaml": {
      apiVersion: "apps/v1",
      kind: "DaemonSet",
      metadata: { name: "agent" },
      spec: { template: { spec: { containers } } },
    },
    "kustomization.yaml": { resources: ["base"], images: [{ name: "example.test/ours/cni", newTag }] },
  };
}

test("an image that Kustomize renames is judged as the one that it replaces, unless its major differs", async () => {
  expect(findingsOf(await check(rebuilt("1.17.2.1"), "--from", "1.32"), "addon-support")).toMatchObject([
    { severity: "block", subject: "cilium", message: expect.stringMatching(/^1.17.2 /) },
  ]);
  expect((await check(rebuilt("7.0.0"), "--from", "1.32")).scope).toMatchObject({ addons: 0 });
});

test("a renamed image's tag is not edited", async () => {
  const plan = await belayJson(["plan", "--repo", tempFolder(rebuilt("v1.17.2")), "--from", "1.32", "--to", "1.33"]);
  expect((plan as unknown as Plan).steps[0]).toMatchObject({
    cannotEdit: "Belay does not know which tags example.test/ours/cni has",
  });
});

test.each([
  ["controller-v1.10.0", /^1.10.0 /],
  ["helm-chart-4.10.0", /no version/],
])("ingress-nginx's manifests at the tag %s", async (tag, message) => {
  const manifests = `https://raw.githubusercontent.com/kubernetes/ingress-nginx/${tag}/deploy/deploy.yaml`;
  const { findings } = await check({ "kustomization.yaml": { resources: [manifests] } }, "--from", "1.32");
  expect(findings).toContainEqual(
    expect.objectContaining({ severity: "block", subject: "ingress-nginx", message: expect.stringMatching(message) }),
  );
});

test("an image in the values is what runs", async () => {
  const more = "  values:\n    image: { repository: quay.io/cilium/cilium, tag: v1.17.2 }\n";
  const result = await check({ "a.yaml": helmRelease("cilium", "1.18.2", { more }) }, "--from", "1.32");
  expect(findingsOf(result, "addon-support")).toMatchObject([
    { severity: "block", message: expect.stringMatching(/^1.17.2/) },
  ]);
});

test("a removed API, or a file that does not parse, blocks", async () => {
  const budget = "apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata: { name: web }\n";
  expect((await check({ "a.yaml": budget }, "--from", "1.24")).findings).toMatchObject([
    { rule: "removed-api", severity: "block", location: { file: "a.yaml", line: 1 } },
  ]);
  const broken = await check({ "a.yaml": helmRelease("cilium", "[1.18.2"), "k.yaml": kubeadmConfig("v1.32.3") });
  expect(findingsOf(broken, "repository")).toMatchObject([{ severity: "block", missingEvidence: true }]);
});

test("the sample is judged though it lies inside another repository", async () => {
  expect(await belayJson(["check", "--repo", "samples/fleet"])).toMatchObject({
    code: 2,
    current: "v1.32.3",
    scope: { addons: 2 },
  });
});

test("bad usage names its cause", async () => {
  const repo = tempFolder({ "a.yaml": helmRelease("cilium", "1.18.2") });
  const cases: [string[], string][] = [
    [["--repo", repo], "give the running one with --from"],
    [["--repo", repo, "--from", "latest"], '"latest" is not a Kubernetes version'],
    [["--repo", repo, "--from", "1.32", "--to", "declared"], "declares no Kubernetes version"],
    [["--repo", repo, "--from", "1.32", ...over("v1.32.3")], "--from is for a repository with no cluster"],
    [["--repo", tempFolder(), "--from", "1.32"], "nothing for a cluster is declared"],
    [["--repo", `${repo}/absent`, "--from", "1.32"], "absent"],
    [["--from", "1.32"], "need --repo"],
  ];
  for (const [flags, cause] of cases)
    expect(await belay(["check", ...flags])).toMatchObject({ code: 3, stderr: expect.stringContaining(cause) });
});

test("over a cluster, the declared version is judged in place of the running one", async () => {
  const cluster = over("v1.32.3", CILIUM_17);
  expect((await belayJson(["check", ...cluster])).code).toBe(2);
  expect((await check({ "a.yaml": helmRelease("cilium", "1.18.2") }, ...cluster)).code).toBe(0);
  // What the repository does not declare still runs.
  expect((await check({ "a.yaml": helmRelease("web", "1.0.0") }, ...cluster)).code).toBe(2);
  // The cluster shows what a range has come to.
  const ranged = await check({ "a.yaml": helmRelease("cilium", '">=1.17.0"') }, ...cluster);
  expect(findingsOf(ranged, "addon-support")).toMatchObject([{ message: expect.stringMatching(/^1.17.2/) }]);
});

test.each([
  ["cilium", "1.17.2", "1.17.2", "1.19.1", "1.17.2 → 1.19.1 moves 2 minors at once"],
  ["kyverno", "3.4.1", "1.14.1", "3.8.1", "1.18.1 needs Kubernetes 1.33 or later, and the cluster runs 1.32"],
])("a bump of %s from chart %s is caught", async (name, chart, app, to, message) => {
  const result = await check(
    { "a.yaml": helmRelease(name, to) },
    ...over("v1.32.3", fluxWorkload(name, chart, app)),
    "--to",
    "patch",
  );
  expect(result.code).toBe(2);
  expect(findingsOf(result, "addon-change")).toMatchObject([{ message, location: { file: "a.yaml", line: 9 } }]);
});

test("a downgrade that ends below today's Kubernetes blocks, also with no hop ahead", async () => {
  const result = await check(
    { "a.yaml": helmRelease("cilium", "1.15.6") },
    ...over("v1.32.3", CILIUM_17),
    "--to",
    "patch",
  );
  expect(findingsOf(result, "addon-change")[0]).toMatchObject({
    severity: "block",
    message: "1.15.6 ends at Kubernetes 1.29, and the cluster runs 1.32",
  });
});

test("a plan names each step's file and chart, and a migration comes before the upgrade that needs it", async () => {
  const policy = "apiVersion: external-secrets.io/v1beta1\nkind: ExternalSecret\nmetadata: { name: db }\n";
  const repo = tempFolder({
    "cilium.yaml": helmRelease("cilium", "1.16.3"),
    "secrets.yaml": helmRelease("external-secrets", "0.16.2", { url: "https://charts.external-secrets.io" }),
    "db.yaml": policy,
    "k.yaml": kubeadmConfig("v1.32.3"),
  });
  const { steps } = await belayJson<Plan>(["plan", "--repo", repo, "--to", "1.34"]);
  expect(steps.filter(({ subject }) => subject === "cilium")).toMatchObject(
    ["1.17", "1.18", "1.19"].map((to) => ({
      to,
      by: "user",
      chart: { name: "cilium", version: expect.stringContaining(`${to}.`) },
      location: { file: "cilium.yaml", line: 9 },
    })),
  );
  expect(steps.find(({ subject }) => subject === "external-secrets")).toMatchObject({
    action: "resolve",
    subjects: ["db.yaml"],
  });
  expect(steps.at(-1)).toMatchObject({ action: "upgrade-control-plane", by: "user", location: { file: "k.yaml" } });
});

test("a plan passes over a release that no chart installs", async () => {
  const repo = tempFolder({
    "a.yaml": helmRelease("argo-cd", "8.0.0", { url: "https://argoproj.github.io/argo-helm" }),
  });
  const { steps } = await belayJson<Plan>(["plan", "--repo", repo, "--from", "1.33", "--to", "1.34"]);
  expect(steps[0]).toMatchObject({
    subject: "argo-cd",
    to: expect.stringMatching(/^3\.2/),
    chart: { name: "argo-cd" },
  });
});

test("a template's API that the cluster has lost already only warns", async () => {
  const chart = {
    "Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n",
    "templates/hpa.yaml":
      "{{- if .Values.scale }}\napiVersion: autoscaling/v2beta1\nkind: HorizontalPodAutoscaler\n{{- end }}\n",
  };
  expect((await check(chart, "--from", "1.24")).findings).toMatchObject([{ rule: "removed-api", severity: "block" }]);
  expect((await check(chart, "--from", "1.33")).findings).toMatchObject([{ rule: "removed-api", severity: "warn" }]);
});

test("a release that only Helm owns gets the exact command", async () => {
  const workload = fluxWorkload("kyverno", "3.4.1", "1.14.1");
  const helmOnly = {
    ...workload,
    ownLabels: { "helm.sh/chart": "kyverno-3.4.1" },
    annotations: { "meta.helm.sh/release-name": "policies" },
  };
  const { steps } = await belayJson<Plan>(["plan", ...over("v1.32.3", helmOnly)]);
  expect(steps[0]!.command).toMatch(
    /^helm upgrade policies kyverno --repo https:\/\/kyverno.github.io\/kyverno --namespace default --version 3\.\d+\.\d+ --reset/,
  );
});
