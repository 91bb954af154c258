import * as z from "zod";
import { labelsField } from "../fields.ts";
import { componentArgsSchema } from "./components.ts";

export const taintSchema = z.object({ key: z.string(), value: z.string().optional(), effect: z.string() });

export const nodeSchema = z.object({
  name: z.string(),
  kubeletVersion: z.string(),
  /** As the kubelet reports it: `containerd://1.7.27-k3s1`. */
  runtime: z.string(),
  operatingSystem: z.string(),
  osImage: z.string(),
  kernelVersion: z.string(),
  /** The scheme of `spec.providerID`: `aws`, `gce`, `k3s`. */
  provider: z.string().optional(),
  /** The API server can dial its kubelet. */
  hasAddress: z.literal(true).optional(),
  /** Cluster API manages its machine. */
  clusterApi: z.literal(true).optional(),
  /** On k3s and RKE2. Null where the node's annotation cannot be parsed. */
  componentArgs: componentArgsSchema.nullable().optional(),
  labels: labelsField,
  taints: z.array(taintSchema),
  cordoned: z.boolean(),
  /** Condition type to its status: `{ Ready: "True" }`. */
  conditions: z.record(z.string(), z.string()),
});

export type Node = z.infer<typeof nodeSchema>;

export function isControlPlane({ labels }: Pick<Node, "labels">): boolean {
  return "node-role.kubernetes.io/control-plane" in labels || "node-role.kubernetes.io/master" in labels;
}

export type NodeKind = "linux" | "windows" | "virtual" | "fargate";

/** Belay's drivers upgrade only Linux nodes. Virtual and Fargate nodes report an OS too, so their labels come first. */
export function nodeKindOf({ labels, operatingSystem }: Pick<Node, "labels" | "operatingSystem">): NodeKind {
  if (labels["eks.amazonaws.com/compute-type"] === "fargate") return "fargate";
  if (labels.type === "virtual-kubelet") return "virtual";
  const system = operatingSystem || labels["kubernetes.io/os"];
  return system?.toLowerCase() === "windows" ? "windows" : "linux";
}

/**
 * Whether the node is drained and gets a new kubelet. Virtual and Fargate nodes only represent pods that run elsewhere.
 */
export function isMachine(node: Node): boolean {
  const kind = nodeKindOf(node);
  return (kind === "linux" || kind === "windows") && hasReported(node);
}

/** The version that a virtual kubelet reports is whatever its provider chose, so no skew rule applies to it. */
export function hasKubelet(node: Node): boolean {
  return nodeKindOf(node) !== "virtual" && hasReported(node);
}

/** A worker's Node may be made before its kubelet has started. It runs nothing until then. */
function hasReported(node: Node): boolean {
  return node.kubeletVersion !== "" || node.conditions.Ready === "True" || isControlPlane(node);
}

const POOL_LABELS = ["eks.amazonaws.com/nodegroup", "cloud.google.com/gke-nodepool", "kubernetes.azure.com/agentpool"];

/** The node group or pool that a provider manages it in. */
export function poolOf({ labels }: Pick<Node, "labels">): string | undefined {
  return POOL_LABELS.map((key) => labels[key]).find(Boolean);
}
