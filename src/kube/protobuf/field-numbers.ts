// Protobuf field numbers of the lists that grow with a cluster, from the generated.proto files in
// https://github.com/kubernetes/api, https://github.com/kubernetes/apimachinery and
// https://github.com/kubernetes/apiextensions-apiserver. Upstream never reuses a number.

/** A field's number, with the fields of its message where it is one. */
export type FieldNumber = number | [number, FieldNumbers];

export interface FieldNumbers {
  [name: string]: FieldNumber;
}

/** A Go struct that JSON inlines. Of its fields only the names are read, not the values. */
export const ONE_OF = "(one of)";

/** For a field that a schema shared by several kinds names, and this kind lacks. */
export const LACKING = 0;

export const OBJECT_META: FieldNumbers = {
  name: 1,
  namespace: 3,
  labels: 11,
  annotations: 12,
  ownerReferences: [13, { kind: 1, name: 3, controller: 6 }],
};
const requirement = { key: 1, operator: 2, values: 3 };
const selector: FieldNumbers = { matchLabels: 1, matchExpressions: [2, requirement] };
const condition = { type: 1, status: 2 };
const container = { name: 1, image: 2, command: 3, args: 4, restartPolicy: 24 };

const VOLUME_SOURCES = {
  hostPath: 1,
  emptyDir: 2,
  gcePersistentDisk: 3,
  awsElasticBlockStore: 4,
  gitRepo: 5,
  secret: 6,
  nfs: 7,
  iscsi: 8,
  glusterfs: 9,
  persistentVolumeClaim: 10,
  rbd: 11,
  flexVolume: 12,
  cinder: 13,
  cephfs: 14,
  flocker: 15,
  downwardAPI: 16,
  fc: 17,
  azureFile: 18,
  configMap: 19,
  vsphereVolume: 20,
  quobyte: 21,
  azureDisk: 22,
  photonPersistentDisk: 23,
  portworxVolume: 24,
  scaleIO: 25,
  projected: 26,
  storageos: 27,
  csi: 28,
  ephemeral: 29,
  image: 30,
};

const nodeTerm: FieldNumbers = { matchExpressions: [1, requirement], matchFields: [2, requirement] };
const podSpec: FieldNumbers = {
  volumes: [1, { [ONE_OF]: [2, VOLUME_SOURCES] }],
  containers: [2, container],
  nodeSelector: 7,
  nodeName: 10,
  affinity: [
    18,
    {
      nodeAffinity: [1, { requiredDuringSchedulingIgnoredDuringExecution: [1, { nodeSelectorTerms: [1, nodeTerm] }] }],
      podAntiAffinity: [
        3,
        { requiredDuringSchedulingIgnoredDuringExecution: [1, { labelSelector: [1, selector], topologyKey: 3 }] },
      ],
    },
  ],
  initContainers: [20, container],
  tolerations: [22, { key: 1, operator: 2, value: 3, effect: 4 }],
};
const template: FieldNumbers = { metadata: [1, OBJECT_META], spec: [2, podSpec] };
const replicated: FieldNumbers = { replicas: 1, selector: [2, selector], template: [3, template] };
const counts = {
  replicas: LACKING,
  updatedReplicas: LACKING,
  currentNumberScheduled: LACKING,
  updatedNumberScheduled: LACKING,
};
const nodeInfo = { kernelVersion: 4, osImage: 5, containerRuntimeVersion: 6, kubeletVersion: 7, operatingSystem: 9 };
const crdSpec: FieldNumbers = {
  group: 1,
  names: [3, { kind: 4 }],
  scope: 4,
  versions: [7, { name: 1, served: 2, storage: 3 }],
  conversion: [9, { strategy: 1, webhook: [2, { clientConfig: [2, { service: [1, { namespace: 1, name: 2 }] }] }] }],
};

/** By API version and resource. */
export const FIELD_NUMBERS: Record<string, FieldNumbers> = {
  "v1/pods": { ...template, status: [3, { phase: 1, conditions: [2, condition] }] },
  "v1/nodes": {
    metadata: [1, OBJECT_META],
    spec: [2, { providerID: 3, unschedulable: 4, taints: [5, { key: 1, value: 2, effect: 3 }] }],
    status: [3, { conditions: [4, condition], addresses: [5, { address: 2 }], nodeInfo: [7, nodeInfo] }],
  },
  "apps/v1/deployments": {
    metadata: [1, OBJECT_META],
    spec: [2, replicated],
    status: [3, { ...counts, replicas: 2, updatedReplicas: 3 }],
  },
  "apps/v1/statefulsets": {
    metadata: [1, OBJECT_META],
    spec: [2, replicated],
    status: [3, { ...counts, replicas: 2, updatedReplicas: 5 }],
  },
  "apps/v1/daemonsets": {
    metadata: [1, OBJECT_META],
    spec: [2, { replicas: LACKING, selector: [1, selector], template: [2, template] }],
    status: [3, { ...counts, currentNumberScheduled: 1, updatedNumberScheduled: 6 }],
  },
  "apiextensions.k8s.io/v1/customresourcedefinitions": {
    metadata: [1, OBJECT_META],
    spec: [2, crdSpec],
    status: [3, { storedVersions: 3 }],
  },
};
