import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { runningVersions } from "../../gate/route.ts";
import { applyWaivers } from "../../gate/waivers.ts";
import type { EditedFile } from "../../gitops/edit.ts";
import { buildKustomization } from "../../gitops/render.ts";
import type { Checks } from "../../model/bump.ts";
import type { VersionEdit } from "../../model/change.ts";
import { BelayError } from "../../model/errors.ts";
import type { Declaration } from "../../model/repository.ts";
import { someOf } from "../../model/words.ts";
import type { Observation } from "../../run/assessment.ts";
import type { SessionSettings } from "../options.ts";
import { checkChart } from "./check-chart.ts";
import { checked, joined, judgeRendered, notChecked, orError, refused, type CheckContext } from "./rendered.ts";

export interface PendingChange {
  /** The folder that the edits are relative to. */
  root: string;
  edits: VersionEdit[];
  files: EditedFile[];
}

export function checkContextOf(observation: Observation, settings: SessionSettings): CheckContext {
  return { ...observation, settings, minor: runningVersions(observation.snapshot).oldestServer.minor };
}

export function withWaivers({ findings, coverage }: Checks, { gateContext: { policy, now } }: Observation): Checks {
  return { findings: findings.map((finding) => applyWaivers(finding, policy.waivers, now)), coverage };
}

/** What can be found out about a change before anybody applies it. */
export async function checkChange(change: PendingChange, context: CheckContext): Promise<Checks> {
  const all: Checks[] = [];
  for (const edit of change.edits.filter(({ isCopy }) => !isCopy)) all.push(await checkEdit(edit, change, context));
  return withWaivers(joined(all), context);
}

async function checkEdit(
  { declaration, span, chartVersion }: VersionEdit,
  change: PendingChange,
  context: CheckContext,
): Promise<Checks> {
  if (!declaration) {
    const gate = checked("every rule of the gate, against the running cluster");
    return joined([
      gate,
      notChecked("the upgrade itself: whatever applies this change drains the nodes and backs etcd up"),
    ]);
  }
  const { kind, name, address, helm } = declaration;
  if (kind !== "chart" || !chartVersion) {
    const image = `that the image ${name} has this tag, and whether the new version needs other RBAC, flags or CRDs`;
    return joined([
      await checkKustomization(declaration, change, context),
      ...(kind === "image" ? [notChecked(image)] : []),
    ]);
  }
  if (!address) return notChecked(`chart ${name}: its source is not in the repository`, "unavailable");
  const { releaseName = name, namespace, values, unreadValues = [] } = helm ?? {};
  const left = siblingsOf(declaration, change, context);
  const question = `whether ${someOf(left)}, from the same source and at the same version, must move too`;
  return joined([
    await checkChart({ address, releaseName, namespace, values, from: span.text, to: chartVersion }, context),
    ...(unreadValues.length > 0 ? [notChecked(`the values in ${someOf(unreadValues)}`)] : []),
    ...(left.length > 0 ? [notChecked(question, "unavailable")] : []),
  ]);
}

/** Such as a chart of the add-on's CRDs. */
function siblingsOf(
  { address = "", version }: Declaration,
  { edits }: PendingChange,
  { gateContext }: CheckContext,
): string[] {
  return (gateContext.repository?.declarations ?? [])
    .filter(
      (other) =>
        other.kind === "chart" && other.version === version && dirname(other.address ?? "") === dirname(address),
    )
    .filter((other) => !edits.some(({ span }) => span.file === other.span?.file && span.start === other.span.start))
    .map(({ name }) => `chart ${name}`);
}

async function checkKustomization(
  { kind, name, kustomization }: Declaration,
  { root, files }: PendingChange,
  context: CheckContext,
): Promise<Checks> {
  if (kustomization === undefined)
    return kind === "release" ? notChecked(`the manifests of the new ${name}`) : joined([]);
  const top = workTreeOf(resolve(root));
  const [folder, subject] = [
    relative(top, resolve(root, kustomization)),
    `the kustomization in ${kustomization || "."}`,
  ];
  const edited = files.map((file) => ({ ...file, file: relative(top, resolve(root, file.file)) }));
  const before = await orError(buildKustomization(top, folder, [], context.settings.env));
  if (before instanceof BelayError)
    return notChecked(
      `${subject}, which Belay cannot build: ${before.message}`,
      kind === "release" ? "unavailable" : "skipped",
    );
  const after = await orError(buildKustomization(top, folder, edited, context.settings.env));
  if (after instanceof BelayError)
    return refused(subject, `no longer builds: ${after.message}`, "Make the change yourself");
  return kind === "release"
    ? judgeRendered({ name: subject, before, after }, context)
    : checked(`that ${subject} builds`);
}

/** A kustomization may refer to folders above the one that was read. */
function workTreeOf(root: string): string {
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return root;
}
