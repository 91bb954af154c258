import { titleOf, type Plan } from "../model/plan.ts";
import { MOST_FINDINGS, MOST_HISTORY, type Phase, type Status, type UpgradeObject } from "../model/resource.ts";
import type { RunRecord } from "../model/run.ts";
import { stepTitle, windowEndOf } from "../model/run-state.ts";
import type { UpgradeStatus } from "../model/upgrade-status.ts";
import type { Finding } from "../model/verdict.ts";
import { clipped } from "../model/words.ts";
import { joinAlike, sentenceOf } from "../report/alike.ts";

export const MOST_ATTEMPTS = 3;

// Forty findings and ten past runs at these lengths stay far below what etcd takes.
const MOST_TEXT = 1000;
const MOST_SUMMARY = 8000;
const MOST_STEPS = 20;
const STAGE_PHASES = { drain: "Draining", upgrade: "Upgrading", ready: "Rebooting" } as const;

/** What `.status` shows that an UpgradeStatus lacks. */
export interface StatusDetails {
  plan?: Plan;
  /** Failed attempts so far. */
  retries: number;
  jobName?: string;
  controllerNode?: string;
}

/** Builds `.status` from an UpgradeStatus and the previous `.status`. `lastUpdated` is left for the writer to set. */
export function statusOf(
  object: UpgradeObject,
  upgradeStatus: UpgradeStatus,
  details: StatusDetails,
  now: Date,
): Status {
  const { status: before, metadata } = object;
  const { state, findings, nextWindow, failure } = upgradeStatus;
  const { retries, plan } = details;
  const [phase, reason] = phaseOf(upgradeStatus, retries);
  const message = cut(upgradeStatus.message);
  // A run that ended before the object was made is not its own.
  const run =
    upgradeStatus.run?.finishedAt && upgradeStatus.run.finishedAt < metadata.creationTimestamp
      ? undefined
      : upgradeStatus.run;
  const active = run?.state === "completed" ? undefined : run;
  const startedAt = phase === "Completed" ? run?.startedAt : active?.startedAt;
  const completedAt =
    phase === "Completed"
      ? run?.finishedAt
      : phase === "Failed"
        ? (before.completedAt ?? now.toISOString())
        : undefined;
  const lastError = failure
    ? cut(`${upgradeStatus.message}. ${failure.remedy}`)
    : retries > 0
      ? before.lastError
      : undefined;
  const shown = joinAlike(findings).slice(0, MOST_FINDINGS);
  const reasons =
    state === "blocked" || state === "held" || state === "waiting"
      ? shown.filter(({ severity }) => severity === "block" || severity === "hold")
      : [];
  const explained = cut(
    [message, ...reasons.map((finding) => `${sentenceOf(finding)}: ${finding.remedy}`)].join(". "),
    MOST_SUMMARY,
  );

  function condition(type: string, holds: boolean, text: string): NonNullable<Status["conditions"]>[number] {
    const status = holds ? "True" : "False";
    const earlier = before.conditions?.find((entry) => entry.type === type && entry.status === status);
    const lastTransitionTime = earlier?.lastTransitionTime ?? secondOf(now);
    return { type, status, reason, message: text, lastTransitionTime, observedGeneration: metadata.generation };
  }

  const status: Status = {
    phase,
    message,
    conditions: [
      condition("Progressing", state === "running", explained),
      condition("Ready", state === "current", message),
    ],
    observedGeneration: metadata.generation,
    currentVersion: upgradeStatus.current ?? before.currentVersion,
    targetVersion: upgradeStatus.target,
    startedAt,
    completedAt,
    lastUpdated: before.lastUpdated,
    retries,
    lastError,
    jobName: state === "running" ? details.jobName : undefined,
    controllerNode: state === "running" ? details.controllerNode : undefined,
    nextMaintenanceWindow: nextWindow,
    findings: shown.map((finding) => {
      const { rule, severity, subject, remedy, source } = finding;
      return {
        rule,
        severity,
        subject: cut(subject),
        message: cut(sentenceOf({ ...finding, subject: "" }).trim()),
        remedy: cut(remedy),
        source,
      };
    }),
    rollbackWindowEnd: windowEndOf(run),
    findingCount: findings.length,
    plan: {
      done: (active?.done.length ?? 0) + (active?.changes?.length ?? 0),
      ahead: stepsAhead(state === "running" ? active : undefined, plan)
        .slice(0, MOST_STEPS)
        .map((title) => cut(title)),
    },
  };
  return { ...status, history: historyOf(before, status, run) };
}

