import * as z from "zod";
import type { ListRequest } from "../kube/client.ts";
import { CONTROL_PLANE_COMPONENTS } from "../model/evidence/components.ts";
import { parseImage } from "../model/image.ts";
import type { ActiveStep } from "../model/run.ts";
import { parseVersion, versionOf } from "../model/version.ts";
import { conditionsSchema, controllerOf, metadataSchema } from "../observe/metadata.ts";
import { UNFINISHED } from "../observe/pods.ts";
import { isShortOf, type Goal } from "./nodes.ts";

/** On the pods of Belay's own work on a node, which a drain leaves alone. */
export const NODE_JOB_LABEL = "kube-belay.io/node-job";

const containerSchema = z.object({ image: z.string(), command: z.array(z.string()).default([]) });

const item = z
  .object({
    metadata: metadataSchema.extend({
      uid: z.string(),
      deletionTimestamp: z.string().optional(),
      annotations: z.object({ "kubernetes.io/config.mirror": z.string().optional() }).optional(),
    }),
    spec: z.object({ nodeName: z.string().default(""), containers: z.array(containerSchema) }),
    status: z.object({ conditions: conditionsSchema }),
  })
  .transform(({ metadata, spec, status }) => ({
    namespace: metadata.namespace,
    name: metadata.name,
    uid: metadata.uid,
    labels: metadata.labels,
    owner: metadata.annotations?.["kubernetes.io/config.mirror"] === undefined ? controllerOf(metadata)?.kind : "Node",
    terminating: metadata.deletionTimestamp !== undefined,
    node: spec.nodeName,
    tag: parseImage(spec.containers[0]?.image ?? "").tag,
    emulates: spec.containers[0]?.command.some((word) => word.startsWith("--emulated-version")) === true,
    ready: status.conditions.some((condition) => condition.type === "Ready" && condition.status === "True"),
  }));

export type LivePod = z.infer<typeof item>;

export const PODS = { apiVersion: "v1", resource: "pods", item };

export function podsOn(node: string): ListRequest<LivePod> {
  return { ...PODS, fieldSelector: `spec.nodeName=${node},${UNFINISHED}` };
}

const COMPONENTS = CONTROL_PLANE_COMPONENTS.join();

export const CONTROL_PLANE_PODS: ListRequest<LivePod> = {
  ...PODS,
  namespace: "kube-system",
  labelSelector: `component in (${COMPONENTS})`,
};

export const API_SERVER_PODS: ListRequest<LivePod> = {
  ...CONTROL_PLANE_PODS,
  labelSelector: "component=kube-apiserver",
};

export const ETCD_PODS: ListRequest<LivePod> = { ...CONTROL_PLANE_PODS, labelSelector: "component=etcd" };

export function runsAtLeast({ tag = "" }: LivePod, version: string): boolean {
  return (parseVersion(tag)?.compare(versionOf(version)) ?? -1) >= 0;
}

/** Talos sets `k8s-app` in every release, and `component` only since 1.9. */
export const TALOS_CONTROL_PLANE_PODS: ListRequest<LivePod> = {
  ...CONTROL_PLANE_PODS,
  labelSelector: `k8s-app in (${COMPONENTS})`,
};

/** Between them they hold each control-plane pod once, on any platform. A selector cannot say "or". */
export const CONTROL_PLANE_POD_LISTS: ListRequest<LivePod>[] = [
  CONTROL_PLANE_PODS,
  { ...CONTROL_PLANE_PODS, labelSelector: `k8s-app in (${COMPONENTS}),component notin (${COMPONENTS})` },
];

/** An image that is pinned by digest alone says nothing either way. */
export function isPodShortOf({ tag = "", emulates }: LivePod, goal: Goal & Pick<ActiveStep, "finalizes">): boolean {
  return (goal.finalizes && emulates) || (parseVersion(tag) !== undefined && isShortOf(tag, goal));
}

export function podName({ namespace, name }: Pick<LivePod, "namespace" | "name">): string {
  return `Pod/${namespace}/${name}`;
}

/** Whether a drain must move it. DaemonSets and static pods belong to the node, and Belay's own work must go on. */
export function mustMove(
  pod: Pick<LivePod, "namespace" | "name" | "labels" | "owner">,
  own?: Pick<LivePod, "namespace" | "name">,
): boolean {
  const staying = pod.owner === "DaemonSet" || pod.owner === "Node" || NODE_JOB_LABEL in pod.labels;
  return !staying && !(own && podName(own) === podName(pod));
}
