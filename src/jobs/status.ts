import { nodeListOf } from "../gate/node-list.ts";
import { currentName, runningVersions } from "../gate/route.ts";
import { nodesOffVersion } from "../gate/version-summary.ts";
import { holderOf } from "../kube/lease.ts";
import type { NodeList } from "../model/report-data.ts";
import { RUN_FORMAT, type RunStatus } from "../model/run.ts";
import { isUnfinished, stateOf } from "../model/run-state.ts";
import { observeCluster } from "../observe/cluster.ts";
import { finishedRuns } from "../run/history.ts";
import { readRunState, RUN_NAME } from "../run/record.ts";
import { withReader } from "./connection.ts";
import type { SessionSettings } from "./options.ts";

export interface StatusResult {
  status: RunStatus;
  /** Undefined where the nodes could not be read. */
  nodes?: NodeList;
}

/** The latest run, the runs before it, and whether every node has caught up with the control plane. */
export function readStatus(settings: SessionSettings): Promise<StatusResult> {
  return withReader(settings, async (client) => {
    const [stored, driver = null, snapshot] = await Promise.all([
      readRunState(client),
      holderOf(client, RUN_NAME),
      observeCluster(client, settings.knowledge, {}, ["nodes", "components"]),
    ]);
    const { run = null } = stored;
    const pendingNodes = nodesOffVersion(snapshot, settings.policy)?.behind;
    const runState = run && isUnfinished(run) ? stateOf(run, driver) : "completed";
    const idleState = !pendingNodes ? "unknown" : pendingNodes.length > 0 ? "pending" : "current";
    const status: RunStatus = {
      formatVersion: RUN_FORMAT,
      state: runState === "completed" ? idleState : runState,
      controlPlane: currentName(runningVersions(snapshot)),
      pendingNodes,
      run,
      driver,
      history: finishedRuns(stored),
      rolledBack: stored.history.rolledBack,
    };
    return { status, nodes: nodeListOf(snapshot) };
  });
}

export function readDriver(settings: SessionSettings): Promise<string | undefined> {
  return withReader(settings, (client) => holderOf(client, RUN_NAME));
}
