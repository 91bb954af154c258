import { ROLLED_BACK_RULE } from "../gate/rules/rolled-back.ts";
import type { PlanResult } from "../jobs/assess.ts";
import type { RunHooks } from "../jobs/options.ts";
import type { ClusterSession } from "../jobs/session.ts";
import { messageOf } from "../model/errors.ts";
import type { RolledMember } from "../model/fleet.ts";
import { stepsOfRun } from "../model/plan.ts";
import type { RunRecord } from "../model/run.ts";
import { isUnfinished } from "../model/run-state.ts";
import { stops } from "../model/verdict.ts";
import { parseTarget } from "../model/target.ts";
import { compareVersionTexts, versionOf } from "../model/version.ts";
import { eachMember, type ReadOptions } from "./each-member.ts";
import type { Member } from "./members.ts";
import { withSoakStart } from "./soak.ts";
import type { WaveOfMembers } from "./waves.ts";

type MemberState = Omit<RolledMember, "name">;

export interface InspectOptions extends ReadOptions {
  /** What earlier readings saw of the soaks: one begins anew when a member is unhealthy. It is updated in place. */
  soakStarts?: Map<string, string>;
  /** @internal */
  onPlan?(member: string, result: PlanResult): void;
}

/** Where each member stands on the way to a target. It only reads. `ready` means that a run has work to do there. */
export async function inspectWave(
  wave: WaveOfMembers,
  target: string,
  options: InspectOptions,
): Promise<RolledMember[]> {
  const { soakStarts = new Map<string, string>(), onPlan } = options;
  const found = await eachMember<RolledMember>(
    wave.members,
    options,
    async (session, { name }) => ({ name, ...(await inspect(session, target, (result) => onPlan?.(name, result))) }),
    unknown,
  );
  return withSoakStart(wave, found, soakStarts);
}

/** One attempt, through the member's own gate, windows and Lease. */
export async function upgradeMember(
  member: Member,
  target: string,
  hooks: RunHooks,
  isRetry = false,
): Promise<RolledMember> {
  const { name } = member;
  try {
    const session = (await member.open()).with({ repo: undefined });
    // The hold is cleared, and not just passed: a member that then waits for its window must not read as failed again.
    if (isRetry) await session.clearRolledBack(hooks);
    const { state, reason, message, findings, failure, nextWindow, plan, run } = await session.upgrade(target, hooks);
    if (run?.rollback) return { name, state: "failed", message, findings, failure };
    if (state === "completed") return { name, ...(await inspect(session, target)) };
    const isUnderWay = state !== "failed" ? underWay(run) : undefined;
    return {
      name,
      state,
      reason,
      message,
      findings,
      failure,
      nextWindow,
      release: plan?.current,
      underWay: isUnderWay,
    };
  } catch (error) {
    return unknown(messageOf(error), member);
  }
}

function unknown(message: string, { name }: Member): RolledMember {
  return { name, state: "unknown", message, findings: [] };
}

async function inspect(
  session: ClusterSession,
  target: string,
  onPlan?: (result: PlanResult) => void,
): Promise<MemberState> {
  const result = await session.with({ repo: undefined }).plan(target);
  onPlan?.(result);
  const { plan, refusal, run } = result;
  const known = { release: plan.current, findings: [] };
  if (run?.state === "failed") return { ...known, state: "failed", message: run.message, failure: run.failure };
  if (run?.rollback && isUnfinished(run))
    return { ...known, state: "failed", message: `is being rolled back from ${run.from}` };
  if (isUnfinished(run)) {
    const reason = (await session.driver()) ? "other-run" : undefined;
    const message = `a run to ${run?.target} is under way`;
    return { ...known, state: "ready", reason, message, underWay: underWay(run) };
  }
  const held = plan.findings.find(({ rule, severity }) => rule === ROLLED_BACK_RULE && severity === "hold");
  if (held) return { ...known, state: "failed", message: `was rolled back from ${held.subject}`, findings: [held] };
  const reached = run?.done.findLast(({ action }) => action === "upgrade-control-plane")?.to;
  if (reached && compareVersionTexts(reached, plan.current) > 0)
    return { ...known, state: "failed", message: `was rolled back from ${reached}` };

  const hasWork = stepsOfRun(plan).length > 0;
  // To the gate, a member that is past the target is asked for a downgrade.
  const isPast = !hasWork && isBeyond(plan.current, target);
  if (refusal && !isPast) return { ...refusal, release: plan.current };
  if (hasWork) return { ...known, state: "ready", message: `${plan.reaches} is safe` };

  const there = { ...known, since: runningSince(result) };
  const findings = (await session.health(there.since)).filter(stops);
  const [trouble] = findings;
  return trouble
    ? {
        ...there,
        state: "waiting",
        unhealthy: true,
        message: `is not healthy: ${trouble.subject} ${trouble.message}`,
        findings,
      }
    : { ...there, state: "completed", message: `runs ${plan.current}` };
}

/** A bare minor asks for its newest patch, so no release of that minor is beyond it. */
export function isBeyond(release: string, target: string): boolean {
  const wanted = parseTarget(target);
  return typeof wanted === "object" && wanted.patch === undefined
    ? versionOf(release).minor > wanted.minor
    : compareVersionTexts(release, target) > 0;
}

function underWay(run: RunRecord | undefined): true | undefined {
  return (run && isUnfinished(run) && (run.step !== undefined || run.done.length > 0)) || undefined;
}

/** Without a record of Belay's, the release has run at least since the API servers last started. */
function runningSince({ run, plan, snapshot }: PlanResult): string | undefined {
  if (run?.finishedAt && compareVersionTexts(run.target, plan.current) >= 0) return run.finishedAt;
  const starts = snapshot.evidence.apiUsage?.servers.map(({ startedAt }) => startedAt * 1000) ?? [];
  return starts.length > 0 ? new Date(Math.max(...starts)).toISOString() : undefined;
}
