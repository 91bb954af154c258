import { LeaseError } from "../kube/lease.ts";
import { durationOf } from "../model/duration.ts";
import { DEFAULT_ROLLBACK_WINDOW } from "../model/rollback.ts";
import { RUN_FORMAT, type Outcome, type RunRecord } from "../model/run.ts";
import { windowEndOf, windowText } from "../model/run-state.ts";
import { stops, type Finding } from "../model/verdict.ts";
import { haltIfAsked, haltIfStoppedOrOutsideWindow, haltOn, troubleSince, withWaivers } from "./checks/checkpoint.ts";
import { unreadyComponents } from "./checks/controllers.ts";
import { preflightBlock } from "./checks/finding.ts";
import { Halt, type RunContext } from "./context.ts";
import { API_SERVER_PODS } from "./pods.ts";
import { RunStore } from "./store.ts";

function lengthOf({ policy }: RunContext): number {
  return durationOf(policy.rollback?.window ?? DEFAULT_ROLLBACK_WINDOW);
}

/** The change to a record that opens its rollback window, or starts it again. */
export function windowFromNow({ emulation }: RunRecord, context: RunContext): Partial<RunRecord> {
  const endsAt = new Date(context.now().getTime() + lengthOf(context)).toISOString();
  return emulation ? { emulation: { ...emulation, endsAt } } : {};
}

export function soaking(run: RunRecord, findings: Finding[] = []): Omit<Outcome, "formatVersion"> {
  const [first] = findings;
  const trouble = first ? `${first.subject} ${first.message}, so the soak starts again: ` : "";
  return { state: "waiting", reason: "soak", message: trouble + windowText(run), findings };
}

/**
 * One look at a cluster that soaks. Undefined where it may be finalized now. Trouble starts the window again; apart from
 * that it only reads.
 */
export async function watchWindow(run: RunRecord, context: RunContext, early: boolean): Promise<Outcome | undefined> {
  const found = await Promise.all([
    troubleSince(context, run.progressAt),
    unreadyComponents(context),
    undoneByHand(run, context),
  ]);
  const trouble = withWaivers(found.flat(), context).filter(stops);
  try {
    haltIfAsked(context);
    if (early) haltOn(trouble, context);
    else if (trouble.length > 0 || Date.parse(windowEndOf(run) ?? "") > context.now().getTime()) {
      const record = trouble.length > 0 ? await restartWindow(run, context) : run;
      return { formatVersion: RUN_FORMAT, ...soaking(record, trouble), run: record };
    }
    haltIfStoppedOrOutsideWindow(context);
    return undefined;
  } catch (error) {
    if (error instanceof Halt) return { formatVersion: RUN_FORMAT, ...error.outcome, run };
    throw error;
  }
}

/** Manifests that somebody has put back must not be upgraded again when the window ends. */
async function undoneByHand({ emulation }: RunRecord, { client }: RunContext): Promise<Finding[]> {
  const servers = await client.list(API_SERVER_PODS);
  if (servers.length === 0 || servers.some(({ tag }) => tag !== emulation?.from)) return [];
  const message = `was put back to ${emulation?.from} by hand`;
  return [preflightBlock("control-plane", "kube-apiserver", message, "Finish that with belay rollback")];
}

async function restartWindow(run: RunRecord, context: RunContext): Promise<RunRecord> {
  try {
    const store = await RunStore.open(context, context.stop);
    try {
      if (store.record?.startedAt !== run.startedAt || !windowEndOf(store.record)) return run;
      await store.update((record) => {
        const restarted = windowFromNow(record, context);
        return { ...restarted, message: windowText({ ...record, ...restarted }) };
      });
      return store.record;
    } finally {
      await store.release();
    }
  } catch (error) {
    // Whoever holds the Lease is finalizing, rolling back, or has seen the same trouble.
    if (error instanceof LeaseError) return run;
    throw error;
  }
}
