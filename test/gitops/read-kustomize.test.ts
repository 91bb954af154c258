import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { expect, test } from "vitest";
import { kustomizeBinary } from "../support/binaries.ts";
import { deployment, helmRelease, object, read } from "./read-fixtures.ts";

const base = {
  "base/kustomization.yaml": "resources: [all.yaml]\nlabels: [{ pairs: { tier: core } }]",
  "base/all.yaml":
    helmRelease("keda", "1.0.0") +
    helmRelease("vpa", "1.0.0") +
    deployment("dns", "a/dns:1.0.0") +
    object("v1", "ConfigMap", "pins", "data: { dns: 5.0.0 }"),
  "part/kustomization.yaml": `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nimages: [{ name: a/dns, newTag: 3.0.0 }]`,
  "top/keda.yaml": helmRelease("keda", "2.0.0"),
  "top/tags.yaml": object("builtin", "ImageTagTransformer", "tags", "imageTag: { name: a/dns, newTag: 6.0.0 }"),
};
const setVersion = `patch: '[{ "op": "replace", "path": "/spec/chart/spec/version", "value": "4.0.0" }]'`;
const inline = (text: string) => `patches: [{ patch: ${JSON.stringify(text)} }]`;

test.each([
  "patches: [{ path: keda.yaml }]",
  "patchesStrategicMerge: [keda.yaml]",
  "patches: [{ path: keda.yaml, target: { kind: HelmRelease } }]",
  `patches: [{ target: { name: "v.a", kind: HelmRelease }, ${setVersion} }]`,
  `patches: [{ target: { kind: HelmRelease, labelSelector: "tier in (core, edge),!off" }, ${setVersion} }]`,
  `patches: [{ target: { kind: HelmRelease, labelSelector: "tier!=core" }, ${setVersion} }]`,
  `patchesJson6902: [{ target: { kind: HelmRelease, name: keda }, ${setVersion} }]\npatches: [{ path: keda.yaml }]`,
  inline(object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "vpa", "$patch: delete")),
  inline(deployment("dns", "a/sidecar:2.0.0").replace("main", "sidecar")),
  `${inline(deployment("dns", "a/dns:2.0.0"))}\nnamePrefix: x-\nnamespace: tools`,
  "images: [{ name: a/dns, newName: mirror/dns }]",
  "images: [{ name: dns, newTag: 9.0.0 }]",
  "components: [../part]\nimages: [{ name: a/dns, newName: b/dns }]",
  "transformers: [tags.yaml]",
  `transformers: ["apiVersion: builtin\\nkind: NamespaceTransformer\\nmetadata: { name: ns, namespace: tools }"]`,
  `namespace: tools
replacements:
  - source: { kind: ConfigMap, fieldPath: metadata.namespace }
    targets: [{ select: { name: vpa }, fieldPaths: [spec.chart.spec.chart] }]`,
  `replacements:
  - source: { kind: ConfigMap, name: pins, fieldPath: data.dns }
    targets: [{ select: { kind: Deployment }, fieldPaths: ["spec.template.spec.containers.[name=main].image"], options: { delimiter: ":", index: 1 } }]`,
])("the versions are those that Kustomize builds, with %s", async (fields) => {
  const { root, declarations, faults } = read({ ...base, "top/kustomization.yaml": `resources: [../base]\n${fields}` });
  const output = execFileSync(await kustomizeBinary(), ["build", join(root, "top")], { stdio: "pipe" });
  const built = loadAll(output.toString()).flatMap(({ metadata, spec }) => {
    const chart = spec?.chart?.spec;
    const all = chart
      ? [`${chart.chart}:${chart.version}`]
      : (spec?.template.spec.containers.map(({ image }) => image) ?? []);
    return all.map((reference) => `${metadata.namespace}/${metadata.name} ${reference}`);
  });
  expect(faults).toEqual([]);
  expect(
    declarations
      .map(({ name, span, declaredBy }) => `${declaredBy.namespace}/${declaredBy.name} ${name}:${span!.text}`)
      .sort(),
  ).toEqual(built.sort());
});

const fieldSpecs = "[{ kind: Prometheus, path: spec/image }, { kind: Prometheus, path: 'spec/steps[]/run/image' }]";
const newTag = "images: [{ name: a/prometheus, newTag: 2.0.0 }]";

