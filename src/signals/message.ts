import * as z from "zod";
import { failuresOf, windowText } from "../model/run-state.ts";
import type { RunRecord } from "../model/run.ts";
import type { UpgradeStatus } from "../model/upgrade-status.ts";
import { findingSchema } from "../model/verdict.ts";
import { clipped } from "../model/words.ts";
import { joinAlike } from "../report/alike.ts";
import { plain } from "../report/plain.ts";

// Undelivered messages are kept in a ConfigMap, so each has a bounded size.
const MOST_FINDINGS = 10;
const LONGEST_TEXT = 400;

/** One thing to be told. It is the generic webhook's payload too. */
export const messageSchema = z.object({
  formatVersion: z.literal(1),
  event: z.enum([
    "blocked",
    "held",
    "started",
    "finished",
    "failed",
    "summary",
    "review",
    "unknown",
    "recovered",
    "soaking",
    "rolling-back",
    "rolled-back",
  ]),
  cluster: z.string(),
  time: z.string(),
  title: z.string(),
  details: z.array(z.string()),
  current: z.string().optional(),
  target: z.string().optional(),
  findings: z.array(
    findingSchema.pick({ rule: true, severity: true, subject: true, message: true, remedy: true, source: true }),
  ),
  findingsLeftOut: z.number(),
});

export type Message = z.infer<typeof messageSchema>;

/** What messages are made from: a cluster's status, or a wave's, which has no run record and no releases of its own. */
export interface AnnouncedStatus extends Pick<
  UpgradeStatus,
  "state" | "waitingFor" | "message" | "current" | "target" | "findings" | "failure" | "nextWindow" | "withdrawn"
> {
  available?: UpgradeStatus["available"];
  run?: Pick<
    RunRecord,
    "state" | "from" | "target" | "startedAt" | "finishedAt" | "step" | "change" | "emulation" | "rollback"
  >;
}

export interface MessageContext {
  upgradeStatus: AnnouncedStatus;
  cluster: string;
  now: Date;
}

export function messageFor(event: Message["event"], { upgradeStatus, cluster, now }: MessageContext): Message {
  const { run } = upgradeStatus;
  const hasEnded = event === "finished" || event === "rolled-back";
  const ofRun = hasEnded || event === "started" || event === "rolling-back" || event === "soaking";
  const current = hasEnded ? run?.target : upgradeStatus.current;
  const target = ofRun ? run?.target : upgradeStatus.target;
  // Blocks come before holds: where the list is cut, what the user can act on stays.
  const obstacles = ["block", "hold"].flatMap((worst) =>
    upgradeStatus.findings.filter(({ severity }) => severity === worst),
  );
  const findings = ofRun || upgradeStatus.withdrawn ? [] : joinAlike(obstacles);
  const [title, ...details] = wordsFor(event, upgradeStatus);
  return {
    formatVersion: 1,
    event,
    cluster,
    time: now.toISOString(),
    title: short(`${cluster}: ${title}`),
    details: details.map(short),
    current,
    target,
    findings: findings.slice(0, MOST_FINDINGS).map(({ rule, severity, subject, message, remedy, source }) => ({
      rule,
      severity,
      subject: short(subject),
      message: short(message),
      remedy: short(remedy),
      source: source && short(source),
    })),
    findingsLeftOut: Math.max(0, findings.length - MOST_FINDINGS),
  };
}

function wordsFor(event: Message["event"], upgradeStatus: AnnouncedStatus): [title: string, ...details: string[]] {
  const { current, target, run, failure, message, available = [], state, withdrawn } = upgradeStatus;
  const isRollingBack = run?.rollback && run.state !== "completed";
  const upgrade = isRollingBack ? `the rollback to ${run.target}` : target ? `the upgrade to ${target}` : "the upgrade";
  const running = current ? [`Running ${current}`] : [];
  switch (event) {
    case "blocked":
      return [`${upgrade} is blocked`, ...running];
    case "held":
      if (upgradeStatus.findings.some(({ rule }) => rule === "rolled-back"))
        return [`${upgrade} is held after a rollback`, ...running];
      return [`${upgrade} is held`, ...running, "There is nothing to do: it waits for upstream, or for a pin to go"];
    case "started":
      return [`the upgrade from ${run?.from} to ${run?.target} has started`];
    case "finished":
      return [`the upgrade from ${run?.from} to ${run?.target} has finished`];
    case "soaking":
      return [
        `${upgrade} is in its rollback window`,
        run && upgradeStatus.waitingFor !== "soak" ? windowText(run) : message,
        "To end it now: belay finalize, or belay rollback",
      ];
    case "rolling-back":
      return [`${run?.from} is being rolled back to ${run?.target}`, `Cause: ${run?.rollback?.reason}`];
    case "rolled-back":
      return [`${run?.from} was rolled back to ${run?.target}, and is held`, `Cause: ${run?.rollback?.reason}`];
    case "unknown":
      return ["the cluster cannot be read, so the last verdict is withdrawn", withdrawn?.cause ?? ""];
    case "recovered":
      return ["the cluster can be read again", `State: ${state} (${message})`];
    case "review":
      return [`${upgrade} waits for a review`, message];
    case "failed": {
      if (!failure) return [`${upgrade} has failed`, message];
      const failures = failuresOf(failure);
      const lines = failures
        .slice(0, MOST_FINDINGS)
        .map(({ node, step, message }) => `${node ? `${step} on ${node}` : step}: ${message}`);
      const more =
        failures.length > lines.length ? [`And ${failures.length - lines.length} more: belay status lists them`] : [];
      return [`${upgrade} has failed`, ...lines, ...more, `Remedy: ${failure.remedy}`];
    }
    case "summary": {
      const releases = available.map(({ kind, target }) => `${target} (${kind})`).join(", ");
      return [
        "weekly summary",
        ...running,
        withdrawn ? `State: unknown (${withdrawn.cause})` : `State: ${state} (${message})`,
        ...(current ? [`Available: ${releases || "nothing newer"}`] : []),
        ...(run?.finishedAt
          ? [
              `Last ${run.rollback ? "rollback" : "upgrade"}: ${run.from} to ${run.target}, on ${run.finishedAt.slice(0, 10)}`,
            ]
          : []),
        ...(upgradeStatus.nextWindow ? [`Next window: ${upgradeStatus.nextWindow}`] : []),
      ];
    }
  }
}

function short(text: string): string {
  return clipped(plain(text), LONGEST_TEXT);
}
