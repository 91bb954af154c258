// What a run's record says. It is apart from the record's schemas, which a check of a snapshot should not have to load.
import type { Policy } from "./policy.ts";
import type { ActiveStep, Failure, PastChange, RunRecord, RunStatus } from "./run.ts";

export function isUnfinished(run: RunRecord | undefined): boolean {
  return run !== undefined && run.state !== "completed";
}

/** A run whose process died is still recorded as running, so it counts as stopped if nobody holds the Lease. */
export function stateOf(run: RunRecord, driver: RunStatus["driver"]): RunRecord["state"] {
  return run.state === "running" && !driver ? "stopped" : run.state;
}

export function failuresOf(failure: Failure | undefined): Failure[] {
  return failure ? [failure, ...(failure.others ?? [])] : [];
}

/** An unfinished run keeps the rollback settings that it began with, unless the policy has its own. */
export function withRollbackOf(run: RunRecord | undefined, policy: Policy): Policy {
  return run?.reversible && isUnfinished(run)
    ? { ...policy, rollback: { ...run.reversible, ...policy.rollback } }
    : policy;
}

/** From the start of a rollback window to the point of no return, which may come well after its end. */
export function isWayBackOpen(run: RunRecord | undefined): boolean {
  return run?.emulation?.endsAt !== undefined && !run.emulation.finalizedAt;
}

/** When the rollback window ends, if the run is now soaking in one. */
export function windowEndOf(run: Pick<RunRecord, "step" | "emulation"> | undefined): string | undefined {
  return run?.step || run?.emulation?.finalizedAt ? undefined : run?.emulation?.endsAt;
}

export function windowText({ emulation }: Pick<RunRecord, "emulation">): string {
  const { from, to, endsAt = "" } = emulation ?? {};
  return `${to} soaks until ${endsAt.replace(/\.\d+/, "")}, and until then can be rolled back to ${from}`;
}

export function stepTitle({ action, from, to, emulates }: RunRecord["done"][number]): string {
  const what = { "upgrade-control-plane": "control plane", "upgrade-workers": "workers", "upgrade-etcd": "etcd" };
  const emulating = emulates && !to.startsWith(`v${emulates}.`) ? `, emulating ${emulates}` : "";
  return `${what[action]} ${from} → ${to}${emulating}`;
}

/** What `nodesDone` and `nodesLeft` count. */
export function unitOf({ emulates }: Pick<ActiveStep, "emulates">): string {
  return emulates ? "pod" : "node";
}

/** The release of Kubernetes that nodes are being taken to. */
export function releaseUnderWay({ step, target }: RunRecord): string {
  return step && step.action !== "upgrade-etcd" ? step.to : target;
}

/** The finished steps on nodes and those through git or Helm, as one list. */
export function inOrderTaken({
  done,
  changes = [],
}: Pick<RunRecord, "done" | "changes">): (RunRecord["done"][number] | PastChange)[] {
  return [...done, undefined].flatMap((step, index) => [
    ...changes.filter(({ after }) => after === index),
    ...(step ? [step] : []),
  ]);
}