/**
 * `.status` without its verdict. A failure stays as it is, since the back-off is counted from it, and a run keeps its
 * phase and its steps.
 */
export function withdrawnStatus(status: Status, cause: string, now: Date): Status {
  if (status.conditions?.some(({ reason }) => reason === "Failed" || reason === "Retrying")) return status;
  const message = cut(`no verdict: ${cause}`);
  const conditions = ["Progressing", "Ready"].map((type) => {
    const earlier = status.conditions?.find((entry) => entry.type === type && entry.status === "Unknown");
    const lastTransitionTime = earlier?.lastTransitionTime ?? secondOf(now);
    const { observedGeneration } = status;
    return { type, status: "Unknown", reason: "Unknown", message, lastTransitionTime, observedGeneration } as const;
  });
  const isRunning = status.controllerNode !== undefined;
  const verdict = { phase: "Pending", plan: undefined, nextMaintenanceWindow: undefined } as const;
  return { ...status, ...(!isRunning && verdict), message, conditions, findings: undefined, findingCount: undefined };
}

function secondOf(time: Date): string {
  return time.toISOString().replace(/\.\d+/, "");
}

function phaseOf({ state, waitingFor, run }: UpgradeStatus, retries: number): [Phase, reason: string] {
  switch (state) {
    case "current":
      return ["Completed", "UpToDate"];
    case "ready":
      return ["Pending", "ReportOnly"];
    case "blocked":
      return ["Pending", "Blocked"];
    case "held":
      return ["Pending", "Held"];
    case "suspended":
      return ["Pending", "Suspended"];
    case "failed":
      return retries >= MOST_ATTEMPTS ? ["Failed", "Failed"] : ["Pending", "Retrying"];
    case "waiting":
      if (waitingFor === "window") return ["MaintenanceWindow", "OutsideWindow"];
      if (waitingFor === "preflight") return ["HealthChecking", "PreflightFailed"];
      if (waitingFor === "soak") return ["PostHook", "RollbackWindow"];
      if (waitingFor === "review") return ["Pending", "AwaitingReview"];
      if (waitingFor === "rollout") return ["Pending", "AwaitingRollout"];
      return ["Pending", waitingFor === "other-run" ? "AnotherUpgrade" : "Interrupted"];
    case "running":
      return [runningPhase(run), run?.rollback ? "RollingBack" : "Upgrading"];
  }
}

function runningPhase(run: RunRecord | undefined): Phase {
  const step = run?.step;
  if (!step) return run?.change ? "Upgrading" : "HealthChecking";
  if (step.batch[0]) return STAGE_PHASES[step.batch[0].stage];
  if (step.soakOwed || step.nodesLeft === 0) return "PostHook";
  return step.nodesDone === 0 && !(step.backup ?? step.ownBackup) ? "PreHook" : "HealthChecking";
}

function stepsAhead(run: RunRecord | undefined, plan: Plan | undefined): string[] {
  if (!run) return plan?.steps.map(titleOf) ?? [];
  return [...(run.step ? [stepTitle(run.step)] : []), ...(run.change ? [run.change.title] : []), ...run.ahead];
}

/** Derived from the run's own record, so that a crash between its end and this write loses no entry. */
function historyOf(before: Status, status: Status, run: RunRecord | undefined): Status["history"] {
  const { history = [] } = before;
  const { phase, completedAt, targetVersion = "", currentVersion } = status;
  if (run?.finishedAt && !history.some((entry) => entry.startedAt === run.startedAt && entry.phase === "Completed")) {
    const { from: fromVersion, target: toVersion, startedAt, finishedAt } = run;
    const entry = {
      fromVersion,
      toVersion,
      phase: "Completed",
      startedAt,
      completedAt: finishedAt,
      retries: before.retries,
      ...(run.rollback && { lastError: `rolled back: ${run.rollback.reason}` }),
    } as const;
    return [entry, ...history].slice(0, MOST_HISTORY);
  }
  if (phase !== "Failed" || !completedAt || before.phase === "Failed") return before.history;
  const { retries, lastError, startedAt = completedAt } = status;
  const fromVersion = status.startedAt ? run?.from : currentVersion;
  return [
    { fromVersion, toVersion: targetVersion, phase, startedAt, completedAt, retries, lastError },
    ...history,
  ].slice(0, MOST_HISTORY);
}

function cut(text: string, most = MOST_TEXT): string {
  return clipped(text, most);
}

/** The block that stands in for a verdict, where an error kept the operator from reaching one. */
export function cannotJudge(subject: string, message: string, remedy: string): Finding {
  return { rule: "operator", severity: "block", subject, message, remedy, evidence: [] };
}
