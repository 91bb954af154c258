import type { OperatorOptions } from "../jobs/options.ts";
import type { ClusterSession } from "../jobs/session.ts";
import type { KubeWriter } from "../kube/writer.ts";
import type { UpgradeStatus } from "../model/upgrade-status.ts";
import type { AnnouncedStatus } from "../signals/message.ts";
import type { Contact } from "./contact.ts";
import type { Log } from "./log.ts";

/** What the parts of the operator share. */
export interface OperatorConfig extends OperatorOptions {
  /** For the cluster that the operator runs in, which holds its Lease and the KubernetesUpgrade objects. */
  client: KubeWriter;
  /** With that cluster. */
  contact: Contact;
  /** The groups whose KubernetesUpgrade objects it serves. */
  apiVersions: string[];
  log: Log;
  /** Called when a cluster's status changes, and without a status once the cluster has no object left. */
  onStatus(cluster: string, latest?: ClusterStatus): void;
  /** The same for a fleet's member, of which no message is sent. */
  onMemberStatus(cluster: string, latest?: ClusterStatus): void;
  /** Sends a message for what has changed in a wave. */
  onWaveStatus(fleet: string, wave: string, status: AnnouncedStatus): void;
  /** Called after each reconcile of a cluster's objects. */
  onReconcile(): void;
}

export interface ClusterStatus {
  status: UpgradeStatus;
  /** Absent for a fleet's member. */
  session?: ClusterSession;
}
