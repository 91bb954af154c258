import { createHash } from "node:crypto";
import * as z from "zod";
import { windowEndOf } from "../model/run-state.ts";
import { stops } from "../model/verdict.ts";
import { parseVersion } from "../model/version.ts";
import { messageFor, messageSchema, type AnnouncedStatus, type Message, type MessageContext } from "./message.ts";

const WEEK = 7 * 24 * 3_600_000;
const MAX_UNDELIVERED = 12;
const NO_TARGET = "none";

/** What was sent to one destination, and what is still undelivered. */
export const notificationStateSchema = z.object({
  since: z.iso.datetime(),
  summaryAt: z.iso.datetime(),
  /** The current block or hold for each minor, so that a patch upgrade does not repeat the next minor's message. */
  refusals: z.record(z.string(), z.string()),
  run: z.object({ startedAt: z.string(), completed: z.boolean() }).optional(),
  failure: z.object({ of: z.string(), at: z.string() }).optional(),
  /** The last pull request that was announced. */
  review: z.string().optional(),
  /** The last rollback window that was announced, as its run's start and its release, and whether it has started again. */
  soak: z.string().optional(),
  /** Oldest first. A message replaces an undelivered one on the same topic. */
  owed: z.array(z.object({ topic: z.string(), message: messageSchema })),
  /** The end of a Retry-After. */
  notBefore: z.iso.datetime().optional(),
});

export type NotificationState = z.infer<typeof notificationStateSchema>;

export function newNotificationState(now: Date): NotificationState {
  return { since: now.toISOString(), summaryAt: now.toISOString(), refusals: {}, owed: [] };
}

/** Queues a message for each change in the status. Calling it again with the same status queues nothing. */
export function queueMessages(notified: NotificationState, context: MessageContext): void {
  queueRunMessages(notified, context);
  queueReviewMessage(notified, context);
  queueSoakMessage(notified, context);
  queueFailureMessage(notified, context);
  queueRefusalMessage(notified, context);
  if (context.now.getTime() - Date.parse(notified.summaryAt) < WEEK) return;
  notified.summaryAt = context.now.toISOString();
  enqueue(notified, "summary", messageFor("summary", context));
}

function queueRunMessages(notified: NotificationState, context: MessageContext): void {
  const { run } = context.upgradeStatus;
  if (!run) return;
  const { startedAt, finishedAt = startedAt } = run;
  const completed = run.state === "completed";
  const known = notified.run?.startedAt === startedAt ? notified.run : undefined;
  if (known && (known.completed || !completed)) return;
  notified.run = { startedAt, completed };

  if (completed && (known || finishedAt >= notified.since)) {
    enqueue(notified, `finished ${startedAt}`, messageFor(run.rollback ? "rolled-back" : "finished", context));
  } else if (run.state === "running" || startedAt >= notified.since) {
    enqueue(notified, `started ${startedAt}`, messageFor(run.rollback ? "rolling-back" : "started", context));
  }
}

function queueReviewMessage(notified: NotificationState, context: MessageContext): void {
  const { waitingFor, run } = context.upgradeStatus;
  const url = run?.change?.url;
  if (waitingFor !== "review" || !url || notified.review === url) return;
  notified.review = url;
  enqueue(notified, "review", messageFor("review", context));
}

function queueSoakMessage(notified: NotificationState, context: MessageContext): void {
  const { run, waitingFor, findings } = context.upgradeStatus;
  const hasRestarted = waitingFor === "soak" && findings.some(stops);
  const soak = `${run?.startedAt} ${run?.emulation?.to} ${hasRestarted ? "again" : ""}`;
  if (!windowEndOf(run) || notified.soak?.startsWith(soak)) return;
  notified.soak = soak;
  enqueue(notified, "soak", messageFor("soaking", context));
}

/** Attempts that fail at the same step of the same node are one failure. */
function queueFailureMessage(notified: NotificationState, context: MessageContext): void {
  const { state, failure, run, target } = context.upgradeStatus;
  if (state === "current") notified.failure = undefined;
  if (state !== "failed") return;
  const of = run && run.state !== "completed" ? run.startedAt : minorKey(target);
  const at = `${failure?.step ?? ""} ${failure?.node ?? ""}`;
  // Between attempts, a failure that began no run is known by its message alone.
  if (notified.failure?.of === of && (!failure || notified.failure.at === at)) return;
  notified.failure = { of, at };
  enqueue(notified, `failed ${of}`, messageFor("failed", context));
}

function queueRefusalMessage(notified: NotificationState, context: MessageContext): void {
  const { upgradeStatus } = context;
  const over = Object.keys(notified.refusals).filter((minor) => isOver(minor, upgradeStatus));
  notified.refusals = Object.fromEntries(Object.entries(notified.refusals).filter(([minor]) => !over.includes(minor)));
  notified.owed = notified.owed.filter(({ topic }) => !over.some((minor) => topic === `refusal ${minor}`));

  const { state, findings, target } = upgradeStatus;
  if (state !== "blocked" && state !== "held") return;
  const causes = new Set(findings.filter(stops).map(({ rule, subject }) => `${rule} ${subject}`));
  const digest = createHash("sha256").update(JSON.stringify([...causes].sort()));
  // A hold that becomes a block gets a new message, since the user can now act.
  const identity = `${state} ${digest.digest("hex").slice(0, 16)}`;
  const minor = minorKey(target);
  if (notified.refusals[minor] === identity) return;
  notified.refusals[minor] = identity;
  enqueue(notified, `refusal ${minor}`, messageFor(state, context));
}

/** A block or hold ends when its minor passes the checks, or the cluster is past that minor. */
function isOver(minor: string, { state, waitingFor, current, target }: AnnouncedStatus): boolean {
  if (minor === NO_TARGET) return target !== undefined;
  if (Number(minor) < Number(minorKey(current))) return true;
  const passed =
    state === "waiting"
      ? waitingFor !== "interrupted" && waitingFor !== "other-run"
      : state === "current" || state === "ready" || state === "running";
  return passed && minor === minorKey(target);
}

function minorKey(version = ""): string {
  return String(parseVersion(version)?.minor ?? NO_TARGET);
}

function enqueue(notified: NotificationState, topic: string, message: Message): void {
  notified.owed = [...notified.owed.filter((entry) => entry.topic !== topic), { topic, message }].slice(
    -MAX_UNDELIVERED,
  );
}
