import { posix } from "node:path";
import { chartAddress, isRemote, withoutCredentials } from "./address.ts";
import { readChart } from "./chart.ts";
import { chartVersion } from "./declared.ts";
import { childOf, type RepositoryFiles } from "./files.ts";
import { overrideImageAt, overrideImages } from "./images.ts";
import { applyPatch, isTarget } from "./patch.ts";
import type { Declarer, Reading } from "./reading.ts";
import { applyReplacement } from "./replacements.ts";
import { inNamespace, resourcesIn, unreadObjects, withBody, type Resource } from "./resource.ts";
import {
  at,
  listAt,
  mappingAt,
  mergeValues,
  Scalar,
  scalarAt,
  scalarsAt,
  SourceFile,
  textAt,
  withValue,
  type Mapping,
  type Maybe,
  type Tree,
} from "./tree.ts";

const NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const KEEPS_ITS_NAME = /^(CustomResourceDefinition|APIService|Namespace)$/;
const MAX_NESTING = 50;
/** Each names a git repository and then a ref. */
const REMOTE_FORMS = [
  /^(https:\/\/(?:[^/]*@)?github\.com\/[^/]+\/[^/]+)\/(?:releases\/download|raw(?:\/refs\/tags)?)\/([^/]+)\//d,
  /^(https:\/\/(?:[^/]*@)?raw\.githubusercontent\.com\/[^/]+\/[^/]+)\/(?:refs\/(?:tags|heads)\/)?([^/]+)\//d,
  /^((?:[^/]*\/\/)?[^/]*github\.com[/:][^/]+\/[^/?]+)(?:[^?]*\?(?:.*&)?(?:ref|version)=([^&]+))?/d,
  /^((?:[^/]*\/\/)?[^?]+?)(?:\/\/[^?]*)?\?(?:.*&)?(?:ref|version)=([^&]+)/d,
];

export function kustomizationIn(files: RepositoryFiles, folder: string): string | undefined {
  const name = NAMES.find((candidate) => files.entries(folder).has(candidate));
  return name && childOf(folder, name);
}

export function includedBy(kustomization: Maybe): Scalar[] {
  return ["resources", "bases", "components"].flatMap((key) => scalarsAt(kustomization, key));
}

/** What `kustomize build` gives for a folder. A component changes the `resources` of the kustomization that uses it. */
export function buildKustomization(
  reading: Reading,
  folder: string,
  resources: Resource[] = [],
  outer: string[] = [],
): Resource[] {
  const file = kustomizationIn(reading.files, folder);
  const where = { location: { file: reading.files.nameOf(file ?? folder) } };
  if (!file) reading.fault(where, "it has no kustomization.yaml");
  else if (outer.includes(folder)) reading.fault(where, "it includes itself");
  else if (outer.length >= MAX_NESTING) reading.fault(where, `it is nested deeper than the limit of ${MAX_NESTING}`);
  else {
    reading.reached.add(folder);
    const kustomization = reading.files.nameOf(folder);
    const built = kustomize(reading, folder, reading.documents(file)[0], resources, [...outer, folder]);
    return outer.length > 0 ? built : built.map((resource) => ({ ...resource, kustomization }));
  }
  return resources;
}

