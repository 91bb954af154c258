import type { ReadOptions } from "../../fleet/each-member.ts";
import { judgeFleet } from "../../fleet/judge.ts";
import { loadFleet, type Fleet } from "../../fleet/members.ts";
import { rollOut, type RolloutOptions } from "../../fleet/rollout.ts";
import { fleetStatus } from "../../fleet/status.ts";
import { reportMetadataOf } from "../../jobs/report-metadata.ts";
import { pause } from "../../kube/waiting.ts";
import { ROLLOUT_STATES, worstOf, type FleetRollout } from "../../model/fleet.ts";
import { someOf } from "../../model/words.ts";
import { fleetStatusAsText, rolloutAsText } from "../../report/fleet-rollout.ts";
import { fleetAsCsv, fleetAsMarkdown, fleetAsText } from "../../report/fleet.ts";
import { fleetAsHtml } from "../../report/html/fleet.ts";
import { plain } from "../../report/plain.ts";
import { EXIT, showsProgress, type Console } from "../console.ts";
import { loadPolicy } from "../gate-context.ts";
import { keepHeapSmallOnceLarge } from "../heap.ts";
import { withInterrupt } from "../interrupt.ts";
import { noteUpgradeBegun } from "../last-resort.ts";
import type { KnowledgeFlags, OutputFlags, ReleaseFlags } from "../options.ts";
import { print } from "../output.ts";
import { ask, logTo, STOPPING } from "../prompt.ts";
import { sessionOf } from "../session.ts";

const LOOK_AGAIN_AFTER = 60_000;
const EXIT_OF: Record<FleetRollout["state"] | "safe", number> = {
  failed: EXIT.stopped,
  unknown: EXIT.cannotJudge,
  blocked: EXIT.blocked,
  held: EXIT.held,
  upgrading: EXIT.held,
  waiting: EXIT.held,
  soaking: EXIT.held,
  ready: EXIT.held,
  pending: EXIT.held,
  completed: EXIT.safe,
  safe: EXIT.safe,
};

interface Flags extends KnowledgeFlags, ReleaseFlags, OutputFlags {
  to: string;
  fleet?: string;
  context?: string[];
  allContexts?: boolean;
  snapshot?: string[];
  kubeconfig?: string;
  concurrency?: number;
  timeout: string;
}

async function fleetOf({ fleet, context, allContexts, snapshot, ...flags }: Flags, io: Console): Promise<Fleet> {
  const { settings } = await sessionOf(flags, io);
  keepHeapSmallOnceLarge();
  return loadFleet(
    { fleet, contexts: context, allContexts, snapshots: snapshot },
    { ...settings, whileReading: undefined },
    (config) => loadPolicy({ ...flags, config }),
  );
}

function readOptionsOf({ concurrency }: Flags, io: Console): ReadOptions {
  function onProgress(done: number, total: number): void {
    io.stderr.write(done < total ? `Read ${done} of ${total} clusters…\r` : "\x1b[K");
  }
  return { concurrency, ...(showsProgress(io) && { onProgress }) };
}

async function judge(job: "check" | "plan", flags: Flags, io: Console): Promise<number> {
  const result = await judgeFleet((await fleetOf(flags, io)).members, job, flags.to, readOptionsOf(flags, io));
  print(result, flags, io, {
    text: (options) => fleetAsText(result, options),
    markdown: () => fleetAsMarkdown(result),
    csv: () => fleetAsCsv(result),
    html: () => fleetAsHtml(result, reportMetadataOf(undefined)),
  });
  return EXIT_OF[result.verdict];
}

export function check(flags: Flags, io: Console): Promise<number> {
  return judge("check", flags, io);
}

export function plan(flags: Flags, io: Console): Promise<number> {
  return judge("plan", flags, io);
}

export async function status(flags: Flags, io: Console): Promise<number> {
  const result = await fleetStatus(await fleetOf(flags, io), readOptionsOf(flags, io));
  print(result, flags, io, { text: () => fleetStatusAsText(result) });
  return result.clusters.some(({ error }) => error) ? EXIT.cannotJudge : EXIT.safe;
}

export async function upgrade(
  flags: Flags & { dryRun?: boolean; yes?: boolean; wait?: boolean; retry?: boolean },
  io: Console,
): Promise<number> {
  const fleet = await fleetOf(flags, io);
  const log = logTo(io);
  let confirmed = flags.yes === true || !io.stdin.isTTY;
  return withInterrupt(io, STOPPING, async (signal) => {
    const options: RolloutOptions = {
      concurrency: flags.concurrency,
      dryRun: flags.dryRun,
      soakStarts: new Map(),
      signal,
      log,
      onRecord: noteUpgradeBegun,
      confirm: async (wave, target, members) =>
        (confirmed ||= await ask(
          plain(`Upgrade ${someOf(members, 10)} of the wave ${wave} to ${target}, and then the later waves?`),
          io,
          signal,
        )),
    };
    let rollout = await rollOut(fleet, flags.to, { ...options, retry: flags.retry });
    while (
      flags.wait &&
      !flags.dryRun &&
      ["waiting", "soaking", "unknown"].includes(rollout.state) &&
      !signal.aborted
    ) {
      const { name, message, soakEndsAt } = rollout.waves.find(({ state }) => state !== "completed") ?? {};
      log(`wave ${name}: ${message}`);
      await pause(Math.min(LOOK_AGAIN_AFTER, soakEndsAt ? Date.parse(soakEndsAt) - Date.now() : Infinity), signal);
      if (!signal.aborted) rollout = await rollOut(fleet, flags.to, options);
    }
    print(rollout, flags, io, { text: (terminal) => rolloutAsText(rollout, terminal) });
    const left = rollout.waves.flatMap(({ clusters }) => clusters.map(({ state }) => state));
    const states = flags.dryRun
      ? left.filter((state) => state !== "ready" && state !== "pending")
      : [rollout.state, ...left];
    return EXIT_OF[worstOf(ROLLOUT_STATES, states) ?? "completed"];
  });
}
