import type { FileLocation, Identity, ReadError, Template } from "./manifest.ts";

/** A piece of a file that can be replaced. Offsets count UTF-16 units of the text as saved, with any BOM and CR. */
export interface TextSpan {
  file: string;
  line: number;
  start: number;
  end: number;
  /** What stands between the offsets, with no quotes. */
  text: string;
}

/** A version as a repository declares it. */
export interface DeclaredVersion {
  /** As it takes effect after patches and substitutions. A chart's may be a range. Absent where it cannot be resolved. */
  version?: string;
  /** Why there is no `version`, such as "${CILIUM_VERSION} is set by a Secret". */
  unresolved?: string;
  /** Where the value that takes effect is written, or else where it is missing. */
  location: FileLocation;
  /** The version alone, without the rest of an image reference or URL. Absent where no one piece of text holds it. */
  span?: TextSpan;
  /** A digest that pins it, as `sha256:…`. */
  digest?: TextSpan;
  /** Where a bootstrap helmfile repeats the same chart and version. Edit these with `span`. */
  copies?: TextSpan[];
  /** Why editing `span` is not enough or would change more: a lock file, or a value that another cluster shares. */
  cannotEdit?: string;
}

/** One piece of software that a repository installs. */
export interface Declaration extends DeclaredVersion {
  /** A `release` is a manifest or a source that is named by a tag of its project's git repository. */
  kind: "chart" | "image" | "release";
  /** The chart's name, the image without its tag, or the git repository's name. */
  name: string;
  /**
   * `oci://HOST/PATH` or `https://REPOSITORY/NAME` for a chart, the image without its tag, or `HOST/OWNER/NAME` for a
   * release. It holds no credentials. Absent where the chart's source is not in the repository.
   */
  address?: string;
  /** The object or file that declares it: a HelmRelease, an Application, a Deployment, a Chart.yaml. */
  declaredBy: Omit<Identity, "apiVersion">;
  /** For a chart: how it is installed. `values` may hold secrets, and is only ever given to Helm. */
  helm?: {
    releaseName: string;
    namespace?: string;
    values?: Record<string, unknown>;
    /** Values that are not in `values`, such as "Secret/cilium-values". */
    unreadValues?: string[];
  };
  /** For an image that is set in a chart's values: that chart, or the release whose git repository holds it. */
  inChart?: Declaration;
  /**
   * For an image in values: the key that holds its version, as `controller.image.tag`. Where the values set a tag for
   * the chart's default image, this is also the `name`, and there is no `address`.
   */
  valuesPath?: string;
  /** For an image that Kustomize's `newName` renamed: the reference as the manifest has it. */
  replaces?: string;
  /** For an image in a file that also holds CRDs or RBAC: upstream's own manifest, which must be replaced whole. */
  vendored?: true;
  /** The folder of the outermost kustomization that includes it. */
  kustomization?: string;
}

/** The cluster's own version, as a repository declares it. */
export interface DeclaredKubernetes extends DeclaredVersion {
  tool: "kubeadm" | "talos" | "tuppr" | "cluster-api" | "system-upgrade-controller" | "eksctl" | "terraform";
  /** `cluster` where the one value is for both. */
  of: "cluster" | "control-plane" | "workers";
}

/** What a repository declares for one cluster. Files are relative to the folder that was read, with forward slashes. */
export interface Repository {
  /** The files and folders that reading began at. */
  entryPoints?: string[];
  declarations: Declaration[];
  kubernetes: DeclaredKubernetes[];
  /** The objects that are applied to the cluster. */
  manifests: (Identity & { location: FileLocation })[];
  /** The unrendered templates of its own charts. */
  templates: Template[];
  /** Files and references that could not be read or followed, and so may declare anything. */
  faults: ReadError[];
  /** What it deploys from other repositories, which Belay does not read. */
  elsewhere: ReadError[];
  files: number;
}

/** Which of a repository's clusters is meant. */
export interface RepositorySelection {
  /** The folders or files that the cluster is built from, as Flux's or Argo CD's `path`. */
  paths?: string[];
  /** An Argo CD destination, an ApplicationSet's cluster or a helmfile environment. */
  cluster?: string;
}

/** A replacement of one span. */
export interface Edit {
  span: TextSpan;
  text: string;
}
