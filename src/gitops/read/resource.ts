import type { FileLocation, Identity } from "../../model/manifest.ts";
import { at, listAt, scalarAt, textAt, type Mapping, type Scalar, type Tree } from "./tree.ts";

/** A Kubernetes object on its way to a cluster. */
export interface Resource {
  body: Mapping;
  /** Its apiVersion as first written, which says where the object is. */
  origin: Scalar;
  group: string;
  kind: string;
  /** Without Kustomize's prefix and suffix, as other objects refer to it. */
  name: string;
  namespace: string | undefined;
  /** With them. */
  fullName?: string;
  /** The folder of the outermost kustomization that includes it. */
  kustomization?: string;
  /** The field specs that its kustomizations' `configurations` add for `images`. An overlay inherits them. */
  imageFields?: Tree[];
  /** The Argo CD destination. Absent where it goes to whichever cluster is read. */
  cluster?: string | undefined;
  /** It stands for objects that Belay does not have, and holds the images that are set in them. */
  isUnread?: true;
}

export function resourcesIn(documents: Tree[]): Resource[] {
  return documents.flatMap((body) => {
    if (Array.isArray(body)) return resourcesIn(body);
    const [origin, kind] = [scalarAt(body, "apiVersion"), textAt(body, "kind")];
    if (!(body instanceof Map) || !origin || !kind) return [];
    if (kind.endsWith("List") && Array.isArray(at(body, "items"))) return resourcesIn(listAt(body, "items"));
    const group = origin.text.slice(0, Math.max(0, origin.text.indexOf("/")));
    const [name = "", namespace] = [textAt(body, "metadata", "name"), textAt(body, "metadata", "namespace")];
    return { body, origin, group, kind, name, namespace };
  });
}

/** The same object after a patch or a substitution, which may have renamed it. */
export function withBody(resource: Resource, body: Tree): Resource {
  if (body === resource.body || !(body instanceof Map)) return resource;
  const [name = resource.name, namespace] = [textAt(body, "metadata", "name"), textAt(body, "metadata", "namespace")];
  const moved = namespace !== textAt(resource.body, "metadata", "namespace");
  return { ...resource, body, name, namespace: moved ? namespace : resource.namespace };
}

export function is({ group, kind }: Resource, wantedGroup: string, ...kinds: string[]): boolean {
  return group === wantedGroup && kinds.includes(kind);
}

export function identityOf({ kind, namespace, name, fullName = name }: Resource): Omit<Identity, "apiVersion"> {
  return { kind, ...(namespace && { namespace }), ...(fullName && { name: fullName }) };
}

export function manifestOf(resource: Resource): Identity & { location: FileLocation } {
  const apiVersion = scalarAt(resource.body, "apiVersion") ?? resource.origin;
  return { apiVersion: apiVersion.text, ...identityOf(resource), location: apiVersion.location };
}

const CLUSTER_SCOPED =
  /^Cluster(?!$)|(Class|WebhookConfiguration)$|^(Namespace|CustomResourceDefinition|APIService|PersistentVolume|CSIDriver|PodSecurityPolicy|FlowSchema|PriorityLevelConfiguration)$/;

export function inNamespace(resource: Resource, namespace: string | undefined): Resource {
  return namespace === undefined || CLUSTER_SCOPED.test(resource.kind) ? resource : { ...resource, namespace };
}

/** Stands for what a remote resource or a chart adds to a kustomization. */
export function unreadObjects(origin: Scalar, name: string, spec: Tree = []): Resource {
  return {
    body: new Map([["spec", spec]]),
    origin,
    group: "",
    kind: "Kustomization",
    name,
    namespace: undefined,
    isUnread: true,
  };
}
