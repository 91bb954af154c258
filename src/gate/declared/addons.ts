import { subchartAddons } from "../../knowledge/charts.ts";
import { indexImages, type ImageIndex } from "../../knowledge/image-index.ts";
import type { Addon } from "../../model/addon.ts";
import type { ChartFacts } from "../../model/chart.ts";
import type { Knowledge } from "../../model/knowledge.ts";
import type { Declaration, Repository } from "../../model/repository.ts";
import { parseVersion } from "../../model/version.ts";
import { chartOf, resolveChart, type Resolution } from "./chart-version.ts";

const MAIN_TAG = /^((global|controller)\.)?image\.tag$|^global\.tag$/;
/** As in ingress-nginx's `controller-v1.10.0`. Other words before a version may name a chart, which has its own numbers. */
const RELEASE_PREFIX = /^controller-(?=v\d)/;

/** One place where a repository sets an add-on's version. */
export interface DeclaredAddon extends Resolution {
  addon: Addon;
  declaration: Declaration;
  facts?: ChartFacts;
  /** The declared chart is another add-on's, and has this one as a dependency. */
  isSubchart?: boolean;
  /** Its image stands in for upstream's, under a name that Belay does not know. */
  isRenamed?: boolean;
}

export function declaredAddons({ declarations }: Repository, catalog: Addon[], knowledge: Knowledge): DeclaredAddon[] {
  const index = indexImages(catalog);
  const found = declarations.flatMap((declaration) => {
    if (declaration.kind === "chart") return inChart(declaration, catalog, knowledge);
    if (declaration.inChart && !declaration.address)
      return inTagAlone(declaration, declaration.inChart, catalog, knowledge) ?? [];
    return (declaration.kind === "image" ? inImage(declaration, index) : inRelease(declaration, catalog, index)) ?? [];
  });
  // An image that a chart's values set is what runs, whichever version the chart would bring.
  const overrides = found.filter(({ declaration, version }) => declaration.inChart && version);
  // Beside a chart, a branch or an odd tag of the add-on's git repository is a source of CRDs or dashboards.
  const versioned = new Set(found.filter(({ facts }) => facts).map(({ addon }) => addon));
  const judged = found.filter(
    ({ addon, declaration, version }) => version || declaration.kind !== "release" || !versioned.has(addon),
  );
  return judged.map((each) => {
    const image = overrides.find(
      ({ addon, declaration }) => addon === each.addon && declaration.inChart === each.declaration,
    );
    return image ? { ...each, version: image.version, unknown: undefined, estimate: undefined } : each;
  });
}

function inChart(declaration: Declaration, catalog: Addon[], knowledge: Knowledge): DeclaredAddon[] {
  const facts = chartOf(declaration, knowledge);
  const addon = facts && catalog.find(({ name }) => name === facts.addon);
  if (!addon) return [];
  const { version, unresolved = "it names no version" } = declaration;
  const resolution = version === undefined ? { unknown: unresolved } : resolveChart(facts, version);
  const subcharts = subchartAddons(knowledge, { facts, version, release: resolution.release }).flatMap((subchart) => {
    const included = catalog.find(({ name }) => name === subchart.addon);
    const version = parseVersion(subchart.version ?? "");
    if (!included || !version || included === addon || isDisabled(included, declaration)) return [];
    return { addon: included, declaration, version, isSubchart: true };
  });
  return [{ addon, declaration, facts, ...resolution }, ...subcharts];
}

/** Charts switch a dependency by `NAME.enabled`, in kebab or camel case. */
function isDisabled({ name }: Addon, { helm }: Declaration): boolean {
  return Object.entries(helm?.values ?? {}).some(
    ([key, value]) =>
      key.toLowerCase().replaceAll("-", "").endsWith(name.replaceAll("-", "")) &&
      (value as { enabled?: unknown } | null)?.enabled === false,
  );
}

function inImage(declaration: Declaration, index: ImageIndex): DeclaredAddon | undefined {
  const { name, version: tag, unresolved } = declaration;
  const match = index(tag ? `${name}:${tag}` : name);
  if (!match) return inRenamedImage(declaration, index);
  // Values that only name a mirror leave the tag to the chart.
  if (declaration.inChart && !tag && !declaration.span) return undefined;
  const unknown = unresolved ?? (tag ? `the tag "${tag}" is no version` : "its image has no tag");
  return { ...match, declaration, ...(!match.version && { unknown }) };
}

/** A rebuild keeps upstream's version numbers. Another major is taken for other software. */
function inRenamedImage(declaration: Declaration, index: ImageIndex): DeclaredAddon | undefined {
  const { replaces = "", version: tag = "" } = declaration;
  const upstream = index(replaces)?.version;
  const match = upstream && index(`${replaces.replace(/(:[^/:@]+)?(@.*)?$/, "")}:${tag}`);
  return match && match.version?.major === upstream.major ? { ...match, declaration, isRenamed: true } : undefined;
}

/** Values may set a tag and leave the image to the chart. Under other keys than these, that is some other program's. */
function inTagAlone(
  declaration: Declaration,
  chart: Declaration,
  catalog: Addon[],
  knowledge: Knowledge,
): DeclaredAddon | undefined {
  const { valuesPath = "", version: tag, unresolved } = declaration;
  const [own] = chart.kind === "chart" && MAIN_TAG.test(valuesPath) ? inChart(chart, catalog, knowledge) : [];
  const version = parseVersion(tag ?? "");
  if (!own || (version && own.version && Math.abs(version.major - own.version.major) > 1)) return undefined;
  return {
    addon: own.addon,
    declaration,
    version,
    ...(!version && { unknown: unresolved ?? `the tag "${tag}" is no version` }),
  };
}

function inRelease(declaration: Declaration, catalog: Addon[], index: ImageIndex): DeclaredAddon | undefined {
  const { name, address = "", version: ref, unresolved } = declaration;
  const version = parseVersion(ref?.replace(RELEASE_PREFIX, "") ?? "");
  // A repository of charts, or of several projects, has tags that are no add-on's version.
  const documented = catalog.filter(({ source }) => source?.startsWith(`https://${address}/`));
  const addon =
    catalog.find((candidate) => candidate.name === name.toLowerCase()) ??
    index(address)?.addon ??
    (parseVersion(ref ?? "") && documented.length === 1 && !/chart|helm/.test(name) ? documented[0] : undefined);
  const unknown = unresolved ?? (ref ? `"${ref}" is no version` : "it names no tag");
  return addon && { addon, declaration, version, ...(!version && { unknown }) };
}
