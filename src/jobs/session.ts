import { judge } from "../gate/judge.ts";
import type { Bump } from "../model/bump.ts";
import type { Plan } from "../model/plan.ts";
import type { Cancellation, Outcome } from "../model/run.ts";
import type { Section, Snapshot } from "../model/snapshot.ts";
import { parseTarget } from "../model/target.ts";
import type { Finding, Verdict } from "../model/verdict.ts";
import type { PlanResult } from "./assess.ts";
import { DECLARED, loadState, observe, type TargetObservation } from "./observe.ts";
import type { BumpOptions, RunHooks, SessionSettings } from "./options.ts";
import type { StatusResult } from "./status.ts";

export interface CheckResult extends TargetObservation {
  verdict: Verdict;
}

export interface DryRunResult extends PlanResult {
  /** What the run would do, as a commented script. */
  commands: string[];
  /** What the preflight would say now, apart from the platform's own checks. */
  preflight: Finding[];
}

/** One cluster, and everything that Belay does with it. A target is `1.35`, `v1.35.2`, `patch`, `next` or `latest`. */
export interface Session {
  /** May the cluster go to the target as it is now? */
  check(target: string): Promise<CheckResult>;
  /** The shortest safe way to the target. */
  plan(target: string): Promise<PlanResult>;
  /** Edits the session's repository for the add-on steps that can be taken now, or proposes those edits. */
  bump(target: string, options?: BumpOptions): Promise<Bump>;
  /** The plan with its commands. It changes nothing. */
  dryRun(target: string, hooks?: RunHooks): Promise<DryRunResult>;
  /** One attempt to carry the plan out. It resumes an unfinished run. A block is an outcome, and does not throw. */
  upgrade(target: string, hooks?: RunHooks): Promise<Outcome>;
  /** Ends the rollback window of a reversible upgrade now, and goes on with its run. */
  finalize(hooks?: RunHooks): Promise<Outcome>;
  /** One attempt to take the latest run back: an emulation that is not finalized, or a patch. Its release is then held. */
  rollback(hooks?: RunHooks): Promise<Outcome>;
  /** The plan of that, with its commands. It changes nothing. */
  dryRunRollback(): Promise<{ plan: Plan; commands: string[] }>;
  /** Lets the releases that were rolled back be taken again, and returns them. */
  clearRolledBack(hooks?: RunHooks): Promise<string[]>;
  /** Gives up an unfinished run. Nothing is downgraded. */
  cancel(hooks?: RunHooks): Promise<Cancellation>;
  status(): Promise<StatusResult>;
  /** The evidence that `check` judges, without secrets. */
  snapshot(): Promise<Snapshot>;
}

/** Each job connects for as long as it lasts, and loads only the code that it needs, to keep start-up short. */
export class ClusterSession implements Session {
  readonly settings: SessionSettings;

  constructor(settings: SessionSettings) {
    this.settings = settings;
  }

  /** The same cluster, with other settings. */
  with(changes: Partial<SessionSettings>): ClusterSession {
    return new ClusterSession({ ...this.settings, ...changes });
  }

  observe(target: string): Promise<TargetObservation> {
    return observe(target, this.settings);
  }

  async check(target: string): Promise<CheckResult> {
    // For a named version, check contacts only the cluster, and a mirror if the user has named one.
    const askReleaseServers =
      (target !== DECLARED && typeof parseTarget(target) === "string") || !!this.settings.policy.releases.mirror;
    const observation = await observe(target, this.settings, { askReleaseServers });
    return { ...observation, verdict: judge(observation.snapshot, observation.target, observation.gateContext) };
  }

  async plan(target: string): Promise<PlanResult> {
    const observation = await this.observe(target);
    return (await import("./assess.ts")).assess(observation, observation.target);
  }

  async bump(target: string, options: BumpOptions = {}): Promise<Bump> {
    return (await import("./bump.ts")).bump(target, this.settings, options);
  }

  async dryRun(target: string, hooks: RunHooks = {}): Promise<DryRunResult> {
    const result = await this.plan(target);
    return { ...result, ...(await (await import("./upgrade.ts")).dryRun(result, this.settings, hooks)) };
  }

  async upgrade(target: string, hooks: RunHooks = {}): Promise<Outcome> {
    return (await import("./upgrade.ts")).upgrade(target, this.settings, hooks);
  }

  async finalize(hooks: RunHooks = {}): Promise<Outcome> {
    return (await import("./upgrade.ts")).finalize(this.settings, hooks);
  }

  async rollback(hooks: RunHooks = {}): Promise<Outcome> {
    return (await import("./upgrade.ts")).rollback(this.settings, hooks);
  }

  async dryRunRollback(): Promise<{ plan: Plan; commands: string[] }> {
    return (await import("./upgrade.ts")).dryRunRollback(this.settings);
  }

  async clearRolledBack(hooks: RunHooks = {}): Promise<string[]> {
    return (await import("./upgrade.ts")).clearHolds(this.settings, hooks);
  }

  async health(since?: string): Promise<Finding[]> {
    return (await import("./upgrade.ts")).health(this.settings, since);
  }

  async cancel(hooks: RunHooks = {}): Promise<Cancellation> {
    return (await import("./upgrade.ts")).cancel(this.settings, hooks);
  }

  async status(): Promise<StatusResult> {
    return (await import("./status.ts")).readStatus(this.settings);
  }

  /** The process that holds the run's Lease, if any. It reads nothing else. */
  async driver(): Promise<string | undefined> {
    return (await import("./status.ts")).readDriver(this.settings);
  }

  async snapshot(sections?: Section[]): Promise<Snapshot> {
    return (await loadState(this.settings, sections)).snapshot;
  }

  /** The host and port of the API server. */
  async server(): Promise<string> {
    return (await import("./connection.ts")).serverOf(this.settings);
  }
}