test.each([
  ["nothing names the field", "", newTag, "1.0.0"],
  ["the overlay's configurations name it", "", `configurations: [fields.yaml]\n${newTag}`, "2.0.0"],
  ["the base's configurations name it", "configurations: [fields.yaml]", newTag, "2.0.0"],
  ["a component's configurations name it", "", `components: [../part]\n${newTag}`, "2.0.0"],
  ["a transformer names it", "", "transformers: [tags.yaml]", "2.0.0"],
])("a custom resource's image is the one that Kustomize builds, where %s", async (_, inBase, inTop, version) => {
  const spec = "spec: { image: 'a/prometheus:1.0.0', steps: [{ run: { image: 'a/prometheus:1.0.0' } }] }";
  const { root, declarations, faults } = read({
    "base/kustomization.yaml": `resources: [all.yaml]\n${inBase}`,
    "base/all.yaml": object("a.example/v1", "Prometheus", "one", spec) + object("a.example/v1", "Other", "two", spec),
    "part/kustomization.yaml": `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nconfigurations: [fields.yaml]`,
    "top/kustomization.yaml": `resources: [../base]\n${inTop}`,
    "top/tags.yaml": object(
      "builtin",
      "ImageTagTransformer",
      "tags",
      `imageTag: { name: a/prometheus, newTag: 2.0.0 }\nfieldSpecs: ${fieldSpecs}`,
    ),
    ...Object.fromEntries(["base", "part", "top"].map((folder) => [`${folder}/fields.yaml`, `images: ${fieldSpecs}`])),
  });
  const output = execFileSync(await kustomizeBinary(), ["build", join(root, "top")], { stdio: "pipe" });
  const expected = [`one a/prometheus:${version}`, "two a/prometheus:1.0.0"];
  expect(faults).toEqual([]);
  expect(
    loadAll(output.toString())
      .map(({ metadata, spec }) => `${metadata.name} ${spec.image}`)
      .sort(),
  ).toEqual(expected);
  expect(declarations.map(({ declaredBy, name, span }) => `${declaredBy.name} ${name}:${span!.text}`)).toEqual(
    expected,
  );
});

test("a name prefix passes over the kinds that Kustomize passes over", async () => {
  const { root, manifests } = read({
    "kustomization.yaml": "resources: [all.yaml]\nnamePrefix: x-\nnameSuffix: -y",
    "all.yaml":
      object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "things.a.example", "") +
      object("apiregistration.k8s.io/v1", "APIService", "v1.a.example", "") +
      object("v1", "Namespace", "tools", "") +
      deployment("dns", "a/dns:1.0.0"),
  });
  const built = loadAll(execFileSync(await kustomizeBinary(), ["build", root], { stdio: "pipe" }).toString());
  expect(manifests.map(({ name }) => name).sort()).toEqual(built.map(({ metadata }) => metadata.name).sort());
});

test("helmCharts and remote resources are declared, with the images that are set in them", () => {
  const { lines, elsewhere, manifests } = read({
    "kustomization.yaml": `resources:
  - https://github.com/acme/one/releases/download/v1.0.0/install.yaml
  - https://raw.githubusercontent.com/acme/two/v2.0.0/deploy/all.yaml
  - github.com/acme/three/config/default?ref=v3.0.0
  - https://me:hunter2@git.example/acme/four.git//deploy?timeout=9&ref=main
  - https://files.example/five.yaml?token=hunter2
helmCharts: [{ name: keda, repo: "oci://r.example/charts", version: 6.0.0, valuesFile: values.yaml }]
images: [{ name: a/two, newTag: v2.0.1 }]
patches: [{ path: patch.yaml }]`,
    "values.yaml": "replicas: 1",
    "patch.yaml": deployment("one", "a/one:v1.0.1"),
  });
  expect(lines.map((line) => line.replace(" kustomization.yaml", ""))).toEqual([
    "github.com/acme/one v1.0.0",
    "github.com/acme/two v2.0.0",
    "github.com/acme/three v3.0.0",
    "git.example/acme/four ?",
    "oci://r.example/charts/keda 6.0.0",
    "a/one v1.0.1 patch.yaml",
    "a/two v2.0.1",
  ]);
  expect(elsewhere).toHaveLength(5);
  expect(JSON.stringify(elsewhere)).not.toContain("hunter2");
  expect(manifests).toEqual([]);
});

test("an image beside CRDs or RBAC is upstream's own manifest, and a digest is found with its tag", () => {
  const { declarations } = read({
    "upstream.yaml":
      deployment("a", "r.example:5000/a:1.0.0@sha256:abc") +
      object("rbac.authorization.k8s.io/v1", "ClusterRole", "a", ""),
    "own.yaml": deployment("b", "r.example:5000/b"),
  });
  expect(declarations).toMatchObject([
    { name: "r.example:5000/b", unresolved: "it has no tag" },
    { name: "r.example:5000/a", version: "1.0.0", digest: { text: "sha256:abc" }, vendored: true },
  ]);
});