/** Applies the fields of a kustomization, in Kustomize's order. Flux and Argo CD have some of the same fields. */
export function kustomize(
  reading: Reading,
  folder: string,
  fields: Maybe,
  given: Resource[],
  outer = [folder],
): Resource[] {
  const declarer: Declarer = {
    declaredBy: { kind: "Kustomization", name: reading.files.nameOf(folder) },
    kustomization: reading.files.nameOf(outer[0] ?? folder),
  };
  function include(reference: Scalar, into: Resource[]): Resource[] {
    if (isRemote(reference.text)) {
      declareRemote(reading, reference, declarer);
      return [...into, unreadObjects(reference, reading.files.nameOf(folder))];
    }
    const found = reading.follow(folder, reference);
    if (!found) return into;
    return found.isFolder
      ? buildKustomization(reading, found.path, into, outer)
      : resourcesIn(reading.documents(found.path));
  }
  function inlineOrFile(value: Scalar): Tree[] {
    return /\n|^\s*[{[]/.test(value.text) ? reading.documents(value) : reading.documentsAt(folder, value);
  }
  function patch(entry: Tree): void {
    const [path, inline] = [scalarAt(entry, "path"), scalarAt(entry, "patch")];
    const patches = path
      ? reading.documentsAt(folder, path)
      : inline
        ? reading.documents(inline)
        : [listAt(entry, "patch")];
    resources = applyPatch(reading, resources, patches, at(entry, "target"));
  }
  function setImages(overrides: Tree[], fieldSpecs: Tree[]): void {
    const unread = resources.find(({ isUnread }) => isUnread);
    for (const override of overrides) {
      const before = resources;
      resources = before.map((item) => withImage(item, override, fieldSpecs));
      const image = scalarAt(override, "name");
      if (!unread || !image || !at(override, "newTag") || resources.some((item, index) => item !== before[index]))
        continue;
      const spec = new Map([["containers", [new Map([["image", image]])]]]);
      resources.push(unreadObjects(image, unread.name, overrideImages(spec, override)));
    }
  }

  const listed = [...scalarsAt(fields, "resources"), ...scalarsAt(fields, "bases")];
  let resources = [...given, ...listed.flatMap((reference) => include(reference, []))];
  for (const entry of listAt(fields, "configMapGenerator"))
    resources = generateConfigMap(reading, folder, entry, resources);
  for (const entry of listAt(fields, "helmCharts"))
    resources.push(...inflateChart(reading, folder, fields, entry, declarer));
  for (const component of scalarsAt(fields, "components")) resources = include(component, resources);
  reading.spend(1 + resources.length);
  const configured = scalarsAt(fields, "configurations").flatMap((file) =>
    isRemote(file.text) ? [] : listAt(reading.documentsAt(folder, file)[0], "images"),
  );
  const imageFields = [...new Set([...configured, ...resources.flatMap((item) => item.imageFields ?? [])])];
  if (imageFields.length > 0) resources = resources.map((item) => ({ ...item, imageFields }));

  for (const entry of listAt(fields, "patchesStrategicMerge")) {
    resources = applyPatch(reading, resources, entry instanceof Scalar ? inlineOrFile(entry) : [entry], undefined);
  }
  listAt(fields, "patches").forEach(patch);
  const added = addedMetadata(fields);
  resources = resources.map((resource) => renamedAndLabelled(resource, fields, added));
  listAt(fields, "patchesJson6902").forEach(patch);
  setImages(listAt(fields, "images"), imageFields);
  for (const entry of listAt(fields, "replacements")) {
    const path = scalarAt(entry, "path");
    resources = (path ? reading.documentsAt(folder, path).flat() : [entry]).reduce(applyReplacement, resources);
  }
  for (const reference of scalarsAt(fields, "transformers")) {
    const transformers = reference.text.includes("\n")
      ? resourcesIn(reading.documents(reference))
      : include(reference, []);
    for (const { body, kind, origin } of transformers.filter(({ isUnread }) => !isUnread)) {
      if (kind === "PatchTransformer" || kind === "PatchJson6902Transformer") patch(body);
      else if (kind === "ImageTagTransformer") setImages([mappingAt(body, "imageTag")], listAt(body, "fieldSpecs"));
      else if (kind === "NamespaceTransformer") {
        const keepsOwn = textAt(body, "unsetOnly") === "true";
        resources = resources.map((item) =>
          keepsOwn && item.namespace ? item : inNamespace(item, textAt(body, "metadata", "namespace")),
        );
      } else if (kind === "ReplacementTransformer")
        resources = listAt(body, "replacements").reduce(applyReplacement, resources);
      else if (origin.text !== "builtin" || kind.startsWith("Patch"))
        reading.fault(origin, `Belay does not run the transformer ${kind}`);
    }
  }
  return resources;
}

function withImage(resource: Resource, override: Tree, fieldSpecs: Tree[]): Resource {
  const body = fieldSpecs
    .filter((spec) => isTarget(resource, spec))
    .reduce(
      (tree, spec) => overrideImageAt(tree, textAt(spec, "path") ?? "", override),
      overrideImages(resource.body, override),
    );
  return withBody(resource, body);
}

/** The labels and annotations that a kustomization adds, by which a later patch may select its target. */
function addedMetadata(fields: Maybe): [string, Tree][] {
  const labels = [at(fields, "commonLabels"), ...listAt(fields, "labels").map((entry) => at(entry, "pairs"))];
  const all: [string, Maybe][] = [
    ...labels.map((pairs): [string, Maybe] => ["labels", pairs]),
    ["annotations", at(fields, "commonAnnotations")],
  ];
  return all.filter((entry): entry is [string, Tree] => entry[1] !== undefined);
}

function renamedAndLabelled(resource: Resource, fields: Maybe, added: [string, Tree][]): Resource {
  for (const [key, pairs] of added) {
    resource = withBody(
      resource,
      withValue(resource.body, ["metadata", key], mergeValues(at(resource.body, "metadata", key), pairs)),
    );
  }
  const [prefix = "", suffix = ""] = [textAt(fields, "namePrefix"), textAt(fields, "nameSuffix")];
  if ((prefix || suffix) && !KEEPS_ITS_NAME.test(resource.kind))
    resource = { ...resource, fullName: prefix + (resource.fullName ?? resource.name) + suffix };
  const namespace = scalarAt(fields, "namespace");
  if (namespace && resource.kind === "Namespace")
    return withBody(resource, withValue(resource.body, ["metadata", "name"], namespace));
  return inNamespace(resource, namespace?.text);
}

function declareRemote(reading: Reading, reference: Scalar, declarer: Declarer): void {
  const [, url, ref] = REMOTE_FORMS.map((form) => form.exec(reference.text)).find(Boolean)?.indices ?? [];
  if (url) {
    const home = reference.text.slice(...url).replace("raw.githubusercontent.com", "github.com");
    return reading.declareRelease(reference.derive(home), ref && reference.slice(...ref), declarer);
  }
  const reason = `it deploys from ${withoutCredentials(reference.text)}`;
  reading.found.elsewhere.push({ location: reference.location, reason });
}

function generateConfigMap(reading: Reading, folder: string, entry: Tree, resources: Resource[]): Resource[] {
  const name = scalarAt(entry, "name");
  if (!name) return resources;
  const data: Mapping = new Map();
  function content(reference: Scalar): Scalar | undefined {
    const found = isRemote(reference.text) ? undefined : reading.follow(folder, reference);
    if (found) reading.reached.add(found.path);
    // A ConfigMap may hold a binary file.
    const file = found && reading.files.read(found.path);
    return file instanceof SourceFile ? Scalar.of(file) : undefined;
  }
  for (const file of scalarsAt(entry, "files")) {
    const split = file.text.indexOf("=");
    const value = content(file.slice(split + 1));
    if (value) data.set(split < 0 ? posix.basename(file.text) : file.text.slice(0, split), value);
  }
  for (const lines of [
    ...scalarsAt(entry, "envs").flatMap((file) => content(file) ?? []),
    ...scalarsAt(entry, "literals"),
  ]) {
    for (const { 1: key = "", indices } of lines.text.matchAll(/^\uFEFF?[ \t]*([\w.-]+)=(["']?)(.*)\2$/dgm)) {
      data.set(key, lines.slice(...(indices?.[3] ?? [0, 0])));
    }
  }
  const behavior = textAt(entry, "behavior") ?? "create";
  const old = resources.findLast((resource) => resource.kind === "ConfigMap" && resource.name === name.text);
  if (old && behavior !== "create") {
    const merged = behavior === "merge" ? mergeValues(at(old.body, "data"), data) : data;
    return resources.with(resources.indexOf(old), withBody(old, withValue(old.body, ["data"], merged)));
  }
  const metadata = mergeValues(
    at(entry, "options"),
    new Map([...mappingAt(entry)].filter(([key]) => /^name/.test(key))),
  );
  const body = new Map<string, Tree>([
    ["apiVersion", name.derive("v1")],
    ["kind", name.derive("ConfigMap")],
    ["metadata", metadata],
    ["data", data],
  ]);
  return [...resources, ...resourcesIn([body])];
}

function inflateChart(reading: Reading, folder: string, fields: Maybe, entry: Tree, declarer: Declarer): Resource[] {
  const [name, repository] = [scalarAt(entry, "name"), textAt(entry, "repo")];
  if (!name) return [];
  function valuesIn(reference: Scalar | undefined): Maybe {
    return reference && !isRemote(reference.text) ? reading.documentsAt(folder, reference)[0] : undefined;
  }
  const [file, inline, mode] = [scalarAt(entry, "valuesFile"), at(entry, "valuesInline"), textAt(entry, "valuesMerge")];
  const layers = mode === "replace" ? [inline] : mode === "merge" ? [inline, valuesIn(file)] : [valuesIn(file), inline];
  const release = {
    releaseName: textAt(entry, "releaseName") ?? name.text,
    namespace: textAt(entry, "namespace") ?? textAt(fields, "namespace"),
    values: [...layers, ...scalarsAt(entry, "additionalValuesFiles").map(valuesIn)].reduce<Mapping>(
      mergeValues,
      new Map(),
    ),
    unreadValues: file && isRemote(file.text) ? [withoutCredentials(file.text)] : [],
  };
  if (!repository) {
    const found = reading.follow(
      folder,
      name.derive(`${textAt(fields, "helmGlobals", "chartHome") ?? "charts"}/${name.text}`),
    );
    return found?.isFolder ? readChart(reading, found.path, release) : [];
  }
  const version = chartVersion(scalarAt(entry, "version"), name);
  reading.declareChart(
    { name: name.text, address: chartAddress(repository, name.text), ...version, ...declarer },
    release,
  );
  return [unreadObjects(name, reading.files.nameOf(folder))];
}
