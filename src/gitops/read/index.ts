import { BelayError } from "../../model/errors.ts";
import { groupBy } from "../../model/grouping.ts";
import { locationName, subjectOf, type ReadError } from "../../model/manifest.ts";
import type { Declaration, Repository, RepositorySelection } from "../../model/repository.ts";
import { addHelmfiles } from "./bootstrap.ts";
import { candidateFiles, clusterFolderOf } from "./entry-points.ts";
import { isWithin, RepositoryFiles } from "./files.ts";
import { versionsInFiles, versionsInResources } from "./kubernetes-version.ts";
import type { Reading } from "./reading.ts";
import { manifestOf } from "./resource.ts";
import { choose, destinationsOf, listed, segmentsOf, selectCluster } from "./selection.ts";
import { markSharedWithClusters, markSharedWithDeclarations, type OtherCluster } from "./sharing.ts";
import { deployedByTerraform } from "./terraform-charts.ts";
import type { FoundVersion } from "./terraform.ts";
import { walk } from "./walk.ts";

/** What a repository declares for one cluster. It runs no program and uses no network. */
export function readRepository(root: string, selection: RepositorySelection = {}): Repository {
  const files = new RepositoryFiles(root);
  const named = selection.cluster;
  const { own, others, isNamed } = selectCluster(files, selection);
  const { reading } = own;
  const destinations = destinationsOf(reading);
  const destination = choose(
    "Argo CD destinations",
    destinations,
    named,
    isNamed || reading.environments.has(named ?? ""),
  );
  function isHere(cluster: string | undefined): boolean {
    return (
      cluster === undefined || cluster === destination || (destination === undefined && !destinations.includes(cluster))
    );
  }
  const found = [...reading.findings].flatMap(([cluster, findings]) => (isHere(cluster) ? findings : []));
  const resources = reading.resources.filter(({ cluster }) => isHere(cluster));
  const declarations = distinct(
    found.flatMap((findings) => findings.declarations),
    keyOf,
  );

  // No entry point leads to the files that create or bootstrap a cluster, so only their paths say which one it is.
  const theirSegments = others.map(({ name }) => segmentsOf(name));
  const ownSegments = segmentsOf(own.name);
  const distinctive =
    others.length === 0
      ? ownSegments.slice(-1)
      : ownSegments.filter((segment) => !theirSegments.every((theirs) => theirs.includes(segment)));
  const ownNames = [named ?? [], destination ?? [], distinctive].flat();
  const environments = reading.environments.size > 1 ? reading.environments : [];
  const otherNames = [...theirSegments.flat(), ...destinations, ...environments].filter(
    (name) => !ownNames.includes(name) && !ownSegments.includes(name),
  );
  function namesAnother(words: (string | undefined)[]): boolean {
    return otherNames.some((other) => words.includes(other));
  }
  function isOwnFile({ path, name }: { path: string; name?: string | undefined }): boolean {
    const words = [name, ...segmentsOf(path)];
    if (namesAnother(words)) return false;
    if (others.length + otherNames.length === 0 && isWithin(path, files.root)) return true;
    return (
      ownNames.some((ours) => words.includes(ours)) || own.paths.some((entry) => entry !== "." && isWithin(path, entry))
    );
  }
  // The folder that was given may itself lie in one that is skipped, such as examples/.
  const candidates = [
    ...new Set([...candidateFiles(files, "."), ...(files.root === "." ? [] : candidateFiles(files))]),
  ];
  const helmfiles = candidates.filter(
    (path) => isOwnFile({ path }) && !others.some((other) => other.reading.reached.has(path)),
  );
  addHelmfiles(files, helmfiles, reading, declarations, !selection.paths?.length);
  const environment = choose("environments", [...reading.environments], named, isNamed || destination === named);

  const inFiles = versionsInFiles(files, candidates);
  const versions = [
    ...ofOneCluster(versionsInResources(resources), ownNames, ({ name }) => name),
    ...ofOneCluster(
      inFiles.filter(isOwnFile),
      ownNames,
      ({ name, path }) => name ?? clusterFolderOf(path)?.replace(/.*\//, ""),
    ),
  ];
  const kubernetes = distinct(
    versions.map(({ declared }) => declared),
    ({ location, of }) => `${location.file}:${location.line}:${of}`,
  );

  markSharedWithClusters(
    [...declarations, ...kubernetes],
    [
      ...others.map(({ name, reading: theirs }) => usedBy(files.nameOf(name), theirs)),
      ...destinations.filter((name) => name !== destination).map((name) => usedBy(name, reading, name)),
      ...[...reading.environments]
        .filter((name) => name !== environment)
        .map((name) => usedBy(name, walk(files, own.paths, name))),
      {
        name: "another cluster",
        versions: inFiles.filter((version) => !versions.includes(version)).map(({ declared }) => declared),
      },
    ],
  );
  markSharedWithDeclarations(declarations, kubernetes);

  // A module that names no cluster may be used by any.
  const byTerraform = deployedByTerraform(
    files,
    candidates.filter((path) => isWithin(path, files.root) && !namesAnother(segmentsOf(path))),
  );

  // What cannot be read beside Argo CD itself may hold an Application for any destination.
  const faults = [...found, reading.found, reading.findings.get("in-cluster") ?? []]
    .flat()
    .flatMap((findings) => findings.faults);
  return {
    entryPoints: own.paths.map((path) => files.nameOf(path)),
    declarations,
    kubernetes,
    manifests: resources.filter(({ isUnread }) => !isUnread).map(manifestOf),
    templates: [...new Set(found.flatMap(({ templates }) => templates))],
    faults: distinct([...faults, ...contradictions(declarations)], textOf),
    elsewhere: distinct([...found.flatMap(({ elsewhere }) => elsewhere), ...byTerraform], textOf),
    files: [...reading.reached].filter((path) => files.wasRead(path)).length,
  };
}

/** One cluster cannot run a release at two versions, so this is what mixed clusters look like. */
function contradictions(declarations: Declaration[]): ReadError[] {
  const releases = declarations.filter(
    ({ declaredBy, helm, version }) => declaredBy.kind === "HelmRelease" && helm && version,
  );
  return [...groupBy(releases, ({ declaredBy }) => subjectOf(declaredBy))].flatMap(([subject, [first, ...rest]]) =>
    rest
      .filter(({ version }) => version !== first.version)
      .map(({ location }) => ({
        location,
        reason: `${subject} has another version in ${locationName(first.location)}. If these are two clusters, name one with --repo-path`,
      })),
  );
}

function textOf({ location, reason }: ReadError): string {
  return `${location.file}:${location.line}:${reason}`;
}

function usedBy(name: string, { findings, resources }: Reading, destination?: string): OtherCluster {
  const declarations = [...findings].flatMap(([cluster, found]) =>
    !destination || !cluster || cluster === destination ? found.declarations : [],
  );
  const versions = versionsInResources(resources.filter(({ cluster }) => !destination || cluster === destination));
  return { name, versions: [...declarations, ...versions.map(({ declared }) => declared)] };
}

function ofOneCluster(
  versions: FoundVersion[],
  ownNames: string[],
  nameOf: (version: FoundVersion) => string | undefined,
): FoundVersion[] {
  const names = [...new Set(versions.flatMap((version) => nameOf(version) ?? []))];
  if (names.length < 2) return versions;
  const own = names.find((name) => ownNames.includes(name));
  if (own === undefined)
    throw new BelayError(
      `the repository sets the Kubernetes version of several clusters: ${listed(names)}. Name one with --repo-cluster`,
    );
  return versions.filter((version) => (nameOf(version) ?? own) === own);
}

function keyOf({ kind, name, declaredBy, location, span, helm, inChart }: Declaration): string {
  const release = helm ?? inChart?.helm;
  return [
    kind,
    name,
    subjectOf(declaredBy),
    location.file,
    span?.start ?? location.line,
    release?.namespace,
    release?.releaseName,
  ].join("\n");
}

function distinct<Item>(items: Item[], key: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(key(item)).size);
}
