import type { KubeWriter, Named } from "../../kube/writer.ts";
import { BelayError } from "../../model/errors.ts";
import {
  FLEET_RESOURCE,
  fleetObjectSchema,
  type FleetObject,
  type FleetUpgradeStatus,
  type WaveStatus,
} from "../../model/fleet-resource.ts";
import type { FleetRollout, RolledWave } from "../../model/fleet.ts";
import { OWN_API } from "../../model/resource.ts";
import type { Finding } from "../../model/verdict.ts";
import type { AnnouncedStatus } from "../../signals/message.ts";
import { isBlock } from "../spec.ts";
import { cannotJudge } from "../status.ts";

export const FLEETS = { apiVersion: OWN_API, resource: FLEET_RESOURCE, item: fleetObjectSchema };

/**
 * Reads, decides and writes as one step, so that two shards never take the same place in a wave. It throws if the spec
 * has changed since `object` was read.
 */
export async function updateStatus(
  client: KubeWriter,
  object: FleetObject,
  change: (current: FleetObject) => FleetUpgradeStatus,
): Promise<void> {
  const { name, uid, generation } = object.metadata;
  const resource: Named = { ...FLEETS, name };
  for (;;) {
    const current = await client.get(resource, fleetObjectSchema);
    if (current?.metadata.uid !== uid || current.metadata.generation !== generation) throw new SpecChangedError();
    const status = mergePatch(current.status, change(current));
    const metadata = { resourceVersion: current.metadata.resourceVersion };
    if (await client.patch(resource, { metadata, status }, "status")) return;
  }
}

export class SpecChangedError extends BelayError {
  constructor() {
    super("the object has changed");
  }
}

/** A merge patch removes a field only where it says null. */
function mergePatch(before: unknown, after: unknown): unknown {
  if (!isBlock(before) || !isBlock(after)) return after ?? null;
  return Object.fromEntries(
    Object.keys({ ...before, ...after }).map((key) => [key, mergePatch(before[key], after[key])]),
  );
}

export function summaryOf(
  rollout: FleetRollout,
  { waves: before = [], shards = {} }: FleetUpgradeStatus,
): FleetUpgradeStatus {
  const waves = rollout.waves.map((wave): WaveStatus => {
    const { name, state, message, target, soakEndsAt, clusters } = wave;
    const reports = Object.values(shards).flatMap((shard) => shard.waves.filter((report) => report.name === name));
    const refused = reports.reduce((sum, { counts: { blocked = 0, held = 0 } }) => sum + blocked + held, 0);
    const leftBehind = clusters.some((member) => member.leftBehind) ? refused : undefined;
    const run = runOf(wave, before.find((earlier) => earlier.name === name)?.run);
    return { name, state, message, target, soakEndsAt, leftBehind, run };
  });
  const current = rollout.waves.find(({ state }) => state !== "completed");
  const cause = current?.clusters.find(({ state, leftBehind }) => state === current.state && !leftBehind);
  const left = waves.reduce((sum, { leftBehind = 0 }) => sum + leftBehind, 0);
  const message = cause ? `${cause.name}: ${cause.message}` : (current ?? rollout.waves.at(-1))?.message;
  return {
    state: rollout.state,
    wave: current?.name,
    message: `${message}${left ? `; ${left} left behind` : ""}`,
    waves,
  };
}

function runOf({ state, target = "", clusters }: RolledWave, run: WaveStatus["run"]): WaveStatus["run"] {
  const now = new Date().toISOString();
  const upgrading = clusters.find((member) => member.state === "upgrading");
  if (upgrading && (!run || run.finishedAt)) return { from: upgrading.release ?? "", target, startedAt: now };
  const isDone = state === "soaking" || state === "completed";
  return run && isDone ? { ...run, finishedAt: run.finishedAt ?? now } : run;
}

/** A wave as one upgrade, for the messages. Its members' findings and failures carry their names. */
export function waveAsUpgrade({ message, target, clusters }: RolledWave, run: WaveStatus["run"]): AnnouncedStatus {
  const failed = clusters.find(({ state }) => state === "failed");
  const findings = clusters.flatMap(({ name, state, message: cause, findings: own }): Finding[] => {
    if (state === "unknown") return [cannotJudge(name, cause, "Check the cluster")];
    return state === "blocked" || state === "held"
      ? own.map((each) => ({ ...each, subject: `${name}: ${each.subject}` }))
      : [];
  });
  const isDone = clusters.every(({ state }) => state === "completed");
  const refusal = findings.some(({ severity }) => severity === "block") ? "blocked" : "held";
  return {
    state: failed ? "failed" : findings.length > 0 ? refusal : isDone ? "current" : "running",
    message: failed ? `${failed.name}: ${failed.message}` : message,
    target,
    findings,
    failure: failed?.failure && {
      ...failed.failure,
      node: [failed.name, failed.failure.node].filter(Boolean).join("/"),
    },
    run: run && { ...run, state: run.finishedAt ? "completed" : "running" },
  };
}
