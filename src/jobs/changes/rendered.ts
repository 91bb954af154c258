import { judgeCrds } from "../../crd/judge.ts";
import { judgeManifests } from "../../gate/scan.ts";
import { waived } from "../../gate/waived.ts";
import { parseManifests } from "../../input/manifest-text.ts";
import type { Checks } from "../../model/bump.ts";
import type { Crd } from "../../model/crd.ts";
import { BelayError } from "../../model/errors.ts";
import { groupBy } from "../../model/grouping.ts";
import { subjectOf, type Manifest } from "../../model/manifest.ts";
import { stops, type Finding } from "../../model/verdict.ts";
import { minorName, type Minor } from "../../model/version.ts";
import { counted, someOf } from "../../model/words.ts";
import { CRD_API, crdsIn } from "../../observe/crds/bundle.ts";
import type { Observation } from "../../run/assessment.ts";
import { judgeAgainstInstalled } from "../installed-crds.ts";
import type { SessionSettings } from "../options.ts";

/** The rule of findings about a new version, other than those of `belay scan` and `belay crd`. */
export const RULE = "addon-render";

export interface CheckContext extends Observation {
  settings: SessionSettings;
  /** The Kubernetes minor that runs today. */
  minor: Minor;
}

/** What one chart or kustomization renders. `before` is absent where today's version could not be rendered. */
export interface Rendered {
  name: string;
  before: string | undefined;
  after: string;
}

export function checked(reason: string, findings: Finding[] = []): Checks {
  return { findings, coverage: [{ rule: RULE, state: "checked", reason }] };
}

/** `unavailable` stops a change that nobody reviews, and `skipped` does not. */
export function notChecked(reason: string, state: "skipped" | "unavailable" = "skipped"): Checks {
  return { findings: [], coverage: [{ rule: RULE, state, reason }] };
}

export function refused(subject: string, message: string, remedy: string): Checks {
  return { findings: [{ rule: RULE, severity: "block", subject, message, remedy, evidence: [] }], coverage: [] };
}

export function joined(all: Checks[]): Checks {
  return { findings: all.flatMap(({ findings }) => findings), coverage: all.flatMap(({ coverage }) => coverage) };
}

/** Gives a BelayError in place of throwing it. */
export async function orError<Result>(work: Promise<Result>): Promise<Result | BelayError> {
  return work.catch((error: unknown) => (error instanceof BelayError ? error : Promise.reject(error)));
}

export async function judgeRendered({ name, before, after }: Rendered, context: CheckContext): Promise<Checks> {
  const { manifests, faults } = parseManifests(after, name);
  if (faults[0]) return notChecked(`what ${name} renders, which is not YAML: ${faults[0].reason}`, "unavailable");
  const old = before === undefined ? undefined : parseManifests(before, name).manifests;
  const crds = await orError(judgeDefinitions(name, old, manifests, context));
  return joined([
    judgeApis(name, manifests, context),
    crds instanceof BelayError ? notChecked(`the CRDs of ${name}: ${crds.message}`, "unavailable") : crds,
  ]);
}

/** An API that only the next minor removes does not harm this step, and the gate stops that hop. */
function judgeApis(name: string, manifests: Manifest[], { gateContext, minor }: CheckContext): Checks {
  function removedAt(at: Minor): Finding[] {
    const { findings } = judgeManifests({ manifests, templates: [], faults: [], files: 1 }, { minor: at }, gateContext);
    return findings.filter((finding) => stops(finding) && finding.location).map(withoutLocation);
  }
  const [today, next] = [removedAt(minor), removedAt(minor + 1)];
  const findings = today.length > 0 ? today : next.map((finding): Finding => ({ ...finding, severity: "warn" }));
  const objects = counted(manifests.length, "object");
  return checked(
    `the ${objects} that ${name} renders, for APIs that ${minorName(minor)} or ${minorName(minor + 1)} has removed`,
    findings,
  );
}

async function judgeDefinitions(
  name: string,
  old: Manifest[] | undefined,
  manifests: Manifest[],
  context: CheckContext,
): Promise<Checks> {
  const { settings, gateContext } = context;
  const [before, after] = [old && definitionsIn(old), definitionsIn(manifests)];
  if (after.length + (before?.length ?? 0) === 0) return checked(`that ${name} renders no CRD`);
  const crds = `the ${counted(after.length, "CRD")} of ${name}`;
  const offline = before && waived(judgeCrds(before, after), gateContext).findings.map(withoutLocation);
  if (settings.snapshot || gateContext.repository?.use === "alone") {
    // Only the cluster knows whether an object is affected, so here a break is for the reviewer to weigh.
    const warnings = offline && weighedByObjects(offline).map((finding): Finding => ({ ...finding, severity: "warn" }));
    return joined([
      ...(warnings ? [checked(`${crds}, against today's`, warnings)] : []),
      notChecked(`${crds} against stored objects: that needs the cluster itself`),
    ]);
  }
  const { findings } = await judgeAgainstInstalled(after, settings, false);
  const dropped = offline?.filter(({ rule }) => rule === "crd-missing") ?? [];
  const found = weighedByObjects(findings.filter(({ severity }) => severity !== "info").map(withoutLocation));
  return checked(`${crds}, against the cluster's and the objects that it stores`, [...found, ...dropped]);
}

/** Most releases narrow some schema. That stops a step only for a CRD whose stored objects it affects, or may affect. */
function weighedByObjects(findings: Finding[]): Finding[] {
  return [...groupBy(findings, ({ subject }) => subject).values()].flatMap((own) => {
    const ofSchema = own.filter(({ path }) => path !== undefined);
    const [first] = ofSchema;
    if (!first || own.some(({ rule }) => rule === "crd-stored-objects")) return own;
    const summary: Finding = {
      ...first,
      severity: "warn",
      message: `changes what it accepts in ${someOf([...new Set(ofSchema.map(({ path = "" }) => path))])}`,
      remedy: "See that no manifest relies on these fields",
    };
    return [...own.filter((finding) => !ofSchema.includes(finding)), summary];
  });
}

function definitionsIn(manifests: Manifest[]): Crd[] {
  const definitions = manifests.filter(({ apiVersion }) => apiVersion === CRD_API);
  // A chart and its subchart may both hold a CRD. The last one is what the cluster ends with.
  return crdsIn([...new Map(definitions.map((manifest) => [subjectOf(manifest), manifest])).values()]);
}

/** A line of rendered output is no place that the user can open, and a witness may be large. */
function withoutLocation(finding: Finding): Finding {
  return { ...finding, location: undefined, witness: undefined };
}
